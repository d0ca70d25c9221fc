"""A table in a running station: its recovery from the journal, its clock, and what it tells the floor."""

from bisect import bisect_left
from operator import attrgetter
from typing import Any

from msgspec.msgpack import encode

from _livebank.errors import InvariantError
from dealer_station._records import Outcome, SeatRound, TableInput
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage.store import Store
from dealer_station._table import following, machine
from dealer_station._table.play import Carry, Play
from protocol.replies import Snapshot, Update
from protocol.requests import VERSION
from table_games import Event
from table_games._par import Plays


class RunningTable:
    def __init__(self, config: TableConfig, store: Store, run: str) -> None:
        self.config, self._run = config, run
        setup, carry, entries = store.latest_round(config.id) or (config.setup, Carry(), ())
        self.play = Play(config.id, setup, carry)
        for entry, outcome in entries:
            if outcome.refusal or not isinstance(entry.body, TableInput):
                continue
            if encode(machine.apply(self.play, entry)) != encode(outcome):
                raise InvariantError(
                    f"round {carry.round} does not replay as it was recorded; finish it with the version that began it"
                )
        self.status, self.fault = machine.status_of(self.play), self.play.fault
        self.seq = 0
        self.settled: tuple[int, list[SeatRound]] = 0, []  # the latest final round, on which every terminal reports
        self.deadline: float | None = None
        self.reader_detail = self.reload_failure = ""
        self.events_heard = 0
        self.reloading = False  # the table file has been read again, and its house edges are not yet known
        self._window: object = None
        self._setup = self.play.setup
        self._scoreboard = self.play.carry.scoreboard

    def after(self, outcome: Outcome, now: float) -> Update | None:
        """Set the clock for where an input has left the table, and give the broadcast, if there is news."""
        if outcome.seats and outcome.finished:
            self.settled = outcome.finished.round, outcome.seats
        before, self.status, self.fault = self.status, machine.status_of(self.play), self.play.fault
        self._set_deadline(now)
        scoreboard = self.play.carry.scoreboard if self.play.carry.scoreboard != self._scoreboard else None
        self._scoreboard = self.play.carry.scoreboard
        if self.status == before and not outcome.events and scoreboard is None:
            return None
        changed, self._setup = self._setup is not self.play.setup, self.play.setup
        news = {"events": outcome.events, "corrected": bool(outcome.answer), "finished": outcome.finished}
        return self.announce(now, new_setup=changed, scoreboard=scoreboard, **news)

    def _set_deadline(self, now: float) -> None:
        """A window runs on for as long as it is the same one. The wait for a shoe starts again when the shoe speaks."""
        status = self.status
        seconds = following.seconds_to_wait(self.play)
        if seconds is not None:
            window: object = (status.round, self.play.carry.intake.mark, seconds)
        else:
            window = (status.round, status.phase, status.prompt, status.window_ms)
            seconds = status.window_ms / 1000 or None
        if window != self._window:
            self._window = window
            self.deadline = None if seconds is None else now + seconds

    def just_played(self, round_: int, seat: int) -> SeatRound | None:
        seats = self.settled[1] if round_ == self.settled[0] else []
        at = bisect_left(seats, seat, key=attrgetter("seat"))
        return seats[at] if at < len(seats) and seats[at].seat == seat else None

    def announce(self, now: float, **news: Any) -> Update:
        self.seq += 1
        return self.update(now, **news)

    def update(self, now: float, **news: Any) -> Update:
        return Update(VERSION, self._run, self.config.id, self.seq, self.status, self.remaining_ms(now), **news)

    def remaining_ms(self, now: float) -> int:
        if self.deadline is None or not self.status.window_ms:
            return 0
        return max(0, round((self.deadline - now) * 1000))

    def events(self) -> list[Event]:
        return list(self.play.round.felt.events) if self.play.round else []

    def snapshot(self, seat: int, now: float, plays: Plays | None) -> Snapshot:
        play = self.play
        actions = list(play.round.seats[seat].actions) if play.round and seat in play.bets else []
        bets, left_ms = play.bets.get(seat, {}), self.remaining_ms(now)
        name, recent = play.setup.name, play.carry.recent
        return Snapshot(
            name,
            play.setup.spec,
            self.status,
            left_ms,
            self.events(),
            bets,
            actions,
            recent,
            play.setup.currency,
            play.setup.notice,
            plays,
            play.carry.scoreboard,
        )
