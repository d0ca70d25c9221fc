"""The audit: follows the hash chain, applies every record to an empty state, and works out every other row again."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from _livebank.errors import InvariantError, SettingsError
from _livebank.progress import Progress, no_progress
from dealer_station._money.ledger import Ledger
from dealer_station._record import FORMATS, rows
from dealer_station._record.accounts import Account
from dealer_station._record.carry import Carry
from dealer_station._record.digest import Digest
from dealer_station._record.outcomes import SeatRound
from dealer_station._record.record import read_record
from dealer_station._record.rows import JournalRow, RoundRow, Row
from dealer_station._record.seal import Seal
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode
from dealer_station._state.derived import derived_rows
from dealer_station._state.recovery import Changed, digest_of_rows, head_of, replay_open_round
from dealer_station._state.state import State, apply
from dealer_station._storage import END, Archive, table_name

from .checkpoint import REPLACED, Checkpoint, Position

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Row)

_RECORDS_A_REPORT = 200
_WHAT_DAMAGE_RAISES = (ValueError, TypeError, LookupError, InvariantError)

# The rows that a record adds, each with the column that names that record.
_ADDED: dict[type[Row], str] = {
    rows.TransferRow: "journal_seq",
    rows.SeatRoundRow: "journal_seq",
    rows.FinalRoundRow: "journal_seq",
    rows.RoundRow: "opened_seq",
}
_NAME_OF_REPLACED = {kind: name for name, kind in REPLACED.items()}


class BadRecord(Exception):
    """Names the first record that is not as it must be."""


@dataclass(frozen=True)
class Verified:
    """What an audit that passed has covered. `head` is the last record's hash, in hex."""

    records: int
    rounds: int
    head: str


def verify(archive: Archive, seal: Seal, progress: Progress = no_progress) -> Verified:
    """Check a whole database, telling `progress` how many records are done, and of how many. Raises `BadRecord`."""
    return finish(archive, seal, follow(archive, seal, Position(), progress))


def follow(
    archive: Archive, seal: Seal, start: Position, progress: Progress = no_progress, last: int = END
) -> Checkpoint:
    """Check the records after `start`, up to `last` or the journal's end, and the rows that they added."""
    audit = _Audit(archive, seal, start)
    length = newest.seq if (newest := archive.last_entry()) else 0
    for number, row in enumerate(_after(archive, JournalRow, start.seq), start.seq + 1):
        if number > last:
            break
        try:
            audit.take(number, row)
        except _WHAT_DAMAGE_RAISES as error:
            raise BadRecord(f"journal record {number}: {error}") from None
        if number % _RECORDS_A_REPORT == 0:
            progress(number, length)
    progress(audit.state.seq, audit.state.seq)
    return audit.checkpoint(is_at_end=last == END)


def finish(archive: Archive, seal: Seal, checked: Checkpoint) -> Verified:
    """Check the rows that are replaced in place, and the head. `checked` must cover the whole journal."""
    length = checked.position.seq
    heads = list(archive.every(rows.HeadRow))
    if heads and isinstance(heads[0].length, int) and heads[0].length > length:
        raise BadRecord(f"journal record {length + 1}: it is missing, or head has been changed")
    _compare(archive, seal, rows.BalanceRow, map(rows.BalanceRow._make, checked.position.balances.items()))
    for name, kind in REPLACED.items():
        _compare(archive, seal, kind, (kind(*values) for values in checked.latest.get(name, {}).values()))
    digests = (digest_of_rows(archive, seal), None)
    if heads not in ([head_of(archive, seal, digest)] for digest in digests):
        raise BadRecord(f"head: it does not seal journal record {length}")
    if archive.format() not in FORMATS:
        raise BadRecord(f"alembic_version: it is not {FORMATS[-1]}, nor an earlier format")
    return Verified(length, checked.rounds, checked.position.last_hash.hex())


def _after(archive: Archive, kind: type[R], seq: int) -> Iterator[R]:
    """From the beginning, that is also any row which has been given a number below 1."""
    return archive.added_after(kind, seq) if seq else archive.every(kind)


