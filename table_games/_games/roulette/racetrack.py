"""The racetrack's shape: an oval of the wheel's numbers, clockwise, with 0 at its left end and 00 at its right.

A place on it is counted in cells, clockwise from the left end of the top straight.
"""

from math import cos, pi, sin

from _livebank.cards import Card
from table_games._engine import Point

from .layout import TRACK

_LEFT = 24
_RIGHT = 964
_MIDDLE_Y = 95
_OUTER_RADIUS = 80
_INNER_RADIUS = 34
_ON_A_STRAIGHT = 16
_ON_A_BEND = 3
_HALF = _ON_A_STRAIGHT + _ON_A_BEND
_CELL_WIDTH = (_RIGHT - _LEFT - 2 * _OUTER_RADIUS) / _ON_A_STRAIGHT
_SLANT = 0.6  # in cells, to each side of the middle
_STEPS_IN_A_CELL = 10  # of the straight lines that stand for a curve


def centre(number: Card) -> Point:
    """The middle of a number's cell."""
    return _point(_place(number) + 0.5, (_OUTER_RADIUS + _INNER_RADIUS) / 2)


def outline(number: Card) -> list[Point]:
    """The edge of a number's cell."""
    start = _place(number)
    return [*_edge(start, 1, _OUTER_RADIUS), *reversed(_edge(start, 1, _INNER_RADIUS))]


def section_outline(first: Card, count: int) -> list[Point]:
    """The part of the infield that belongs to a run of numbers.

    A run that goes round a bend has that end. The two on the straights share the middle, divided by a slanting line.
    """
    start = _place(first)
    edge = _edge(start, count, _INNER_RADIUS)
    if start % _HALF + count > _ON_A_STRAIGHT:
        return edge
    across = start + _HALF
    slant = [_point(place + count / 2 + _SLANT, _INNER_RADIUS) for place in (start, across)]
    return [edge[0], *slant, _point(across + count, _INNER_RADIUS)]


def _place(number: Card) -> int:
    """Where a number's cell starts. 0 is in the middle of the left bend, so its cell starts two before the straight."""
    return TRACK.index(number) - 2


def _edge(start: int, cells: int, radius: float) -> list[Point]:
    return [_point(start + step / _STEPS_IN_A_CELL, radius) for step in range(cells * _STEPS_IN_A_CELL + 1)]


def _point(place: float, radius: float) -> Point:
    """The position of a place on the track. The oval's second half is the first, turned round its middle."""
    is_second_half, along = divmod(place % len(TRACK), _HALF)
    angle = max(0, along - _ON_A_STRAIGHT) / _ON_A_BEND * pi
    x = (min(along, _ON_A_STRAIGHT) - _ON_A_STRAIGHT / 2) * _CELL_WIDTH + radius * sin(angle)
    y = -radius * cos(angle)
    turn = -1 if is_second_half else 1
    return (_LEFT + _RIGHT) / 2 + turn * x, _MIDDLE_Y + turn * y
