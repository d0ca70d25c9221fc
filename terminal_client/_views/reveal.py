"""The showing of a `WheelLayout`'s card: the card itself, the wheel that stops at its number, and the marker."""

from typing import NamedTuple

from _livebank.wording import say
from table_games import Card
from table_games._engine import WheelLayout

from .cards import CardView, card_view
from .grid_art import marker_picture

_CARD_HEIGHT = 280


class RevealView(NamedTuple):
    """The card and the wheel, which are shown from the close of betting until the round is final."""

    shown: bool = False
    drawn: bool = False
    cards: tuple[CardView, ...] = ()
    turn_degrees: float = 0  # how far the wheel turns clockwise to bring the number to the top
    call: str = ""
    colour: str = "transparent"


class MarkerView(NamedTuple):
    """The pin on the winning number, and the cell that it frames. Its key is the card."""

    key: str
    picture: str
    name: str
    cell_x: float
    cell_y: float
    cell_width: float
    cell_height: float


def reveal_view(layout: WheelLayout, drawn: Card | None) -> RevealView:
    """The card, face down until it is `drawn`, and where the wheel stops."""
    cards = (card_view("drawn", drawn, (0, 0), _CARD_HEIGHT, four_colours=False),)
    for place, pocket in enumerate(layout.wheel):
        if pocket.card == drawn:
            turn_degrees = 360 * (1 - place / len(layout.wheel))
            return RevealView(True, True, cards, turn_degrees, pocket.call, pocket.colour)
    return RevealView(shown=True, cards=cards, call=say("No more bets"))


def marker_views(layout: WheelLayout, drawn: Card | None) -> tuple[MarkerView, ...]:
    """One marker, or none before the card is drawn."""
    return tuple(
        MarkerView(pocket.card, marker_picture(pocket), pocket.call, cell.x, cell.y, cell.width, cell.height)
        for pocket in layout.wheel
        if pocket.card == drawn
        for cell in layout.cells
        if cell.wager == pocket.cell
    )
