"""How a Hold'em hand fares on a full board against the 990 hands that the dealer may hold."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from table_games._engine.game import Game
from table_games._games.poker.array_ranker import KIND_BITS, Floats, Ints, rank_sets, ranker
from table_games._games.poker.ranking import FIVE_CARD, Kind

from .views import View

DEALERS_HANDS = 990


class Blind(NamedTuple):
    """The blind's lines, of which the first is a push; their odds; and the line for each set of kinds."""

    names: list[str]
    pays: Floats
    by_kinds: Ints


@lru_cache(4)
def blind_of(game: Game[Any]) -> Blind:
    pays = game.paytables["blind"]
    names = ["", *pays]
    best_first = list(KIND_BITS.items())[::-1]
    held = ([kind for kind, bit in best_first if kinds & bit] for kinds in range(1 << len(Kind)))
    places = [names.index(game.best_line("blind", kinds)[0]) for kinds in held]
    return Blind(names, np.array([0, *map(float, pays.values())]), np.array(places, np.int8))


class Showdown(NamedTuple):
    """Counts of the dealer's hands, and the line that the blind is paid by on a win."""

    wins: Ints
    losses: Ints
    unqualified: Ints
    line: Ints

    def ante_pushes(self) -> tuple[Ints, Ints]:
        """Among the wins, and among the losses. The hands that do not qualify are the dealer's worst."""
        return np.minimum(self.wins, self.unqualified), np.maximum(self.losses + self.unqualified - DEALERS_HANDS, 0)

    def gains(self, blind: Blind) -> Floats:
        """What each further ante of raise adds to a 1x raise, and what folding saves; over all the dealer's hands."""
        lead = self.wins - self.losses
        (won, lost) = self.ante_pushes()
        raised = 2 * lead - won + lost - self.losses + self.wins * blind.pays.astype(np.float32).take(self.line)
        return np.stack([lead, np.maximum(-2 * DEALERS_HANDS - raised, 0)], axis=-2)


def showdowns_of(view: View, blind: Blind, boards: Ints, hole: Ints) -> Showdown:
    """For one hand on each board."""
    five = ranker(FIVE_CARD)
    cards = np.hstack([boards, np.tile(hole, (len(boards), 1))])
    theirs = view.with_each_pair(five.values, boards)
    ways = view.pair_ways(cards)
    mine = theirs[:, view.pair_of[hole[0], hole[1]], None]
    wins, losses, unqualified = (
        (ways * hands).sum(1, np.int16) for hands in (theirs < mine, theirs > mine, theirs < five.least[Kind.PAIR])
    )
    kinds = five.kinds.of(rank_sets(cards % 13), view.bits[cards].sum(1))
    return Showdown(wins, losses, unqualified, blind.by_kinds[kinds])


def showdowns(view: View, blind: Blind, boards: Ints) -> Showdown:
    """For each board and each pair: all the dealer's hands, less those that hold one of the player's cards."""
    five = ranker(FIVE_CARD)
    ways = view.pair_ways(boards)
    values = view.with_each_pair(five.values, boards)
    weak = values < five.least[Kind.PAIR]
    below, up_to = _standings(values, ways)

    # Indexed by a card's face, its partner's face and the board. The boards come last because that is fastest.
    grid = values.T.copy()[view.pair_of]
    partners = view.left(boards).T.copy() - np.eye(len(grid), dtype=np.int8)[..., None]
    held_below, held_up_to = np.zeros((2, *grid.shape), np.int8)
    for face in range(len(grid)):
        held_below += (grid[:, face, None] < grid).view(np.int8) * partners[:, face, None]
        held_up_to += (grid[:, face, None] <= grid).view(np.int8) * partners[:, face, None]
    held_weak = ((grid < five.least[Kind.PAIR]) * partners).sum(1, np.int8)

    one = view.first
    other = view.second
    wins = below - (held_below[one, other] + held_below[other, one]).T
    # The player's own hand holds both cards, so it has been taken away twice.
    not_lost = up_to - (held_up_to[one, other] + held_up_to[other, one]).T + 1
    unqualified = (ways * weak).sum(1, np.int16)[:, None] - (held_weak[one] + held_weak[other]).T + weak
    line = blind.by_kinds.take(view.with_each_pair(five.kinds, boards))
    return Showdown(wins, DEALERS_HANDS - not_lost, unqualified, line)


def _standings(values: Ints, ways: Ints) -> tuple[Ints, Ints]:
    """How many hands on the same board are worse than each, and how many are no better."""
    places = np.cumsum(np.bincount(values.ravel()) > 0)
    width = places[-1] + 1
    cells = places.take(values) + np.arange(len(values))[:, None] * width
    equal = np.bincount(cells.ravel(), ways.ravel(), len(values) * width).astype(np.int16)
    up_to = equal.reshape(-1, width).cumsum(1, np.int16)
    return up_to.take(cells - 1), up_to.take(cells)
