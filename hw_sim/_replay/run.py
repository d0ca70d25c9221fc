"""Writes a capture to a serial device a report at a time, and checks the station's books at the end."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from dealer_station._harness_door import BadRecord, audit, table_from
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Bank, harness_table
from hw_sim._harness.journal import JournalReader
from hw_sim._harness.ledger_check import ledger_differences
from shoe_reader import ReaderSettings
from shoe_reader._capture import load_capture
from table_games import GameSpec, SettingsError, load_game

from .people import People
from .recorded import RecordedRound, RecordedRounds
from .reports import CapturedReport, reports_in

_BYTES_A_WRITE = 1024  # well within what a pseudo-terminal holds


class BooksDiffer(RuntimeError):
    """The ledger, the terminals and the audit do not all agree."""


@dataclass(frozen=True)
class Replay:
    """The command's options. An empty `protocol` is the recording's. With `new_shoe` it begins with a burn."""

    capture: Path
    game: str
    protocol: str = ""
    codes: Path | None = None
    new_shoe: bool = False
    real_time: bool = False
    data: Path | None = None


def play(replay: Replay, tell: Callable[[str], None]) -> Iterator[RecordedRound]:
    """Give each round as it ends, and `tell` a line for each fault.

    Raises `SettingsError` for a capture that cannot be played, and at the end `BooksDiffer` if they do.
    """
    capture = load_capture(replay.capture)
    protocol = replay.protocol or (capture.header.protocol if capture.header else "")
    if not protocol:
        raise SettingsError(f"{replay.capture}: a raw capture does not say what sent it; give --protocol")
    if replay.data and replay.data.exists() and any(replay.data.iterdir()):
        raise SettingsError(f"{replay.data}: is not empty; name a new folder for the replay's test money")
    table = _table(replay, protocol)
    config = table_from(harness_table(table))
    reader = config.reader if capture.header else replace(config.reader, reread_seconds=0)
    reports = list(reports_in(capture.pieces, reader))
    if not any(report.data for report in reports):
        raise SettingsError(f"{replay.capture}: holds no report of the {protocol} protocol; check --protocol")
    with Bank(table, data=replay.data) as bank:
        yield from _Replayer(bank, reader, tell).play(reports, replay.real_time)


def _table(replay: Replay, protocol: str) -> dict[str, Any]:
    """The table file's keys. Unless the capture begins with a new shoe, each round is held to a full one."""
    reader = {"protocol": protocol, "codes": str(replay.codes.absolute()) if replay.codes else ""}
    shoe: dict[str, Any] = {"penetration": 0.95}
    if load_game(replay.game).spec.shuffle == "cut-card" and not replay.new_shoe:
        shoe["shuffle"] = "continuous"
    return {"game": replay.game, "reader": reader, "shoe": shoe}


class _Replayer:
    def __init__(self, bank: Bank, reader: ReaderSettings, tell: Callable[[str], None]) -> None:
        self._bank = bank
        self._reader = reader
        self._cable = cast(SimulatedShoe, bank.shoe).cable
        self._recorded = RecordedRounds(JournalReader(bank.folder, bank.rig.id), bank.game)
        self._people = People(bank, tell)
        self._differences: list[str] = []

    def play(self, reports: list[CapturedReport], real_time: bool) -> Iterator[RecordedRound]:
        began = time.monotonic()
        self._people.work()
        for report in reports:
            if real_time and report.seconds:
                self._wait_until(began + report.seconds)
            if _brings_card(report, self._reader, self._bank.game.spec):
                self._people.take_bets()
            if report.data:
                self._write(report)
            else:
                self._set_link(up=report.events[0].event == "connected")
            self._people.work(report.events)
            yield from self._ended_rounds()
        self._people.end()
        yield from self._ended_rounds()
        self._check_books()

    def _ended_rounds(self) -> Iterator[RecordedRound]:
        for ended in self._recorded.newly_ended():
            for seat, terminal in self._bank.terminals.items():
                played = terminal.last_round
                if played and played.wagers and played.wagers != played.confirmed:
                    self._differences.append(f"round {ended.number}: seat {seat}'s result is not the station's")
            yield ended

    def _check_books(self) -> None:
        self._differences += ledger_differences(self._bank)
        try:
            audit(self._bank.folder, lambda *_: None)
        except BadRecord as bad:
            self._differences.append(f"verify: {bad}")
        if self._differences:
            raise BooksDiffer("; ".join(self._differences))

    def _wait_until(self, moment: float) -> None:
        self._bank.wait(lambda: time.monotonic() >= moment, seconds=moment - time.monotonic() + 1)

    def _write(self, report: CapturedReport) -> None:
        bank = self._bank
        self._set_link(up=True)
        heard = bank.look().reader.heard + len(report.events)
        for start in range(0, len(report.data), _BYTES_A_WRITE):
            self._cable.write(report.data[start : start + _BYTES_A_WRITE])
        bank.wait(lambda: bank.look().reader.heard >= heard, "the station to hear a report")

    def _set_link(self, *, up: bool) -> None:
        bank = self._bank
        if bank.look().reader.up != up:
            (self._cable.plug if up else self._cable.unplug)()
            bank.wait(lambda: bank.look().reader.up == up, "the reader's link")


def _brings_card(report: CapturedReport, reader: ReaderSettings, game: GameSpec) -> bool:
    """Whether it is of a round's card, so that the bets must be down before it."""
    for event in report.events:
        if told := reader.play_report(event, game):
            return told.kind in ("drawn", "used_again", "face")
        if event.event in ("card", "unread"):
            return True
    return False
