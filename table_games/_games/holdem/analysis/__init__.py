"""Ultimate Texas Hold'em, exactly.

`views` shrinks the deck by leaving out suits that cannot matter. `river` counts the dealer's hands on a full board, and
`ante` goes back from there to the best raises. The choices on the flop and the river are too many to list, so `advise`
works each out when it is asked.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from _livebank.cards import RANKS, Card, rank_of, suited
from table_games._engine.events import COMMUNITY, PLAYER
from table_games._engine.game import Game
from table_games._engine.seat import Seat
from table_games._games.holdem.game import FLOP, PRE_FLOP, PROGRESSIVE, UltimateTexasHoldem
from table_games._games.poker.array_ranker import cards_of, numbers_of
from table_games._games.poker.hand_classes import paytable_odds
from table_games._par.sheet import Chart, Odds, ParSheet, Plays

from .ante import best_play
from .progressive import progressive_odds
from .river import blind_of, showdowns_of
from .views import ONE_SUIT, RANKS_ONLY

_STRATEGY = (
    "Raise 4x by the chart; raise 2x on the flop, or 1x on the river, whenever that does better than checking or "
    "folding against every hand that the dealer may hold."
)
_NOTE = (
    "In antes, with the blind and the raise taken in. People cannot count as this does, and will lose a little more."
)
_LEGEND = (
    "R raise 4x, - check. Suited hands are above the pairs, and unsuited hands below. "
    "As a rough guide after that, raise with a pair or better that uses one of your cards."
)


def analyse(game: UltimateTexasHoldem) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    lines, holes = best_play(blind_of(game))
    raised = sorted(_hole_name(cards_of(hole)) for hole in holes)
    wagers = {
        "ante": Odds(lines, _STRATEGY, _NOTE),
        "trips": paytable_odds(game, "trips", 7),
        PROGRESSIVE: progressive_odds(game),
    }
    return ParSheet(wagers, {PRE_FLOP: " ".join(raised)}, [_chart(raised)])


def advise(seat: Seat[Any], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    hole = tuple(seat.felt.face_up(PLAYER))
    board = tuple(seat.felt.face_up(COMMUNITY))
    if seat.prompt == PRE_FLOP:
        return ["raise:4", "raise:3", "check"] if _hole_name(hole) in plays[PRE_FLOP].split() else ["check"]
    if seat.prompt == FLOP:
        return ["raise:2", "check"] if _raises_on_flop(seat.game, hole, board) else ["check"]
    return ["raise:1", "fold"] if _raises_on_river(seat.game, hole, board) else ["fold"]


def _hole_name(hole: tuple[Card, ...]) -> str:
    ranks = "".join(card[0] for card in sorted(hole, key=rank_of, reverse=True))
    return f"{ranks}s" if suited(hole) else ranks


@lru_cache(4)
def _raises_on_flop(game: Game[Any], hole: tuple[Card, ...], flop: tuple[Card, ...]) -> bool:
    blind = blind_of(game)
    cards = numbers_of(hole + flop)
    plain = np.zeros((2, len(RANKS_ONLY.pairs)))
    total = np.zeros(2)
    for view, suit in [(RANKS_ONLY, 0), *((ONE_SUIT, suit) for suit in np.unique(cards[2:] // 13).tolist())]:
        faces = view.faces(cards, suit)
        (ways,) = view.pair_ways(faces[None])
        boards, dealt = view.boards_from(faces[2:], ways)
        gains = showdowns_of(view, blind, boards, faces[:2]).gains(blind)
        total += (gains - plain[:, view.rank_pairs[dealt]]) @ ways[dealt]
        if view is RANKS_ONLY:
            plain[:, dealt] = gains
    lead, folding = total
    return bool(lead > folding)


@lru_cache(4)
def _raises_on_river(game: Game[Any], hole: tuple[Card, ...], board: tuple[Card, ...]) -> bool:
    blind = blind_of(game)
    cards = numbers_of(hole + board)
    faces = ONE_SUIT.faces(cards, int(np.bincount(cards[2:] // 13).argmax()))
    _, folding = showdowns_of(ONE_SUIT, blind, faces[None, 2:], faces[:2]).gains(blind)
    return not folding[0]


def _chart(raised: list[str]) -> Chart:
    ranks = list(RANKS[::-1])
    rows = {
        a: ["R" if (f"{a}{b}s" if row < column else b + a) in raised else "-" for column, b in enumerate(ranks)]
        for row, a in enumerate(ranks)
    }
    return Chart("Before the flop", ranks, rows, _LEGEND)
