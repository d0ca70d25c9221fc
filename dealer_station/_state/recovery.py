"""The state as a station that has stopped left it. No row is believed until the journal's head vouches for it."""

from collections.abc import Collection
from typing import get_args

from _livebank.errors import InvariantError, SettingsError
from dealer_station._access.keys import Keys
from dealer_station._access.staff import Staff
from dealer_station._money.cage import CageRegisters, CageRow
from dealer_station._money.ledger import Ledger
from dealer_station._money.sittings import Sittings
from dealer_station._record.carry import Carry
from dealer_station._record.digest import Digest
from dealer_station._record.record import read_record
from dealer_station._record.rows import REGISTERS, BalanceRow, HeadRow, KeyRow, RoundRow, SetupRow, SittingRow, StaffRow
from dealer_station._record.seal import Seal
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode
from dealer_station._storage import END, Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.state import TableState

from .state import ReplayDiffers, State, apply


class Changed(SettingsError):
    """Something other than a station has changed the database."""

    @classmethod
    def under(cls, seal: Seal) -> "Changed":
        return cls(
            f"{seal.record_name} has been changed since a station last wrote it, or keys/seal.key is not its own; "
            "dealer-station verify names the first bad record. Restore a backup."
        )


def digest_of_rows(archive: Archive, seal: Seal) -> Digest:
    """The digest of the rows that a restart loads, as they are stored now."""
    digest = Digest(seal)
    for kind in (BalanceRow, *REGISTERS.values()):
        digest.add(archive.every(kind))
    for opened in archive.open_rounds():
        digest.add([opened])
        digest.add(archive.entries(opened.opened_seq, table_id=opened.table_id))
    return digest


def head_of(archive: Archive, seal: Seal, digest: Digest | None) -> HeadRow:
    """The head that the journal should have. Format v1's has no digest."""
    last = archive.last_entry()
    return HeadRow(1, last.seq if last else 0, seal.head(last.hash if last else b"", digest.value if digest else b""))


def recover(archive: Archive, seal: Seal, table_ids: Collection[str]) -> State:
    """The state, with those of the tables that have run before. Only each one's open round is replayed.

    Call it once the head has been checked. Raises `InvariantError` if a round does not replay.
    """
    last = archive.last_entry()
    state = State(
        seq=last.seq if last else 0,
        latest_ms=last.at_ms if last else 0,
        ledger=Ledger(archive.balances()),
        keys=Keys(archive.every(KeyRow)),
        staff=Staff(archive.every(StaffRow)),
        sittings=Sittings((row.seat, row) for row in archive.every(SittingRow)),
        cage=CageRegisters(row for kind in get_args(CageRow) for row in archive.every(kind)),
    )
    for table_id in table_ids:
        if opened := archive.round(table_id):
            replay_open_round(state, opened, archive, seal)
    return state


def _setup_of(opened: RoundRow, archive: Archive, seal: Seal) -> Setup:
    """The digest covers the round's fingerprint of its setup, which in turn covers the setup."""
    try:
        [setup] = (decode(row.setup, Setup) for row in archive.every(SetupRow) if row.fingerprint == opened.setup)
    except (ValueError, TypeError):
        raise Changed.under(seal) from None
    if setup.fingerprint() != opened.setup:
        raise Changed.under(seal)
    return setup


def replay_open_round(state: State, opened: RoundRow, archive: Archive, seal: Seal, last: int = END) -> None:
    """Give the state that round's table, as it stood just after the record `last`."""
    setup = _setup_of(opened, archive, seal)
    carry = as_working(decode(seal.decrypt(opened.carry), Carry))
    state.tables[opened.table_id] = TableState(opened.table_id, as_working(setup), carry)
    try:
        for row in archive.entries(opened.opened_seq, last, table_id=opened.table_id):
            apply(state, read_record(row, seal))
    except ReplayDiffers:
        raise InvariantError(
            f"round {opened.round} does not replay as it was recorded; finish it with the version that began it"
        ) from None
