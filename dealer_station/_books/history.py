"""Short answers from the record: a player's last rounds, and a table's takings."""

from dealer_station._record.outcomes import SeatRound
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import SeatRoundRow
from dealer_station._record.stored import decode
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working, why_of, working_result
from dealer_station._table.setup import Day
from protocol.replies import PastRound, Rounds, Takings
from table_games import Event

_ROUNDS_SHOWN = 10
_PERIOD_MS = 30 * 60_000
_PERIODS = 20


def last_rounds(archive: Archive, seat: int, since_seq: int, now_seq: int) -> Rounds:
    """A seat's latest final rounds after the record `since_seq`."""
    return Rounds([_past_round(archive, row) for row in archive.latest_played(seat, since_seq, now_seq, _ROUNDS_SHOWN)])


def _past_round(archive: Archive, row: SeatRoundRow) -> PastRound:
    played = decode(row.detail, SeatRound)
    opened = archive.played_round(row)
    events: list[Event] = []
    for entry in archive.entries(opened.opened_seq, row.journal_seq, table_id=row.table_id):
        outcome = read_outcome(entry)
        if outcome.answer and outcome.events:  # a correction tells the whole round over again
            events.clear()
        events += map(as_working, outcome.events)
    return PastRound(
        table=row.table_id,
        round=row.round,
        results=list(map(working_result, played.results)),
        whys=list(map(why_of, played.results)),
        spec=as_working(archive.setup(opened.setup)).spec,
        events=events,
        bets=played.bets,
        actions=played.actions,
    )


def takings(archive: Archive, table_id: str, day: Day, now_ms: int) -> Takings:
    """A table's handle and win in each half hour of the last ten hours."""
    periods = []
    for periods_ago in reversed(range(_PERIODS)):
        start_ms = (now_ms // _PERIOD_MS - periods_ago) * _PERIOD_MS
        after = archive.seq_before(start_ms)
        last = archive.seq_before(start_ms + _PERIOD_MS)
        staked_cents, net_cents = archive.takings(table_id, after, last)
        periods.append((f"{day.local(start_ms):%H:%M}", staked_cents, -net_cents))
    return Takings(periods)
