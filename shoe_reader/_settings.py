"""The `[reader]` of a table file: which port, which protocol, and which cards it can carry."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import serial

from _livebank.cards import STANDARD_DECK
from _livebank.settings import between, wrong
from table_games import Card, GameSpec, SettingsError

from . import _angel_eye
from ._angel_eye import AngelEyeDecoder
from ._bee import BeeDecoder
from ._events import ShoeEvent
from ._line import LineDecoder, load_codes
from ._play_reports import PlayReport
from ._stray import CountingDecoder

ProtocolName = Literal["bee", "angel-eye", "line"]


class ReaderSettings(msgspec.Struct, frozen=True, kw_only=True):
    port: str
    protocol: ProtocolName = "bee"
    baud: Annotated[int, between(300, 921600)] | None = None
    codes: str = ""  # the path of a `line` code map
    reread_seconds: Annotated[float, between(0, 10, float)] = 0.3

    @property
    def baud_rate(self) -> int:
        return self.baud or (4800 if self.protocol == "angel-eye" else 9600)

    def unopened_port(self, timeout_seconds: float = 0) -> serial.Serial:
        try:
            return serial.serial_for_url(
                self.port, self.baud_rate, timeout=timeout_seconds, exclusive=True, do_not_open=True
            )
        except (ValueError, OSError):
            raise wrong("reader.port", self.port, "use a device path, socket://HOST:PORT or rfc2217://") from None

    def decoder(self, mark: bytes = b"") -> CountingDecoder:
        if self.protocol == "line":
            return LineDecoder(load_codes(Path(self.codes)) if self.codes else None, self.reread_seconds)
        return AngelEyeDecoder(mark) if self.protocol == "angel-eye" else BeeDecoder()

    def plays(self, game: GameSpec) -> bool:
        """Whether the reader's own firmware plays this game, so that a table follows it."""
        return self.protocol == "angel-eye" and game.engine == _angel_eye.PLAYS

    def play_report(self, event: ShoeEvent, game: GameSpec) -> PlayReport | None:
        """What `event` says of the round, if the reader plays this game. With `None`, take the event as it is."""
        return _angel_eye.play_report(event) if self.plays(game) else None

    def check_carries(self, deck: Iterable[Card], game_title: str) -> None:
        if self.protocol != "line":
            if self.codes:
                raise wrong("reader.protocol", self.protocol, 'reader.codes is for "line" only')
            if default_protocol(deck) == "line":
                raise wrong("reader.protocol", self.protocol, f'it cannot read every card of {game_title}; use "line"')
        elif self.codes and (missing := sorted(set(deck) - set(load_codes(Path(self.codes)).values()))):
            raise SettingsError(f"reader.codes has no code for {' '.join(missing)}, which {game_title} deals")


def default_protocol(deck: Iterable[Card]) -> ProtocolName:
    """Only a barcode scanner can carry the joker and roulette's cards."""
    return "bee" if set(deck) <= set(STANDARD_DECK) else "line"
