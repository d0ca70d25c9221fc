import re
from functools import partial
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtTest import QTest

from _livebank.wording import Voice
from protocol import Credentials
from terminal_client._languages import LANGUAGES
from terminal_client._qt import terminal_screen
from terminal_client._qt.window import Options, TerminalWindow

PATIENCE_MS = 30_000
SIZES = ((1280, 720), (1920, 1080), (3840, 2160))

# It masks every letter that it translates and writes amounts in euros, so any letter or $ on a screen went round it.
MASKING_VOICE = Voice("en", "EUR", partial(re.compile(r"(\{\w+\})|[A-Za-z]").sub, lambda found: found[1] or "ø"))


class Player:
    """A finger on a real terminal, at a real station."""

    def __init__(self, qtbot, bank, terminal):
        self.qtbot, self.bank, self.terminal = qtbot, bank, terminal
        self.window, self.device = terminal.window, QTest.createTouchDevice()

    @property
    def session(self):
        return self.terminal.screen.session

    def items(self, item=None):
        for child in (item or self.window.contentItem()).childItems():
            if child.isVisible():
                yield child
                yield from self.items(child)

    def find(self, name):
        return next((item for item in self.items() if item.objectName() == name), None)

    def text(self, name):
        return self.find(name).property("text")

    def texts(self, root=None):
        return [item.property("text") for item in self.items(root) if item.inherits("QQuickText")]

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def catch_up(self):
        self.until(lambda: self.session.in_step and not self.session.unanswered)
        status = self.bank.look().status
        self.until(
            lambda: self.session.status == status and not (self.session.unanswered or self.terminal.screen.behind)
        )

    def tap(self, name, across=0.5, down=0.5):
        self.until(lambda: self.window.isExposed() and self.find(name))
        self.window.grabWindow()  # a frame, so that what has just appeared is laid out
        item = self.find(name)
        point = item.mapToScene(QPointF(item.width() * across, item.height() * down)).toPoint()
        QTest.touchEvent(self.window, self.device).press(0, point).commit()
        QTest.touchEvent(self.window, self.device).release(0, point).commit()

    def touch(self, *names):
        for name in names:
            if name.startswith(("overlay tip ", "overlay take", "overlay save", "overlay fav", "overlay forget")):
                self.until(lambda: self.terminal.screen.seating.menu.armed)
            elif not name.startswith(("overlay", "key", "less", "more")):
                self.until(lambda: self.terminal.screen.controls.armed)
            self.tap(name)
            self.catch_up()

    def choose_language(self, language):
        self.terminal.screen.seating.preferences.language = language
        self.terminal.screen.refresh()

    def check_voice(self):
        """Every text and accessible name goes through the screen's voice, but for those that are someone's name."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(terminal_screen, "voice_for", lambda *_: MASKING_VOICE)
            self.terminal.screen.refresh()
            # A row that has left a list stays for a frame or two; a real fault stays for good.
            self.qtbot.waitUntil(self._check_masked, timeout=PATIENCE_MS)
        self.terminal.screen.refresh()

    def _check_masked(self):
        self.window.grabWindow()
        named = [item for item in self.items() if QAccessible.queryAccessibleInterface(item)]
        text = "\n".join([*self.texts(), *map(spoken, named)])
        for name in filter(None, (self.session.table_name, self.session.status.dealer, *LANGUAGES.values())):
            text = text.replace(name, "")
        assert "ø" in text
        assert not [line for line in text.splitlines() if re.search("[A-Za-z$]", line)]

    def check_layout(self, sizes=((1280, 720),)):
        """In each language and size: no text is cut short, off the screen, or on top of other text."""
        self.check_voice()
        was = self.window.size()
        self.until(lambda: all(item.scale() in (1, self.window.width() / 1280) for item in self.items()))
        for size in sizes:
            self.window.resize(*size)
            self.until(lambda size=size: self.window.contentItem().width() == size[0])
            for language in ("es", "zh", "en"):
                self.choose_language(language)
                # A list that has been refilled takes more than one frame to settle; a real fault stays.
                self.qtbot.waitUntil(partial(self._check_frame, language, size), timeout=PATIENCE_MS)
        self.window.resize(was)
        self.until(lambda: self.window.contentItem().width() == was.width())
        self.catch_up()

    def _check_frame(self, language, size):
        self.window.grabWindow()
        boxes, screen = list(self._text_boxes(self.find("overlay"))), QRectF(0, 0, *size)
        if not self.find("overlay") and self.find("arranging"):  # which covers the felt
            felt = set(self.items(self.find("felt")))
            boxes = list(self._text_boxes(None, but=felt))
        assert not [text for text, box in boxes if not screen.contains(box)], (language, size)
        assert not [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)], language

    def _text_boxes(self, root, but=()):
        for item in self.items(root):
            if item in but or not (item.inherits("QQuickText") and (text := item.property("text"))):
                continue
            width, height = item.property("contentWidth"), item.property("contentHeight")
            assert not item.property("truncated") and width <= item.width() + 1, text
            left = {"1": 0, "2": 1}.get(
                QQmlExpression(qmlContext(item), item, "'' + horizontalAlignment").evaluate()[0], 0.5
            )
            # A line's box includes its leading, in which neighbours may sit.
            box = QRectF((item.width() - width) * left, (item.height() - height) / 2, width, height).adjusted(
                0, 3, 0, -3
            )
            box, parent, on_a_chip = item.mapRectToScene(box), item.parentItem(), False
            while parent:
                on_a_chip |= parent.objectName().startswith("stack")
                box = box & parent.mapRectToScene(parent.boundingRect()) if parent.clip() else box
                parent = parent.parentItem()
            if not box.isEmpty() and not on_a_chip:
                yield text, box

    def deal(self, cards):
        if self.bank.look().status.phase == "betting":
            self.bank.close_betting()
        self.bank.draw(*cards.split())
        self.catch_up()
        self.until(lambda: all(item.property("arrival") in (None, 1) for item in self.items()))


def spoken(item):
    return QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Name).strip()


def tab_to(player, name):
    for _ in range(30):
        QTest.keyClick(player.window, Qt.Key.Key_Tab)
        if spoken(player.window.activeFocusItem()).startswith(name):
            return
    pytest.fail(f"Tab never reaches {name}")


@pytest.fixture
def sit(qtbot, make_bank):
    terminals = []

    def sit(credit_cents=1000_00, bank=None, size=(1280, 720), vouchers=None, fittings=None, **table):
        if not bank:
            bank = make_bank(**{"timing": {"confirm_results": True}} | table)
            bank.enrol(1, credit_cents)
            bank.new_shoe()
        terminals.append(TerminalWindow(Credentials.load(bank.enrol(1)), Options(vouchers, fittings=fittings)))
        terminals[-1].window.resize(*size)
        terminals[-1].window.show()
        player = Player(qtbot, bank, terminals[-1])
        player.catch_up()
        return player

    yield sit
    for terminal in terminals:
        terminal.close()
