"""The cards on the felt: as hands in play, and in the order drawn when the dealer must check them."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.media.card_art import ASPECT, BACK
from protocol.replies import ConsoleView
from table_games import Seat, ShownHand
from table_games._games import build_game

from .painting import box, face, words


class FeltView(QWidget):
    """The round's cards, as rows of hands."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[ShownHand]] = []
        self.onlooker: Seat[Any] | None = None  # a seat with no bets that has followed the round
        self._shown: object = None  # the parts of the view that the rows were made from

    def present(self, view: ConsoleView | None) -> None:
        """Show the cards of `view`, or an empty felt."""
        shown = view and (view.spec, view.events, view.cards, bool(view.fault))
        if shown != self._shown:
            self._shown = shown
            onlooker = build_game(view.spec).replay({}, view.events) if view else None
            self.rows = _rows(view, onlooker.hands()) if view and onlooker else []
            self.onlooker = onlooker
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        """Paint the felt, and each row of hands."""
        with QPainter(self) as painter:
            box(painter, QRectF(self.rect()), "#0f4d34", "#7a6330", 18)
            if not self.rows:
                words(painter, QRectF(0, self.height() / 2 - 16, self.width(), 32), "No cards on the felt", "#88b39f")
            height = (self.height() - 16) / max(1, len(self.rows))
            for number, hands in enumerate(self.rows):
                _paint_row(painter, QRectF(12, 8 + number * height, self.width() - 24, height), hands)


def _rows(view: ConsoleView, in_play: Sequence[ShownHand]) -> list[list[ShownHand]]:
    if view.fault:
        hands = [ShownHand("", f"{n}. {title}", (card,)) for n, (title, card) in enumerate(view.cards, 1)]
        per_row = max(10, ceil(len(hands) / 3))
        return [hands[start : start + per_row] for start in range(0, len(hands), per_row)]
    hands = [hand for hand in in_play if hand.cards]
    dealers = [hand for hand in hands if hand.place.startswith("dealer")]
    return [row for row in (dealers, [hand for hand in hands if hand not in dealers]) if row]


def _paint_row(painter: QPainter, area: QRectF, hands: Sequence[ShownHand]) -> None:
    caption = min(34.0, area.height() * 0.18)
    # Each hand gets room for its cards and half a card more, which keeps the hands apart.
    room = sum(len(hand.cards) + 0.5 for hand in hands)
    card_height = min(area.height() - caption - 10, 1.4 * area.width() / room / ASPECT, 260)
    pitch = min(card_height * ASPECT * 1.06, area.width() / room)
    x = area.center().x() - pitch * room / 2
    y = area.center().y() - (card_height + caption) / 2
    for hand in hands:
        width = pitch * (len(hand.cards) + 0.5)
        spare = (area.width() - pitch * room) / 2 if len(hands) == 1 else 0
        text = f"{hand.title}: {hand.name}" if hand.name else hand.title
        words(painter, QRectF(x - spare + 4, y, width + 2 * spare - 8, caption - 4), text, bold=True)
        left = x + (width - pitch * (len(hand.cards) - 1) - card_height * ASPECT) / 2
        for place, card in enumerate(hand.cards):
            face(card or BACK).render(
                painter, QRectF(left + place * pitch, y + caption, card_height * ASPECT, card_height)
            )
        x += width
