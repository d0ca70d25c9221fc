"""Cards on the screen, and a seat's hands laid out in a felt's zones as cards, labels and printed outlines."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

from _livebank.cards import JOKER, rank_of
from _livebank.media.card_art import ASPECT, BACK
from _livebank.wording import amount, joined, say
from table_games import Card, ShownHand
from table_games._engine import DEALER, PLAYER, CardLayout, Point, Verdict, Zone, rank_name

FOUR_COLOUR_SUFFIX = "+"  # on a card's `art`

_MARKS = {"taken": say("Yours"), "passed": say("Passed"), "dealer": say("Dealer")}
_TAKERS = {"taken": PLAYER, "dealer": DEALER}
_SUITS = {"c": say("clubs"), "d": say("diamonds"), "h": say("hearts"), "s": say("spades")}
_GAP = 7  # between cards that have room
_MARGINS = 22  # of a zone, which keep neighbouring hands apart
_MOST_IN_ONE_ROW = 10  # of a zone that can have two
_LABEL_OVERLAP = 7  # of the cards' bottom margin, unless they are marked there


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
    lifted: bool = False  # it scores
    mark: str = ""  # who took a community card
    passed: bool = False
    showing: float = 0  # how much of its width the next card leaves in sight, or 0 for all of it
    travels: bool = False  # it comes from the community card at `from_x` and `from_y`, and not from the shoe
    from_x: float = 0
    from_y: float = 0


class OutlineView(NamedTuple):
    """The printed outline of a place for a card."""

    key: str
    x: float
    y: float
    width: float
    height: float


class HandLabelView(NamedTuple):
    """Whose hand it is and what it is worth, under its cards; and across them its `Verdict`, once it has one."""

    key: str
    title: str
    name: str
    active: bool  # of split hands, the one in play
    x: float
    y: float
    width: float
    verdict: str = ""
    look: str = ""


class Spread(NamedTuple):
    """The cards on a felt, and what goes with them."""

    cards: tuple[CardView, ...] = ()
    labels: tuple[HandLabelView, ...] = ()
    outlines: tuple[OutlineView, ...] = ()


def card_view(key: str, card: Card | None, corner: Point, height: float, four_colours: bool) -> CardView:
    """A card, or a face-down one for `None`, with its top left at `corner`."""
    face = card or BACK
    return CardView(key, face, card_art(card, four_colours), spoken_card(face), *corner, height * ASPECT, height)


def card_art(card: Card | None, four_colours: bool) -> str:
    """The name of a card's picture, or for `None` that of its back."""
    face = card or BACK
    return face + FOUR_COLOUR_SUFFIX if four_colours else face


@cache
def spoken_card(face: str) -> str:
    """The name of a card, or of `BACK`, for a screen reader."""
    if face == BACK:
        return say("Face-down card")
    if face == JOKER:
        return say("Joker")
    if face.isdigit():
        return face
    return say("{rank} of {suit}", rank=say(rank_name(rank_of(face))), suit=_SUITS[face[1]])


class _Laid(NamedTuple):
    owner: str  # the place that it was dealt to
    taker: str  # of a community card: the place whose hand took it
    view: CardView


def spread_hands(
    layout: CardLayout,
    hands: Sequence[ShownHand],
    four_colours: bool = False,
    verdict: Callable[[ShownHand, int], Verdict | None] = lambda hand, number: None,
) -> Spread:
    """Lay the hands out in the layout's zones.

    `verdict` gives a hand's ribbon. It takes the hand and its number, which is 0 unless its place has several.
    """
    laid: list[_Laid] = []
    labels = []
    outlines = []
    places = [hand.place for hand in hands]
    players_lifted = {card for hand in hands if hand.place == PLAYER for card in hand.lifted}
    for position, hand in enumerate(hands):
        zone = (layout.once_set if _is_set(layout, hand.place, places) else layout.zones).get(hand.place)
        if not zone:
            continue
        earlier = places[:position].count(hand.place)
        split = places.count(hand.place) > 1
        width = zone.width / places.count(hand.place)
        zone = replace(zone, x=zone.x + width * earlier, width=width)
        lifted = hand.lifted or (players_lifted if zone.lifts_players_cards else ())
        laid += _lay(hand, _narrowed(zone) if split else zone, lifted, four_colours)
        for index, (x, y) in enumerate(_corners(zone, zone.slots, zone.card_height)):
            outlines.append(OutlineView(f"{hand.place}{index}", x, y, zone.card_height * ASPECT, zone.card_height))
        if hand.cards:
            labels.append(_label(hand, zone, earlier, split, verdict(hand, earlier + 1 if split else 0)))
    return Spread(_with_journeys(_keyed(laid)), tuple(labels), tuple(outlines))


