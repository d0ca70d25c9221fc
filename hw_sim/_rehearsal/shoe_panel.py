"""What the simulated shoe's window shows: its cards, and a button for each move."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from _livebank.media.theme import FAINT, GOLD, NIGHT
from dealer_station._console.painting import TONES
from hw_sim._demo.widgets import STYLE, plain_label, steady_label
from table_games import Refused, SettingsError

from . import moves
from .cards_view import CardsView
from .moves import Move
from .practice_shoe import PracticeShoe

_COLUMNS = 6
_STYLE = f"""{STYLE}
QLabel#heading {{ background: {GOLD}; color: {NIGHT}; font-size: 22px; font-weight: 700; padding: 6px 12px; }}
QLabel#detail, QLabel#group {{ color: {FAINT}; font-size: 16px; }}
QLabel#news {{ color: {GOLD}; }}
QPushButton[main="true"] {{ background: {TONES["draw"]}; font-size: 26px; min-height: 76px; }}
QPushButton[main="true"]:pressed {{ background: {GOLD}; }}
"""


class ShoePanel(QWidget):
    """Every button keeps its place. One whose move cannot be made now says why, where the others say what they did.

    `extra` takes the last place among the shoe's faults. `before_move` is called ahead of every move.
    """

    def __init__(
        self,
        shoe: PracticeShoe,
        heading: str,
        detail: str,
        extra: Move,
        before_move: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._shoe = shoe
        self._before_move = before_move
        self.cards_view = CardsView(shoe)
        self.news = steady_label("", "news")
        self.news.setWordWrap(True)
        self.news.setFixedHeight(48)
        self.health = plain_label("", "detail")
        self.setWindowTitle(heading)
        self.setStyleSheet(_STYLE)
        details = QHBoxLayout()
        details.addWidget(steady_label(detail, "detail"), 1)
        details.addWidget(self.health)
        page = QVBoxLayout(self)
        page.addWidget(steady_label(heading, "heading"))
        page.addLayout(details)
        page.addWidget(self.cards_view, 1)
        page.addWidget(self.news)
        page.addLayout(self._buttons(extra))
        self.setFixedSize(1080, 700)
        self.refresh()

    def _buttons(self, extra: Move) -> QGridLayout:
        grid = QGridLayout()
        for column in range(_COLUMNS):
            grid.setColumnStretch(column, 1)
        if self._shoe.reader.plays_the_game:
            grid.addWidget(self._button(moves.DRAW, "main"), 0, 0, 1, 2)
            grid.addWidget(self._button(moves.RESULT, "main"), 0, 2)
        else:
            grid.addWidget(self._button(moves.DRAW, "main"), 0, 0, 1, 3)
        for column, move in enumerate(moves.DEALING, 3):
            grid.addWidget(self._button(move), 0, column)
        groups: list[Sequence[Move]] = [moves.CARD_FAULTS, (*moves.SHOE_FAULTS, extra)]
        if self._shoe.reader.plays_the_game:
            groups.append(moves.BACCARAT_FAULTS)
        grid.addWidget(steady_label("Make something go wrong", "group"), 1, 0, 1, _COLUMNS)
        for row, group in enumerate(groups, 2):
            for column, move in enumerate(group):
                grid.addWidget(self._button(move), row, column)
        return grid

    def _button(self, move: Move, kind: str = "") -> QWidget:
        made = QPushButton(move.title)
        made.setObjectName(move.title)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if kind:
            made.setProperty(kind, True)
        made.clicked.connect(lambda: self._make(move))
        made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        return made

    def _make(self, move: Move) -> None:
        try:
            self._before_move()
            self.news.setText(move.make(self._shoe))
        except (Refused, SettingsError, OSError) as why_not:
            self.news.setText(str(why_not))
        self.refresh()

    def refresh(self, places: Sequence[str] | None = None) -> None:
        """Show the shoe as it now is. `places` are the station's names for the cards on the felt."""
        reader = "● plugged in" if self._shoe.plugged_in else "✕ UNPLUGGED"
        self.health.setText(f"{len(self._shoe.cards)} cards  ·  {reader}")
        self.cards_view.present(places)
