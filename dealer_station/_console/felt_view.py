"""The cards on the felt: as hands in play, or in the order drawn when the dealer must check them."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from _livebank.media.card_art import ASPECT, BACK
from _livebank.media.theme import INK
from table_games import Card, ShownHand

from .painting import BRASS, RED, box, face, words
from .stage import Part

Rows = list[list[ShownHand]]

_RAIL = 9
_BETWEEN_HANDS = 0.8  # in cards
_MOST_DRAWN_IN_A_ROW = 7


def as_hands(in_play: Sequence[ShownHand]) -> Rows:
    """The dealer's hands in one row, and the others under it."""
    hands = [hand for hand in in_play if hand.cards]
    dealers = [hand for hand in hands if hand.place.startswith("dealer")]
    return [row for row in (dealers, [hand for hand in hands if hand not in dealers]) if row]


def as_drawn(cards: Sequence[tuple[str, Card | None]]) -> Rows:
    """Each card by itself, numbered in the order drawn."""
    hands = [ShownHand("", f"{n}. {title}", (card,)) for n, (title, card) in enumerate(cards, 1)]
    rows = min(3, ceil(len(hands) / _MOST_DRAWN_IN_A_ROW))
    per_row = ceil(len(hands) / rows) if hands else 1
    return [hands[start : start + per_row] for start in range(0, len(hands), per_row)]


class FeltView(Part):
    """Rows of hands on a cloth with a rail."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: Rows = []
        self.warning = ""
        self._when_empty = ""

    def present(self, rows: Rows, when_empty: str = "No cards on the felt") -> None:
        """Show these rows. With none, the cloth bears the words `when_empty`."""
        if (rows, when_empty) != (self.rows, self._when_empty):
            self.rows = rows
            self._when_empty = when_empty
            self.update()

    def warn(self, warning: str) -> None:
        """Lay a red band with these words across the top of the cloth, or with none take it away."""
        if warning != self.warning:
            self.warning = warning
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        cloth = _paint_table(painter, area)
        if self.warning:
            band = QRectF(cloth.x() + 8, cloth.y() + 8, cloth.width() - 16, 72)
            box(painter, band, RED, INK, 10, 2)
            words(painter, band.adjusted(12, 0, -12, 0), self.warning, size=28, bold=True, wrap=True)
            cloth.setTop(band.bottom())
        if self._when_empty and not self.rows:
            line = QRectF(cloth.x() + 40, cloth.center().y() - 24, cloth.width() - 80, 48)
            words(painter, line, self._when_empty, "#8fb98f", size=30, bold=True)
            for y in (line.top() - 10, line.bottom() + 10):
                painter.fillRect(QRectF(cloth.center().x() - 110, y, 220, 1), QColor("#5f9069"))
        height = (cloth.height() - 12) / max(1, len(self.rows))
        for number, hands in enumerate(self.rows):
            _paint_row(
                painter, QRectF(cloth.x() + 8, cloth.y() + 4 + number * height, cloth.width() - 16, height), hands
            )


def _paint_table(painter: QPainter, area: QRectF) -> QRectF:
    """Paint the rail and the cloth, and return the cloth's rectangle."""
    box(painter, area, "#2c1c12", "#4d3520", 22)
    cloth = area.adjusted(_RAIL, _RAIL, -_RAIL, -_RAIL)
    light = QRadialGradient(QPointF(cloth.center().x(), cloth.height() * 0.4), cloth.width() * 0.62)
    light.setColorAt(0, QColor("#166b47"))
    light.setColorAt(1, QColor("#082f20"))
    painter.setBrush(light)
    painter.setPen(QPen(QColor(BRASS), 1.5))
    painter.drawRoundedRect(cloth, 14, 14)
    return cloth


def _paint_row(painter: QPainter, area: QRectF, hands: Sequence[ShownHand]) -> None:
    caption = 34.0
    room = sum(len(hand.cards) + _BETWEEN_HANDS for hand in hands)
    card_height = min(area.height() - caption - 4, 1.3 * area.width() / room / ASPECT, 230)
    card_width = card_height * ASPECT
    pitch = min(card_width * 1.06, area.width() / room)
    spare = min((area.width() - pitch * room) / len(hands), area.width() if len(hands) == 1 else 70)
    x = area.center().x() - (pitch * room + spare * len(hands)) / 2
    y = area.center().y() - (card_height + caption) / 2
    for hand in hands:
        width = pitch * (len(hand.cards) + _BETWEEN_HANDS) + spare
        title = hand.title.replace("Your ", "Player's ")  # a game words its hands for the seat
        text = f"{title}: {hand.name}" if hand.name else title
        words(painter, QRectF(x + 3, y, width - 6, caption - 2), text, size=22, bold=True, wrap=True)
        left = x + (width - pitch * (len(hand.cards) - 1) - card_width) / 2
        for place, card in enumerate(hand.cards):
            _paint_card(painter, QRectF(left + place * pitch, y + caption, card_width, card_height), card)
        x += width


def _paint_card(painter: QPainter, place: QRectF, card: Card | None) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawRoundedRect(place.translated(2, 3), 7, 7)
    face(card or BACK).render(painter, place)
