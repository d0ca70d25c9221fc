"""What a task may use of its console. A task is a function of a `Desk`, which gives the panel to open, if any."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from _livebank.wording import Voice, sentence
from protocol._client import UnreadableReply
from protocol.replies import ConsoleView, Reply, SeatRow, Voucher
from protocol.requests import Body, Reprint

from .feed import UNREADABLE_ANSWER, Feed
from .forms import Form, Review, SeatField
from .key import GO, Look
from .panels import Panel, Panels
from .strip import News
from .viewers import Receipt, VoucherViewer

Task = Callable[["Desk"], Panel | None]


class NotNow(Exception):
    """A task raises this to say why it cannot be started."""


@dataclass(frozen=True)
class Desk:
    """A task's means of sending requests and opening panels.

    `tell` shows a notice above the buttons. `chosen_seat` is the seat from which the task was started, if any.
    """

    feed: Feed
    panels: Panels
    tell: Callable[[str, News], None]
    chosen_seat: int | None = None

    @property
    def voice(self) -> Voice:
        """It has the station's currency."""
        return self.feed.voice

    @property
    def view(self) -> ConsoleView:
        """The table as it is now. Raises `NotNow` if there is none."""
        if not self.feed.view:
            raise NotNow("That needs the console of a table, and a station that answers")
        return self.feed.view

    def at(self, seat: int | None) -> "Desk":
        """The same desk, for a task at one seat."""
        return replace(self, chosen_seat=seat)

    def start(self, task: Task) -> None:
        """Start a task, and open its panel."""
        try:
            panel = task(self)
        except NotNow as why:
            self.tell(str(why), News.REFUSED)
        else:
            if panel:
                self.panels.open(panel)

    def send(self, body: Body, then: Callable[[Any], None] = lambda _: None) -> None:
        """Send a request that needs no form. `then` is called with its answer, and a refusal is told.

        A second touch is passed over while the first has no answer.
        """

        def answered(reply: Reply) -> None:
            if reply.refusal:
                self.tell(str(sentence(reply.refusal.message)), News.REFUSED)
            elif isinstance(reply, UnreadableReply):
                self.tell(UNREADABLE_ANSWER, News.NOTE)
            else:
                then(reply.answer)

        if not self.feed.latest:
            self.tell("The station does not answer, so nothing was sent", News.REFUSED)
        elif not self.feed.is_waiting_for(type(body)):
            self.feed.command(body, answered)

    def ask(self, question: Body, panel_for: Callable[[Any], Panel]) -> None:
        """Ask the station something, and open the panel that `panel_for` makes of its answer."""
        self.send(question, lambda answer: self.start(lambda _: panel_for(answer)))

    def form(
        self, title: str, verb: str, done: Callable[[Any, Any], str | Review], note: str = "", look: Look = GO
    ) -> Form:
        """Start a form whose key reads `verb`.

        `done` words what happened, from the command that was sent and its answer. A line is shown as a notice. A
        `Review`, like any voucher in the answer, stays on the screen until it is closed.
        """
        form = Form(self.feed, title, verb, note, look)
        self.tell("", News.DONE)  # or the last form's success could be taken for this one's

        def finish(sent: Body, reply: Reply) -> None:
            said = done(sent, reply.answer)
            if isinstance(reply.answer, Voucher):
                self.panels.add(VoucherViewer(reply.answer, self.voice, is_duplicate=isinstance(sent, Reprint)))
            elif isinstance(said, Review):
                self.panels.add(Receipt(title, said, must_stay=True))
            self.tell(said if isinstance(said, str) else "", News.DONE)

        form.on_accepted = finish
        return form

    def seat(self, form: Form, offered: Callable[[SeatRow], object] = bool) -> Callable[[], SeatRow]:
        """Add a step for a seat, and return a function that gives that seat as it is at the moment."""
        return form.add(SeatField(lambda: self.feed.seats, self.voice, self.chosen_seat, offered)).value

    def require_seat(self, offered: Callable[[SeatRow], object], otherwise: str) -> None:
        """Raise `NotNow` unless some seat would be `offered`."""
        if not any(map(offered, self.feed.seats)):
            raise NotNow(otherwise)
