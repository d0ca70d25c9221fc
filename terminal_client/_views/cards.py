"""Cards on the screen, and a seat's hands laid out in a felt's zones as cards, labels and printed outlines."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

from _livebank.cards import JOKER, rank_of
from _livebank.media.card_art import ASPECT, BACK
from _livebank.wording import amount, joined, say
from table_games import Card, ShownHand
from table_games._engine import PLAYER, CardLayout, Point, Zone, rank_name

FOUR_COLOUR_SUFFIX = "+"  # on a card's `art`

_MARKS = {"taken": say("Yours"), "passed": say("Passed"), "dealer": say("Dealer")}
_SUITS = {"c": say("clubs"), "d": say("diamonds"), "h": say("hearts"), "s": say("spades")}
_MARK_HEIGHT = 20
_PER_ROW = 6
_TWO_ROW_CARD_HEIGHT = 47


class CardView(NamedTuple):
    """One card. It comes to rest at `rest_x` and `rest_y`."""

    key: str
    face: str  # the card, or `BACK`
    art: str  # the name of its picture
    name: str  # for a screen reader
    rest_x: float
    rest_y: float
    width: float
    height: float
    order: int = 0  # a card lies over those of a lower order
    sideways: bool = False
    lifted: bool = False
    mark: str = ""  # who took a community card
    passed: bool = False
    pickable: bool = False


class OutlineView(NamedTuple):
    """The printed outline of a place for a card."""

    key: str
    x: float
    y: float
    width: float
    height: float


class HandLabelView(NamedTuple):
    """Whose hand it is, and what it is worth."""

    key: str
    title: str
    name: str
    active: bool  # of split hands, the one in play
    beside: bool
    x: float
    y: float
    width: float


class Spread(NamedTuple):
    """The cards on a felt, and what goes with them."""

    cards: tuple[CardView, ...] = ()
    labels: tuple[HandLabelView, ...] = ()
    outlines: tuple[OutlineView, ...] = ()


def card_view(key: str, card: Card | None, corner: Point, height: float, four_colours: bool) -> CardView:
    """A card, or a face-down one for `None`, with its top left at `corner`."""
    face = card or BACK
    art = face + FOUR_COLOUR_SUFFIX if four_colours else face
    return CardView(key, face, art, _spoken(face), *corner, height * ASPECT, height)


@cache
def _spoken(face: str) -> str:
    if face == BACK:
        return say("Face-down card")
    if face == JOKER:
        return say("Joker")
    if face.isdigit():
        return face
    return say("{rank} of {suit}", rank=say(rank_name(rank_of(face))), suit=_SUITS[face[1]])


def spread_hands(
    layout: CardLayout, hands: Sequence[ShownHand], picked: Collection[Card] | None = None, four_colours: bool = False
) -> Spread:
    """`picked` is given while the player is choosing cards, and then of the player's cards only those are lifted."""
    cards = []
    labels = []
    outlines = []
    seen = Counter[str]()
    places = [hand.place for hand in hands]
    players_lifted = {card for hand in hands if hand.place == PLAYER for card in hand.lifted}
    for number, hand in enumerate(hands):
        is_set = _is_set(layout, hand.place, places)
        zone = (layout.once_set if is_set else layout.zones).get(hand.place)
        if not zone:
            continue
        zone = _share_of(zone, hand, places[:number].count(hand.place), places.count(hand.place))
        owner = zone.part_of or hand.place
        pickable = owner == PLAYER and picked is not None
        lifted: Collection[Card] = hand.lifted
        if pickable and not is_set:
            lifted = picked or ()
        elif zone.lifts_players_cards:
            lifted = lifted or players_lifted

        corners = list(_corners(zone, max(zone.slots, len(hand.cards))))
        for x, y in corners[: zone.slots]:
            outlines.append(OutlineView(f"{hand.place}{x}", x, y, zone.card_height * ASPECT, zone.card_height))
        for index, card in enumerate(hand.cards):
            # The player's cards are keyed by their faces, so that they glide when a hand is split or set.
            identity = f"{PLAYER}{card}" if owner == PLAYER else owner
            seen[identity] += 1
            view = card_view(f"{identity}#{seen[identity]}", card, corners[index], zone.card_height, four_colours)
            view = view._replace(order=index, lifted=card in lifted, pickable=pickable)
            if hand.marks:
                view = view._replace(mark=_MARKS[hand.marks[index]], passed=hand.marks[index] == "passed")
            cards.append(view)
        if hand.cards or zone.slots:
            labels.append(_label(hand, zone, f"{hand.place}{number}", split=places.count(hand.place) > 1))
    return Spread(tuple(cards), tuple(labels), tuple(outlines))


def _is_set(layout: CardLayout, place: str, places: Collection[str]) -> bool:
    """Whether `place` is either part of a hand that has been set in two."""
    return any(
        zone.part_of and part in places and place in (part, zone.part_of) for part, zone in layout.once_set.items()
    )


def _share_of(zone: Zone, hand: ShownHand, index: int, hands_in_zone: int) -> Zone:
    """One hand's part of a zone. Its cards are smaller if they need a second row."""
    width = zone.width / hands_in_zone
    two_rows = zone.rows > 1 and len(hand.cards) > _PER_ROW
    card_height = _TWO_ROW_CARD_HEIGHT if two_rows else zone.card_height
    return replace(zone, x=zone.x + width * index, width=width, card_height=card_height)


def _corners(zone: Zone, count: int) -> Iterator[Point]:
    """The top left of each of `count` cards, centred in the zone and closed up if they would not fit."""
    card_width = zone.card_height * ASPECT
    per_row = count if zone.rows == 1 or count <= _PER_ROW else max(_PER_ROW + 1, ceil(count / zone.rows))
    widest_step = card_width + 7 if zone.slots or zone.rows > 1 else card_width * 0.5
    step = min(widest_step, (zone.width - 12 - card_width) / max(1, per_row - 1))
    left = zone.x + (zone.width - card_width - step * (per_row - 1)) / 2
    for index in range(count):
        row, column = divmod(index, per_row)
        yield left + step * column, zone.y + row * (zone.card_height + _MARK_HEIGHT + 4)


def _label(hand: ShownHand, zone: Zone, key: str, split: bool) -> HandLabelView:
    title = joined(" · ", [hand.title, amount(hand.stake_cents)]) if split else hand.title
    if zone.label_beside:
        box = (zone.x + zone.width, zone.y + zone.card_height / 2 - 26, 250.0)
    else:
        # A narrow zone that has no neighbour lets its label overhang.
        overhang = 0 if split or zone.rows > 1 or zone.width > 400 or zone.slots == 2 else 60
        box = (zone.x - overhang, zone.y - 36, zone.width + 2 * overhang)
    return HandLabelView(key, zone.title or title, hand.name, hand.active and split, zone.label_beside, *box)
