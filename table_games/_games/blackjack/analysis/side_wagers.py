"""The side wagers of the blackjack family, and insurance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product

import numpy as np

from _livebank.cards import SUITS, Card
from table_games._games.blackjack import lines
from table_games._games.blackjack.advice import UP_CARDS, by_up_card
from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.path import INSURANCE_PAYS, ROOF_RAISES
from table_games._games.blackjack.totals import is_natural, points
from table_games._par.sheet import NO_WIN, Chart, Odds, lines_from

from .dealer import Dealer, Floats, Sorting, cards_of
from .main_wager import MainWager

Paid = tuple[str, Fraction | None]


def _paid(game: Blackjack, table: str, fits: Iterable[str]) -> Paid:
    line, odds = game.best_line(table, fits)
    return line or NO_WIN, odds


def _deals(game: Blackjack) -> Iterator[tuple[tuple[Card, Card], Card, int]]:
    """The player's cards, a third card, and the ways to deal them. No wager tells the suits other than spades apart."""
    decks = game.rules.decks
    ranks = dict.fromkeys(card[0] for card in game.deck())
    patterns = Counter[str]()
    for suits in product(SUITS, repeat=3):
        others = list(dict.fromkeys(suit for suit in suits if suit != "s"))
        patterns["".join(suit if suit == "s" else SUITS[others.index(suit)] for suit in suits)] += 1
    for (one, two), three, (pattern, alike) in product(
        combinations_with_replacement(ranks, 2), ranks, patterns.items()
    ):
        first = one + pattern[0]
        second = two + pattern[1]
        third = three + pattern[2]
        ways = decks * (decks - [first].count(second)) * (decks - [first, second].count(third))
        yield (first, second), third, ways * alike * (1 if one == two else 2)


def on_the_deal(game: Blackjack, wager: str, fits: Callable[[Sequence[Card], Card], Iterable[str]]) -> Odds:
    """The odds of a wager on the player's two cards and one of the dealer's. `fits` gives the lines that they fit."""
    fitting: defaultdict[tuple[str, ...], int] = defaultdict(int)
    for player, third, ways in _deals(game):
        fitting[tuple(fits(player, third))] += ways
    return Odds(lines_from((*_paid(game, wager, fit), ways) for fit, ways in fitting.items()))


def insurance(game: Blackjack) -> Odds:
    tens = sum(points(card) == 10 for card in game.deck()) * game.rules.decks
    cards = len(game.deck()) * game.rules.decks
    outcomes = [("dealer_blackjack", INSURANCE_PAYS, tens), ("no_dealer_blackjack", None, cards - 1 - tens)]
    return Odds(lines_from(outcomes), note="Offered under an ace. The best play declines it.")


def _dealers_lines(dealer: Dealer, pays: Callable[[Sequence[Card]], Paid]) -> tuple[list[Paid], Sorting]:
    """The lines on which a wager on the dealer's hand can end, and the sorting of the hands into them."""
    found: dict[Paid, int] = {}
    shares = [
        (row, found.setdefault(pays(cards_of(hand, suit)), len(found)), share)
        for row, (hand, suited) in enumerate(zip(dealer.hands, dealer.suited_shares(), strict=True))
        for suit, share in (("s", suited), ("", 1 - suited))
        if share
    ]
    table = np.zeros((len(dealer.hands), len(found)))
    for row, column, share in shares:
        table[row, column] += share
    return list(found), dealer.sorting(table)


def buster(game: Blackjack, dealer: Dealer) -> Odds:
    paid, sorting = _dealers_lines(dealer, lambda cards: _paid(game, "buster", lines.buster(cards)))
    chances = dealer.shoe @ dealer.chances(np.zeros((1, 10)), sorting)[0]
    return Odds(lines_from((*line, chance) for line, chance in zip(paid, chances, strict=True)))


def roof(game: Blackjack, main: MainWager) -> tuple[Odds, list[str]]:
    """The odds of Raise the Roof, and the best answer under each up card.

    A raise's value is linear in its size, so only the smallest and the largest can be best.
    """
    first_hands = main.tree.levels[2].nodes
    removed = np.vstack([np.zeros(10), main.tree.held[first_hands]])
    answers = ["check", f"raise:{ROOF_RAISES[0]}", f"raise:{ROOF_RAISES[-1]}"]
    options = []
    for times in (0, ROOF_RAISES[0], ROOF_RAISES[-1]):

        def pays(cards: Sequence[Card], times: int = times) -> Paid:
            if game.rules.hole_card and is_natural(cards):
                return "dealer_blackjack", None
            line, odds = _paid(game, "roof", lines.roof(cards, raised=bool(times)))
            return line, (Fraction(-1) if odds is None else odds) * (1 + times)

        paid, sorting = _dealers_lines(main.dealer, pays)
        options.append((paid, main.dealer.chances(removed, sorting)))
    values = np.array([chances @ [float(-1 if net is None else net) for _, net in paid] for paid, chances in options])
    best = values[:, 0].argmax(0)
    outcomes = (
        (*line, main.dealer.shoe[up] * chance)
        for up, (paid, chances) in enumerate(options[option] for option in best)
        for line, chance in zip(paid, chances[0, up], strict=True)
    )
    knowing = -100 * float((values[:, 1:].max(0) * main.dealt[first_hands]).sum())
    strategy = "The best raise or check for the up card alone."
    odds = Odds(lines_from(outcomes), strategy, other_edges={"when the player's cards are weighed too": knowing})
    return odds, [answers[option] for option in best]


def roof_chart(answers: list[str]) -> Chart:
    cells = [answer.removeprefix("raise:") + "×" if answer != "check" else "-" for answer in answers]
    return Chart("Raise the Roof", UP_CARDS, {"Raise": by_up_card(cells)}, "- check")


def lucky_stiff(game: Blackjack, main: MainWager) -> Odds:
    at_once = []
    stiff = np.zeros_like(main.dealt)
    for row in range(len(main.tree.nodes))[main.tree.levels[2].nodes]:
        cards = cards_of(main.tree.nodes[row].points)
        line, odds = _paid(game, "lucky_stiff", lines.lucky_stiff_at_once(cards))
        if line == NO_WIN and lines.is_stiff(cards):
            stiff[row] = main.dealt[row]
        else:
            at_once.append((line, odds, main.dealt[row].sum()))
    won = _paid(game, "lucky_stiff", ["stiff_hand_wins"])
    by_sign: dict[float, Paid] = {1: won, 0: ("stiff_hand", Fraction(0)), -1: (NO_WIN, None)}

    def odds_playing_for(worth: Callable[[Floats], Floats] | None) -> Odds:
        played = ((*by_sign[np.sign(net)], chance) for _, net, chance in main.outcomes(stiff, worth))
        return Odds(lines_from([*at_once, *played]))

    alone = odds_playing_for(lambda nets: np.where(nets > 0, -1 if won[1] is None else float(won[1]), np.sign(nets)))
    others = {"when the hand is played for this wager alone": alone.edge_percent}
    return Odds(odds_playing_for(None).lines, "The main wager's best play.", other_edges=others)
