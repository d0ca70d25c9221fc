"""The cells of the American layout and its racetrack, where chips lie on them, and which wager a touch means."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import dist

from _livebank.cards import Card, colour_of
from _livebank.wording import say
from table_games._engine import Point, WagerCell

from . import racetrack
from .calls import SECTIONS
from .layout import THREE_WAY, TRACK, wagers
from .words import WORDS

COLOURS = {"red": "#b81f2d", "black": "#14161b", "green": "#0f8a4d"}
_EVEN_CHANCES = ("low", "even", "red", "black", "odd", "high")

_CELL_WIDTH = 68
_CELL_HEIGHT = 62
_ZERO_WIDTH = 60
_COLUMN_WIDTH = 64
_OUTSIDE_HEIGHT = 46
# The edges of the block of numbers from 1 to 36.
_LEFT = 84
_TOP = 226
_RIGHT = _LEFT + 12 * _CELL_WIDTH
_BOTTOM = _TOP + 3 * _CELL_HEIGHT
_TRACK_LABEL_SIZE = 40
_CHIP_MARGIN = 22
_SECTION_LABEL_INSET = 16
_BESIDE_LABEL = 68  # half way between two streets, whose chips lie on the dozens' top edge
_EDGE = 13  # how far either side of a line a touch is on that line
_REACH = 19  # how far along a line, from where its chips lie, a touch still means that wager


@cache
def cells() -> dict[str, WagerCell]:
    """Every cell, by its wager."""
    return {cell.wager: cell for cell in (*_number_cells(), *_outside_cells(), *_track_cells(), *_section_cells())}


@cache
def outlines() -> dict[str, list[Point]]:
    """The shapes of the racetrack's cells."""
    numbers = {f"{THREE_WAY}:{number}": racetrack.outline(number) for number in TRACK}
    return numbers | {
        key: racetrack.section_outline(section.first, section.length) for key, section in SECTIONS.items()
    }


def _is_number(cell: WagerCell) -> bool:
    return cell.wager.startswith("straight:")


def _numbered(kind: str, number: Card, x: float, y: float, width: float, height: float) -> WagerCell:
    return WagerCell(f"{kind}:{number}", number, x, y, width, height, COLOURS[colour_of(number)])


def _number_cells() -> Iterator[WagerCell]:
    zero_height = 1.5 * _CELL_HEIGHT
    yield _numbered("straight", "00", _LEFT - _ZERO_WIDTH, _TOP, _ZERO_WIDTH, zero_height)
    yield _numbered("straight", "0", _LEFT - _ZERO_WIDTH, _TOP + zero_height, _ZERO_WIDTH, zero_height)
    for n in range(36):
        x = _LEFT + n // 3 * _CELL_WIDTH
        y = _BOTTOM - (n % 3 + 1) * _CELL_HEIGHT
        yield _numbered("straight", str(n + 1), x, y, _CELL_WIDTH, _CELL_HEIGHT)


def _outside_cells() -> Iterator[WagerCell]:
    dozen_width = 4 * _CELL_WIDTH
    for n, label in enumerate((say("1st 12"), say("2nd 12"), say("3rd 12")), 1):
        y = _BOTTOM - n * _CELL_HEIGHT
        yield WagerCell(f"column:{n}", say("Col {n}", n=n), _RIGHT, y, _COLUMN_WIDTH, _CELL_HEIGHT)
        yield WagerCell(f"dozen:{n}", label, _LEFT + (n - 1) * dozen_width, _BOTTOM, dozen_width, _OUTSIDE_HEIGHT)
    for n, wager in enumerate(_EVEN_CHANCES):
        box = (_LEFT + 2 * n * _CELL_WIDTH, _BOTTOM + _OUTSIDE_HEIGHT, 2 * _CELL_WIDTH, _OUTSIDE_HEIGHT)
        yield WagerCell(wager, WORDS.title_of(wager), *box, COLOURS.get(wager, "transparent"))


def _track_cells() -> Iterator[WagerCell]:
    size = _TRACK_LABEL_SIZE
    for number in TRACK:
        x, y = racetrack.centre(number)
        yield _numbered(THREE_WAY, number, x - size / 2, y - size / 2, size, size)


def _section_cells() -> Iterator[WagerCell]:
    for key, section in SECTIONS.items():
        xs, ys = zip(*outlines()[key], strict=True)
        inset = _SECTION_LABEL_INSET
        yield WagerCell(key, section.title, min(xs) + inset, min(ys), max(xs) - min(xs) - 2 * inset, max(ys) - min(ys))


def _centre(cell: WagerCell) -> Point:
    return cell.x + cell.width / 2, cell.y + cell.height / 2


@cache
def chip_points() -> dict[str, Point]:
    """Where each wager's chips lie, and where the keyboard's pointer stops in each section."""
    points = {wager: _point_in(cells()[wager]) if wager in cells() else _point_between(wager) for wager in wagers()}
    return points | {key: _point_in(cells()[key]) for key in SECTIONS}


def _point_in(cell: WagerCell) -> Point:
    """Where a cell's chips lie. In a wide one that is beside the label, and not on it."""
    x, y = _centre(cell)
    is_wide = cell.width > _CELL_WIDTH
    return (x + min(_BESIDE_LABEL, cell.width / 2 - _CHIP_MARGIN), y + 2) if is_wide else (x, y)


def _point_between(wager: str) -> Point:
    """Where the chips lie for a wager on several numbers: on the edge or the corner that they share."""
    numbers = wagers()[wager]
    centres = [_centre(cells()[f"straight:{number}"]) for number in numbers if int(number)]
    if not centres:  # the split of 0 and 00
        return _LEFT - _ZERO_WIDTH / 2, _TOP + 1.5 * _CELL_HEIGHT
    x, y = (sum(axis) / len(centres) for axis in zip(*centres, strict=True))
    if len(centres) < len(numbers):  # it includes a zero
        x = _LEFT
    if len(centres) in (3, 6):  # it covers whole streets
        return x, _BOTTOM
    # 2 touches both zeros, so its edge is shared out between the two splits and the street.
    quarter = _CELL_HEIGHT / 4
    return x, y + {"split:0-2": quarter, "split:00-2": -quarter}.get(wager, 0)


def wager_at(x: float, y: float) -> str:
    """The wager that a touch means: a number in its middle, and nearer its edge the closest edge or corner."""
    if y < _TOP:
        return next((wager for wager, outline in outlines().items() if _encloses(outline, x, y)), "")
    cell = next((cell for cell in cells().values() if _holds(cell, x, y)), None)
    on_street_line = _BOTTOM <= y < _BOTTOM + _EDGE
    near_edge = cell and _is_number(cell) and not _holds(cell, x, y, _EDGE)
    if on_street_line or near_edge:
        points = {wager: point for wager, point in chip_points().items() if wager not in cells()}
        nearest = min(points, key=lambda wager: dist(points[wager], (x, y)))
        if max(abs(a - b) for a, b in zip(points[nearest], (x, y), strict=True)) <= _REACH:
            return nearest
    return cell.wager if cell else ""


def _holds(cell: WagerCell, x: float, y: float, inset: float = 0) -> bool:
    return inset <= x - cell.x <= cell.width - inset and inset <= y - cell.y <= cell.height - inset


def _encloses(outline: Sequence[Point], x: float, y: float) -> bool:
    """A point is inside an outline that crosses its row an odd number of times on its right."""
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
        if (y1 > y) != (y2 > y)
    ]
    return sum(crossing > x for crossing in crossings) % 2 == 1
