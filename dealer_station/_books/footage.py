"""What the journal says of footage: when each round was played, which are to be kept, and each segment's hash."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from dealer_station._record import inputs
from dealer_station._record.accounts import AccountKind
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import JournalRow
from dealer_station._storage import END, Archive

MARGIN_MS = 2000

_LOOK_BACK_MS = 20_000  # longer than any segment
_HOLDS = ("HoldFootage", "ReleaseFootage")


class Span(NamedTuple):
    """A stretch of time, in milliseconds since 1970. `to_ms` is `END` while its round is open."""

    from_ms: int
    to_ms: int


class Hashed(msgspec.Struct, frozen=True):
    """A segment, as the journal has it. `entered_ms` is when it was put there."""

    start_ms: int
    end_ms: int
    sha256: str
    entered_ms: int = 0


class _Report(msgspec.Struct, frozen=True):
    segments: list[Hashed]
    table: str


def round_span(archive: Archive, table_id: str, number: int) -> Span | None:
    """From two seconds before a round's first bet to two after it ended, or `None` if it was never played.

    A round with no bet begins with its first card, or else with its void.
    """
    if not (opened := archive.round(table_id, number)):
        return None
    following = archive.round(table_id, number + 1)
    last_seq = following.opened_seq if following else END
    for row in archive.entries(opened.opened_seq, last_seq, table_id=table_id, round_=number):
        outcome = read_outcome(row)
        if not outcome.refusal and (outcome.events or outcome.finished or _is_bet(row)):
            last = archive.entry(last_seq)
            return Span(row.at_ms - MARGIN_MS, last.at_ms + MARGIN_MS if last else END)
    return None


def _is_bet(row: JournalRow) -> bool:
    body = inputs.decode_input(row.input).body if row.kind == "PlaceBets" else None
    return isinstance(body, inputs.PlaceBets) and bool(body.bets)


def hashed_segments(archive: Archive, table_id: str, span: Span) -> dict[int, Hashed]:
    """Those that reach into a span or come just before it, by their starts.

    A segment's first hash stands, so to report a changed file again gains nothing.
    """
    found: dict[int, Hashed] = {}
    for segment in _reported(archive, table_id, span):
        if segment.end_ms >= span.from_ms - _LOOK_BACK_MS:
            found.setdefault(segment.start_ms, segment)
    return found


def was_clock_set_back(archive: Archive, table_id: str, span: Span) -> bool:
    """Whether the footage's time ran backwards before the span was over.

    The journal's time stands still until such a clock has caught up, so it does not say when the round was played.
    """
    starts = list(dict.fromkeys(segment.start_ms for segment in _reported(archive, table_id, span)))
    return starts != sorted(starts)


def _reported(archive: Archive, table_id: str, span: Span) -> Iterator[Hashed]:
    """The segments in the order of their reports, from a little before the span until one begins after it."""
    after = archive.seq_before(span.from_ms - _LOOK_BACK_MS)
    # The reports may have come much later. So only those that are found are checked, and not all that lies between.
    for stored in Archive(archive.connection).entries(after, table_id="", kinds=["Filmed"]):
        row = archive.entry(stored.seq) or stored
        if read_outcome(row).refusal:
            continue
        report = msgspec.convert(inputs.decode_input(row.input).body, _Report)
        for segment in report.segments if report.table == table_id else ():
            if segment.start_ms > span.to_ms:
                return
            yield msgspec.structs.replace(segment, entered_ms=row.at_ms)


def is_held(rows: Iterable[JournalRow]) -> bool:
    """Whether a round's footage is held, by those of its records that have a note."""
    orders = [row.kind for row in rows if row.kind in _HOLDS and not read_outcome(row).refusal]
    return orders[-1:] == ["HoldFootage"]


class KeptRounds:
    """A table's rounds whose footage outlasts the rest. `read` takes in what the journal has gained since."""

    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._seq = 0
        self.incidents: set[int] = set()  # with a void, a correction, an adjustment or a hand pay
        self.held: set[int] = set()  # by a supervisor
        self._spans: dict[int, Span | None] = {}
        self._ended: set[int] = set()

    def read(self, archive: Archive) -> None:
        last = archive.last_entry()
        last_seq = last.seq if last else 0
        if last_seq < self._seq:  # a backup has been restored
            self._seq = 0
            self._ended.clear()
        for row in archive.entries(self._seq, last_seq, table_id=self._table_id, with_note=True):
            self._take(row)
        self._seq = last_seq
        for number in (self.incidents | self.held) - self._ended:
            self._spans[number] = round_span(archive, self._table_id, number)
            if archive.round(self._table_id, number + 1):
                self._ended.add(number)

    def spans(self, rounds: set[int]) -> Iterator[Span]:
        return filter(None, map(self._spans.get, rounds))

    def _take(self, row: JournalRow) -> None:
        outcome = read_outcome(row)
        if outcome.refusal:
            return
        is_void = outcome.finished is not None and outcome.finished.void
        has_hand_pay = any(transfer.target.kind is AccountKind.HAND_PAY for transfer in outcome.transfers)
        if is_void or has_hand_pay or row.kind in ("Correct", "Adjust"):  # a correction's preview has no note
            self.incidents.add(row.round)
        elif row.kind == "HoldFootage":
            self.held.add(row.round)
        elif row.kind == "ReleaseFootage":
            self.held.discard(row.round)
