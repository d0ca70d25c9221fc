"""The audit: follows the hash chain, applies every record to an empty state, and works out every other row again."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from _livebank.errors import InvariantError
from dealer_station._record import FORMATS, rows
from dealer_station._record.carry import Carry
from dealer_station._record.digest import Digest
from dealer_station._record.outcomes import SeatRound
from dealer_station._record.record import read_record
from dealer_station._record.rows import JournalRow, RoundRow, Row
from dealer_station._record.seal import Seal
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode
from dealer_station._state.derived import derived_rows
from dealer_station._state.recovery import Changed, digest_of_rows, head_of
from dealer_station._state.state import State, apply
from dealer_station._storage import Archive, table_name

log = logging.getLogger(__name__)

_RECORDS_A_REPORT = 200

# The rows that a record adds, each with the column that names that record.
_ADDED: dict[type[Row], str] = {
    rows.TransferRow: "journal_seq",
    rows.SeatRoundRow: "journal_seq",
    rows.FinalRoundRow: "journal_seq",
    rows.RoundRow: "opened_seq",
}
# The rows that a record replaces, each by its first column.
_REPLACED: tuple[type[Row], ...] = (*rows.REGISTERS.values(), rows.SetupRow)


class BadRecord(Exception):
    """Names the first record that is not as it must be."""


@dataclass(frozen=True)
class Verified:
    """What an audit that passed has covered. `head` is the last record's hash, in hex."""

    records: int
    rounds: int
    head: str


def verify(archive: Archive, seal: Seal, progress: Callable[[int, int], None] = lambda *_: None) -> Verified:
    """Check a whole database, telling `progress` how many records are done, and of how many. Raises `BadRecord`."""
    audit = _Audit(archive, seal)
    last = archive.last_entry()
    for number, row in enumerate(archive.every(JournalRow), 1):
        try:
            audit.take(number, row)
        except (ValueError, TypeError, LookupError, InvariantError) as error:
            raise BadRecord(f"journal record {number}: {error}") from None
        if number % _RECORDS_A_REPORT == 0 and last:
            progress(number, last.seq)
    audit.finish()
    progress(audit.state.seq, audit.state.seq)
    return Verified(audit.state.seq, audit.rounds, audit.last_hash.hex())


class _InStep:
    """One kind of stored row, handed out as the audit reaches the records that added them."""

    def __init__(self, stored: Iterator[Row], seq_column: str) -> None:
        self._stored = stored
        self._seq_column = seq_column
        self.next = next(stored, None)

    def up_to(self, seq: int) -> list[Row]:
        found = []
        while self.next and isinstance(added_at := getattr(self.next, self._seq_column), int) and added_at <= seq:
            found.append(self.next)
            self.next = next(self._stored, None)
        return found


class _Audit:
    def __init__(self, archive: Archive, seal: Seal) -> None:
        self._archive = archive
        self._seal = seal
        self.state = State()
        self.last_hash = b""
        self.rounds = 0
        self._added = {kind: _InStep(archive.every(kind), column) for kind, column in _ADDED.items()}
        self._latest: dict[type[Row], dict[Any, Row]] = {kind: {} for kind in _REPLACED}

    def take(self, number: int, row: JournalRow) -> None:
        if row.seq != number:
            raise ValueError("it is missing")
        self.last_hash = self._seal.link(self.last_hash, row)
        if self.last_hash != row.hash:
            or_the_key = ", or keys/seal.key is not this database's" if number == 1 else ""
            raise ValueError(f"it has been changed{or_the_key}")
        record = apply(self.state, read_record(row, self._seal))
        if record.outcome.seats:
            self.rounds += 1
        expected: defaultdict[type[Row], list[Row]] = defaultdict(list)
        for derived in derived_rows(self.state, record, self._seal):
            if type(derived) in self._latest:
                self._latest[type(derived)][derived[0]] = derived
            else:
                expected[type(derived)].append(derived)
        for kind, stored in self._added.items():
            if not self._same_rows(stored.up_to(number), expected[kind]):
                raise BadRecord(
                    f"{table_name(kind)}: a row of journal record {number} has been changed, added or removed"
                )

    def _same_rows(self, found: list[Row], expected: list[Row]) -> bool:
        return found == expected or list(map(self._comparable, found)) == list(map(self._comparable, expected))

    def _comparable(self, row: Row) -> object:
        """The row as it reads, where equal values can have other bytes.

        Encryption gives a round's carry other bytes each time, and an older seat's results lack the fields added since.
        A setup's first byte depends on how many fields it could have had.
        """
        try:
            if isinstance(row, RoundRow):
                return row._replace(carry=b""), decode(self._seal.decrypt(row.carry), Carry)
            if isinstance(row, rows.SeatRoundRow):
                return row._replace(detail=b""), decode(row.detail, SeatRound)
            if isinstance(row, rows.SetupRow):
                return row.fingerprint, decode(row.setup, Setup)
        except (ValueError, TypeError):
            pass
        return row

    def finish(self) -> None:
        length = self.state.seq
        heads = list(self._archive.every(rows.HeadRow))
        if heads and isinstance(heads[0].length, int) and heads[0].length > length:
            raise BadRecord(f"journal record {length + 1}: it is missing, or head has been changed")
        for kind, stored in self._added.items():
            if stored.next:
                raise BadRecord(f"{table_name(kind)}: no journal record wrote the row {stored.next[:2]}")
        balances = self.state.ledger.balances
        self._compare(rows.BalanceRow, {account: rows.BalanceRow(account, balances[account]) for account in balances})
        for kind, expected in self._latest.items():
            self._compare(kind, expected)
        digests = (digest_of_rows(self._archive, self._seal), None)
        if heads not in ([head_of(self._archive, self._seal, digest)] for digest in digests):
            raise BadRecord(f"head: it does not seal journal record {length}")
        if self._archive.format() not in FORMATS:
            raise BadRecord(f"alembic_version: it is not {FORMATS[-1]}, nor an earlier format")

    def _compare(self, kind: type[Row], expected: Mapping[Any, Row]) -> None:
        found = {row[0]: row for row in self._archive.every(kind)}
        for key in (*expected, *found):
            if not (key in found and key in expected and self._same_rows([found[key]], [expected[key]])):
                raise BadRecord(f"{table_name(kind)}: the row {key!r} has been changed, added or removed")


def check_before_start(archive: Archive, seal: Seal) -> Digest:
    """The digest of the rows that a restart loads. Raises `Changed` unless they are as a station left them.

    Format v1's head does not cover those rows, so such a database is audited whole, this once.
    """
    try:
        digest = digest_of_rows(archive, seal)
        heads = list(archive.every(rows.HeadRow))
        if heads == [head_of(archive, seal, None)]:
            log.info("Verifying the whole record, since an earlier release wrote it")
            verify(archive, seal)
        elif heads != [head_of(archive, seal, digest)]:
            is_new = not heads and not archive.last_entry() and digest.value == Digest(seal).value
            if not is_new:
                raise Changed
    except (BadRecord, ValueError, TypeError):
        raise Changed from None
    return digest
