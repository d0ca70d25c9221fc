"""Baccarat. Every deal from a full shoe is counted by its points, and one of each kind is settled by the game code."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, product
from math import perm

from _livebank.cards import RANKS, Card
from _livebank.errors import InvariantError
from table_games._engine.round import Round
from table_games._par.sheet import UNIT_CENTS, Odds, ParSheet, lines_from

from .drawing import banker_draws, player_draws, total
from .game import PAIR_WAGERS, WINNING_LINES, Baccarat

# One card stands for all that have its points.
_CARD_OF_EACH_VALUE = [rank + "c" for rank in "TA23456789"]
_MOST_CARDS = 6


@dataclass
class _Kind:
    """The deals that end on the same two totals: how many there are, and one of them."""

    ways: int = 0
    example: list[Card] = field(default_factory=list)


def analyse(game: Baccarat) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    by_totals = [(kind.example, kind.ways) for kind in _kinds_of_deal(game.rules.decks)]
    each_rank = 4 * game.rules.decks
    by_pairs = [
        (["4c", "4d", "4h", "4s"], each_rank - 1),
        (["4c", "4d", "5h", "5s"], each_rank * (len(RANKS) - 1)),
    ]
    # Each wager needs deals that differ in what it is paid on. Those by totals, for one, are all in clubs.
    deals = dict.fromkeys(WINNING_LINES, by_totals) | dict.fromkeys(PAIR_WAGERS.values(), by_pairs)
    if unknown := game.limits.keys() - deals.keys():
        raise InvariantError(f"{__name__} has no deals for the wager {', '.join(unknown)}")
    return ParSheet({wager: _odds(game, wager, deals[wager]) for wager in game.limits})


def _odds(game: Baccarat, wager: str, deals: list[tuple[list[Card], int]]) -> Odds:
    outcomes = []
    for cards, ways in deals:
        round_ = Round(game, {1: {wager: UNIT_CENTS}})
        for card in cards:
            round_.deal(card, b"")
        [result] = round_.seats[1].results
        outcomes.append((result.line, result.net_cents / UNIT_CENTS, ways))
    return Odds(lines_from(outcomes))


def _kinds_of_deal(decks: int) -> list[_Kind]:
    """Count every deal, by its two totals.

    A deal of fewer than six cards counts once for each way in which the shoe could go on to six.
    """
    shoe = Counter({card: decks * (16 if card[0] == "T" else 4) for card in _CARD_OF_EACH_VALUE})
    kinds: defaultdict[tuple[int, int], _Kind] = defaultdict(_Kind)
    for player, banker in _finished_hands():
        cards = [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]
        ways = perm(shoe.total() - len(cards), _MOST_CARDS - len(cards))
        for card in set(cards):
            ways *= perm(shoe[card], cards.count(card))
        for hand in (player, banker):
            ways *= 1 if hand[0] == hand[1] else 2  # the first two cards come in either order
        kind = kinds[total(player), total(banker)]
        kind.ways += ways
        kind.example = cards
    return list(kinds.values())


def _finished_hands() -> Iterator[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    two_cards = list(combinations_with_replacement(_CARD_OF_EACH_VALUE, 2))
    for opening, banker in product(two_cards, two_cards):
        for player in _drawn_to(opening, player_draws(opening, banker)):
            for finished in _drawn_to(banker, banker_draws(player, banker)):
                yield player, finished


def _drawn_to(hand: tuple[Card, ...], draws: bool) -> list[tuple[Card, ...]]:
    return [(*hand, card) for card in _CARD_OF_EACH_VALUE] if draws else [hand]
