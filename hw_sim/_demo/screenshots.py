"""Pictures of the real terminal and console, playing real rounds on a real station."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from dealer_station._console.app import Console
from hw_sim._harness.bank import Bank
from hw_sim._harness.offscreen import application
from protocol import Credentials, requests
from table_games import Card
from table_games._games import DEFAULT_GAME, SampleRound, sample_round
from terminal_client import SeatSession
from terminal_client._qt.window import DisplayWindow, Options, TerminalWindow

_ANIMATION_SECONDS = 0.38
_SHUFFLE_SEED = 29  # its shoe has a dragon tail, and ties in a row


def take_screenshots(folder: Path, games: list[str], size: tuple[int, int], language: str) -> Iterator[Path]:
    """Save each game's pictures in `folder`, and give each path as it is written. Raises `OSError`."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        # The later stations start while the earlier ones are being photographed.
        banks = pool.map(stack.enter_context, [Bank({"game": game, "timing": _timing(game)}) for game in games])
        for game, bank in zip(games, banks, strict=True):
            key_file = bank.enrol(1, 1000_00)
            with (
                closing(TerminalWindow(Credentials.load(key_file), Options(language=language))) as terminal,
                closing(Console(bank.folder.credentials("console"))) as console,
            ):
                terminal.window.resize(*size)
                terminal.window.show()
                console.resize(*size)
                console.show()
                yield from _PhotoShoot(bank, terminal, console, folder).play(sample_round(game))


def _timing(game: str) -> dict[str, int]:
    """A result stays up for its picture. Where earlier rounds are dealt, the dealer's confirmation ends each."""
    confirm = sample_round(game).earlier_rounds > 0
    return {"betting_seconds": 15, "decision_seconds": 12, "result_seconds": 60, "confirm_results": confirm}


class _PhotoShoot:
    def __init__(self, bank: Bank, terminal: TerminalWindow, console: Console, folder: Path) -> None:
        self._bank = bank
        self._terminal = terminal
        self._console = console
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
        yield from self._shoot("result", console=True)
        if bank.game.meter or script.earlier_rounds:
            yield self._shoot_display()
        if bank.game.spec.name == DEFAULT_GAME:
            bank.draw(bank.game.deck()[0])
            yield from self._shoot("fault", console=True)

    def _shuffled(self, without: list[Card]) -> list[Card]:
        """The shoe's cards, always in the same order. One deck is left out, for the burn."""
        game = self._bank.game
        cards: list[Card] = [card for card in game.deck() if card not in without] * (game.rules.decks - 1)
        Random(_SHUFFLE_SEED).shuffle(cards)
        return cards

    def _deal_earlier_rounds(self, rounds: int, cards: list[Card], bettor: SeatSession) -> None:
        bank = self._bank
        wager, limit = next(iter(bank.game.limits.items()))
        for _ in range(rounds):
            number = bank.settle().status.round
            bettor.place_bets({wager: limit.min_cents})
            bank.close_betting()
            while bank.look().status.phase == "dealing":
                bank.draw(cards.pop())
            bank.command(requests.ConfirmResult(number))
            self._catch_up()

    def _shoot_display(self) -> Path:
        options = Options(display_table="1", language=self._terminal.screen.seating.preferences.language)
        with closing(DisplayWindow(self._bank.enrol_display(), options)) as display:
            display.window.resize(self._terminal.window.size())
            display.window.show()
            self._until(lambda: display.screen.session.in_step)
            self._let_cards_land()
            return _save(display.window.grabWindow(), f"{self._stem}-display.png")

    def _let_cards_land(self) -> None:
        still_at = time.monotonic() + _ANIMATION_SECONDS
        self._until(lambda: time.monotonic() > still_at)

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
        self._let_cards_land()
        yield _save(self._terminal.window.grabWindow(), f"{self._stem}-{moment}.png")
        # The console is always in English, so its pictures are taken only with the English terminal's.
        if console and self._terminal.screen.seating.preferences.language == "en":
            yield _save(self._console.grab().toImage(), f"{self._stem}-console-{moment}.png")


def _save(picture: QImage, path: str) -> Path:
    if not picture.save(path):
        raise OSError(f"{path}: cannot be written")
    return Path(path)
