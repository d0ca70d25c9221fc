"""Draws a `WheelLayout`: the racetrack and the grid, and beside them the board or the reveal."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from _livebank.errors import InvariantError
from _livebank.wording import joined, say
from table_games import Card, Game
from table_games._engine import WheelLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls

from . import grid_art, last_round
from .chips import limit_text
from .drawings import LogoView, PictureView, logo_view
from .number_board import NumberBoardView, number_board_view, outcomes_of
from .racetrack import RacetrackView, cost_text, racetrack_view
from .reveal import MarkerView, RevealView, marker_views, reveal_view
from .round_summary import SummaryView, summary_view
from .rows import RowView, paytable_rows, paytables

_ROWS_IN_THE_TRACK = 3
_ROWS_ON_THE_BOARD = 2
_ODDS_ON_THE_BOARD = 4


class WagerCellView(NamedTuple):
    """The label of one cell, whose wager is its key."""

    key: str
    label: str
    size: int
    x: float
    y: float
    width: float
    height: float


class GridPrintView(NamedTuple):
    """All that stays the same for as long as the table has its game."""

    logo: LogoView = LogoView()
    pictures: tuple[PictureView, ...] = ()
    cells: tuple[WagerCellView, ...] = ()
    bowl: str = ""
    rotor: str = ""
    odds: tuple[RowView, ...] = ()  # the first few lines of the paytable


class WagerGridView(NamedTuple):
    """What is printed, and what changes on it."""

    shown: bool = False
    printed: GridPrintView = GridPrintView()
    rules: str = ""  # or, while a wager is pointed at, what it is
    caption: str = ""
    track: RacetrackView = RacetrackView()
    glows: tuple[PictureView, ...] = ()  # the cells that the pointed wager covers, or that have won
    veils: tuple[PictureView, ...] = ()  # over the cells that have lost
    pointing: bool = False
    pointer_x: float = 0
    pointer_y: float = 0
    markers: tuple[MarkerView, ...] = ()
    reveal: RevealView = RevealView()
    results: SummaryView = SummaryView()
    board: NumberBoardView = NumberBoardView()
    last_round: SummaryView = SummaryView()


def wager_grid_view(game: Game[Any], controls: Controls) -> WagerGridView:
    """The grid as it is now."""
    layout = _layout_of(game)
    session = controls.session
    view = WagerGridView(
        shown=True,
        printed=_print_view(game),
        rules=joined("  ·  ", design_of(game).printed),
        caption=layout.caption,
        track=racetrack_view(layout, controls),
        board=_board_view(game, outcomes_of(session)),
        last_round=summary_view(last_round.until_a_chip_is_down(controls), _ROWS_ON_THE_BOARD),
    )
    if session.seat:
        drawn = next(iter(session.seat.felt.face_up(layout.drawn_place)), None)
        return view._replace(
            glows=_winning_glows(game, drawn) if drawn else (),
            veils=_veils(game, drawn) if drawn else (),
            markers=marker_views(layout, drawn),
            reveal=reveal_view(layout, drawn),
            results=summary_view(session.seat, _ROWS_IN_THE_TRACK),
        )
    if wager := controls.pointed_at:
        x, y = layout.chip_points[wager]
        if call := controls.calls.at(wager):
            terms = joined("  ·  ", [call.title, cost_text(call, controls)])
            lit = {wager, *(cell for part in call.wagers for cell in layout.covered_by(part))}
        else:
            terms = _terms(game, layout, wager)
            lit = set(layout.covered_by(wager))
        return view._replace(rules=terms, glows=_glows(layout, lit), pointing=True, pointer_x=x, pointer_y=y)
    return view


def _layout_of(game: Game[Any]) -> WheelLayout:
    layout = design_of(game).layout
    if not isinstance(layout, WheelLayout):
        raise InvariantError(f"{game.spec.name}: a grid of wagers is drawn from a WheelLayout")
    return layout


@lru_cache(4)
def _print_view(game: Game[Any]) -> GridPrintView:
    layout = _layout_of(game)
    cells = []
    for cell in layout.cells:
        if cell.wager in layout.sections:  # their labels change with the chip
            continue
        size = 27 if cell.label.isdigit() and cell.wager not in layout.outlines else 20
        cells.append(WagerCellView(cell.wager, cell.label, size, cell.x, cell.y, cell.width, cell.height))
    name, lines = next(iter(paytables(game).items()))
    return GridPrintView(
        logo=logo_view(game),
        pictures=(grid_art.printing(layout),),
        cells=tuple(cells),
        bowl=grid_art.bowl_picture(),
        rotor=grid_art.rotor_picture(layout.wheel),
        odds=paytable_rows(game, name, lines)[:_ODDS_ON_THE_BOARD],
    )


@lru_cache(4)
def _board_view(game: Game[Any], outcomes: tuple[str, ...]) -> NumberBoardView:
    return number_board_view(_layout_of(game).wheel, outcomes)


@lru_cache(4)
def _winning_glows(game: Game[Any], drawn: Card) -> tuple[PictureView, ...]:
    """Light on the cells that have won. On the track only the number is lit, though its neighbours may win too."""
    layout = _layout_of(game)
    marked = layout.marked_by(drawn)
    lit = [wager for wager in layout.won_by(drawn) if wager in marked or wager not in layout.outlines]
    return _glows(layout, lit, framed=marked)


@lru_cache(4)
def _veils(game: Game[Any], drawn: Card) -> tuple[PictureView, ...]:
    layout = _layout_of(game)
    won = layout.won_by(drawn)
    return (grid_art.veil([grid_art.outline_of(layout, cell) for cell in layout.cells if cell.wager not in won]),)


def _glows(layout: WheelLayout, lit: Collection[str], framed: Collection[str] = ()) -> tuple[PictureView, ...]:
    return tuple(
        grid_art.glow(cell.wager, grid_art.outline_of(layout, cell), framed=cell.wager in framed)
        for cell in layout.cells
        if cell.wager in lit
    )


def _terms(game: Game[Any], layout: WheelLayout, wager: str) -> str:
    """What a wager is, what it pays and its limits: `Corner 1-2-4-5 · pays 8 to 1 · $1 – $100`."""
    limit = game.limit_of(wager)
    pays = say("pays {odds}", odds=layout.pays(wager))
    return joined("  ·  ", [game.words.title_of(wager), pays, limit_text(limit)])
