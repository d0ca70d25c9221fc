"""A place in the journal from which an audit can go on, without reading what came before it."""

from collections import Counter
from typing import Any, Self

import msgspec

from _livebank.errors import SettingsError
from dealer_station._record import rows
from dealer_station._record.accounts import Account
from dealer_station._record.inputs import Started, decode_input
from dealer_station._record.rows import RoundRow, Row
from dealer_station._record.seal import Seal
from dealer_station._record.stored import decode
from dealer_station._storage import Archive

# The rows that a record replaces, each by its first column.
REPLACED: dict[str, type[Row]] = {**rows.REGISTERS, "setups": rows.SetupRow}


class Position(msgspec.Struct, frozen=True):
    """All that the records after `seq` are applied to."""

    seq: int = 0
    last_hash: bytes = b""
    software: str = ""
    balances: dict[str, int] = {}
    open_rounds: dict[str, RoundRow] = {}  # by table


class Checkpoint(msgspec.Struct, frozen=True):
    """Where an audit has got to, with how many rounds it replayed on the way and the last version of each row."""

    position: Position = Position()
    rounds: int = 0
    latest: dict[str, dict[int | str, Any]] = {}  # by their name in `REPLACED`, then by their first column

    def then(self, later: "Checkpoint") -> "Checkpoint":
        """With the work of an audit that began where this one ended."""
        latest = {name: self.latest.get(name, {}) | later.latest.get(name, {}) for name in REPLACED}
        return Checkpoint(later.position, self.rounds + later.rounds, latest)

    def sealed(self, seal: Seal) -> bytes:
        """Encrypted and signed, so that whoever can edit the database cannot make a checkpoint that excuses it."""
        return seal.encrypt(self)

    @classmethod
    def unsealed(cls, data: bytes, seal: Seal) -> Self | None:
        """`None` unless `sealed` made it, with this key."""
        try:
            return decode(seal.decrypt(data), cls)
        except (SettingsError, ValueError):
            return None


def claimed_position(archive: Archive, earlier: Position, seq: int) -> Position:
    """The position at a later record, by the stored rows. It is true only if an audit of those between ends at it."""
    balances = Counter({Account(name): cents for name, cents in earlier.balances.items()})
    balances.update(archive.changes(earlier.seq, seq))
    software = earlier.software
    for row in archive.entries(earlier.seq, seq, kinds=["Started"]):
        if isinstance(started := decode_input(row.input).body, Started):
            software = started.software
    open_rounds = dict(earlier.open_rounds)
    for opened in archive.added_after(RoundRow, earlier.seq):
        if opened.opened_seq > seq:
            break
        open_rounds[opened.table_id] = opened
    entry = archive.entry(seq)
    held = {str(account): cents for account, cents in balances.items() if cents}
    return Position(seq, entry.hash if entry else b"", software, held, open_rounds)
