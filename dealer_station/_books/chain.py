"""Checks part of the journal, at the cost of that part alone.

A row's keyed hash covers its number and the hash before it, so a row proves itself. That no row is missing from a span,
or has been changed so that a query passes it over, is proved only by reading the whole span.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from dealer_station._record.outcomes import SeatRound
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import HeadRow, JournalRow, SeatRoundRow, TransferRow
from dealer_station._record.seal import Seal
from dealer_station._record.stored import decode
from dealer_station._state.recovery import digest_of_rows, head_of
from dealer_station._storage import Archive
from table_games import Reason, Refused

_SPANS_REMEMBERED = 16


class Damaged(Refused):
    """Something that was to be shown is not as a station wrote it."""

    def __init__(self, what: str) -> None:
        super().__init__(Reason.NOT_NOW, f"{what} is damaged; run dealer-station verify")


@contextmanager
def blaming(what: str) -> Iterator[None]:
    """Turn an error in the block into `Damaged(what)`, since a changed column can hold a value of any type."""
    try:
        yield
    except (ValueError, TypeError, LookupError, OverflowError):
        raise Damaged(what) from None


class Chain:
    """Checks rows against the hash chain, and raises `Damaged`. With no seal it checks only that the rows agree."""

    def __init__(self, stored: Archive, seal: Seal | None) -> None:
        self._stored = stored
        self._seal = seal
        self._length: int | None = None
        self._sound: deque[range] = deque(maxlen=_SPANS_REMEMBERED)  # the latest that have been checked

    def length(self) -> int:
        """The number of the last record. The head vouches for it, and for the balances and each table's open round."""
        if self._length is None:
            with blaming("The record"):
                last = self._stored.last_entry()
                heads = list(self._stored.every(HeadRow))
                length = last.seq if last else 0
                if [head.length for head in heads] != ([length] if last else []):
                    raise Damaged("The journal's end")
                if last and not self._seals(heads[0]):
                    raise Damaged("The record")
                self._length = length
        return self._length

    def _seals(self, head: HeadRow) -> bool:
        if not (seal := self._seal):
            return True
        digests = (digest_of_rows(self._stored, seal), None)  # format v1 has none
        return any(head == head_of(self._stored, seal, digest) for digest in digests)

    def record(self, seq: int) -> JournalRow:
        """A record that must be there."""
        with blaming("The record"):
            [row] = self._linked(seq - 1, seq)
            return row

    def check_span(self, after: int, last: int) -> None:
        """Every record of the span, and the transfers and seats' results that are stored beside them."""
        if after >= last or any(after in span and last in span for span in self._sound):
            return
        transfers: list[TransferRow] = []
        seats: list[tuple[int, str, int, SeatRound]] = []
        with blaming(f"A row of journal records {after + 1} to {last}"):
            for row in self._linked(after, last):
                outcome = read_outcome(row)
                transfers += (
                    TransferRow(row.seq, at, row.table_id, each.round, each.kind, each.source, each.target, each.cents)
                    for at, each in enumerate(outcome.transfers)
                )
                seats += ((row.seq, row.table_id, row.round, played) for played in outcome.seats)
            if list(self._stored.transfers(after, last)) != transfers:
                raise ValueError
            if list(map(_as_journaled, self._stored.seat_rounds(after, last))) != seats:
                raise ValueError
        if self._sound and after in self._sound[-1]:
            after = self._sound.pop().start
        self._sound.append(range(after, last + 1))

    def check_seat_round(self, played: SeatRoundRow) -> None:
        with blaming("A seat's result"):
            row = self.record(played.journal_seq)
            journaled = [(row.seq, row.table_id, row.round, each) for each in read_outcome(row).seats]
            if _as_journaled(played) not in journaled:
                raise ValueError

    def _linked(self, after: int, last: int) -> Iterator[JournalRow]:
        rows = self._stored.entries(max(0, after - 1), last)
        before = next(rows, None) if after else None
        previous_hash = before.hash if before else b""
        for seq in range(after + 1, last + 1):
            row = next(rows, None)
            if not row or row.seq != seq or (self._seal and self._seal.link(previous_hash, row) != row.hash):
                raise Damaged(f"Journal record {seq}")
            previous_hash = row.hash
            yield row


def _as_journaled(row: SeatRoundRow) -> tuple[int, str, int, SeatRound]:
    """All but the seat's credit, which only a replay of the whole ledger gives."""
    played = decode(row.detail, SeatRound)
    if played.seat != row.seat or not isinstance(row.credit_cents, int):
        raise ValueError
    return row.journal_seq, row.table_id, row.round, played
