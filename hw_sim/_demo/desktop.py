"""Shares the desktop between the windows of the demo, or those of a rehearsal.

Run as a program, it prints the part of the desktop that is free.
"""

import subprocess
import sys
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from _livebank.geometry import Geometry, parse_geometry

_USUAL_DESKTOP = Geometry(1280, 720, (0, 0))
_BORDERS = 12  # what a window's frame may add to its width
_TITLE_AND_BORDERS = 44  # and to its height
_LEAST_TERMINAL_WIDTH = 640
_LEAST_BIG_SCREEN_WIDTH = 320
_TERMINALS_SHARE = 0.65


class Tiles(NamedTuple):
    """Where each window goes, so that no two frames overlap. There is a console for each table, and perhaps a shoe."""

    terminal: Geometry
    cash_devices: Geometry
    consoles: Sequence[Geometry]
    shoes: Sequence[Geometry] = ()
    big_screen: Geometry | None = None


def free_desktop() -> Geometry:
    """The part of the desktop that windows may use.

    Another process asks, since Qt ends any that cannot reach its display. The windows will then say why.
    """
    asked = subprocess.run([sys.executable, "-m", __name__], capture_output=True, text=True, check=False)
    return parse_geometry(asked.stdout) if asked.returncode == 0 else _USUAL_DESKTOP


def demo_tiles(desktop: Geometry, tables: int) -> Tiles:
    """A large terminal, with small windows in a column beside it or in a row under it, whichever makes them larger.

    The big screen has the corner that they leave, unless that is too small to read.
    """
    left, top = desktop.corner or (0, 0)
    count = tables + 1  # the cash devices come last

    beside = _terminal_in(desktop.width * _TERMINALS_SHARE, desktop.height, (left, top))
    x = beside.width + _BORDERS
    height = desktop.height // count
    size = _largest_in(desktop.width - x, height)
    column = [size._replace(corner=(left + x, top + n * (size.height + _TITLE_AND_BORDERS))) for n in range(count)]

    above = _terminal_in(desktop.width, desktop.height * _TERMINALS_SHARE, (left, top))
    y = above.height + _TITLE_AND_BORDERS
    size = _largest_in(desktop.width // count, desktop.height - y)
    row = [size._replace(corner=(left + n * (size.width + _BORDERS), top + y)) for n in range(count)]

    foot = beside.height + _TITLE_AND_BORDERS
    edge = above.width + _BORDERS
    arrangements = (
        Tiles(beside, column[-1], column[:-1], big_screen=_big_screen_in(x, desktop.height - foot, (left, top + foot))),
        Tiles(above, row[-1], row[:-1], big_screen=_big_screen_in(desktop.width - edge, y, (left + edge, top))),
    )
    return max(arrangements, key=lambda it: it.terminal.width * it.consoles[0].width)


def rehearsal_tiles(desktop: Geometry, tables: int) -> Tiles:
    """Large consoles and shoes, with a small terminal and its cash devices along the foot or down the right side."""
    left, top = desktop.corner or (0, 0)
    terminal = Geometry(_LEAST_TERMINAL_WIDTH, _LEAST_TERMINAL_WIDTH * 9 // 16)
    strip_width = terminal.width + _BORDERS
    strip_height = terminal.height + _TITLE_AND_BORDERS
    rest_width = desktop.width - strip_width
    rest_height = desktop.height - strip_height
    along_the_foot = Tiles(
        terminal._replace(corner=(left, top + rest_height)),
        _largest_in(rest_width, strip_height)._replace(corner=(left + strip_width, top + rest_height)),
        *_consoles_and_shoes(desktop.width, rest_height, (left, top), tables),
    )
    down_the_side = Tiles(
        terminal._replace(corner=(left + rest_width, top)),
        _largest_in(strip_width, rest_height)._replace(corner=(left + rest_width, top + strip_height)),
        *_consoles_and_shoes(rest_width, desktop.height, (left, top), tables),
    )
    return max(along_the_foot, down_the_side, key=lambda it: it.consoles[0].width)


def _consoles_and_shoes(
    width: int, height: int, corner: tuple[int, int], tables: int
) -> tuple[list[Geometry], list[Geometry]]:
    """The grid that has the largest cells, with each table's shoe next after its console."""
    count = 2 * tables
    cells = {columns: (width // columns, height // ceil(count / columns)) for columns in (1, *range(2, count + 1, 2))}
    columns = max(cells, key=lambda columns: _largest_in(*cells[columns]).width)
    across, down = cells[columns]
    corners = [(corner[0] + n % columns * across, corner[1] + n // columns * down) for n in range(count)]
    console = _largest_in(across, down)
    shoe = Geometry(max(console.width, across - _BORDERS), max(console.height, down - _TITLE_AND_BORDERS))
    return [console._replace(corner=at) for at in corners[::2]], [shoe._replace(corner=at) for at in corners[1::2]]


def _big_screen_in(width: float, height: float, corner: tuple[int, int]) -> Geometry | None:
    size = _largest_in(width, height)
    return size._replace(corner=corner) if size.width >= _LEAST_BIG_SCREEN_WIDTH else None


def _terminal_in(width: float, height: float, corner: tuple[int, int]) -> Geometry:
    width = max(_largest_in(width, height).width, _LEAST_TERMINAL_WIDTH)
    return Geometry(width, width * 9 // 16, corner)


def _largest_in(width: float, height: float) -> Geometry:
    sixteenths = max(1, int(min((width - _BORDERS) / 16, (height - _TITLE_AND_BORDERS) / 9)))
    return Geometry(16 * sixteenths, 9 * sixteenths)


if __name__ == "__main__":
    from PySide6.QtGui import QGuiApplication

    free = QGuiApplication([]).primaryScreen().availableGeometry()
    print(Geometry(free.width(), free.height(), (free.x(), free.y())))
