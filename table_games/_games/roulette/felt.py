"""Mystery Card Roulette on a terminal: the American layout, its racetrack, and which wager a touch on them means."""

from collections.abc import Iterator
from functools import cache
from math import dist

from _livebank.cards import Card, colour_of
from _livebank.wording import say
from table_games._engine import COMMUNITY, FeltDesign, GridLayout, Help, PaytableDisplay, Point, WagerCell

from .game import Roulette
from .layout import THREE_WAY, TRACK, wagers
from .words import WORDS

_CELL_WIDTH = 66
_CELL_HEIGHT = 72
_ZERO_WIDTH = 62
# The edges of the block of numbers from 1 to 36.
_LEFT = 81
_TOP = 166
_RIGHT = _LEFT + 12 * _CELL_WIDTH
_BOTTOM = _TOP + 3 * _CELL_HEIGHT
_DOZEN_HEIGHT = 58
_TRACK_CELL_WIDTH = 914 / 18
_TRACK_CELL_HEIGHT = 46
_EDGE = 13  # how far either side of a line a touch is on that line
_EVEN_CHANCES = ("low", "even", "red", "black", "odd", "high")
_COLOURS = {"red": "#b81f2d", "black": "#16181d", "green": "#0f8a4d"}


def design(game: Roulette) -> FeltDesign:
    """The numbers are always drawn, and any other cell only if the table takes its wager."""
    offered = set(game.wagers())
    track_caption = say("THREE WAY ACTION: a number and the two on each side of it")
    return FeltDesign(
        colour="#12603f",
        layout=GridLayout(
            cells=[cell for cell in _cells().values() if cell.wager in offered or _is_number(cell)],
            caption=track_caption if THREE_WAY in game.limits else "",
            drawn_place=COMMUNITY,
            chip_points=_chip_points(),
            wager_at=_wager_at,
            covered_by=_covered_by,
            marked_by=lambda number: [f"straight:{number}", f"{THREE_WAY}:{number}"],
            colour_of=_colour,
        ),
        paytables=PaytableDisplay(of_wagers=["layout"]),
        help=Help(
            aim=say(
                "One card is drawn from 0, 00 and 1 to 36. Touch a number, an edge or a corner to bet on the numbers "
                "there."
            ),
        ),
    )


def _colour(number: Card) -> str:
    return _COLOURS[colour_of(number)]


def _is_number(cell: WagerCell) -> bool:
    return cell.wager.startswith("straight:")


@cache
def _cells() -> dict[str, WagerCell]:
    return {cell.wager: cell for cell in (*_number_cells(), *_outside_cells(), *_track_cells())}


def _numbered(kind: str, number: Card, x: float, y: float, width: float, height: float) -> WagerCell:
    return WagerCell(f"{kind}:{number}", number, x, y, width, height, _colour(number))


def _number_cells() -> Iterator[WagerCell]:
    zero_height = 1.5 * _CELL_HEIGHT
    yield _numbered("straight", "00", _LEFT - _ZERO_WIDTH, _TOP, _ZERO_WIDTH, zero_height)
    yield _numbered("straight", "0", _LEFT - _ZERO_WIDTH, _TOP + zero_height, _ZERO_WIDTH, zero_height)
    for n in range(36):
        x = _LEFT + n // 3 * _CELL_WIDTH
        y = _BOTTOM - (n % 3 + 1) * _CELL_HEIGHT
        yield _numbered("straight", str(n + 1), x, y, _CELL_WIDTH, _CELL_HEIGHT)


def _outside_cells() -> Iterator[WagerCell]:
    for n, label in enumerate((say("1st 12"), say("2nd 12"), say("3rd 12")), 1):
        yield WagerCell(f"column:{n}", say("Col {n}", n=n), _RIGHT, _BOTTOM - n * _CELL_HEIGHT, 60, _CELL_HEIGHT)
        yield WagerCell(f"dozen:{n}", label, _LEFT + 4 * (n - 1) * _CELL_WIDTH, _BOTTOM, 4 * _CELL_WIDTH, _DOZEN_HEIGHT)
    for n, wager in enumerate(_EVEN_CHANCES):
        x = _LEFT + 2 * n * _CELL_WIDTH
        colour = _COLOURS.get(wager, "transparent")
        yield WagerCell(wager, WORDS.title_of(wager), x, _BOTTOM + _DOZEN_HEIGHT, 2 * _CELL_WIDTH, 50, colour)


def _track_cells() -> Iterator[WagerCell]:
    """The track runs clockwise: eighteen along the top, one at the end, eighteen back, and one at the other end."""
    ring = [*((n, 0) for n in range(18)), (17, 1), *((n, 2) for n in range(17, -1, -1)), (0, 1)]
    for number, (column, row) in zip(TRACK, ring, strict=True):
        x = 19 + column * _TRACK_CELL_WIDTH
        y = 12 + row * _TRACK_CELL_HEIGHT
        yield _numbered(THREE_WAY, number, x, y, _TRACK_CELL_WIDTH, _TRACK_CELL_HEIGHT)


def _centre(cell: WagerCell) -> Point:
    return cell.x + cell.width / 2, cell.y + cell.height / 2


def _holds(cell: WagerCell, x: float, y: float, inset: float = 0) -> bool:
    return inset <= x - cell.x <= cell.width - inset and inset <= y - cell.y <= cell.height - inset


@cache
def _chip_points() -> dict[str, Point]:
    return {wager: _centre(_cells()[wager]) if wager in _cells() else _point_between(wager) for wager in wagers()}


def _point_between(wager: str) -> Point:
    """Where the chips lie for a wager on several numbers: on the edge or the corner that they share."""
    numbers = wagers()[wager]
    centres = [_centre(_cells()[f"straight:{number}"]) for number in numbers if int(number)]
    if not centres:  # the split of 0 and 00
        return _LEFT - _ZERO_WIDTH / 2, _TOP + 1.5 * _CELL_HEIGHT
    x, y = (sum(axis) / len(centres) for axis in zip(*centres, strict=True))
    if len(centres) < len(numbers):  # it includes a zero
        x = _LEFT
    if len(centres) in (3, 6):  # it covers whole streets
        return x, _BOTTOM
    # 2 touches both zeros, so its edge is shared out between the two splits and the street.
    return x, y + {"split:0-2": 18, "split:00-2": -18}.get(wager, 0)


def _wager_at(x: float, y: float) -> str:
    """The middle of a number is that number; nearer its edge, it is the closest wager on an edge or a corner."""
    cell = next((cell for cell in _cells().values() if _holds(cell, x, y)), None)
    on_street_line = _BOTTOM <= y < _BOTTOM + _EDGE
    near_edge = cell and _is_number(cell) and not _holds(cell, x, y, _EDGE)
    if on_street_line or near_edge:
        points = {wager: point for wager, point in _chip_points().items() if wager not in _cells()}
        nearest = min(points, key=lambda wager: dist(points[wager], (x, y)))
        if max(abs(a - b) for a, b in zip(points[nearest], (x, y), strict=True)) <= _CELL_HEIGHT / 4 + 1:
            return nearest
    return cell.wager if cell else ""


def _covered_by(wager: str) -> set[str]:
    """A wager's own cell and those of its numbers, which for a wager on the track are on the track."""
    kind = THREE_WAY if wager.startswith(THREE_WAY) else "straight"
    return {wager, *(f"{kind}:{number}" for number in wagers()[wager])}
