"""From a scan to the first frame of a real terminal that shows the card, offscreen unless QT_QPA_PLATFORM says else."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random

import shiboken6
from PySide6.QtCore import QEventLoop, QSocketNotifier, QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickItem, QQuickWindow

from hw_sim._harness.bank import WAIT_SECONDS, Bank, Stuck
from hw_sim._harness.offscreen import application
from protocol import Credentials, requests
from table_games._games import benchmark_bets, benchmark_cards
from terminal_client._qt.window import TerminalWindow

from .baselines import WireBaseline
from .rows import Row
from .table import CREDIT_CENTS, TABLE, player_at

GLASS_TABLE = TABLE | {"timing": {"confirm_results": True}}  # so that the last card stays on the felt
_STILL_SECONDS = 0.3  # for the last card's animation to end


def measure(samples: int, stop_at: float) -> Row:
    row = Row(2)
    with ExitStack() as stack:
        glass = Glass(stack.enter_context(Bank(GLASS_TABLE)), stack)
        plain = _Plain(WireBaseline(glass.bank.folder.path, 1, stack), stack)

        def draw(card: str) -> None:
            run_for(_STILL_SECONDS)
            row.baseline.append(plain.repaint())
            run_for(0.02)
            before = glass.cards_showing()
            scan = partial(glass.bank.shoe.draw, card)
            row.measured.append(_first_frame(glass.window, scan, lambda: glass.cards_showing() > before))

        run_for(1)
        while len(row.measured) < samples and (not row.measured or time.monotonic() < stop_at):
            glass.play_round(draw)
    return row


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def _first_frame(window: QQuickWindow, start: Callable[[], None], shown: Callable[[], bool]) -> float:
    loop = QEventLoop()
    frames: list[float] = []

    def swapped() -> None:
        at = time.perf_counter()
        if not frames and shown():
            frames.append(at)
            loop.quit()

    window.frameSwapped.connect(swapped)
    QTimer.singleShot(int(WAIT_SECONDS * 1000), loop, loop.quit)
    began = time.perf_counter()
    start()
    loop.exec()
    window.frameSwapped.disconnect(swapped)
    if not frames:
        raise Stuck("no frame showed the card")
    return frames[0] - began


class Glass:
    """A real terminal at the bank's first seat, and a player at it."""

    def __init__(self, bank: Bank, stack: ExitStack) -> None:
        application()
        self.bank = bank
        self._random = Random(1)
        terminal = stack.enter_context(closing(TerminalWindow(Credentials.load(bank.enrol(1, CREDIT_CENTS)))))
        self.window = terminal.window
        self._screen = terminal.screen
        self.window.show()
        self._catch_up()

    def _catch_up(self) -> str:
        def level() -> bool:
            run_for(0.001)
            session = self._screen.session
            return session.in_step and not session.unanswered and session.status == self.bank.look().status

        self.bank.wait(level, "the terminal to catch up")
        return self.bank.look().status.phase

    def play_round(self, draw: Callable[[str], None]) -> None:
        bank = self.bank
        session = self._screen.session
        cards = benchmark_cards(self.bank.game, self._random)
        session.place_bets(benchmark_bets(bank.game, self._random))
        self._catch_up()
        bank.close_betting()
        while (phase := self._catch_up()) != "result":
            if phase == "deciding":
                player_at(session, self._random).decide()
            else:
                draw(next(cards))
        self.confirm_result()

    def play_moves(self, bets: Mapping[str, int], moves: str) -> None:
        """Bet, and then draw these cards and take these `>actions`."""
        session = self._screen.session
        session.place_bets(bets)
        self._catch_up()
        self.bank.close_betting()
        for move in moves.split():
            self._catch_up()
            if move.startswith(">"):
                session.decide(move[1:])
            else:
                self.bank.draw(move)

    def confirm_result(self) -> None:
        self.bank.command(requests.ConfirmResult(self.bank.look().status.round))
        self._catch_up()

    def cards_showing(self) -> int:
        items = _items(self.window.contentItem())
        return sum(item.objectName().startswith("card ") and item.opacity() > 0.25 for item in items)


def _items(parent: QQuickItem) -> Iterator[QQuickItem]:
    for item in parent.childItems():
        if item.isVisible():
            yield item
            yield from _items(item)


class _Plain:
    """A window that is repainted for each message of the baseline."""

    def __init__(self, baseline: WireBaseline, stack: ExitStack) -> None:
        self._baseline = baseline
        engine = QQmlApplicationEngine(str(Path(__file__).with_name("Plain.qml")))
        stack.callback(shiboken6.delete, engine)
        window = engine.rootObjects()[0]
        if not isinstance(window, QQuickWindow):
            raise TypeError("Plain.qml is not a window")
        self._window = window
        QSocketNotifier(baseline.subscribers[0].fileno(), QSocketNotifier.Type.Read, engine).activated.connect(
            self._read
        )

    def _read(self) -> None:
        while self._baseline.subscribers[0].poll(0):
            self._baseline.subscribers[0].recv()
            self._window.setProperty("lit", not self._window.property("lit"))

    def repaint(self) -> float:
        was = self._window.property("lit")
        return _first_frame(self._window, self._baseline.scan, lambda: self._window.property("lit") != was)
