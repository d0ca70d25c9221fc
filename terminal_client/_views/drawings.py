"""Still pictures: those that a view makes as SVG, for `Drawing.qml`, and a game's logo."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from _livebank.wording import say
from table_games import Game
from table_games._engine import Point
from table_games._games import design_of

PRINT = "#e9d9a6"  # the colour of lines on the cloth
_BLEED = 4  # round a shape, for its edge


class PictureView(NamedTuple):
    """An SVG file as a URL, and where it goes."""

    key: str
    picture: str
    x: float
    y: float
    width: float
    height: float


class LogoView(NamedTuple):
    """A game's title, and the rest of its `Logo`."""

    title: str = ""
    large_words: int = 1
    lettering: str = ""
    emblem: str = ""


def logo_view(game: Game[Any]) -> LogoView:
    """The logo that is printed on the game's cloth."""
    logo = design_of(game).logo
    return LogoView(say(game.spec.title), logo.large_words, logo.lettering, logo.emblem)


def polygon(corners: Sequence[Point], paint: str) -> str:
    """An SVG element. `paint` is its attributes for the fill and the stroke."""
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return f'<polygon points="{points}" {paint} stroke-linejoin="round"/>'


def placed(key: str, points: Sequence[Point], shapes: Sequence[str]) -> PictureView:
    """A picture that is just large enough for `points`, and starts on a whole pixel so that it stays sharp."""
    xs, ys = zip(*points, strict=True)
    x = round(min(xs)) - _BLEED
    y = round(min(ys)) - _BLEED
    width = round(max(xs)) + _BLEED - x
    height = round(max(ys)) + _BLEED - y
    return PictureView(key, svg_url(f"{x} {y} {width} {height}", *shapes), x, y, width, height)


def svg_url(view_box: str, *shapes: str) -> str:
    """A whole picture, as a URL."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{"".join(shapes)}</svg>'
    return "data:image/svg+xml," + quote(svg)
