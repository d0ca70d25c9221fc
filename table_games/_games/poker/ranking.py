"""Ranks poker hands of up to seven cards: what they are worth, what they are called, and which cards make them.

Results are cached, because every seat on a bank asks about the same cards.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from _livebank.cards import ACE, JOKER, Card, rank_of, suited
from _livebank.wording import say, sentence
from table_games._engine.why import Why, because
from table_games._engine.words import rank_name

from .words import WORDS

TEN = 10
QUEEN = 12
KING = 13
_LOW_ACE = 1
_CACHED_HANDS = 1024


class Kind(StrEnum):
    """The kinds of hand, lowest first as five cards rank. Each is also the name of its paytable line."""

    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    TRIPS = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    QUADS = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()
    FIVE_ACES = auto()


STRAIGHTS_AND_FLUSHES = (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH)

_BY_MATCHES: dict[tuple[int, ...], Kind] = {
    (): Kind.HIGH_CARD,
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.TRIPS,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.QUADS,
    (5,): Kind.FIVE_ACES,
}
_MAKING_COUNT = {Kind.HIGH_CARD: 1, Kind.PAIR: 2, Kind.TWO_PAIR: 4, Kind.TRIPS: 3, Kind.QUADS: 4}
_CONTAINS = {
    Kind.TWO_PAIR: (Kind.PAIR,),
    Kind.TRIPS: (Kind.PAIR,),
    Kind.FULL_HOUSE: (Kind.TRIPS, Kind.TWO_PAIR, Kind.PAIR),
    Kind.QUADS: (Kind.TRIPS, Kind.PAIR),
    Kind.STRAIGHT_FLUSH: (Kind.FLUSH, Kind.STRAIGHT),
    Kind.ROYAL_FLUSH: (Kind.STRAIGHT_FLUSH, Kind.FLUSH, Kind.STRAIGHT),
    Kind.FIVE_ACES: (Kind.QUADS, Kind.TRIPS, Kind.PAIR),
}


class Value(NamedTuple):
    """What a hand is worth: the better has the greater, even with fewer cards. `ranks` are in the order they count."""

    level: int
    ranks: tuple[int, ...]
    kind: Kind


@dataclass(frozen=True, eq=False)
class Ranking:
    """A way to rank hands: how many cards count, and the kinds from lowest to highest."""

    size: int
    order: tuple[Kind, ...]
    wheel_is_second: bool = False  # A-2-3-4-5 ranks just under the ace-high straight


FIVE_CARD = Ranking(5, tuple(Kind))
PAI_GOW = Ranking(5, tuple(Kind), wheel_is_second=True)
THREE_CARD = Ranking(3, (Kind.HIGH_CARD, Kind.PAIR, Kind.FLUSH, Kind.STRAIGHT, Kind.TRIPS, Kind.STRAIGHT_FLUSH))


@dataclass(frozen=True)
class Hand:
    """A hand's value, and its cards in the order in which they count."""

    value: Value
    cards: tuple[Card, ...]

    @property
    def kind(self) -> Kind:
        return self.value.kind

    @property
    def making(self) -> tuple[Card, ...]:
        """The cards without the kickers."""
        return self.cards[: _MAKING_COUNT.get(self.kind)]

    @property
    def why(self) -> Why:
        """The hand in brief, as the reason for a result: king high, pair of nines, two pair."""
        if self.kind is Kind.HIGH_CARD:
            return _high(self.value.ranks[0]) if self.cards else Why("")
        if self.kind is Kind.PAIR:
            return because("pair_of_{a}", _plural(self.value.ranks[0]))
        return Why(self.kind.value)

    @property
    def brief(self) -> str:
        """`why`, in words."""
        return WORDS.why_text(self.why)

    @property
    def name(self) -> str:
        """In full: `Two pair, kings and nines`."""
        ranks = self.value.ranks
        kind = sentence(self.brief)
        plurals = [say(_plural(rank)) for rank in ranks[:2]]
        match self.kind:
            case Kind.TWO_PAIR:
                return say("{kind}, {a} and {b}", kind=kind, a=plurals[0], b=plurals[1])
            case Kind.FULL_HOUSE:
                return say("{kind}, {a} over {b}", kind=kind, a=plurals[0], b=plurals[1])
            case Kind.TRIPS | Kind.QUADS:
                return say("{a}, {b}", a=kind, b=plurals[0])
            case Kind.FLUSH:
                return say("{a}, {b}", a=kind, b=WORDS.why_text(_high(ranks[0])))
            case Kind.STRAIGHT | Kind.STRAIGHT_FLUSH:
                low, high = (ACE, 5) if ranks[:2] == (ACE, 5) else (ranks[-1], ranks[0])
                lowest = rank_name(ACE if low == _LOW_ACE else low)
                return say("{kind}, {a} to {b}", kind=kind, a=say(lowest), b=say(rank_name(high)))
        return kind


