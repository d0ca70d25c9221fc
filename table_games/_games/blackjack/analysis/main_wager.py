"""The main wager under the best play for each hand's own cards."""

from collections.abc import Callable, Iterator

import numpy as np

from table_games._games.blackjack.game import Blackjack

from .dealer import NATURAL, Dealer, Floats
from .play import NOTHING, Play, Shoe
from .splits import Split, mean
from .terms import SPLIT, Terms
from .tree import Tree


class MainWager:
    """The best play of every first hand, and its results.

    `dealt` is the chance of each first hand and up card. `values` are those of `unsplit`, with splits among them.
    """

    def __init__(self, game: Blackjack) -> None:
        self.dealer = Dealer(game)
        self.tree = Tree(game, self.dealer)
        self._shoe = Shoe(self.dealer, self.tree, game.rules.hole_card)
        self._endings = self._shoe.endings(self.tree.held)
        self.unsplit, self.after_split = (
            Play(self._shoe, Terms(game, self.tree, split=split), self._endings) for split in (False, True)
        )
        self.dealt = self.tree.dealt(NOTHING) * self.dealer.shoe / self.dealer.shoe.sum()
        self.values = self.unsplit.values.copy()
        self.splits: dict[int, Split] = {}
        for row in np.flatnonzero(self.unsplit.terms.allowed[SPLIT].any(1)):
            if (value := self.tree.nodes[row].points[0]) not in self.splits:
                self.splits[value] = Split(game, self._shoe, self.after_split, value)
            self.values[SPLIT, row] = mean(self.splits[value].spread)
        self.splitting = self.values.argmax(0) == SPLIT

    def outcomes(
        self, dealt: Floats, worth: Callable[[Floats], Floats] | None = None
    ) -> Iterator[tuple[str, float, float]]:
        """The name, net and chance of each way in which the `dealt` hands end.

        With `worth`, which turns nets into what each is worth to the player, they are played for that, and never split.
        """
        terms = self.unsplit.terms
        splitting = self.splitting & (worth is None)
        play = Play(self._shoe, terms, self._endings, worth) if worth else self.unsplit
        chances = play.tally(dealt * ~splitting).sum((1, 2))
        peeked = dealt * (1 - self._endings.sum(2))
        chances += np.bincount(terms.plain[:, :, NATURAL].ravel(), peeked.ravel(), len(chances))
        yield from ((name, net, chance) for (name, net), chance in zip(terms.lines, chances, strict=True))
        for row in np.flatnonzero(splitting.any(1)):
            for net, chance in self.splits[self.tree.nodes[row].points[0]].spread.items():
                yield "split", net, float(dealt[row] * splitting[row] @ chance)
