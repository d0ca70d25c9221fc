"""Every hand that a player can hold, and the cards that lead from one to the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.lines import bonus_21
from table_games._games.blackjack.totals import count

from .dealer import VALUES, Dealer, Floats, Points, cards_of, counted

Indices = NDArray[np.intp]


class Node(NamedTuple):
    """A hand, by its cards' points.

    `suit` is set only while a bonus may yet turn on it: "s" for all spades, and "h" for all of another suit.
    """

    points: Points
    suit: str = ""

    @property
    def kind(self) -> object:
        """Hands of one kind are offered and paid the same."""
        return self if len(self.points) <= 3 else (count(cards_of(self.points)), len(self.points))


@dataclass(frozen=True)
class Level:
    """The hands of one size, and each way to draw to them and not bust: `share` of the cards of `value` lead there."""

    nodes: slice
    parent: Indices
    child: Indices
    value: Indices
    share: Floats


class Tree:
    """Every hand, as `nodes`, in `levels` by its number of cards. `held` counts each one's cards by value.

    `examples` has one hand of each `Node.kind`, and `kind_of` gives each hand's place there.
    """

    def __init__(self, game: Blackjack, dealer: Dealer) -> None:
        self._shoe = dealer.shoe
        self._charlie = game.rules.charlie_cards
        self._suits_matter = _hands_whose_suits_matter() if "bonus_21" in game.paytables else set()
        self.index = {Node(()): 0}
        self.levels: list[Level] = []
        start = 0
        while start < len(self.index):
            nodes = slice(start, len(self.index))
            edges = [
                (self.index[node], self.index.setdefault(child, len(self.index)), value - 1, share)
                for node in list(self.index)[nodes]
                for child, value, share in self._draws(node)
            ]
            table = np.array(edges).reshape(-1, 4)
            parent, child, value = table[:, :3].T.astype(np.intp)
            self.levels.append(Level(nodes, parent, child, value, table[:, 3]))
            start = nodes.stop
        self.nodes = list(self.index)
        self.held = counted(node.points for node in self.nodes)
        kinds: dict[object, tuple[int, Node]] = {}
        self.kind_of = np.array([kinds.setdefault(node.kind, (len(kinds), node))[0] for node in self.nodes])
        self.examples = [node for _, node in kinds.values()]

    def _draws(self, node: Node) -> Iterator[tuple[Node, int, float]]:
        if self._charlie and len(node.points) >= self._charlie:
            return
        for value in VALUES[: 21 - sum(node.points)]:
            hand = tuple(sorted((*node.points, value)))
            held = node.points.count(value)
            if hand not in self._suits_matter or (node.points and not node.suit):
                yield Node(hand), value, 1
            elif not node.points:
                yield from ((Node(hand, "s"), value, 1 / 4), (Node(hand, "h"), value, 3 / 4))
            else:
                pile = self._shoe[value - 1]
                same = max(0, pile / 4 - held) / (pile - held)
                yield from ((Node(hand, node.suit), value, same), (Node(hand), value, 1 - same))

    def draws(self, level: Level, removed: Floats) -> Floats:
        """The chance of each of the level's draws under each up card, with more cards `removed` besides the hand."""
        left = (self._shoe - removed)[level.value] - self.held[level.parent, level.value]
        size = self._shoe.sum() - removed.sum() - self.held[level.nodes.start].sum() - 1
        return np.asarray(np.maximum(0, left[:, None] - np.eye(10)[level.value]) * level.share[:, None] / size)

    def dealt(self, removed: Floats, first: int | None = None) -> Floats:
        """The chance of each two-card hand under each up card, perhaps given the points of its `first` card."""
        mass = np.zeros((len(self.nodes), 10))
        (none, one) = self.levels[:2]
        given = (none.share * (none.value + 1 == first))[:, None]
        mass[none.child] = self.draws(none, removed) if first is None else given
        np.add.at(mass, one.child, mass[one.parent] * self.draws(one, removed))
        mass[one.nodes] = 0
        return mass


def _hands_whose_suits_matter() -> set[Points]:
    threes = combinations_with_replacement(VALUES, 3)
    paid = [hand for hand in threes if [*bonus_21(cards_of(hand, "s"))] != [*bonus_21(cards_of(hand))]]
    return {part for hand in paid for size in (1, 2, 3) for part in combinations(hand, size)}
