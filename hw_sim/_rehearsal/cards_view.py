"""The card in hand, and the cards that really lie on the felt, all face up."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.media.card_art import ASPECT
from _livebank.media.theme import FAINT, GOLD, NIGHT, PANEL, RULE
from dealer_station._console.painting import box, face, words

from .practice_shoe import PracticeShoe

_HAND_WIDTH = 190
_TITLE_HEIGHT = 34
_CAPTION_HEIGHT = 20
_MOST_IN_ONE_ROW = 9
_MOST_CARDS = 28


class CardsView(QWidget):
    def __init__(self, shoe: PracticeShoe) -> None:
        super().__init__()
        self._shoe = shoe
        self._places: Sequence[str] = ()
        self._shown: object = None
        self.setMinimumHeight(190)

    def present(self, places: Sequence[str] | None) -> None:
        """Paint again if anything has changed. With no `places`, the cards keep their captions."""
        if places is not None:
            self._places = places
        shoe = self._shoe
        shown = (shoe.in_hand, shoe.cut_card_in_hand, list(shoe.felt), self._places)
        if shown != self._shown:
            self._shown = shown
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        felt_left = _HAND_WIDTH + 8
        with QPainter(self) as painter:
            self._paint_hand(painter, QRectF(0, 0, _HAND_WIDTH, self.height()))
            self._paint_felt(painter, QRectF(felt_left, 0, self.width() - felt_left, self.height()))

    def _paint_hand(self, painter: QPainter, area: QRectF) -> None:
        box(painter, area, PANEL, RULE)
        card = _card_within(_titled(painter, area, "In hand", FAINT))
        if self._shoe.cut_card_in_hand:
            box(painter, card, GOLD, radius=8)
            words(painter, card.adjusted(10, 0, -10, 0), "CUT CARD", NIGHT, bold=True)
        elif self._shoe.in_hand:
            face(self._shoe.in_hand).render(painter, card)

    def _paint_felt(self, painter: QPainter, area: QRectF) -> None:
        box(painter, area, "#0f4d34", "#7a6330")
        area = _titled(painter, area, "What really lies on the felt, in the order drawn", "#b5d6c6")
        cards = list(enumerate(self._shoe.felt))[-_MOST_CARDS:]
        rows = 1 if len(cards) <= _MOST_IN_ONE_ROW else 2
        columns = max(6, ceil(len(cards) / rows))
        width = area.width() / columns
        height = min(area.height() / rows, width / ASPECT + _CAPTION_HEIGHT)
        top = area.center().y() - rows * height / 2
        for position, (index, card) in enumerate(cards):
            row, column = divmod(position, columns)
            cell = QRectF(area.left() + column * width, top + row * height, width, height).adjusted(4, 0, -4, -2)
            has_room = columns <= 7 and index < len(self._places)
            caption = f"{index + 1}. {self._places[index]}" if has_room else str(index + 1)
            words(painter, QRectF(cell.left(), cell.top(), cell.width(), _CAPTION_HEIGHT), caption)
            face(card).render(painter, _card_within(cell.adjusted(0, _CAPTION_HEIGHT, 0, 0)))


def _titled(painter: QPainter, area: QRectF, title: str, colour: str) -> QRectF:
    """Paint a panel's title, and return the room that is left under it."""
    words(painter, QRectF(area.left(), area.top() + 6, area.width(), _TITLE_HEIGHT - 12), title, colour)
    return area.adjusted(10, _TITLE_HEIGHT, -10, -10)


def _card_within(area: QRectF) -> QRectF:
    height = min(area.height(), area.width() / ASPECT)
    card = QRectF(0, 0, height * ASPECT, height)
    card.moveCenter(area.center())
    return card
