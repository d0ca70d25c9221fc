"""The twin's pictures: the scenery, the cards that lie on it, and the dealer's hand as it brings each one."""

import time
from collections.abc import Mapping
from functools import cache
from typing import Any

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.card_art import ASPECT, BACK, card_svg
from table_games import Game

from .lying import Lying
from .scenery import FELT_TO_PICTURE, PICTURE, SHOE, lettering, paint_dealing_arm, paint_scenery

SLIDE_SECONDS = 0.25  # from the shoe to a card's place; the hand takes as long to go back

_Place = tuple[str, int]
_CAPTION = QRectF(880, 628, 366, 60)


class Scene:
    """One game's table. Only what moves is painted afresh for each picture."""

    def __init__(self, game: Game[Any], size: tuple[int, int]) -> None:
        self.game = game
        self._scenery = QImage(*size, QImage.Format.Format_RGB32)
        with _painter_on(self._scenery) as painter:
            paint_scenery(painter, game)
        self._still = self._scenery
        self._at_rest: list[Lying] = []
        self._dealt_at: dict[_Place, float] = {}

    def picture(self, cards: Mapping[_Place, Lying], now: float) -> QImage:
        """The table at this moment. A card that was not in the last picture leaves the shoe `now`, face down."""
        self._dealt_at = {place: self._dealt_at.get(place, now) for place in cards}
        progress = {place: (now - at) / SLIDE_SECONDS for place, at in self._dealt_at.items()}
        image = self._with_cards([card for place, card in cards.items() if progress[place] >= 1]).copy()
        hand = SHOE
        with _painter_on(image) as painter:
            for place in sorted(cards, key=lambda place: -progress[place]):
                if progress[place] < 2:
                    moving = _on_its_way(cards[place], 1 - abs(1 - progress[place]))
                    hand = FELT_TO_PICTURE.map(QPointF(moving.x + moving.height * ASPECT / 2, moving.y + 20))
                    if progress[place] < 1:
                        _paint_card(painter, moving._replace(card=None))
            paint_dealing_arm(painter, hand)
            painter.setFont(lettering(22))
            painter.setPen(QColor("#e6ffffff"))
            painter.drawText(_CAPTION, Qt.AlignmentFlag.AlignRight, f"SIMULATED CAMERA\n{time.strftime('%H:%M:%S')}")
        return image

    def _with_cards(self, at_rest: list[Lying]) -> QImage:
        if at_rest != self._at_rest:
            self._at_rest = at_rest
            self._still = self._scenery.copy()
            with _painter_on(self._still) as painter:
                for card in at_rest:
                    _paint_card(painter, card)
        return self._still


def _painter_on(image: QImage) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.scale(image.width() / PICTURE.width(), image.height() / PICTURE.height())
    return painter


def _on_its_way(card: Lying, fraction: float) -> Lying:
    """Where the card is when it is that much of the way from the shoe."""
    start = FELT_TO_PICTURE.inverted()[0].map(SHOE) - QPointF(card.height * ASPECT / 2, 20)
    corner = start + (QPointF(card.x, card.y) - start) * fraction
    return card._replace(x=corner.x(), y=corner.y())


def _paint_card(painter: QPainter, card: Lying) -> None:
    box = QRectF(card.x, card.y, card.height * ASPECT, card.height)
    painter.save()
    painter.setTransform(FELT_TO_PICTURE, combine=True)
    painter.setBrush(QColor("#50000000"))
    painter.drawRoundedRect(box.adjusted(-1, 0, 3, 4), 8, 8)
    painter.drawImage(box, _art(card.card or BACK))
    painter.restore()


@cache
def _art(face: str) -> QImage:
    image = QImage(150, 210, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(card_svg(face).encode())).render(painter)
    return image
