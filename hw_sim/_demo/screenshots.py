"""Pictures of the real terminal and console, playing real rounds on a real station."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtWidgets import QApplication

from dealer_station._console.app import Console
from hw_sim._harness.bank import Bank
from hw_sim._harness.offscreen import application
from protocol import Credentials, requests
from protocol._video import require_video
from table_games import Card
from table_games._games import DEFAULT_GAME, SampleRound, sample_round
from terminal_client import SeatSession
from terminal_client._qt.window import DisplayWindow, Options, TerminalWindow

from .filming import camera_section, start_filming

_LEAST_SECONDS = 0.4  # for a card to start moving
_FILMED_SECONDS = 1.0  # for the simulated dealer to put it down
_WIN_SECONDS = 1.3  # into a celebration
_SHUFFLE_SEED = 29  # its shoe has a dragon tail, and ties in a row


def take_screenshots(
    folder: Path, games: list[str], size: tuple[int, int], language: str, video: bool
) -> Iterator[Path]:
    """Save each game's pictures in `folder`, and give each path in turn. Raises `OSError` or `SettingsError`."""
    if video:
        require_video("--video")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        # The later stations start while the earlier ones are being photographed.
        own_stacks = [stack.enter_context(ExitStack()) for _ in games]
        banks = pool.map(ExitStack.enter_context, own_stacks, [Bank(_table(game, video)) for game in games])
        for game, bank, own_stack in zip(games, banks, own_stacks, strict=True):
            key_file = bank.enrol(1, 1000_00)
            if video:
                start_filming(bank)
            with (
                closing(DisplayWindow(bank.enrol_display(), Options(display_table="1", language=language))) as display,
                closing(TerminalWindow(Credentials.load(key_file), Options(language=language))) as terminal,
                closing(Console(bank.folder.credentials("console"))) as console,
            ):
                terminal.window.resize(*size)
                terminal.window.show()
                display.window.resize(*size)
                console.resize(*size)
                console.show()
                yield from _PhotoShoot(bank, terminal, console, display, folder).play(sample_round(game))
            own_stack.close()  # or its camera would film on


def _table(game: str, video: bool) -> dict[str, Any]:
    """A table file's keys. A result stays up for its picture, and any earlier round ends when it is confirmed."""
    confirm = sample_round(game).earlier_rounds > 0
    timing = {"betting_seconds": 20, "decision_seconds": 15, "result_seconds": 60, "confirm_results": confirm}
    camera = {"camera": camera_section(is_kept=False) | {"record": False}} if video else {}
    return {"game": game, "timing": timing, **camera}


