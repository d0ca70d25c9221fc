"""The artwork that QML loads by an `image://` address."""

import json
from collections.abc import Callable, Sequence
from urllib.parse import unquote

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickImageProvider
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.card_art import card_svg
from terminal_client._views.cards import FOUR_COLOUR_SUFFIX

from .art.chips import paint_chip, paint_stack
from .art.cloth import paint_cloth
from .art.icons import paint_icon
from .art.printing import paint_logo, paint_rules
from .art.spots import paint_spot
from .art.wins import paint_coin, paint_plaque, paint_rays, paint_ribbon, paint_title

_PAINTERS: dict[str, Callable[..., None]] = {
    "chip": paint_chip,
    "cloth": paint_cloth,
    "coin": paint_coin,
    "icon": paint_icon,
    "logo": paint_logo,
    "plaque": paint_plaque,
    "rays": paint_rays,
    "ribbon": paint_ribbon,
    "rules": paint_rules,
    "spot": paint_spot,
    "stack": paint_stack,
    "title": paint_title,
}
_OPAQUE = ("cloth",)  # these are copied to the screen, which is much quicker than blending
# These fill the screen and have no fine detail. They are painted small and enlarged, so that no touch waits for them.
_SOFT = ("rays",)
_SOFT_ZOOM = 0.5


class _CardPictures(QQuickImageProvider):
    """Draws `image://cards/ART` at the size wanted, where ART is a `CardView.art`."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, name: str, size: QSize, wanted: QSize) -> QImage:
        image = QImage(QSize(250, 350) if wanted.isEmpty() else wanted, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        svg = card_svg(name.removesuffix(FOUR_COLOUR_SUFFIX), four_colours=name.endswith(FOUR_COLOUR_SUFFIX))
        with QPainter(image) as painter:
            QSvgRenderer(QByteArray(svg.encode())).render(painter)
        return image


class _Paintings(QQuickImageProvider):
    """Paints what a `Painting.qml` asks for. Its name is JSON: the kind, width, height, zoom and details."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, name: str, size: QSize, wanted: QSize) -> QImage:
        kind, width, height, zoom, details = json.loads(unquote(name))
        box = QRectF(0, 0, width, height)
        if kind not in _SOFT:
            return _painted(kind, box, zoom, details)
        coarse = _painted(kind, box, _SOFT_ZOOM, details)
        return coarse.scaled(_pixels(box, zoom), mode=Qt.TransformationMode.SmoothTransformation)


def _pixels(box: QRectF, zoom: float) -> QSize:
    return (box.size() * zoom).toSize().expandedTo(QSize(1, 1))


def _painted(kind: str, box: QRectF, zoom: float, details: Sequence[object]) -> QImage:
    depth = QImage.Format.Format_RGB32 if kind in _OPAQUE else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(_pixels(box, zoom), depth)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(zoom, zoom)
        _PAINTERS[kind](painter, box, *details)
    return image


def add_pictures(engine: QQmlApplicationEngine) -> None:
    """Let the engine's QML load every kind of picture."""
    engine.addImageProvider("cards", _CardPictures())
    engine.addImageProvider("paintings", _Paintings())
