"""The news that a round is over, with its best wins for the big screen."""

from heapq import nlargest

from msgspec.structs import replace

from dealer_station._record.outcomes import Outcome, SeatRound
from dealer_station._table.conversion import as_working
from protocol.replies import BestWin, Finished

_BEST_WINS = 3


def news_of_end(outcome: Outcome) -> Finished | None:
    """`None` unless the input has ended a round."""
    if not outcome.finished:
        return None
    best_wins = [
        BestWin(played.seat, _net_cents(played), max(played.results, key=lambda result: result.net_cents).wager)
        for played in nlargest(_BEST_WINS, outcome.seats, key=_net_cents)
        if _net_cents(played) > 0
    ]
    finished: Finished = as_working(outcome.finished)
    return replace(finished, best_wins=best_wins)


def _net_cents(played: SeatRound) -> int:
    return sum(result.net_cents for result in played.results)