class _PhotoShoot:
    def __init__(
        self, bank: Bank, terminal: TerminalWindow, console: Console, display: DisplayWindow, folder: Path
    ) -> None:
        self._bank = bank
        self._terminal = terminal
        self._console = console
        self._display = display
        self._stem = str(folder / bank.game.spec.name)

    def play(self, script: SampleRound) -> Iterator[Path]:
        self._until(lambda: self._terminal.screen.session.in_step)
        bank = self._bank
        session = self._terminal.screen.session
        moves = script.moves.split()
        bank.command(requests.SignIn(), supervised=True)
        others = [bank.start_terminal(seat, seat * 150_00) for seat in range(2, 7)]
        earlier_cards = self._shuffled(without=moves) if script.earlier_rounds else []
        bank.new_shoe(keep=[*earlier_cards, *moves])
        self._deal_earlier_rounds(script.earlier_rounds, earlier_cards, bettor=others[-1])
        self._catch_up()
        wager, cents = next(iter(script.bets.items()))
        for other in others[:3]:
            other.place_bets({wager: cents})
        session.place_bets(script.bets)
        yield from self._shoot("betting")
        bank.close_betting()
        for move in moves:
            self._catch_up()
            if move == "*":
                yield from self._shoot("deciding", console=True)
            elif move.startswith(">"):
                session.decide(move[1:])
                for other in others:
                    if other.offers():
                        other.decide(move[1:] if move[1:] in (offer.action for offer in other.offers()) else None)
            else:
                bank.draw(move)
        yield from self._shoot_win()
        yield from self._shoot("result", console=True)
        yield self._shoot_display()
        if bank.game.spec.name == DEFAULT_GAME:
            bank.draw(bank.game.deck()[0])
            yield from self._shoot("fault", console=True)

    def _shuffled(self, without: list[Card]) -> list[Card]:
        """The shoe's cards, always in the same order. Of several decks one is left out, for the burn."""
        game = self._bank.game
        cards: list[Card] = [card for card in game.deck() if card not in without] * max(1, game.rules.decks - 1)
        Random(_SHUFFLE_SEED).shuffle(cards)
        return cards

    def _deal_earlier_rounds(self, rounds: int, cards: list[Card], bettor: SeatSession) -> None:
        bank = self._bank
        wager = bank.game.wagers()[0]
        limit = bank.game.main_limit
        random = Random(_SHUFFLE_SEED)
        for _ in range(rounds):
            if bank.game.rules.decks == 1:  # it is shuffled for each round
                cards = random.sample(bank.game.deck(), len(bank.game.deck()))
            number = bank.settle().status.round
            bettor.place_bets({wager: limit.min_cents})
            bank.close_betting()
            while (phase := bank.settle().status.phase) != "result":
                if phase == "dealing":
                    bank.draw(cards.pop())
                elif bettor.offers():
                    bettor.decide()
            bank.command(requests.ConfirmResult(number))
            self._catch_up()

    def _shoot_display(self) -> Path:
        self._display.window.show()
        self._until(lambda: self._display.screen.session.status == self._terminal.screen.session.status)
        self._let_it_rest(self._display)
        return _save(self._display.window.grabWindow(), f"{self._stem}-display.png")

    def _shoot_win(self) -> Iterator[Path]:
        """Save a picture of the celebration, if the round has one."""
        self._catch_up()
        self._pause(_LEAST_SECONDS)
        window = self._terminal.window
        celebration = next(part for part in _parts(window.contentItem()) if part.objectName() == "celebration")
        self._until(lambda: celebration.property("showing") or not _is_moving(window))
        if celebration.property("showing"):
            self._pause(_WIN_SECONDS)
            yield _save(window.grabWindow(), f"{self._stem}-win.png")
            celebration.setProperty("showing", False)

    def _let_it_rest(self, screen: TerminalWindow | DisplayWindow) -> None:
        status = screen.screen.session.status
        is_filmed = bool(status and status.video)
        self._pause(_FILMED_SECONDS if is_filmed else _LEAST_SECONDS)
        self._until(lambda: not _is_moving(screen.window) and not (is_filmed and screen.video.live.image.isNull()))

    def _pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        self._until(lambda: time.monotonic() > until)

    def _until(self, condition: Callable[[], bool]) -> None:
        def met() -> bool:
            QApplication.processEvents()
            return condition()

        self._bank.wait(met)

    def _catch_up(self) -> None:
        session = self._terminal.screen.session
        feed = self._console.feed
        self._until(lambda: session.in_step and not session.unanswered)
        status = self._bank.settle().status
        self._until(lambda: session.status == status and feed.view is not None and feed.view.status == status)

    def _shoot(self, moment: str, console: bool = False) -> Iterator[Path]:
        self._catch_up()
        self._let_it_rest(self._terminal)
        yield _save(self._terminal.window.grabWindow(), f"{self._stem}-{moment}.png")
        # The console is always in English, so its pictures are taken only with the English terminal's.
        if console and self._terminal.screen.seating.preferences.language == "en":
            yield _save(self._console.grab().toImage(), f"{self._stem}-console-{moment}.png")


def _parts(item: QQuickItem) -> Iterator[QObject]:
    """The items within an item, with their animations and timers."""
    yield from (child for child in item.children() if not isinstance(child, QQuickItem))
    for child in item.childItems():
        yield child
        yield from _parts(child)


def _is_moving(window: QQuickWindow) -> bool:
    """Whether any animation or timer that has an end has yet to reach it."""
    running = (part for part in _parts(window.contentItem()) if part.property("running"))
    return any(part.property("loops") == 1 or part.property("repeat") is False for part in running)


def _save(picture: QImage, path: str) -> Path:
    if not picture.save(path):
        raise OSError(f"{path}: cannot be written")
    return Path(path)
