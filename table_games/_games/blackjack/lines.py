"""Which paytable lines a set of cards fits, best first. The paytable decides which of them is paid."""

from collections.abc import Callable, Iterator, Sequence

from _livebank.cards import ACE, Card, rank_of, suit_of, suited

from .totals import count, is_natural, points, total

Lines = Iterator[str]


def _ranks(cards: Sequence[Card]) -> str:
    return "".join(sorted(card[0] for card in cards))


def lucky_lucky(player: Sequence[Card], up: Card) -> Lines:
    cards = (*player, up)
    kinds = ("suited", "unsuited") if suited(cards) else ("unsuited",)
    if (best := total(cards)) == 21:
        if (ranks := _ranks(cards)) in ("777", "678"):
            yield from (f"{kind}_{ranks}" for kind in kinds)
        yield from (f"{kind}_21" for kind in kinds)
    elif best in (19, 20):
        yield f"any_{best}"


def straight_2_flush(player: Sequence[Card], up: Card) -> Lines:
    cards = (*player, up)
    low, middle, high = sorted(map(rank_of, cards))
    straight = middle == low + 1 and (high == middle + 1 or (low, high) == (2, ACE))
    if straight and suited(cards):
        yield "straight_flush"
    if low == high:
        yield "trips"
    if straight:
        yield "straight"
    if suited(cards):
        yield "flush"


def upcard_luck(player: Sequence[Card], up: Card) -> Lines:
    if not 2 <= points(up) <= 7:
        return
    aces_high = sum(11 if rank_of(card) == ACE else points(card) for card in player)
    if set(player) == {"As", "Js"}:
        yield "ace_jack_of_spades"
    if aces_high == 21:
        yield "blackjack"
    elif 9 <= aces_high <= 11:
        yield "total_9_to_11"
    elif 18 <= aces_high <= 20:
        yield "total_18_to_20"


def block(player: Sequence[Card], up: Card) -> Lines:
    if not any(suit_of(card) == suit_of(up) and rank_of(card) > rank_of(up) for card in player):
        return
    pair = rank_of(player[0]) == rank_of(player[1])
    if pair and suited(player):
        yield "ultimate_block"
    if pair:
        yield "pair_block"
    if suited(player):
        yield "flush_block"
    yield "normal_block"


def match_the_dealer(player: Sequence[Card], dealers: Card) -> Lines:
    exact = sum(card == dealers for card in player)
    by_rank = sum(rank_of(card) == rank_of(dealers) for card in player)
    if by_rank == 2:
        yield ("two_unsuited_matches", "suited_and_unsuited_match", "two_suited_matches")[exact]
    if exact:
        yield "one_suited_match"
    if by_rank:
        yield "one_unsuited_match"


# The side wagers that settle on the player's two cards and the up card.
ON_THE_DEAL: dict[str, Callable[[Sequence[Card], Card], Lines]] = {
    "lucky_lucky": lucky_lucky,
    "straight_2_flush": straight_2_flush,
    "upcard_luck": upcard_luck,
    "block": block,
    "match_up": match_the_dealer,
}


def lucky_stiff_at_once(player: Sequence[Card]) -> Lines:
    if _ranks(player) in ("66", "77", "88"):
        yield "stiff_pair"
    if is_natural(player):
        yield "blackjack"


def is_stiff(player: Sequence[Card]) -> bool:
    best, soft = count(player)
    return 12 <= best <= 16 and not soft


def buster(dealer: Sequence[Card]) -> Lines:
    if total(dealer) > 21:
        yield f"cards_{min(len(dealer), 8)}"


def roof(dealer: Sequence[Card], *, raised: bool) -> Lines:
    if total(dealer) <= 21:
        return
    if not raised:
        yield "no_raise"
        return
    if _ranks(dealer) == "4567":
        yield from ("suited_4567", "unsuited_4567") if suited(dealer) else ("unsuited_4567",)
    last = points(dealer[-1])
    yield "bust_on_9_or_10" if last >= 9 else f"bust_on_{last}"


def bonus_21(cards: Sequence[Card]) -> Lines:
    if total(cards) != 21:
        return
    if len(cards) >= 5:
        yield f"21_in_{min(len(cards), 7)}"
    if (ranks := _ranks(cards)) in ("678", "777"):
        if suited(cards):
            yield from (f"spades_{ranks}", f"suited_{ranks}") if suit_of(cards[0]) == "s" else (f"suited_{ranks}",)
        yield f"mixed_{ranks}"


def is_super_sevens(cards: Sequence[Card], up: Card) -> bool:
    return _ranks((*cards, up)) == "7777" and suited(cards)
