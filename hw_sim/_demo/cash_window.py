"""The window of notes and tickets.

`python -m hw_sim._demo.cash_window FOLDER WxH+X+Y` shows it, and serves its devices at links in the folder.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from _livebank.geometry import parse_geometry
from _livebank.media.theme import FAINT, GOLD
from hw_sim._devices.printer_twins import TclTwin
from hw_sim._devices.validator_twin import ValidatorTwin
from hw_sim._harness.offscreen import application_on_display
from hw_sim._harness.processes import on_stop_signals

from .cash_slots import CashSlots
from .paper_buttons import NOTE_COLOURS, NoteButton, TicketButton
from .widgets import STYLE, ScaledWindow, steady_label

_TICK_MS = 100
_STYLE = f"""{STYLE}
QLabel#detail {{ color: {FAINT}; font-size: 18px; }}
QLabel#news {{ color: {GOLD}; font-size: 21px; }}
QPushButton {{ min-height: 44px; font-size: 18px; }}
"""


class CashPanel(QWidget):
    """Notes, the printed ticket, and buttons for faults. A touch on a paper puts it into the validator."""

    def __init__(self, slots: CashSlots) -> None:
        super().__init__()
        self._slots = slots
        self.news = steady_label("Touch a note to put it in. Cash out at the terminal to print a ticket.", "news")
        self.summary = steady_label("", "detail")
        self.ticket = TicketButton()
        self.ticket.clicked.connect(lambda: self._do(slots.insert_ticket))
        self.setWindowTitle("Your seat's bill validator and ticket printer")
        self.setStyleSheet(_STYLE)
        page = QVBoxLayout(self)
        page.setSpacing(8)
        page.addWidget(self.news)
        papers = QHBoxLayout()
        papers.addLayout(self._notes())
        papers.addWidget(self.ticket, 1)
        page.addLayout(papers, 1)
        page.addWidget(self.summary)
        page.addLayout(self._faults())
        self.setFixedSize(800, 450)
        timer = QTimer(self, interval=_TICK_MS)
        timer.timeout.connect(self.refresh)
        timer.start()
        self.refresh()

    def _notes(self) -> QVBoxLayout:
        column = QVBoxLayout()
        for cents in NOTE_COLOURS:
            note = NoteButton(cents)
            note.clicked.connect(lambda *_, cents=cents: self._do(partial(self._slots.insert_note, cents)))
            column.addWidget(note)
        return column

    def _faults(self) -> QHBoxLayout:
        slots = self._slots
        actions = {
            "Validator's power": slots.switch_power,
            "Jam the next note": slots.jam_next_note,
            "Run out of paper": slots.run_out_of_paper,
            "Clear the faults": slots.clear_faults,
        }
        row = QHBoxLayout()
        for title, action in actions.items():
            button = QPushButton(title)
            button.clicked.connect(lambda *_, action=action: self._do(action))
            row.addWidget(button)
        return row

    def _do(self, action: Callable[[], str]) -> None:
        self.news.setText(action())
        self.refresh()

    def refresh(self) -> None:
        """Show the devices as they now are."""
        slots = self._slots
        slots.tick()
        ticket = slots.ticket
        self.summary.setText(slots.summary)
        self.ticket.present(ticket, is_spent=bool(ticket and slots.is_spent(ticket)))


def _run(folder: str, geometry: str) -> None:
    application = application_on_display()
    slots = CashSlots(ValidatorTwin(), TclTwin())
    window = ScaledWindow(CashPanel(slots), parse_geometry(geometry))
    # By a timer, so that a signal that comes before the loop has begun is not lost.
    on_stop_signals(lambda *_: QTimer.singleShot(0, application.exit))
    with ExitStack() as stack:
        slots.plug_in(Path(folder), stack)
        window.show()
        application.exec()


if __name__ == "__main__":
    _run(*sys.argv[1:])
