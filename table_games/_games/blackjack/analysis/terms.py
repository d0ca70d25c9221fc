"""What each hand of the tree is offered and paid, as the code that settles real wagers answers when it is asked."""

import numpy as np

from _livebank.money import rounded_up
from table_games._engine.why import Why
from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.hand import MAIN, Hand
from table_games._games.blackjack.lines import is_super_sevens

from .dealer import ENDINGS, VALUES, cards_of
from .tree import Node, Tree

ACTIONS = ("stand", "hit", "double", "surrender", "split")
STAND, HIT, DOUBLE, SURRENDER, SPLIT = range(len(ACTIONS))
BUST, DOUBLED_BUST, SURRENDERED, RESCUED = range(4)

_UP_CARDS = cards_of(VALUES)
_NAMED = ("blackjack", "both_blackjack", "dealer_blackjack", "charlie")


class Terms:
    """What each hand may do and is paid, either after a `split` or without one.

    Each of `lines` is a name and a net. `allowed` is by action, hand and up card, and `may_rescue` by hand. `plain` and
    `doubled` give the line on which a hand ends, by hand, up card and the dealer's ending.
    """

    def __init__(self, game: Blackjack, tree: Tree, *, split: bool) -> None:
        self._game = game
        self._split = split
        self._lines = {("bust", -1.0): 0, ("doubled_bust", -2.0): 1, ("surrendered", -0.5): 2, ("rescued", -1.0): 3}
        self.allowed = np.array([self._allowed(node) for node in tree.examples])[tree.kind_of].transpose(2, 0, 1)
        self.may_rescue = np.array([bool(self._offered(node, double=True)[0]) for node in tree.examples])[tree.kind_of]
        self.plain, self.doubled = (
            np.array([self._endings(node, double) for node in tree.examples])[tree.kind_of] for double in (False, True)
        )
        self.lines = list(self._lines)
        self.nets = np.array([net for _, net in self.lines])

    def _hand(self, node: Node, double: bool) -> Hand:
        hand = Hand(split=self._split, double=MAIN if double else None)
        for card in reversed(cards_of(node.points, node.suit)):  # an ace that comes last is no split ace
            hand.take(card, self._game.rules)
        return hand

    def _offered(self, node: Node, double: bool) -> list[list[str]]:
        """The hand's actions under each up card. The up card matters only to a hand of two cards."""
        hand = self._hand(node, double)
        if len(hand.cards) < 2 or hand.stood or hand.verdict(self._game, None, None):
            return [[]] * len(_UP_CARDS)
        offers = (
            hand.options(self._game, up, 2 if self._split else 1) for up in _UP_CARDS[: 1 if hand.cards[2:] else None]
        )
        actions = [[offer.action for offer in offered if not offer.why_not] for offered in offers]
        return actions * (len(_UP_CARDS) // len(actions))

    def _allowed(self, node: Node) -> list[list[bool]]:
        return [[action in (*offered, "stand") for action in ACTIONS] for offered in self._offered(node, double=False)]

    def _endings(self, node: Node, double: bool) -> list[list[int]]:
        hand = self._hand(node, double)
        results = []
        for natural, total in ENDINGS:
            odds, why = hand.verdict(self._game, natural, total) or (None, Why(""))
            line = why.name
            if line not in _NAMED and line not in self._game.paytables.get("bonus_21", ()):
                line = "loss" if odds is None else "win" if odds else "push"
            net = -1.0 if odds is None else float(odds)
            results.append((f"doubled_{line}", 2 * net) if double else (line, net))
        rows = [self._numbered(results)] * len(_UP_CARDS)
        if "super_sevens" in self._game.spec.awards and node.suit and not (double or self._split):
            for place, up in enumerate(_UP_CARDS):
                if is_super_sevens(hand.cards, up):
                    award = super_sevens(self._game)[0]
                    rows[place] = self._numbered([("super_sevens", net + award) for _, net in results])
        return rows

    def _numbered(self, results: list[tuple[str, float]]) -> list[int]:
        return [self._lines.setdefault(result, len(self._lines)) for result in results]


def super_sevens(game: Blackjack) -> tuple[float, int]:
    """The most that the fixed award of Super Sevens can be worth in stakes, and the stake at which it is."""
    awards = game.spec.awards
    limit = game.limits["main"]
    high_from = rounded_up(awards["super_sevens_high_from"], limit.step_cents)
    stakes = (limit.min_cents, min(max(high_from, limit.min_cents), limit.max_cents))
    worth = [(awards["super_sevens_high" if cents >= high_from else "super_sevens"] / cents, cents) for cents in stakes]
    return max(worth, key=lambda pair: pair[0])
