"""The archive that the books are read from. It gives a row only once the journal's chain has vouched for it.

Recall, the report, the events and a player's history all read through it, so none of them has a check of its own.
docs/defences.md lists what it cannot check without reading the whole record.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, get_args

from dealer_station._record.accounts import Account
from dealer_station._record.inputs import TableInput
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import JournalRow, RoundRow, Row, SeatRoundRow, SetupRow, TransferRow
from dealer_station._record.seal import Seal
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import END, Archive, Unreadable, open_archive
from table_games import SettingsError

from .chain import Chain, Damaged, blaming

R = TypeVar("R", bound=Row)

# A closed table has one round open for as long as the others play. So of a span in which one table's rows are looked
# for, only this much at the end is read whole.
MOST_RECORDS_FOR_ONE_TABLE = 50_000

_FIRST_STRETCH = 64  # records; a reader that wants only the first row of a span pays for little more
_LONGEST_STRETCH = 4096
_TABLE_INPUTS = [kind.__struct_config__.tag for kind in get_args(TableInput)]


@contextmanager
def open_books(folder: DataFolder, warn: Callable[[str], object] = lambda _: None) -> Iterator[Archive]:
    """One moment of a folder's record. Raises `SettingsError`; reading from it raises `Refused` if it is damaged.

    An account that may read the database and not the keys can still read the books, and `warn` is told.
    """
    try:
        with open_archive(folder.database) as archive:
            try:
                seal = folder.seal()
            except (SettingsError, OSError):
                seal = None
                warn(f"{folder.key_file('seal')}: cannot be read, so this is not checked against the journal's hashes")
            yield CheckedArchive(archive, seal)
    except Unreadable as error:
        raise error if "verify" in str(error) else Unreadable(f"{error}; run dealer-station verify") from None


class CheckedArchive(Archive):
    """An `Archive` whose queries check their rows, and raise `Damaged`. Make a new one for each reading."""

    def __init__(self, stored: Archive, seal: Seal | None) -> None:
        super().__init__(stored.connection)
        self._stored = stored
        self._chain = Chain(stored, seal)

    def _stretches(self, after: int, last: int) -> Iterator[tuple[int, int]]:
        """The span in parts, each of which is checked when it is reached."""
        last = min(last, self._chain.length())
        size = _FIRST_STRETCH
        while after < last:
            end = min(last, after + size)
            self._chain.check_span(after, end)
            yield after, end
            after = end
            size = min(2 * size, _LONGEST_STRETCH)

    def _whole_from(self, after: int, last: int, table_id: str | None) -> int:
        return max(after, min(last, self._chain.length()) - MOST_RECORDS_FOR_ONE_TABLE) if table_id else after

    def entries(self, after: int = 0, last: int = END, **narrowing: Any) -> Iterator[JournalRow]:
        """A search that has no bound checks only the rows that it finds."""
        is_search = narrowing.get("latest_first") or (last == END and narrowing.get("with_note"))
        whole_from = last if is_search else self._whole_from(after, last, narrowing.get("table_id"))
        for row in self._stored.entries(after, whole_from, **narrowing):
            yield self._chain.record(row.seq)
        for stretch in self._stretches(whole_from, last):
            yield from self._stored.entries(*stretch, **narrowing)

    def entry(self, seq: int) -> JournalRow | None:
        return self._chain.record(seq) if 0 < seq <= self._chain.length() else None

    def last_entry(self) -> JournalRow | None:
        return self.entry(self._chain.length())

    def seq_before(self, at_ms: int) -> int:
        seq = self._stored.seq_before(at_ms)
        before = self.entry(seq)
        following = self.entry(seq + 1)
        if (seq and not before) or (following and following.at_ms < at_ms):
            raise Damaged(f"Journal record {seq}")
        return seq

    def round(self, table_id: str, number: int | None = None) -> RoundRow | None:
        self._chain.length()  # which vouches for each table's latest
        found = self._stored.round(table_id, number)
        if not found and number and (latest := self._stored.round(table_id)) and 0 < number < latest.round:
            raise Damaged(f"Round {number}")
        return found and self._checked_round(found)

    def round_open_at(self, seq: int, table_id: str | None = None) -> RoundRow | None:
        found = self._stored.round_open_at(seq, table_id)
        if found:
            table_id = self._checked_round(found).table_id
        for each in [table_id] if table_id else [latest.table_id for latest in self._stored.open_rounds()]:
            following = self.round(each, found.round + 1 if found else 1)
            if following and following.opened_seq <= seq:
                raise Damaged(f"Round {following.round}")
        return found

    def played_round(self, played: SeatRoundRow) -> RoundRow:
        if not (found := self.round(played.table_id, played.round)):
            raise Damaged(f"Round {played.round}")
        return found

    def _checked_round(self, opened: RoundRow) -> RoundRow:
        """Check that the round opens where its row says: at its table's last input of the round before."""
        with blaming("A round"):
            opening = self._chain.record(opened.opened_seq)
            later = self._stored.entries(opened.opened_seq, table_id=opened.table_id, kinds=_TABLE_INPUTS)
            first = next((row.round for row in later if row.round), opened.round)
            is_in_place = (opening.table_id, opening.round + 1, first) == (opened.table_id, opened.round, opened.round)
            if not is_in_place or not isinstance(opened.software, str):
                raise Damaged(f"Round {opened.round}")
        return opened

    def setup(self, fingerprint: str) -> Setup:
        with blaming("A table's setup"):
            [row] = (row for row in self._stored.every(SetupRow) if row.fingerprint == fingerprint)
        return _checked_setup(row)

    def every(self, kind: type[R]) -> Iterator[R]:
        for row in self._stored.every(kind):
            if isinstance(row, SetupRow):
                _checked_setup(row)
            elif isinstance(row, RoundRow):
                self._checked_round(row)
            yield row

    def seat_rounds(self, after: int, last: int) -> Iterator[SeatRoundRow]:
        for stretch in self._stretches(after, last):
            yield from self._stored.seat_rounds(*stretch)

    def latest_played(self, seat: int, after: int, last: int, most: int, table_id: str = "") -> list[SeatRoundRow]:
        found = self._stored.latest_played(seat, after, last, most, table_id)
        for played in found:
            self._chain.check_seat_round(played)
        return found

    def balances(self) -> dict[Account, int]:
        self._chain.length()
        return self._stored.balances()

    def issues_of(self, vouchers: Sequence[Account]) -> Iterator[TransferRow]:
        for row in self._stored.issues_of(vouchers):
            with blaming("A voucher's issue"):
                issuing = self._chain.record(row.journal_seq)
                if (row.table_id, [row.transfer()]) != (issuing.table_id, read_outcome(issuing).transfers):
                    raise ValueError
            yield row

    def changes(self, after: int, last: int) -> Counter[Account]:
        for _ in self._stretches(after, last):
            pass  # each is checked as it is reached
        return self._stored.changes(after, last)

    def transfers(self, after: int = 0, last: int = END, **narrowing: Any) -> Iterator[TransferRow]:
        whole_from = self._whole_from(after, last, narrowing.get("table_id"))
        for row in self._stored.transfers(after, whole_from, **narrowing):
            self._chain.check_span(row.journal_seq - 1, row.journal_seq)
            yield row
        for stretch in self._stretches(whole_from, last):
            yield from self._stored.transfers(*stretch, **narrowing)


def _checked_setup(row: SetupRow) -> Setup:
    with blaming("A table's setup"):
        setup = decode(row.setup, Setup)
        if setup.fingerprint() != row.fingerprint:
            raise ValueError
    return setup
