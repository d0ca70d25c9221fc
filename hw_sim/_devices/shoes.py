"""The two things that a harness can draw cards from: a simulated shoe, and a real one with a tester at it."""

import sys
from collections import deque
from typing import Protocol

from shoe_reader import ProtocolName, ReaderSettings
from table_games import Card, GameSpec, SettingsError

from .baccarat_twin import BaccaratTwin
from .cables import Cable
from .twins import Twin, twin_of


class Shoe(Protocol):
    port: str
    patience_seconds: float  # how long the station may take to hear of a card
    plays_the_game: bool  # it withholds each face until the round is dealt, and then gives the result too

    @property
    def round_is_dealt(self) -> bool:
        """Whether a shoe that plays the game has all its round's cards, and waits for `finish`."""

    @property
    def in_round(self) -> bool:
        """Whether a shoe that plays the game has cards out whose faces it has yet to give."""

    def draw(self, card: Card) -> None: ...

    def draw_unread(self, card: Card) -> None: ...

    def draw_unreported(self, card: Card) -> None: ...

    def finish(self, *, keep_overdrawn: bool = False) -> None:
        """Have a shoe that plays the game give its faces and result. An overdrawn card is cancelled or kept."""

    def load(self, *, burn: bool) -> None:
        """Shuffled cards go in. `burn` says whether the table begins them with one."""

    def restart(self) -> None: ...

    def make_noise(self) -> None: ...

    def unplug(self) -> None: ...

    def plug(self) -> None: ...

    def close(self) -> None: ...


class SimulatedShoe:
    """Given the table's `game`, it plays that game itself if the real reader would."""

    patience_seconds = 30.0

    def __init__(self, protocol: ProtocolName, cable: Cable, game: GameSpec | None = None) -> None:
        self.cable = cable
        self.port = cable.port
        self.plays_the_game = game is not None and ReaderSettings(port=cable.port, protocol=protocol).plays(game)
        self.twin: Twin = BaccaratTwin() if self.plays_the_game else twin_of(protocol)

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

    def draw_cut_card(self) -> None:
        self.cable.write(self.twin.cut_card())

    def finish(self, *, keep_overdrawn: bool = False) -> None:
        self.cable.write(self.twin.finish(keep_overdrawn=keep_overdrawn))

    def load(self, *, burn: bool) -> None:
        self.cable.write(self.twin.new_shoe(burn=burn))

    def restart(self) -> None:
        self.cable.write(self.twin.restart())

    def make_noise(self) -> None:
        self.cable.write(self.twin.noise)

    def unplug(self) -> None:
        self.cable.unplug()

    def plug(self) -> None:
        self.cable.plug()

    close = unplug


class PhysicalShoe:
    """Tells the tester what to do, on standard error. `asked` is what the reader should report, oldest first."""

    patience_seconds = 300.0

    def __init__(self, port: str, plays_the_game: bool = False) -> None:
        self.port = port
        self.plays_the_game = plays_the_game
        self.asked: deque[Card | None] = deque()  # `None` is a card that should not be read
        self._model = BaccaratTwin() if plays_the_game else twin_of("line")  # where the real shoe should have got to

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

    def restart(self) -> None:
        self._model.restart()
        self._ask("Restart the shoe")

    def make_noise(self) -> None:
        raise SettingsError("noise can be made on a simulated shoe only")

    def unplug(self) -> None:
        self._ask("Unplug the reader")

    def plug(self) -> None:
        self._ask("Plug the reader in")

    def close(self) -> None:
        """The station holds the port, so there is nothing to let go of."""
