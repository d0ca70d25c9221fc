"""Stands between a plug-in's code and the station, so that a bug in it holds the table and stops nothing.

| The plug-in                          | The station hears                                 |
|--------------------------------------|---------------------------------------------------|
| raises, or returns what is no event  | a lost report, and an alarm                       |
| reports a card that it cannot carry  | an unread card in that card's place, and an alarm |
| gives a play report that cannot be   | an error of the shoe's                            |

An alarm names only an exception's type, since its message may quote a hole card.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

import msgspec

from table_games import Card, SettingsError

from ._driver import Driver, game_played_by
from ._events import Decoder, ShoeEvent
from ._play_reports import PlayReport
from ._stray import StrayBytes

T = TypeVar("T")

PLUG_IN_FAILURES = (Exception, SystemExit)  # `sys.exit` would end the port's thread without a word

_KINDS_WITH_A_PLACE = ("drawn", "face", "used_again")


def guarded(driver: Driver) -> Driver:
    """The same driver, with its decoders and its play reports checked."""
    game = game_played_by(driver)
    places = [deal.place for deal in game.possible_deals] if game else []
    return replace(
        driver,
        make_decoder=partial(_GuardedDecoder, driver),
        play_report=partial(_checked_play_report, driver, places) if game else None,
    )


class _GuardedDecoder:
    """Wraps a plug-in's decoder. Raises `SettingsError` if that cannot be made, and after that never raises."""

    def __init__(self, driver: Driver, *, mark: bytes, codes: Mapping[str, Card] | None, reread_seconds: float) -> None:
        self._driver = driver
        self._make_decoder = partial(driver.make_decoder, codes=codes, reread_seconds=reread_seconds)
        self._mark = mark
        self._stray = StrayBytes()
        self._has_reported = False
        try:
            self._decoder: Decoder | None = self._make_decoder(mark=mark)
        except PLUG_IN_FAILURES as error:
            raise SettingsError(f"the {driver.name} plug-in's make_decoder raised {type(error).__name__}") from None
        if not callable(getattr(self._decoder, "feed", None)):
            raise SettingsError(f"the {driver.name} plug-in's make_decoder returned something with no feed method")

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        try:
            if self._decoder is None:
                self._decoder = self._make_decoder(mark=self._mark)
            events = _checked_copy(self._decoder.feed(data, now), list[ShoeEvent])
            self._count_stray_bytes(data, events)
        except PLUG_IN_FAILURES as error:
            self._decoder = None  # it may still hold the bytes that broke it, so the next read gets a new one
            return [ShoeEvent("gap", detail="a read was not decoded"), self._alarm(f"failed ({type(error).__name__})")]
        return [safe for event in events for safe in self._made_safe(event)]

    def stray_bytes(self) -> StrayBytes:
        return self._stray

    def _count_stray_bytes(self, data: bytes, events: list[ShoeEvent]) -> None:
        """A decoder that keeps no count is taken to understand nothing until its first event, and then everything."""
        if take_stray_bytes := getattr(self._decoder, "take_stray_bytes", None):
            self._stray = self._stray.plus(take_stray_bytes())
        elif events or self._has_reported:
            self._has_reported = True
            self._stray = StrayBytes()
        else:
            self._stray = self._stray.plus(data)

    def _made_safe(self, event: ShoeEvent) -> list[ShoeEvent]:
        self._mark = event.mark or self._mark
        if event.event in ("connected", "disconnected"):
            return [self._alarm(f"reported {event.event}, which only the port may")]
        if event.card in self._driver.cards or (event.card is None and event.event != "card"):
            return [event]
        alarm = self._alarm("gave a card that does not exist")
        if event.event in ("card", "unread"):
            return [ShoeEvent("unread", detail=alarm.detail), alarm]
        return [alarm]

    def _alarm(self, what: str) -> ShoeEvent:
        return ShoeEvent("alarm", detail=f"the {self._driver.name} decoder {what}")


def _checked_play_report(driver: Driver, places: list[str], event: ShoeEvent) -> PlayReport | None:
    """`places` has a place's name once for each card that it can take."""
    try:
        given = driver.play_report(event) if driver.play_report and event.mark else None
        report = None if given is None else _checked_copy(given, PlayReport)
    except PLUG_IN_FAILURES as error:
        return PlayReport("error", detail=f"the {driver.name} driver failed ({type(error).__name__})")
    if report is None:
        return None
    needs_place = bool(report.place) or report.kind in _KINDS_WITH_A_PLACE
    if needs_place and not 0 <= report.index < places.count(report.place):
        return PlayReport("error", detail=f"the {driver.name} driver gave a position that does not exist")
    if report.to_burn < 0 or (report.card is not None and report.card not in driver.cards):
        return PlayReport("error", detail=f"the {driver.name} driver gave a card that does not exist")
    return report


def _checked_copy(value: object, kind: type[T]) -> T:
    """Raises unless `value` is a `kind` that can be stored. msgspec checks fields only when it decodes."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind)
