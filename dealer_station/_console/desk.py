"""What the console gives each of its forms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from _livebank.wording import Voice
from protocol.replies import ConsoleView, Reply, SeatRow, Voucher

from .feed import Feed
from .forms import Form
from .seat_grid import MOST_SEATS_SHOWN
from .viewers import VoucherViewer


@dataclass(frozen=True)
class Desk:
    """The console as it was when a form was opened. `tell` shows a notice at the foot of the console."""

    parent: QWidget
    feed: Feed
    view: ConsoleView
    voice: Voice  # with the table's currency
    chosen_seat: int | None
    tell: Callable[[str], None]

    def form(self, title: str, verb: str, notice: Callable[[Any, Any], str] = lambda *_: "") -> Form:
        """Start a form whose button reads `verb`. Once accepted it closes, and shows any voucher in the answer.

        `notice` words what happened from the command that was sent and its answer, never from the fields.
        """
        form = Form(self.parent, self.feed, title, verb)

        def finish(sent: object, reply: Reply) -> None:
            self.tell(notice(sent, reply.answer))
            form.accept()
            if isinstance(reply.answer, Voucher):
                VoucherViewer(self.parent, reply.answer, self.voice).open()

        form.on_accepted = finish
        return form

    def seat(self, form: Form, figure: Callable[[SeatRow], int] | None = None) -> Callable[[], SeatRow]:
        """Add a field for a seat, listing each with its `figure` in cents, and return a function that reads it.

        It starts empty unless a seat's tile was touched, so that money cannot go to the first seat by default. The
        function raises `ValueError` if no seat is chosen.
        """
        rows = self.view.seats
        numbers = [row.seat for row in rows]
        if len(rows) > MOST_SEATS_SHOWN:
            return self._typed_seat(form)
        titles = [f"Seat {row.seat}: {self.voice.money(figure(row))}" if figure else f"Seat {row.seat}" for row in rows]
        field = form.choice("Seat", titles, numbers.index(self.chosen_seat) if self.chosen_seat in numbers else -1)

        def chosen() -> SeatRow:
            if field.currentIndex() < 0:
                raise ValueError("Choose the seat")
            return rows[field.currentIndex()]

        return chosen

    def _typed_seat(self, form: Form) -> Callable[[], SeatRow]:
        number = form.number("Seat", str(self.chosen_seat or ""))
        rows = {row.seat: row for row in self.view.seats}

        def typed() -> SeatRow:
            if number() not in rows:
                raise ValueError(f"No terminal is enrolled for seat {number()}")
            return rows[number()]

        return typed