def plain_rank(card: Card) -> int:
    """Outside a straight or a flush, the joker is an ace."""
    return ACE if card == JOKER else rank_of(card)


def value_of(cards: Sequence[Card], ranking: Ranking = FIVE_CARD) -> Value:
    """What exactly these cards are worth. There are at most `ranking.size`; fewer make no straight or flush."""
    naturals = [card for card in cards if card != JOKER]
    ranks = tuple(sorted(map(rank_of, naturals)))
    flush = len(cards) == ranking.size and suited(naturals)
    return (_value if len(naturals) == len(cards) else _value_with_joker)(ranks, flush, ranking)


@lru_cache(_CACHED_HANDS)
def best_hand(cards: tuple[Card, ...], ranking: Ranking = FIVE_CARD) -> Hand:
    """The best hand that can be made from the cards."""
    chosen = max(_selections(cards, ranking), key=lambda selection: value_of(selection, ranking))
    value = value_of(chosen, ranking)
    order = [ACE if rank == _LOW_ACE else rank for rank in value.ranks]
    held = {rank_of(card) for card in chosen if card != JOKER}
    joker = next((rank for rank in order if rank not in held), ACE)
    return Hand(value, tuple(sorted(chosen, key=lambda card: order.index(joker if card == JOKER else rank_of(card)))))


@lru_cache(_CACHED_HANDS)
def kinds_in(cards: tuple[Card, ...], ranking: Ranking = FIVE_CARD) -> tuple[Kind, ...]:
    """Every kind of hand that the cards hold, best first. A paytable may pay a lesser one more."""
    made = {value_of(selection, ranking).kind for selection in _selections(cards, ranking)}
    held = made.union(*(_CONTAINS.get(kind, ()) for kind in made))
    return tuple(kind for kind in reversed(ranking.order) if kind in held)


def _selections(cards: Sequence[Card], ranking: Ranking) -> Iterator[tuple[Card, ...]]:
    return combinations(cards, min(len(cards), ranking.size))


@cache
def _value(ascending: tuple[int, ...], flush: bool, ranking: Ranking) -> Value:
    counts = Counter(ascending)
    ranks = tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))
    kind = _BY_MATCHES[tuple(counts[rank] for rank in ranks if counts[rank] > 1)]
    if len(ranks) == ranking.size:
        wheel = ranks[:2] == (ACE, ranking.size)
        if wheel or ranks[0] - ranks[-1] == ranking.size - 1:
            royal = (ranks[0], ranks[-1]) == (ACE, TEN)
            kind = Kind.STRAIGHT if not flush else Kind.ROYAL_FLUSH if royal else Kind.STRAIGHT_FLUSH
        elif flush:
            kind = Kind.FLUSH
        if wheel and not ranking.wheel_is_second:
            ranks = (*ranks[1:], _LOW_ACE)
    return Value(ranking.order.index(kind), ranks, kind)


@cache
def _value_with_joker(ascending: tuple[int, ...], flush: bool, ranking: Ranking) -> Value:
    """The joker is an ace, or the missing card that makes the best straight or flush."""
    missing = (rank for rank in range(2, ACE + 1) if rank not in ascending)
    filled = (_value(tuple(sorted((*ascending, rank))), flush, ranking) for rank in missing)
    as_ace = _value((*ascending, ACE), False, ranking)
    return max([as_ace, *(value for value in filled if value.kind in STRAIGHTS_AND_FLUSHES)])


def _high(rank: int) -> Why:
    return because("{a}_high", rank_name(rank))


def _plural(rank: int) -> str:
    return "sixes" if rank == 6 else f"{rank_name(rank)}s"
