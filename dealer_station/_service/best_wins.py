"""The news that a round is over, with its best wins for the big screen."""

from heapq import nlargest
from operator import attrgetter

from msgspec.structs import replace

from dealer_station._record.accounts import TransferKind
from dealer_station._record.outcomes import Outcome
from dealer_station._table.conversion import as_working
from protocol.replies import BestWin, Finished

_BEST_WINS = 3


def news_of_end(outcome: Outcome) -> Finished | None:
    """`None` unless the input has ended a round."""
    if not outcome.finished:
        return None
    wins = [transfer for transfer in outcome.transfers if transfer.kind is TransferKind.WIN]  # each a seat's net
    results = {played.seat: played.results for played in outcome.seats}
    best_wins = [
        BestWin(win.target.seat, win.cents, max(results[win.target.seat], key=attrgetter("net_cents")).wager)
        for win in nlargest(_BEST_WINS, wins, key=attrgetter("cents"))
    ]
    finished: Finished = as_working(outcome.finished)
    return replace(finished, best_wins=best_wins)