def _is_set(layout: CardLayout, place: str, places: Collection[str]) -> bool:
    """Whether `place` is either part of a hand that has been set in two."""
    return any(
        zone.part_of and part in places and place in (part, zone.part_of) for part, zone in layout.once_set.items()
    )


def _narrowed(zone: Zone) -> Zone:
    """A split hand's zone, with margins. Without them two hands would read as one long one."""
    return replace(zone, x=zone.x + zone.width * 0.05, width=zone.width * 0.9)


def width_wanted(zone: Zone, count: int) -> float:
    """How wide the zone must be for so many cards to lie clear of each other."""
    height = _card_height(zone, count)
    return _per_row(zone, count, height) * (height * ASPECT + _GAP) - _GAP + _MARGINS


def _card_height(zone: Zone, count: int) -> float:
    two_rows = zone.rows > 1 and count > _MOST_IN_ONE_ROW
    return (zone.card_height - _GAP) / 2 if two_rows else zone.card_height


def _per_row(zone: Zone, count: int, card_height: float) -> int:
    return count if card_height == zone.card_height else ceil(count / 2)


def _lay(hand: ShownHand, zone: Zone, lifted: Collection[Card], four_colours: bool) -> Iterator[_Laid]:
    height = _card_height(zone, len(hand.cards))
    corners = _corners(zone, max(zone.slots, len(hand.cards)), height)
    step = corners[1][0] - corners[0][0] if len(corners) > 1 else 0
    for index, card in enumerate(hand.cards):
        view = card_view("", card, corners[index], height, four_colours)._replace(order=index, lifted=card in lifted)
        mark = hand.marks[index] if hand.marks else ""
        if mark:
            showing = step if step < view.width and index < len(hand.cards) - 1 else 0
            view = view._replace(mark=_MARKS[mark], passed=mark == "passed", showing=showing)
        yield _Laid(zone.part_of or hand.place, _TAKERS.get(mark, ""), view)


def _corners(zone: Zone, count: int, card_height: float) -> list[Point]:
    """The top left of each of `count` cards, centred in the zone. They overlap only if they would not fit."""
    card_width = card_height * ASPECT
    per_row = _per_row(zone, count, card_height)
    step = min(card_width + _GAP, (zone.width - _MARGINS - card_width) / max(1, per_row - 1))
    left = zone.x + (zone.width - card_width - step * (per_row - 1)) / 2
    cells = (divmod(index, per_row) for index in range(count))
    return [(left + step * column, zone.y + row * (card_height + _GAP)) for row, column in cells]


def _keyed(laid: Sequence[_Laid]) -> list[_Laid]:
    """Give each card its key. The player's are keyed by face, so that they glide when a hand is split or set.

    Each hand's first card is counted first: of two that are alike, it is the one that has been there longer.
    """
    seen = Counter[str]()
    keyed = []
    for card in sorted(laid, key=lambda card: card.view.order > 0):
        identity = PLAYER + card.view.face if card.owner == PLAYER else card.owner
        seen[identity] += 1
        keyed.append(card._replace(view=card.view._replace(key=f"{identity}#{seen[identity]}")))
    return keyed


def _with_journeys(laid: Sequence[_Laid]) -> tuple[CardView, ...]:
    """Have each community card that was taken travel: the newest like card in its taker's hand starts from it."""
    sources = [card for card in laid if card.taker]
    views = []
    for owner, _, view in reversed(laid):
        if source := next((s for s in reversed(sources) if (s.taker, s.view.face) == (owner, view.face)), None):
            sources.remove(source)
            views.append(view._replace(travels=True, from_x=source.view.rest_x, from_y=source.view.rest_y))
        else:
            views.append(view)
    return tuple(reversed(views))


def _label(hand: ShownHand, zone: Zone, index: int, split: bool, verdict: Verdict | None) -> HandLabelView:
    title = joined(" · ", [hand.title, amount(hand.stake_cents, short=True)]) if split else hand.title
    return HandLabelView(
        key=f"{hand.place}{index}",
        title=zone.title or title,
        name=hand.name,
        active=hand.active and split,
        x=zone.x,
        y=zone.y + zone.card_height - (0 if hand.marks else _LABEL_OVERLAP),
        width=zone.width,
        verdict=verdict.text if verdict else "",
        look=verdict.look if verdict else "",
    )
