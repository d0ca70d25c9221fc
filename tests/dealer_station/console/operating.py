"""A finger on a real console, at a real station. It makes touch events only: no mouse, and no keyboard."""

from functools import cache

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealer_station._console.app import Console
from dealer_station._console.forms.steps import Steps
from dealer_station._console.key import Key
from protocol import requests

FINGER_PIXELS = 44
DEE = requests.Approval("Dee", "1111")
CAS = requests.Approval("Cas", "2222")
KIM = requests.Approval("Kim", "3333")


@cache
def touch_panel():
    return QTest.createTouchDevice()


def hire(bank, role, *people):
    for person in people:
        bank.command(requests.AddStaff(person.name, role, person.pin))


class Operator:
    def __init__(self, qtbot, bank, credentials=None, window=Console):
        self.qtbot, self.bank = qtbot, bank
        self.supervisor = bank.supervisor  # who is on the staff from now
        self.console = window(credentials or bank.folder.credentials("console"))
        qtbot.addWidget(self.console)
        self.console.show()

    def until(self, condition):
        if not condition():
            self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def reads(self, headline):
        self.until(lambda: self.console.banner.instruction.headline == headline and not self.console.feed.busy)
        self.console.grab()

    def is_told(self, notice):
        self.until(lambda: self.console.notice.text() == notice)

    def catch_up(self):
        view = self.bank.look()
        feed = self.console.feed
        self.until(lambda: feed.latest and feed.latest.now_ms >= view.now_ms)

    @property
    def form(self):
        """Whichever panel is in front."""
        return self.console.panels.front

    @property
    def review(self):
        self.until(lambda: self.form and self.form.sheet.isVisible() and self.form.sheet.review.lead)
        self.console.grab()
        return self.form.sheet.review

    @property
    def keys(self):
        """Those on the screen, with the front panel's first."""
        keys = [*(self.form.findChildren(Key) if self.form else []), *self.console.findChildren(Key)]
        return [key for key in keys if key.isVisible()]

    @property
    def disabled(self):
        return {key.text() for key in self.keys if not key.isEnabled()}

    def key(self, title, is_step=False):
        def found():
            keys = (key for key in self.keys if key.text() == title and key.isEnabled())
            return next((key for key in keys if isinstance(key.parent(), Steps) == is_step), None)

        self.until(found)
        return found()

    def place_of(self, key):
        return key.mapTo(self.console, key.rect().center())

    def finger(self, move, place, finger=0, resting=()):
        window = self.console.windowHandle()
        touches = QTest.touchEvent(window, touch_panel(), False)
        for other in resting:
            touches.stationary(other)
        getattr(touches, move)(finger, place, window)
        touches.commit()

    def tap(self, key):
        assert min(key.width(), key.height()) >= FINGER_PIXELS, f"{key.text()} is smaller than a finger"
        place = self.place_of(key)
        self.finger("press", place)
        self.finger("release", place)
        shown = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
        assert not [window for window in shown if window.parent()], "a dialog or a menu has opened"

    def touch(self, *titles):
        for title in titles:
            self.tap(self.key(title))
            self.until(lambda: not self.console.feed.busy)

    def go_to(self, step):
        self.tap(self.key(step, is_step=True))

    def type(self, text):
        for character in text:
            if character.isalpha() and not any(key.text() == character for key in self.keys):
                self.touch("Shift")
            self.touch("Space" if character == " " else character)

    def enter(self, text):
        self.type(text)
        self.touch("Next")

    def sign(self, approval):
        """Goes on from the PIN, if a step follows it."""
        self.touch(approval.name)
        self.type(approval.pin)
        if "Next" not in self.disabled:
            self.touch("Next")

    def approve(self):
        self.sign(self.supervisor)
