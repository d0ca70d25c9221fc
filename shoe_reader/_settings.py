"""The `[reader]` of a table file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, cast

import msgspec
import serial

from _livebank.settings import Parsed, between, wrong
from table_games import Card, GameSpec, SettingsError

from ._code_map import load_codes
from ._driver import MAX_BAUD, MIN_BAUD, Driver
from ._drivers import DEFAULT_PROTOCOL, SCANNER_PROTOCOL, driver_named, find_driver
from ._events import ShoeEvent
from ._play_reports import PlayReport
from ._stray import CountingDecoder


class ReaderSettings(msgspec.Struct, frozen=True, kw_only=True):
    """Which port a reader is on, and how to read it.

    Whatever needs the driver raises `SettingsError` if `protocol` names none, or names a plug-in that is broken.
    """

    port: str  # a serial device, or a pyserial URL
    protocol: Annotated[str, Parsed(lambda name: find_driver(str(name)).name)] = DEFAULT_PROTOCOL
    baud: Annotated[int, between(MIN_BAUD, MAX_BAUD)] | None = None
    codes: str = ""  # the path of a code map
    reread_seconds: Annotated[float, between(0, 10, float)] = 0.3  # a scanner's repeat within this time is one card

    @property
    def driver(self) -> Driver:
        """The driver that `protocol` names."""
        return driver_named(self.protocol)

    @property
    def baud_rate(self) -> int:
        """`baud` if it is given, or else the driver's usual rate."""
        return self.baud or self.driver.baud

    def unopened_port(self, timeout_seconds: float = 0) -> serial.Serial:
        """Return the port, set up and still closed. Raises `SettingsError` if its name cannot be used."""
        baud = self.baud_rate
        try:
            return serial.serial_for_url(self.port, baud, timeout=timeout_seconds, exclusive=True, do_not_open=True)
        except (ValueError, OSError):
            raise wrong("reader.port", self.port, "use a device path, socket://HOST:PORT or rfc2217://") from None

    def decoder(self, mark: bytes = b"") -> CountingDecoder:
        """Return a new decoder that carries on from an event's `mark`. Raises `SettingsError` for a bad code map."""
        codes = load_codes(Path(self.codes)) if self.codes and self.driver.takes_code_map else None
        decoder = self.driver.make_decoder(mark=mark, codes=codes, reread_seconds=self.reread_seconds)
        return cast(CountingDecoder, decoder)  # a plug-in's decoder comes inside a guard, which counts for it

    def plays(self, game: GameSpec) -> bool:
        """Return whether the reader's own firmware plays this game, so that a table follows it."""
        return self.driver.plays == game.engine

    def play_report(self, event: ShoeEvent, game: GameSpec) -> PlayReport | None:
        """Return what `event` says of the round, if the reader plays this game. With `None`, take it as it is."""
        read_play = self.driver.play_report
        return read_play(event) if read_play and self.plays(game) else None

    def check_carries(self, deck: Iterable[Card], game_title: str) -> None:
        """Raise `SettingsError` unless the reader, with its code map if it has one, can report all of `deck`."""
        cards = set(deck)
        if self.codes and not self.driver.takes_code_map:
            raise wrong("reader.protocol", self.protocol, f'reader.codes is for "{SCANNER_PROTOCOL}" only')
        if not self.driver.carries(cards):
            advice = f'it cannot read every card of {game_title}; use "{SCANNER_PROTOCOL}"'
            raise wrong("reader.protocol", self.protocol, advice)
        if self.codes and (missing := sorted(cards - set(load_codes(Path(self.codes)).values()))):
            raise SettingsError(f"reader.codes has no code for {' '.join(missing)}, which {game_title} deals")
