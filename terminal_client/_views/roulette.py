"""The American layout and its racetrack, and which wager a touch on them means."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from math import dist

from _livebank.cards import colour_of
from _livebank.wording import say
from table_games._games import title_of
from table_games._games.roulette.layout import THREE_WAY, TRACK, wagers

from . import Item

_LEFT, _TOP, _CELL_WIDTH, _CELL_HEIGHT = 81, 166, 66, 72
_BOTTOM = _TOP + 3 * _CELL_HEIGHT
_EDGE = 13  # how far either side of a line a touch is on that line
_OUTSIDE = ("low", "even", "red", "black", "odd", "high")
COLOURS = {"red": "#b81f2d", "black": "#16181d", "green": "#0f8a4d"}

Point = tuple[float, float]


@dataclass(frozen=True)
class _Cell:
    wager: str
    label: str
    x: float
    y: float
    width: float
    height: float
    colour: str = "transparent"

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float, inset: float = 0) -> bool:
        return (
            self.x + inset <= x <= self.x + self.width - inset and self.y + inset <= y <= self.y + self.height - inset
        )


def _number(kind: str, number: str, *box: float) -> _Cell:
    x, y, width, height = box
    return _Cell(f"{kind}:{number}", number, x, y, width, height, COLOURS[colour_of(number)])


def _draw_cells() -> Iterator[_Cell]:
    half = 1.5 * _CELL_HEIGHT
    yield _number("straight", "00", _LEFT - 62, _TOP, 62, half)
    yield _number("straight", "0", _LEFT - 62, _TOP + half, 62, half)
    for n in range(36):
        x, y = _LEFT + n // 3 * _CELL_WIDTH, _BOTTOM - (n % 3 + 1) * _CELL_HEIGHT
        yield _number("straight", str(n + 1), x, y, _CELL_WIDTH, _CELL_HEIGHT)
    for n, label in enumerate((say("1st 12"), say("2nd 12"), say("3rd 12"))):
        right, y = _LEFT + 12 * _CELL_WIDTH, _BOTTOM - (n + 1) * _CELL_HEIGHT
        yield _Cell(f"column:{n + 1}", "", right, y, 60, _CELL_HEIGHT)
        yield _Cell(f"dozen:{n + 1}", label, _LEFT + 4 * n * _CELL_WIDTH, _BOTTOM, 4 * _CELL_WIDTH, 58)
    for n, wager in enumerate(_OUTSIDE):
        x = _LEFT + 2 * n * _CELL_WIDTH
        yield _Cell(wager, "", x, _BOTTOM + 58, 2 * _CELL_WIDTH, 50, COLOURS.get(wager, "transparent"))
    # The track runs clockwise: eighteen along the top, one at the end, eighteen back, and one at the other end.
    ring = [*((n, 0) for n in range(18)), (17, 1), *((n, 2) for n in range(17, -1, -1)), (0, 1)]
    for number, (column, row) in zip(TRACK, ring, strict=True):
        yield _number(THREE_WAY, number, 19 + column * 914 / 18, 12 + row * 46, 914 / 18, 46)


_CELLS = {cell.wager: cell for cell in _draw_cells()}


@cache
def anchors() -> dict[str, Point]:
    """Where each wager's chips lie."""
    return {wager: _CELLS[wager].centre if wager in _CELLS else _between(wager) for wager in wagers()}


def _between(wager: str) -> Point:
    numbers = wagers()[wager]
    centres = [_CELLS[f"straight:{number}"].centre for number in numbers if int(number)]
    if not centres:
        return _LEFT - 31, _TOP + 1.5 * _CELL_HEIGHT
    x, y = (sum(axis) / len(centres) for axis in zip(*centres, strict=True))
    whole_rows = len(centres) in (3, 6)
    # 2 touches both zeros, so its edge is shared out between the two splits and the street.
    nudge = {"split:0-2": 18, "split:00-2": -18}.get(wager, 0)
    return _LEFT if len(centres) < len(numbers) else x, _BOTTOM if whole_rows else y + nudge


def wager_at(x: float, y: float, offered: Collection[str]) -> str:
    """The middle of a number is that number; nearer its edge, it is the closest wager on an edge or a corner."""
    cell = next((cell for cell in _CELLS.values() if cell.holds(x, y)), None)
    wager = cell.wager if cell else ""
    on_street_line = _BOTTOM <= y < _BOTTOM + _EDGE
    near_edge = cell and wager.startswith("straight") and not cell.holds(x, y, _EDGE)
    if on_street_line or near_edge:
        nearest = min(
            (name for name in anchors() if name not in _CELLS), key=lambda name: dist(anchors()[name], (x, y))
        )
        if max(abs(a - b) for a, b in zip(anchors()[nearest], (x, y), strict=True)) <= _CELL_HEIGHT / 4 + 1:
            wager = nearest
    return wager if wager in offered else ""


def _label(cell: _Cell) -> str:
    if cell.wager.startswith("column"):
        return say("Col {n}", n=cell.wager[-1])
    return cell.label if cell.label.isdigit() else say(cell.label) if cell.label else title_of(cell.wager)


def next_to(wager: str, dx: int, dy: int, offered: Collection[str]) -> str:
    """The nearest wager in a direction, for the arrow keys."""
    if wager not in offered:
        return next(iter(offered))
    x, y = anchors()[wager]
    steps = {name: (anchors()[name][0] - x, anchors()[name][1] - y) for name in offered}
    ahead = {
        name: abs(a * dx + b * dy) + 3 * abs(a * dy + b * dx) for name, (a, b) in steps.items() if a * dx + b * dy > 1
    }
    return min(ahead, key=ahead.__getitem__, default=wager)


def cells(offered: Collection[str], pointed_at: str, drawn: str) -> list[Item]:
    """`pointed_at` lights the numbers of the wager under the finger, and `drawn` marks the winning number."""
    lit, winners = {pointed_at}, (f"straight:{drawn}", f"{THREE_WAY}:{drawn}")
    if pointed_at:
        kind = THREE_WAY if pointed_at.startswith(THREE_WAY) else "straight"
        lit |= {f"{kind}:{number}" for number in wagers()[pointed_at]}
    return [
        {"key": cell.wager, "label": _label(cell), "colour": cell.colour, "x": cell.x, "y": cell.y}
        | {"width": cell.width, "height": cell.height, "lit": cell.wager in lit, "winner": cell.wager in winners}
        for cell in _CELLS.values()
        if cell.wager in offered or cell.wager.startswith("straight")
    ]