class _InStep:
    """One kind of stored row, handed out as the audit reaches the records that added them."""

    def __init__(self, stored: Iterator[Row], seq_column: str) -> None:
        self._stored = stored
        self._seq_column = seq_column
        self.next = next(stored, None)

    def is_next_of_a_record(self) -> bool:
        return isinstance(getattr(self.next, self._seq_column), int)

    def up_to(self, seq: int) -> list[Row]:
        found = []
        while self.next and isinstance(added_at := getattr(self.next, self._seq_column), int) and added_at <= seq:
            found.append(self.next)
            self.next = next(self._stored, None)
        return found


class _Audit:
    def __init__(self, archive: Archive, seal: Seal, start: Position) -> None:
        self._seal = seal
        self._last_hash = start.last_hash
        self._open_rounds = dict(start.open_rounds)
        self._rounds = 0
        self._latest: dict[str, dict[Any, Row]] = {name: {} for name in REPLACED}
        self.state = State(start.seq, ledger=Ledger({Account(name): cents for name, cents in start.balances.items()}))
        for opened in start.open_rounds.values():
            try:
                replay_open_round(self.state, opened, archive, seal, start.seq)
            except (*_WHAT_DAMAGE_RAISES, SettingsError):
                what = f"table {opened.table_id}, round {opened.round}"
                raise BadRecord(f"{what}: it was open at journal record {start.seq}, and no longer replays") from None
        self.state.software = start.software
        self._added = {kind: _InStep(_after(archive, kind, start.seq), column) for kind, column in _ADDED.items()}

    def take(self, number: int, row: JournalRow) -> None:
        if row.seq != number:
            raise ValueError("it is missing")
        self._last_hash = self._seal.link(self._last_hash, row)
        if self._last_hash != row.hash:
            or_the_key = ", or keys/seal.key is not this database's" if number == 1 else ""
            raise ValueError(f"it has been changed{or_the_key}")
        record = apply(self.state, read_record(row, self._seal))
        if record.outcome.seats:
            self._rounds += 1
        expected: defaultdict[type[Row], list[Row]] = defaultdict(list)
        for derived in derived_rows(self.state, record, self._seal):
            if name := _NAME_OF_REPLACED.get(type(derived)):
                self._latest[name][derived[0]] = derived
            else:
                expected[type(derived)].append(derived)
        for kind, stored in self._added.items():
            found = stored.up_to(number)
            if not _same_rows(found, expected[kind], self._seal):
                raise BadRecord(
                    f"{table_name(kind)}: a row of journal record {number} has been changed, added or removed"
                )
            if found and isinstance(opened := found[-1], RoundRow):
                self._open_rounds[opened.table_id] = opened

    def checkpoint(self, *, is_at_end: bool) -> Checkpoint:
        """Raises `BadRecord` if a stored row is left over, which no later record could have added."""
        for kind, stored in self._added.items():
            if stored.next and (is_at_end or not stored.is_next_of_a_record()):
                raise BadRecord(f"{table_name(kind)}: no journal record wrote the row {stored.next[:2]}")
        state = self.state
        balances = {str(account): cents for account, cents in state.ledger.balances.items()}
        position = Position(state.seq, self._last_hash, state.software, balances, self._open_rounds)
        return Checkpoint(position, self._rounds, self._latest)


def _same_rows(found: list[Row], expected: list[Row], seal: Seal) -> bool:
    return found == expected or [_as_read(row, seal) for row in found] == [_as_read(row, seal) for row in expected]


def _as_read(row: Row, seal: Seal) -> object:
    """The row as it reads, where equal values can have other bytes.

    Encryption gives a round's carry other bytes each time, and an older seat's results lack the fields added since.
    A setup's first byte depends on how many fields it could have had.
    """
    try:
        if isinstance(row, RoundRow):
            return row._replace(carry=b""), decode(seal.decrypt(row.carry), Carry)
        if isinstance(row, rows.SeatRoundRow):
            return row._replace(detail=b""), decode(row.detail, SeatRound)
        if isinstance(row, rows.SetupRow):
            return row.fingerprint, decode(row.setup, Setup)
    except (ValueError, TypeError):
        pass
    return row


def _compare(archive: Archive, seal: Seal, kind: type[Row], expected_rows: Iterable[Row]) -> None:
    expected = {row[0]: row for row in expected_rows}
    found = {row[0]: row for row in archive.every(kind)}
    for key in (*expected, *found):
        if not (key in found and key in expected and _same_rows([found[key]], [expected[key]], seal)):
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
                raise Changed.under(seal)
    except (BadRecord, ValueError, TypeError):
        raise Changed.under(seal) from None
    return digest
