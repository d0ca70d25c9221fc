"""A recalled round, as cards on a felt, a step at a time."""

import re
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from _livebank.media.theme import FAINT, GOLD, INK, NIGHT, RULE
from dealer_station._books.pages import round_as_html
from dealer_station._console.felt_view import FeltView, as_hands
from dealer_station._console.icons import Icon
from dealer_station._console.key import QUIET, Key
from dealer_station._console.painting import LEFT, RIGHT, box, words
from dealer_station._console.panels import BESIDE_CLOSE, CLOSE, Panel
from dealer_station._console.stage import cells, put
from protocol.replies import RoundRecord

from .replay import hands_after, plain_words
from .saving import save_page

_FELT = QRectF(10, 52, 620, 344)
_LIST = QRectF(640, 52, 606, 282)
_STEPPING = QRectF(640, CLOSE.y(), 266, CLOSE.height())
_STEPS_SHOWN = 5


class RecordViewer(Panel):
    """Steps through a recalled round. It opens at the last step."""

    def __init__(self, record: RoundRecord) -> None:
        facts = [value for _, value in record.facts[:3]] + (["Footage held"] if record.footage_held else [])
        super().__init__("  ·  ".join([record.heading, *facts]), QRectF(18, 6, 1100, 42))
        self.record = record
        self.step = 0
        self.felt = put(FeltView(), self, _FELT)
        all_steps = len(record.steps)
        moves = (
            ("First step", Icon.FIRST, -all_steps),
            ("Step back", Icon.BACK, -1),
            ("Next step", Icon.NEXT, 1),
            ("Last step", Icon.LAST, all_steps),
        )
        for (title, icon, by), place in zip(moves, cells(_STEPPING, 4, 1), strict=True):
            put(Key(title, partial(self._move, by), icon=icon, icon_only=True), self, place)
        put(Key("Save as a page", self._save, QUIET), self, BESIDE_CLOSE)
        self.add_close_key()
        self._move(all_steps)

    def _move(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(self.record.steps) - 1))
        self.felt.present(as_hands(hands_after(self.record, self.step)), "No cards yet")
        self.update()

    def _save(self) -> None:
        # The heading names the table, the round and any seat, so one saved round does not replace another.
        name = "-".join(re.findall(r"\w+", self.record.heading.lower()))
        self.heading.present(save_page(f"{name}.html", round_as_html(self.record)))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        super().paint(painter, area)
        steps = self.record.steps
        box(painter, _LIST, NIGHT, RULE, 12)
        if not steps:
            words(painter, _LIST, "Nothing has happened in this round", FAINT, size=21)
            return
        words(painter, QRectF(1122, 6, 120, 42), f"{self.step + 1} of {len(steps)}", FAINT, size=19, align=RIGHT)
        first = max(0, min(self.step - _STEPS_SHOWN // 2, len(steps) - _STEPS_SHOWN))
        lines = cells(_LIST.adjusted(4, 4, -4, -4), 1, _STEPS_SHOWN, 0)
        for index, line in zip(range(first, len(steps)), lines, strict=False):
            is_current = index == self.step
            if is_current:
                box(painter, line, "#2b3547", GOLD, 9, 2)
            colour = INK if is_current else FAINT
            words(
                painter,
                QRectF(line.x() + 10, line.y(), 76, line.height()),
                steps[index].time,
                FAINT,
                size=15,
                align=LEFT,
            )
            words(
                painter, line.adjusted(90, 2, -8, -2), plain_words(steps[index]), colour, size=19, align=LEFT, wrap=True
            )
