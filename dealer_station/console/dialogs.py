"""The console's forms: cash, entering a card, and a supervisor's work."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from protocol import requests
from protocol.replies import Changes, ConsoleView, Fault, RemedyOption, Reply, SeatRow
from table_games import build_game, parse_money, show_money

from .feed import Feed
from .forms import Form, card_text

_MOST_CHANGES_SHOWN = 24


@dataclass(frozen=True)
class Dialogs:
    parent: QWidget
    feed: Feed
    view: ConsoleView
    chosen_seat: int | None
    tell: Callable[[str], None]

    def _form(self, title: str, verb: str) -> Form:
        return Form(self.parent, self.feed, title, verb)

    def _seat(self, form: Form, *, with_credit: bool = False) -> Callable[[], SeatRow]:
        """No seat is chosen for the operator: money must not go to the first one by default."""
        rows, numbers = self.view.seats, [row.seat for row in self.view.seats]
        titles = [f"Seat {row.seat}" + f": {show_money(row.credit_cents)}" * with_credit for row in rows]
        field = form.choice("Seat", titles, numbers.index(self.chosen_seat) if self.chosen_seat in numbers else -1)

        def chosen() -> SeatRow:
            if field.currentIndex() < 0:
                raise ValueError("Choose the seat")
            return rows[field.currentIndex()]

        return chosen

    def _ends_with(self, form: Form, message: Callable[[], str]) -> Form:
        def finish(_: Reply) -> None:
            self.tell(message())
            form.accept()

        form.done_with = finish
        return form

    def buy_in(self) -> Form:
        form = self._form("Buy-in", "Add credit")
        seat, amount = self._seat(form), form.text("Amount")
        form.build = lambda: requests.BuyIn(seat().seat, parse_money(amount.text()))
        return self._ends_with(
            form, lambda: f"Seat {seat().seat} bought in for {show_money(parse_money(amount.text()))}"
        )

    def cash_out(self) -> Form:
        form = self._form("Cash-out", "Pay out")
        seat = self._seat(form, with_credit=True)
        form.build = lambda: requests.CashOut(seat().seat, seat().credit_cents)
        return self._ends_with(form, lambda: f"Pay seat {seat().seat} {show_money(seat().credit_cents)}")

    def enter_card(self, fault: Fault, option: RemedyOption) -> Form:
        form = self._form(option.title, "Enter")
        card = form.card(build_game(self.view.spec).deck())
        if option.supervisor:
            form.needs_supervisor()
        form.build = lambda: requests.Remedy(fault.id, "enter", card())
        return form

    def void(self) -> Form:
        round_ = self.view.status.round
        form = self._form(f"Void round {round_}", "Void the round")
        reason = form.text("Reason")
        form.note.setText("Every stake goes back to its seat, and nothing is won or lost.")
        form.needs_supervisor()
        form.build = lambda: requests.Void(round_, reason.text())
        return self._ends_with(form, lambda: f"Round {round_} is void. Clear the felt.")

    def adjust(self) -> Form:
        form = self._form("Adjust a final round", "Adjust")
        seat, round_ = self._seat(form), form.text("Round", str(max(1, self.view.status.round - 1)))
        way, amount = form.choice("Way", ["Pay the seat", "Take from the seat"]), form.text("Amount")
        reason = form.text("Reason")
        form.needs_supervisor()

        def build() -> requests.Adjust:
            if not round_.text().strip().isdecimal() or len(round_.text()) > 12:
                raise ValueError("A round is a whole number")
            if (cents := parse_money(amount.text())) < 0:
                raise ValueError("Give the amount with no sign, and choose its way")
            return requests.Adjust(
                int(round_.text()), seat().seat, -cents if way.currentIndex() else cents, reason.text()
            )

        form.build = build
        return self._ends_with(form, lambda: f"Seat {seat().seat} has been adjusted")

    def unlock(self) -> Form:
        form = self._form("Unlock a terminal", "Unlock")
        seat = self._seat(form)
        form.needs_supervisor()
        form.build = lambda: requests.Unlock(seat().seat)
        return form

    def correct(self) -> Form:
        """The first touch shows each seat's change; only a second, for the same card, makes it."""
        form, view = self._form("Correct a misread card", "Show the changes"), self.view
        public = [(index, title, card) for index, (title, card) in enumerate(view.cards) if card]
        which = form.choice("Misread", [f"{n + 1}. {title}: {card_text(card)}" for n, title, card in public])
        card = form.card(build_game(view.spec).deck())
        form.needs_supervisor()
        previewed: list[requests.Correct] = []

        def asked() -> requests.Correct:
            if not public:
                raise ValueError("No card lies face up")
            return requests.Correct(view.status.round, public[which.currentIndex()][0], card())

        def answered(reply: Reply) -> None:
            if previewed == [asked()]:
                self.tell("The card has been corrected")
                form.accept()
            elif isinstance(reply.answer, Changes):
                previewed[:] = [asked()]
                form.note.setText(_describe(reply.answer))
                form.submit.setText("Correct the card")

        form.build = lambda: replace(asked(), preview=previewed != [asked()])
        form.done_with = answered
        return form


def _describe(changes: Changes) -> str:
    """Seats that change alike share an entry."""
    alike: dict[tuple[int, int], list[str]] = {}
    for seat, (before, after) in changes.seats.items():
        if before != after:
            alike.setdefault((before, after), []).append(str(seat))
    entries = [
        f"Seat {', '.join(seats)}: {show_money(before, signed=True)} becomes {show_money(after, signed=True)}."
        for (before, after), seats in alike.items()
    ]
    more = f" And {len(entries) - _MOST_CHANGES_SHOWN} more." if len(entries) > _MOST_CHANGES_SHOWN else ""
    return "   ".join(entries[:_MOST_CHANGES_SHOWN]) + more or "No result so far changes."
