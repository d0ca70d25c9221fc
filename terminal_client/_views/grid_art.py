"""The still pictures of a `WheelLayout`, as SVG: what is printed on the cloth, the wheel and the marker."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, radians, sin

from _livebank.media.theme import GOLD, INK
from table_games._engine import Badge, Pocket, Point, WagerCell, WheelLayout

from .drawings import PRINT, PictureView, placed, polygon, svg_url

_BADGE_INSET = 8
_BADGE_HEIGHT = 46


def outline_of(layout: WheelLayout, cell: WagerCell) -> tuple[Point, ...]:
    """The corners of a cell, whatever its shape."""
    right = cell.x + cell.width
    bottom = cell.y + cell.height
    rectangle = ((cell.x, cell.y), (right, cell.y), (right, bottom), (cell.x, bottom))
    return tuple(layout.outlines.get(cell.wager, rectangle))


def printing(layout: WheelLayout) -> PictureView:
    """Every cell, without its label."""
    shapes = []
    for cell in layout.cells:
        badge = layout.badges.get(cell.wager)
        is_bare = badge or cell.colour == "transparent"
        fill = 'fill="#000" fill-opacity="0.14"' if is_bare else f'fill="{cell.colour}"'
        shapes.append(polygon(outline_of(layout, cell), f'{fill} stroke="{PRINT}" stroke-width="1.5"'))
        if badge:
            width = cell.width - 2 * _BADGE_INSET
            height = min(cell.height - 12, width * 1.5 if badge == "diamond" else _BADGE_HEIGHT)
            centre = (cell.x + cell.width / 2, cell.y + cell.height / 2)
            shapes.append(_badge(badge, cell.colour, centre, width, height))
    return placed("printing", [point for cell in layout.cells for point in outline_of(layout, cell)], shapes)


def glow(key: str, outline: Sequence[Point], framed: bool) -> PictureView:
    """Light on one cell."""
    paint = f'fill="#ffd968" fill-opacity="0.1" stroke="#ffe28a" stroke-width="{7 if framed else 4}"'
    return placed(key, outline, [polygon(outline, paint)])


def veil(outlines: Sequence[Sequence[Point]]) -> PictureView:
    """Shade on many cells."""
    shapes = [polygon(outline, 'fill="#02100a" fill-opacity="0.55"') for outline in outlines]
    return placed("veil", [point for outline in outlines for point in outline], shapes)


@cache
def badge_picture(pocket: Pocket) -> str:
    """A card's badge, without its number."""
    size = 50 if pocket.badge == "diamond" else 46
    return svg_url("0 0 50 50", _badge(pocket.badge, pocket.colour, (25, 25), size, size))


@cache
def marker_picture(pocket: Pocket) -> str:
    """A pin, 60 by 84, whose head has the number and whose point is at the middle of its bottom edge."""
    return svg_url(
        "0 0 60 84",
        '<ellipse cx="30" cy="79" rx="11" ry="4" fill="#000" fill-opacity="0.5"/>',
        f'<path d="M30 80C24 62 3 52 3 30a27 27 0 0 1 54 0C57 52 36 62 30 80Z" fill="{GOLD}" stroke="#5c4300"/>',
        f'<circle cx="30" cy="30" r="22" fill="{pocket.colour}" stroke="#fff3cf" stroke-width="1.5"/>',
        _number(pocket.card, 30, 39, size=25),
    )


def bowl_picture() -> str:
    """The part of the wheel that stands still."""
    return svg_url(
        "-150 -150 300 300",
        '<radialGradient id="wood" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="149">'
        '<stop offset="0.88" stop-color="#1d0d06"/><stop offset="0.95" stop-color="#7a4220"/>'
        '<stop offset="1" stop-color="#2c150a"/></radialGradient>',
        f'<circle r="148.5" fill="url(#wood)" stroke="{GOLD}" stroke-width="1.5"/>',
    )


def rotor_picture(wheel: Sequence[Pocket]) -> str:
    """The part of the wheel that turns inside the bowl. Its first pocket is at the top."""
    return svg_url(
        "-150 -150 300 300",
        '<radialGradient id="cone" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="97">'
        '<stop offset="0" stop-color="#8d5426"/><stop offset="1" stop-color="#2c150a"/></radialGradient>',
        *_pockets(wheel),
        '<circle r="105" fill="none" stroke="#000" stroke-opacity="0.4" stroke-width="16"/>',
        *(f'<circle r="{radius}" fill="none" stroke="{GOLD}" stroke-width="1.2"/>' for radius in (136, 113)),
        f'<circle r="97" fill="url(#cone)" stroke="{GOLD}" stroke-width="2"/>',
    )


def _pockets(wheel: Sequence[Pocket]) -> Iterator[str]:
    degrees = 360 / len(wheel)
    x = 136 * sin(radians(degrees / 2))
    y = -136 * cos(radians(degrees / 2))
    wedge = f"M0 0L{-x:.2f} {y:.2f}A136 136 0 0 1 {x:.2f} {y:.2f}Z"
    for place, pocket in enumerate(wheel):
        yield (
            f'<g transform="rotate({place * degrees:.2f})">'
            f'<path d="{wedge}" fill="{pocket.colour}" stroke="#c9a74e" stroke-width="0.8"/>'
            f"{_number(pocket.card, 0, -119, size=13)}</g>"
        )


def _badge(badge: Badge, colour: str, centre: Point, width: float, height: float) -> str:
    x, y = centre
    paint = f'fill="{colour}" stroke="{PRINT}" stroke-opacity="0.55"'
    if badge == "diamond":
        return polygon([(x, y - height / 2), (x + width / 2, y), (x, y + height / 2), (x - width / 2, y)], paint)
    box = f'x="{x - width / 2}" y="{y - height / 2}" width="{width}" height="{height}"'
    return f'<rect {box} rx="{height / 2 if badge == "round" else 6}" {paint}/>'


def _number(text: str, x: float, y: float, size: int) -> str:
    font = f'font-family="Inter" font-size="{size}" font-weight="bold"'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {font} fill="{INK}">{text}</text>'
