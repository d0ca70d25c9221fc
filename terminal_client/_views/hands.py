"""Lays a seat's hands out as cards, labels and printed outlines."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from _livebank.media.card_art import ASPECT, BACK
from _livebank.money import show_money
from _livebank.wording import say
from table_games import Card, ShownHand
from table_games._engine import PLAYER

from . import Item
from .felts import FeltLayout, Zone

_MARKS = {"taken": say("Yours"), "passed": say("Passed"), "dealer": say("Dealer")}
_MARK_HEIGHT = 20
_PER_ROW = 6
_TWO_ROW_CARD_HEIGHT = 47


@dataclass
class Spread:
    cards: list[Item] = field(default_factory=list)
    labels: list[Item] = field(default_factory=list)
    outlines: list[Item] = field(default_factory=list)


def spread(felt: FeltLayout, hands: Sequence[ShownHand], picked: Collection[Card] | None = None) -> Spread:
    """`picked` is given while the player is choosing cards, and then only those are lifted."""
    out, seen = Spread(), Counter[str]()
    places = [hand.place for hand in hands]
    # A hand may be made with cards from the board, and there it is the player's that is shown.
    players = {card for hand in hands if hand.place == PLAYER for card in hand.lifted}
    for number, hand in enumerate(hands):
        is_set = hand.place.endswith("_low") or f"{hand.place}_low" in places
        if not (zone := (felt.once_set if is_set else felt.zones).get(hand.place)):
            continue
        width = zone.width / places.count(hand.place)
        zone = replace(zone, x=zone.x + width * places[:number].count(hand.place), width=width)
        if zone.rows > 1 and len(hand.cards) > _PER_ROW:
            zone = replace(zone, card_height=_TWO_ROW_CARD_HEIGHT)
        mine = hand.place.startswith(PLAYER)
        lifted = picked if mine and picked is not None else hand.lifted or (players if zone.slots == 5 else ())
        lifted = hand.lifted if is_set else lifted
        size = {"width": zone.card_height * ASPECT, "height": zone.card_height}
        spots = list(_positions(zone, max(zone.slots, len(hand.cards))))
        out.outlines += [{"key": f"{hand.place}{x}", "x": x, "y": y, **size} for x, y in spots[: zone.slots]]
        for index, (card, (x, y)) in enumerate(zip(hand.cards, spots, strict=False)):
            # The player's cards are known by their faces, so that they glide when a hand is split or set.
            name = f"{PLAYER}{card}" if mine else hand.place.removesuffix("_low")
            seen[name] += 1
            mark = hand.marks[index] if hand.marks else ""
            out.cards.append(
                {"key": f"{name}#{seen[name]}", "face": card or BACK, "x": x, "y": y, "order": index, **size}
                | {"lifted": card in lifted, "mark": say(_MARKS[mark]) if mark else "", "passed": mark == "passed"}
                | {"pickable": mine and picked is not None}
            )
        if hand.cards or zone.slots:
            out.labels.append(_label(hand, zone, f"{hand.place}{number}", split=places.count(hand.place) > 1))
    return out


def _positions(zone: Zone, count: int) -> Iterator[tuple[float, float]]:
    card_width = zone.card_height * ASPECT
    per_row = count if zone.rows == 1 or count <= _PER_ROW else max(_PER_ROW + 1, -(-count // zone.rows))
    roomy = card_width + 7 if zone.slots or zone.rows > 1 else card_width * 0.5
    step = min(roomy, (zone.width - 12 - card_width) / max(1, per_row - 1))
    left = zone.x + (zone.width - card_width - step * (per_row - 1)) / 2
    for index in range(count):
        yield left + step * (index % per_row), zone.y + index // per_row * (zone.card_height + _MARK_HEIGHT + 4)


def _label(hand: ShownHand, zone: Zone, key: str, split: bool) -> Item:
    title = f"{hand.title} · {show_money(hand.stake_cents)}" if split else hand.title
    title = say("Low") if hand.place.endswith("_low") else title
    if zone.label_beside:
        box = {"x": zone.x + zone.width, "y": zone.y + zone.card_height / 2 - 26, "width": 250}
    else:
        spare = 0 if split or zone.rows > 1 or zone.width > 400 or zone.slots == 2 else 60
        box = {"x": zone.x - spare, "y": zone.y - 36, "width": zone.width + 2 * spare}
    active = hand.active and split
    return {"key": key, "title": title, "name": hand.name, "active": active, "beside": zone.label_beside, **box}
