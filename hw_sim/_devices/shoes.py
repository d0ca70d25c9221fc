"""The two things that a harness can draw cards from: a simulated shoe, and a real one with a tester at it."""

import sys
from collections import deque
from contextlib import suppress
from typing import Protocol

from shoe_reader import ReaderSettings
from table_games import Card, GameSpec, SettingsError

from .baccarat_twin import BaccaratTwin
from .cables import Cable
from .catalogue import twin_of
from .twin import Twin
from .twins import LineTwin


class CardSource(Protocol):
    """What a harness draws cards from, whether it is simulated or real."""

    port: str
    patience_seconds: float  # how long the station may take to hear of a card
    plays_the_game: bool  # it withholds each face until the round is dealt, and then gives the result too

    @property
    def round_is_dealt(self) -> bool:
        """Whether a shoe that plays the game has all its round's cards, and waits for `finish`."""

    @property
    def in_round(self) -> bool:
        """Whether a shoe that plays the game has cards out whose faces it has yet to give."""

    def draw(self, card: Card) -> None:
        """Draw a card past the reader."""

    def draw_unread(self, card: Card) -> None:
        """Draw a card that the reader cannot read."""

    def draw_unreported(self, card: Card) -> None:
        """Draw a card whose report never reaches the station."""

    def finish(self, *, keep_overdrawn: bool = False) -> None:
        """Have a shoe that plays the game give its faces and result. An overdrawn card is cancelled or kept."""

    def load(self, *, burn: bool) -> None:
        """Put shuffled cards in. `burn` says whether the table begins them with one."""

    def restart(self) -> bool:
        """Switch the reader off and on, and return whether it is known to report that."""

    def make_noise(self) -> None:
        """Send stray bytes. A real shoe raises `SettingsError`."""

    def unplug(self) -> None:
        """Unplug the reader."""

    def plug(self) -> None:
        """Plug the reader in again."""

    def close(self) -> None:
        """Let go of the port."""


class SimulatedShoe:
    """A `CardSource` that is a twin on a cable. Given the table's `game`, it plays it if the real reader would.

    Raises `SettingsError`, and unplugs the cable, if the reader has no twin.
    """

    patience_seconds = 30.0

    def __init__(self, protocol: str, cable: Cable, game: GameSpec | None = None) -> None:
        self.cable = cable
        self.port = cable.port
        reader = ReaderSettings(port=cable.port, protocol=protocol)
        self.driver = reader.driver
        self.plays_the_game = game is not None and reader.plays(game)
        try:
            self.twin: Twin = twin_of(self.driver.name, self.driver.plays if self.plays_the_game else "")
        except SettingsError:
            cable.unplug()
            raise

    @property
    def round_is_dealt(self) -> bool:
        return self.twin.round_is_dealt

    @property
    def in_round(self) -> bool:
        return self.twin.in_round

    def draw(self, card: Card) -> None:
        self.cable.write(self.twin.card(card))

    def draw_unread(self, card: Card) -> None:
        self.cable.write(self.twin.unread())

    def draw_unreported(self, card: Card) -> None:
        self.twin.card(card)  # a reader that numbers its reports uses up a number

    def draw_cut_card(self) -> bool:
        """Draw the cut card, and return whether the reader reported it."""
        report = self.twin.cut_card()
        self.cable.write(report)
        return bool(report)

    def finish(self, *, keep_overdrawn: bool = False) -> None:
        self.cable.write(self.twin.finish(keep_overdrawn=keep_overdrawn))

    def load(self, *, burn: bool) -> None:
        self.cable.write(self.twin.new_shoe(burn=burn))

    def restart(self) -> bool:
        report = self.twin.restart()
        self.cable.write(report)
        return bool(report)

    def make_noise(self) -> None:
        self.cable.write(self.twin.noise)

    def unplug(self) -> None:
        self.cable.unplug()

    def plug(self) -> None:
        self.cable.plug()

    close = unplug


class PhysicalShoe:
    """A real shoe, whose tester is prompted on standard error. `asked` is what it should report, oldest first."""

    patience_seconds = 300.0

    def __init__(self, port: str, reader: ReaderSettings, game: GameSpec) -> None:
        self.port = port
        self.plays_the_game = reader.plays(game)
        self._reports_restart = False
        with suppress(SettingsError):  # a real reader needs no twin
            self._reports_restart = bool(twin_of(reader.protocol).restart())
        self.asked: deque[Card | None] = deque()  # `None` is a card that should not be read
        # Where the real shoe should have got to. Its bytes go nowhere.
        self._model = BaccaratTwin() if self.plays_the_game else LineTwin()

    @property
    def round_is_dealt(self) -> bool:
        return self._model.round_is_dealt

    @property
    def in_round(self) -> bool:
        return self._model.in_round

    def _ask(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def draw(self, card: Card) -> None:
        self._model.card(card)
        self.asked.append(card)
        self._ask(f"Draw {card}")

    def draw_unread(self, card: Card) -> None:
        if not self.plays_the_game:
            self.asked.append(None)
        self._ask(f"Draw {card} with its marking covered")

    def draw_unreported(self, card: Card) -> None:
        self._ask(f"Take {card} without passing the reader")

    def finish(self, *, keep_overdrawn: bool = False) -> None:
        if self._model.finish(keep_overdrawn=keep_overdrawn):
            self._ask("Have the shoe give its result" + (", and keep the overdrawn card" if keep_overdrawn else ""))

    def load(self, *, burn: bool) -> None:
        if self._model.new_shoe(burn=burn):
            self._ask("Restart the shoe" + (", and set it to burn" if burn else ""))

    def restart(self) -> bool:
        self._model.restart()
        self._ask("Restart the shoe")
        return self._reports_restart

    def make_noise(self) -> None:
        raise SettingsError("noise can be made on a simulated shoe only")

    def unplug(self) -> None:
        self._ask("Unplug the reader")

    def plug(self) -> None:
        self._ask("Plug the reader in")

    def close(self) -> None:
        """The station holds the port, so there is nothing to let go of."""
