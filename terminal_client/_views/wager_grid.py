"""Draws a `GridLayout`: its cells on the felt, and the drawn card and the recent ones for the side panel."""

from typing import NamedTuple

from table_games import Card
from table_games._engine import GridLayout
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession

from .cards import CardView, card_view


class WagerCellView(NamedTuple):
    """The cell of one wager, which is its key."""

    key: str
    label: str
    colour: str
    cell_x: float
    cell_y: float
    cell_width: float
    cell_height: float
    lit: bool  # covered by the wager that is pointed at
    winner: bool


class WagerGridView(NamedTuple):
    """The cells, and the ring that shows where a chip would land."""

    cells: tuple[WagerCellView, ...] = ()
    caption: str = ""
    pointing: bool = False
    pointer_x: float = 0
    pointer_y: float = 0


class RecentCardView(NamedTuple):
    """The card of an earlier round."""

    key: str
    label: str
    colour: str


def wager_grid_view(layout: GridLayout, controls: Controls) -> WagerGridView:
    """The grid, with the pointed wager's cells lit and the drawn card's marked."""
    pointed_at = controls.pointed_at
    drawn = _drawn(layout, controls.session)
    lit = layout.covered_by(pointed_at) if pointed_at else ()
    marked = layout.marked_by(drawn) if drawn else ()
    cells = tuple(
        WagerCellView(
            key=cell.wager,
            label=cell.label,
            colour=cell.colour,
            cell_x=cell.x,
            cell_y=cell.y,
            cell_width=cell.width,
            cell_height=cell.height,
            lit=cell.wager in lit,
            winner=cell.wager in marked,
        )
        for cell in layout.cells
    )
    return WagerGridView(cells, layout.caption, bool(pointed_at), *layout.chip_points.get(pointed_at, (0, 0)))


def drawn_card_view(layout: GridLayout, session: SeatSession) -> CardView:
    """This round's card, which is face down until it is drawn."""
    return card_view("drawn", _drawn(layout, session), (16, 16), 126, four_colours=False)


def recent_card_views(layout: GridLayout, session: SeatSession) -> tuple[RecentCardView, ...]:
    """Newest first."""
    return tuple(RecentCardView(str(age), card, layout.colour_of(card)) for age, card in enumerate(session.recent))


def _drawn(layout: GridLayout, session: SeatSession) -> Card | None:
    return next(iter(session.seat.felt.face_up(layout.drawn_place)), None) if session.seat else None
