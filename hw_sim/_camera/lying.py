"""Where the cards lie on the simulated table. Positions are those of a terminal's felt, seen from straight above."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from _livebank.media.card_art import ASPECT
from table_games import Card, Game
from table_games._engine import PLAY_WIDTH, CardLayout, TwoSidesLayout, Zone
from table_games._games import design_of
from terminal_client import SeatSession

_GAP = 8
_LONE_CARD = Zone(0, 70, PLAY_WIDTH, card_height=260, slots=1)


class Lying(NamedTuple):
    """A card, or None if it is face down, and its top left corner."""

    card: Card | None
    x: float
    y: float
    height: float


def zones_of(game: Game[Any]) -> Mapping[str, Zone]:
    """The zone of each place that the game deals to."""
    match design_of(game).layout:
        case CardLayout(zones=zones):
            return zones
        case TwoSidesLayout(left=left, right=right):
            sides = ((left, 20), (right, 514))
            return {side.place: Zone(x, 110, 450, card_height=190, slots=3, title=side.title) for side, x in sides}
        case layout:
            return {layout.drawn_place: _LONE_CARD}


def cards_on(session: SeatSession) -> dict[tuple[str, int], Lying]:
    """The round's cards, or the card that is shown in a burn, by place and by index there."""
    if session.status and session.status.shown_card and session.status.phase == "burn":
        return {("burn", 0): next(in_zone(_LONE_CARD, [session.status.shown_card]))}
    if not (session.game and session.seat):
        return {}
    return {
        (place, index): lying
        for place, zone in zones_of(session.game).items()
        for index, lying in enumerate(in_zone(zone, session.seat.felt.places[place]))
    }


def in_zone(zone: Zone, cards: Sequence[Card | None]) -> Iterator[Lying]:
    """Lay cards in a zone. Each stays where it was put, until there are so many that they must be pushed together."""
    width = zone.card_height * ASPECT
    expected = zone.slots or 2
    gaps = max(expected, len(cards), 2) - 1
    step = min(width + _GAP, (zone.width - width) / gaps)
    left = zone.x + (zone.width - width - step * (expected - 1)) / 2
    left = min(left, zone.x + zone.width - width - step * gaps)
    return (Lying(card, left + index * step, zone.y, zone.card_height) for index, card in enumerate(cards))
