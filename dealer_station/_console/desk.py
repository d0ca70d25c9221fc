"""What every one of the console's forms is made with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from _livebank.money import show_money
from protocol.replies import ConsoleView, Reply, SeatRow, Voucher

from .feed import Feed
from .forms import Form
from .seat_grid import MOST_SEATS_SHOWN
from .viewers import VoucherViewer


@dataclass(frozen=True)
class Desk:
    parent: QWidget
    feed: Feed
    view: ConsoleView
    chosen_seat: int | None
    tell: Callable[[str], None]

    def form(self, title: str, verb: str, done: Callable[[Any, Any], str] = lambda *_: "") -> Form:
        """`done` words the notice from the command that was sent and its answer, never from the fields."""
        form = Form(self.parent, self.feed, title, verb)

        def finish(sent: object, reply: Reply) -> None:
            self.tell(done(sent, reply.answer))
            form.accept()
            if isinstance(reply.answer, Voucher):
                VoucherViewer(self.parent, reply.answer).open()

        form.done_with = finish
        return form

    def seat(self, form: Form, figure: Callable[[SeatRow], int] | None = None) -> Callable[[], SeatRow]:
        """No seat is chosen for the operator: money must not go to the first one by default."""
        rows, numbers = self.view.seats, [row.seat for row in self.view.seats]
        if len(rows) > MOST_SEATS_SHOWN:
            return self._typed_seat(form)
        titles = [f"Seat {row.seat}: {show_money(figure(row))}" if figure else f"Seat {row.seat}" for row in rows]
        field = form.choice("Seat", titles, numbers.index(self.chosen_seat) if self.chosen_seat in numbers else -1)

        def chosen() -> SeatRow:
            if field.currentIndex() < 0:
                raise ValueError("Choose the seat")
            return rows[field.currentIndex()]

        return chosen

    def _typed_seat(self, form: Form) -> Callable[[], SeatRow]:
        number, rows = form.number("Seat", str(self.chosen_seat or "")), {row.seat: row for row in self.view.seats}

        def typed() -> SeatRow:
            if number() not in rows:
                raise ValueError(f"No terminal is enrolled for seat {number()}")
            return rows[number()]

        return typed
