"""The row of a form's steps. Each shows its value, and a touch goes back to it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dealer_station._console.key import QUIET, Key, Look
from dealer_station._console.painting import words
from dealer_station._console.stage import Part, cells, put

STEPS = QRectF(216, 9, 1030, 55)


class _Step(Key):
    def paint_face(self, painter: QPainter, area: QRectF, look: Look) -> None:
        if self.caption:
            words(painter, area.adjusted(0, 0, 0, -31), self.text(), look.accent, size=14)
            words(painter, area.adjusted(0, 17, 0, 0), self.caption, look.ink, size=20, bold=True, wrap=True)
        else:
            words(painter, area, self.text(), look.ink if self.chosen else look.accent, size=18)


class Steps(Part):
    """A key for each of `labels`, which calls `go` with its index."""

    def __init__(self, labels: Sequence[str], go: Callable[[int], None]) -> None:
        super().__init__()
        places = cells(QRectF(0, 0, STEPS.width(), STEPS.height()), max(5, len(labels)), 1)
        self._keys = [
            put(_Step(label, partial(go, index), QUIET), self, place)
            for index, (label, place) in enumerate(zip(labels, places, strict=False))
        ]

    def present(self, values: Sequence[str], current: int) -> None:
        """Show each step's value, and mark the one in hand."""
        for index, key in enumerate(self._keys):
            key.present(caption=values[index] if index < len(values) else "", chosen=index == current)
