"""Shares the desktop between the demo's windows. Run as a program, it prints the part of the desktop that is free."""

import subprocess
import sys
from typing import NamedTuple

from _livebank.geometry import Geometry, parse_geometry

_USUAL_DESKTOP = Geometry(1280, 720, (0, 0))
_BORDERS = 12  # what a window's frame may add to its width
_TITLE_AND_BORDERS = 44  # and to its height
_LEAST_TERMINAL_WIDTH = 640
_LEAST_BIG_SCREEN_WIDTH = 320
_TERMINALS_SHARE = 0.65


class Tiles(NamedTuple):
    """Where each window goes. The consoles are in a column right of the terminal, or else in a row under it.

    The big screen has the corner that they leave, unless that is too small to read.
    """

    terminal: Geometry
    consoles: list[Geometry]
    big_screen: Geometry | None


def free_desktop() -> Geometry:
    """Another process asks, since Qt ends any that cannot reach its display. The windows will then say why."""
    asked = subprocess.run([sys.executable, "-m", __name__], capture_output=True, text=True, check=False)
    return parse_geometry(asked.stdout) if asked.returncode == 0 else _USUAL_DESKTOP


def tiles(desktop: Geometry, consoles: int) -> Tiles:
    """16:9 windows whose frames do not overlap, in whichever arrangement has the larger ones."""
    left, top = desktop.corner or (0, 0)

    beside = _terminal_in(desktop.width * _TERMINALS_SHARE, desktop.height, (left, top))
    x = beside.width + _BORDERS
    height = desktop.height // consoles
    size = _largest_in(desktop.width - x, height)
    column = [size._replace(corner=(left + x, top + n * (size.height + _TITLE_AND_BORDERS))) for n in range(consoles)]

    above = _terminal_in(desktop.width, desktop.height * _TERMINALS_SHARE, (left, top))
    y = above.height + _TITLE_AND_BORDERS
    size = _largest_in(desktop.width // consoles, desktop.height - y)
    row = [size._replace(corner=(left + n * (size.width + _BORDERS), top + y)) for n in range(consoles)]

    foot = beside.height + _TITLE_AND_BORDERS
    edge = above.width + _BORDERS
    arrangements = (
        Tiles(beside, column, _big_screen_in(x, desktop.height - foot, (left, top + foot))),
        Tiles(above, row, _big_screen_in(desktop.width - edge, y, (left + edge, top))),
    )
    return max(arrangements, key=lambda it: it.terminal.width * it.consoles[0].width)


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
