"""Reef Routine Poker, exactly. A raise is paid as the ante is, so each is a wager of its own on the cards seen."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

import numpy as np

from _livebank.cards import Card, rank_of, suited
from table_games._engine.events import COMMUNITY, PLAYER, Dealt
from table_games._engine.game import Game
from table_games._engine.seat import Seat
from table_games._games.poker.array_ranker import BIT, RANK, Floats, Ints, cards_of, numbers_of, rank_sets, ranker
from table_games._games.poker.hand_classes import every_hand, up_to_suits
from table_games._games.poker.ranking import FIVE_CARD, TEN, Kind, value_of
from table_games._par.sheet import NO_WIN, Chart, Odds, ParSheet, Plays, lines_from

_STRATEGY = "Raise whenever the cards seen so far make a raise win more than it loses, on average."
_RAISES = ("", "_after_one_raise", "_after_two_raises")
_LEGEND = "Columns count the cards from ten to ace. R raise, C check, ? it depends on the very cards."
_BREAK_EVEN = 1e-9  # a raise that only breaks even is not made, however the sum was rounded
_STRAIGHTS = [{14, 2, 3, 4, 5}, *(set(range(low, low + 5)) for low in range(2, 11))]


def analyse(game: Game[Any]) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    hands, counts = up_to_suits(3)
    names, nets, _ = _paytable(game)
    ways = np.zeros((3, len(names)))
    first: dict[tuple[Card, ...], bool] = {}
    second: dict[tuple[Card, ...], bool] = {}
    for hand, count in zip(hands, counts, strict=True):
        unseen = np.delete(np.arange(52), hand)
        turned = np.stack([unseen.repeat(48), np.tile(unseen, (49, 1))[~np.eye(49, dtype=bool)]], axis=1)
        lines = _lines(game, hand, turned).reshape(49, 48)
        early = nets[lines].sum() > _BREAK_EVEN
        late = nets[lines].sum(1) > _BREAK_EVEN
        cells = (late[:, None] + int(early)) * len(names) + lines
        ways += count * np.bincount(cells.ravel(), minlength=ways.size).reshape(ways.shape)
        cards = cards_of(hand)
        first[cards] = early
        second |= {(*cards, card): raises for card, raises in zip(cards_of(unseen), late.tolist(), strict=True)}
    outcomes = ((names[line] + _RAISES[n], nets[line] * (n + 1), weight) for (n, line), weight in np.ndenumerate(ways))
    charts = [_chart("The first raise", first), _chart("The second raise", second, _LEGEND)]
    return ParSheet({"ante": Odds(lines_from(outcomes), _STRATEGY)}, charts=charts)


def advise(seat: Seat[Any], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    seen = numbers_of([*seat.felt.face_up(PLAYER), *seat.felt.face_up(COMMUNITY)])
    rest = every_hand(5 - len(seen))
    lines = _lines(seat.game, seen, rest[BIT[rest].sum(1) & BIT[seen].sum() == 0])
    return ["raise", "check"] if _paytable(seat.game)[1][lines].sum() > _BREAK_EVEN else ["check"]


@lru_cache(4)
def _paytable(game: Game[Any]) -> tuple[list[str], Floats, Ints]:
    """The lines, their nets, and the line that a seat is paid for each value of hand."""
    pays = game.paytables["ante"]
    examples = ranker(FIVE_CARD).examples
    names = [NO_WIN, *pays]
    places = {}
    for key, cards in {(value.kind, value.ranks[0]): cards for value, cards in examples.items()}.items():
        (result,) = game.replay({"ante": 1}, [Dealt(PLAYER, card) for card in cards]).results
        places[key] = names.index(result.line) if result.line in pays else 0
    nets = np.array([-1, *map(float, pays.values())])
    return names, nets, np.array([places[value.kind, value.ranks[0]] for value in examples])


def _lines(game: Game[Any], seen: Ints, rest: Ints) -> Ints:
    """The paytable line for the cards `seen` with each of `rest`. Only the first card's suit can make a flush."""
    mask = BIT[seen].sum() + BIT[rest].sum(1) >> seen[0] // 13 * 16 & 0xFFFF
    return _paytable(game)[2][ranker(FIVE_CARD).values.of(rank_sets(RANK[rest], rank_sets(RANK[seen])), mask)]


def _chart(title: str, raises: dict[tuple[Card, ...], bool], legend: str = "") -> Chart:
    cells: defaultdict[tuple[int, str], defaultdict[int, set[bool]]] = defaultdict(lambda: defaultdict(set))
    alike = {(*sorted(card[0] for card in cards), suited(cards)): cards for cards in raises}
    for cards in alike.values():
        cells[_holding(cards)][sum(rank_of(card) >= TEN for card in cards)].add(raises[cards])
    columns = range(len(next(iter(raises))) + 1)
    rows = {name: [_cell(row[high]) for high in columns] for (_, name), row in sorted(cells.items(), reverse=True)}
    return Chart(title, list(map(str, columns)), rows, legend)


def _cell(raises: set[bool]) -> str:
    return "?" if len(raises) == 2 else "".join("R" if choice else "C" for choice in raises)


def _holding(cards: tuple[Card, ...]) -> tuple[int, str]:
    """A row of the chart, and its place."""
    value = value_of(cards)
    kind = value.kind
    ranks = set(value.ranks)
    if kind is Kind.PAIR:
        return (11, "Pair of tens or better") if value.ranks[0] >= TEN else (10, "Lower pair")
    if kind is not Kind.HIGH_CARD:
        return 10 + value.level, {Kind.TWO_PAIR: "Two pair", Kind.TRIPS: "Three of a kind"}.get(kind, "Four of a kind")
    straights = sum(ranks <= straight for straight in _STRAIGHTS)
    draw = ("no straight", "1 straight", "2 straights", "3 straights")[straights]
    if suited(cards):
        return 5 + straights, f"Suited, {draw} to draw to"
    return straights, f"Unsuited, {draw} to draw to"
