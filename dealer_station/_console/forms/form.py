"""A panel that gathers one command, a step at a time. It stays open, with the reason, until the station accepts it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from _livebank.media.theme import FAINT
from _livebank.wording import sentence
from dealer_station._console.feed import UNREADABLE_ANSWER, Feed
from dealer_station._console.key import GO, Key, Look
from dealer_station._console.painting import TOP_LEFT
from dealer_station._console.panels import BESIDE_CLOSE, BODY, SIDE, Panel
from dealer_station._console.stage import Label, discard, put
from dealer_station._console.strip import News, Notice
from protocol._client import UnreadableReply
from protocol.replies import ConsoleView, Refusal, Reply
from protocol.requests import Body, StaffRole
from table_games import Reason

from .field import Field
from .review import Review, ReviewSheet
from .signature import Signature
from .steps import STEPS, Steps

F = TypeVar("F", bound=Field[Any])

_TITLE = QRectF(18, 6, 192, 60)
_WORDS = QRectF(SIDE.x(), SIDE.y(), SIDE.width(), 188)
# No step has a key in this place, so a double touch cannot run on into sending.
_SUBMIT = QRectF(SIDE.x(), 268, SIDE.width(), 64)

_PATIENCE_MS = 3000
_ASK_AGAIN_MS = 1000
_PIN_KEPT_MS = 120_000  # so that a form which is walked away from approves nothing
_HOW_TO_FIND_OUT = "before you try again, look for it in dealer-station events."
_NO_ANSWER = (
    "No answer yet. It may have gone through. Leave this open: it keeps asking, and cannot be carried out twice. "
    f"If this console is restarted, then {_HOW_TO_FIND_OUT}"
)


@dataclass(frozen=True)
class Preview:
    """How to ask the station what a command would do.

    `request` turns the command into one that changes nothing. `review` words the answer, or gives `None` if the
    station is still working it out, and is to be asked again.
    """

    request: Callable[[Any], Body]
    review: Callable[[Any, Any], Review | None]  # of the command and the answer


class Form(Panel):
    """A form, to which its maker adds fields.

    The maker sets `build`, which returns the command or raises `ValueError` to say what is wrong. With `review` or
    `preview` there is a last step that reads the command back, and only what was read back can be sent.
    `on_accepted` is called with the command and its reply, once the form has closed. If the station wants a second
    person's approval, the form gains the steps for it.
    """

    def __init__(self, feed: Feed, title: str, verb: str, note: str = "", look: Look = GO) -> None:
        super().__init__(title, _TITLE)
        self.build: Callable[[], Body]
        self.review: Callable[[Any], Review] | None = None
        self.preview: Preview | None = None
        self.on_accepted: Callable[[Any, Reply], None] = lambda *_: None
        self.applies: Callable[[ConsoleView], bool] = lambda _: True  # it closes when this stops being so
        self.fields: list[Field[Any]] = []
        self._feed = feed
        self._first: Signature | None = None
        self._second: Signature | None = None
        self._steps: Steps | None = None
        self._step = 0
        self._reviewed: Body | None = None
        self._is_waiting = False
        self._is_spent = False  # an answer could not be read, so sending again could move money twice
        self.sheet = put(ReviewSheet(), self, BODY)
        self.note = put(Label(note, 18, FAINT, align=TOP_LEFT), self, _WORDS.adjusted(6, 8, -4, 0))
        self.problem = put(Notice(), self, _WORDS)
        self.submit = put(Key(verb, self._send, look), self, _SUBMIT)
        self._cancel = self.add_close_key("Cancel")
        self._next = put(Key("Next", self._advance), self, BESIDE_CLOSE)
        self._patience = self._timer(_PATIENCE_MS, self._say_no_answer)
        self._ask_again = self._timer(_ASK_AGAIN_MS, self._read_back)
        self._pin_timer = self._timer(_PIN_KEPT_MS, self._forget_pins)

    def _timer(self, interval_ms: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=interval_ms)
        timer.timeout.connect(action)
        return timer

    def add(self, field: F) -> F:
        """Add a step, and return it."""
        self.fields.append(put(field, self, BODY))
        field.edited.connect(self._edited)
        field.picked.connect(self._advance)
        return field

    def signed_by(self, *roles: StaffRole) -> None:
        """Add steps for a member of staff in one of `roles`, and their PIN. They are sent as the command's approval."""
        self._first = self._add_signature(roles[0].capitalize(), lambda: self._feed.names_of(roles))

    def _add_signature(self, label: str, names: Callable[[], list[str]]) -> Signature:
        self._feed.ask_for_staff()
        signature = Signature(label, names)
        self.add(signature.name)
        self.add(signature.pin).edited.connect(self._pin_timer.start)
        return signature

    @property
    def signer(self) -> str:
        """Who answers for the command: whoever has signed the form, or else the table's dealer."""
        if self._first:
            return self._first.name.entry.text().strip()
        return self._feed.view.status.dealer if self._feed.view else ""

    def _ask_for_second_person(self) -> None:
        def others() -> list[str]:
            return [name for name in self._feed.names_of(("cashier", "supervisor")) if name != self.signer]

        self._second = self._add_signature("Second person", others)
        self.start()

    @property
    def must_stay(self) -> bool:
        """While its command is out, only the answer says whether money has moved."""
        return self._is_waiting

    @property
    def _has_review(self) -> bool:
        return bool(self.review or self.preview)

    @property
    def _is_at_review(self) -> bool:
        return self._step == len(self.fields)

    def start(self) -> None:
        labels = [field.label for field in self.fields] + (["Check"] if self._has_review else [])
        if self._steps:
            discard(self._steps)
        self._steps = put(Steps(labels, self._go), self, STEPS)
        self._go(self._first_open(0))

    def follow(self) -> None:
        view = self._feed.view
        if view and not self._is_waiting and not self.applies(view):
            self.finish()
            return
        for field in self.fields:
            field.refresh()
        if self.review and self._reviewed and not self._is_waiting:
            self.sheet.present(self.review(self._reviewed))

    def take_focus(self) -> None:
        if self._is_at_review or self._is_waiting:
            self.setFocus()
        else:
            self.fields[self._step].take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter is Next, as a scanner sends it after a number, and at the last step it sends. Tab only moves."""
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self._next if self._next.isEnabled() else self.submit).click()
        elif event.key() == Qt.Key.Key_Tab:
            self._next.click()
        elif event.key() == Qt.Key.Key_Backtab and self._step and not self._is_waiting:
            self._go(self._step - 1)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Leaves Tab to `keyPressEvent`."""
        return False

    # From step to step

    def _first_open(self, start: int) -> int:
        """The first step from `start` that still wants an answer, or else the last step."""
        for index, field in enumerate(self.fields[start:], start):
            if not field.settled or field.problem():
                return index
        return len(self.fields) if self._has_review else len(self.fields) - 1

    def _advance(self) -> None:
        field = self.fields[self._step]
        if problem := field.problem():
            self._say(problem)
        else:
            field.settled = True
            self._go(self._first_open(self._step + 1))

    def _go(self, step: int) -> None:
        self._step = step
        self._reviewed = None
        self._ask_again.stop()
        self._say("")
        self._show()
        if self._is_at_review:
            self.sheet.present(Review(""))
            self._read_back()
        else:
            self.fields[step].begin()
        if self.isVisible():
            self.take_focus()

    def _edited(self) -> None:
        self._say("")
        self._show()

    def _show(self) -> None:
        idle = not self._is_waiting
        for index, field in enumerate(self.fields):
            field.setVisible(index == self._step)
            field.setEnabled(idle)
        self.sheet.setVisible(self._is_at_review)
        if self._steps:
            self._steps.present([field.shown() for field in self.fields], self._step)
            self._steps.setEnabled(idle and not self._is_spent)
        self._cancel.setEnabled(idle)
        last = len(self.fields) if self._has_review else len(self.fields) - 1
        self._next.setEnabled(idle and self._step < last)
        is_ready = self._reviewed is not None if self._has_review else not any(f.problem() for f in self.fields)
        self.submit.setEnabled(idle and is_ready and not self._is_spent)

    def _say(self, problem: str, kind: News = News.REFUSED) -> None:
        self.problem.tell(str(sentence(problem)), kind)
        self.note.setVisible(not problem)

    def _forget_pins(self) -> None:
        if self._is_waiting:
            self._pin_timer.start()
        else:
            self._ask_for_pin(self._second)
            self._ask_for_pin(self._first)

    def _ask_for_pin(self, signature: Signature | None) -> None:
        if signature and signature.pin.entry.text():
            signature.pin.entry.clear()
            self._go(min(self._step, self.fields.index(signature.pin)))

    # The command

    def _built(self) -> Body | None:
        """The command; or else `None`, with the form at whatever is wrong."""
        for index, field in enumerate(self.fields):
            if problem := field.problem():
                self._go(index)
                self._say(problem)
                return None
        try:
            return self.build()
        except ValueError as error:
            self._say(str(error))
            return None

    def _read_back(self) -> None:
        if not (body := self._built()):
            return
        if self.preview:
            self._post(self.preview.request(body), partial(self._previewed, self.preview, body))
        elif self.review:
            self._offer(body, self.review(body))

    def _previewed(self, preview: Preview, body: Body, reply: Reply) -> None:
        if review := preview.review(body, reply.answer):
            self._offer(body, review)
        else:
            self.sheet.present(Review("The station is working it out…"))
            self._ask_again.start()

    def _offer(self, body: Body, review: Review) -> None:
        self._reviewed = body
        self.sheet.present(review)
        self._show()

    def _send(self) -> None:
        if body := self._reviewed if self._has_review else self._built():
            self._post(body, partial(self._accepted, body))

    def _accepted(self, body: Body, reply: Reply) -> None:
        self.finish()
        self.on_accepted(body, reply)

    def _post(self, body: Body, then: Callable[[Reply], None]) -> None:
        if not self._feed.latest:
            self._say("The station does not answer, so nothing was sent")
            return
        first = self._first.approval() if self._first else None
        second = self._second.approval() if self._second else None
        self._wait(True)
        self._feed.command(body, partial(self._answered, then), first, second)

    def _wait(self, waiting: bool) -> None:
        self._is_waiting = waiting
        self._say("Waiting for the station…" if waiting else "", News.NOTE)
        self._show()
        if self.isVisible():
            self.take_focus()
        if waiting:
            self._patience.start()
        else:
            self._patience.stop()

    def _say_no_answer(self) -> None:
        is_only_a_preview = self.preview and not self._reviewed
        self._say("No answer yet. Nothing has been done." if is_only_a_preview else _NO_ANSWER, News.NOTE)

    def _answered(self, then: Callable[[Reply], None], reply: Reply) -> None:
        self._is_spent = isinstance(reply, UnreadableReply) and not reply.refusal
        self._wait(False)
        if reply.refusal:
            self._refused(reply.refusal)
        elif self._is_spent:
            self._say(f"{UNREADABLE_ANSWER} So {_HOW_TO_FIND_OUT}", News.NOTE)
        else:
            then(reply)

    def _refused(self, refusal: Refusal) -> None:
        if refusal.reason == Reason.NEEDS_SECOND_PERSON and not self._second:
            self._ask_for_second_person()
            self._say(refusal.message, News.NOTE)
            return
        signature = self._second or self._first  # the first has passed, if a second was asked for
        if signature and refusal.reason in (Reason.FORBIDDEN, Reason.LOCKED):
            self._ask_for_pin(signature)
        elif self.review:
            self._read_back()  # the figures may have moved on
        self._say(refusal.message)
