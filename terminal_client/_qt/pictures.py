"""The artwork that QML loads by an `image://` address."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickImageProvider
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.card_art import card_svg
from terminal_client._views.cards import FOUR_COLOUR_SUFFIX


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


def add_pictures(engine: QQmlApplicationEngine) -> None:
    """Let the engine's QML load every kind of picture."""
    engine.addImageProvider("cards", _CardPictures())
