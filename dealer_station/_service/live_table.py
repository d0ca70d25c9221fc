"""A table in a running station: its clock, its broadcasts and its file. None of this is stored."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from dealer_station._record.outcomes import Finished, Outcome, SeatRound
from dealer_station._record.record import read_outcome
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import Archive, ArchiveAway
from dealer_station._table import following
from dealer_station._table.conversion import as_working, why_of
from dealer_station._table.instructions import PLAYERS_NOTICE
from dealer_station._table.setup import Setup
from dealer_station._table.state import TableState
from protocol.replies import RECENT_ROUNDS, Snapshot, Status, Update, Video
from protocol.requests import VERSION
from table_games import Event

from .best_wins import news_of_end
from .camera_watch import NO_VIDEO, CameraWatch
from .turning import Turning, turning_in, while_turning

_LOOK_BACK = 10  # times the rounds wanted, since some were void, or never played
_MOMENT_SECONDS = 0.1
_MOST_OVERTIME_SECONDS = 2
_READY_SECONDS = 2  # what is left of the betting once everyone is ready


def status_of(table: TableState, video: Video | None = None) -> Status:
    """Where the table stands, as everyone may see it."""
    carry = table.carry
    fault = table.fault
    phase = table.phase
    hold = NO_VIDEO if video and video.awaited else ""
    return Status(
        round=carry.round,
        phase=phase,
        rules=table.rules,
        draws=carry.intake.draws,
        prompt=table.prompt,
        window_ms=round(table.window_seconds * 1000),
        hold=str(PLAYERS_NOTICE[fault] if fault else hold),
        dealer=carry.dealer,
        paused=carry.paused,
        closing=carry.closing,
        last_hand=carry.shoe.last_hand and table.setup.shuffle == "cut-card",
        meter_cents=table.meter_cents,
        shown_card=carry.shoe.shown if phase == "burn" else None,
        video=video,
    )


def recent_results(archive: Archive, table_id: str, table: TableState | None) -> list[Finished]:
    """The table's latest final rounds, newest first. `table` is None for one that has never run."""
    wanted = _rounds_remembered(table) if table else RECENT_ROUNDS
    endings = (read_outcome(row).finished for row in islice(archive.round_endings(table_id), _LOOK_BACK * wanted))
    found: list[Finished] = []
    with suppress(ArchiveAway):  # the board is shorter, which is no reason not to start
        found.extend(islice((ending for ending in endings if ending and ending.outcome), wanted))
    return found


def _rounds_remembered(table: TableState) -> int:
    return max(RECENT_ROUNDS, table.game.outcomes_shown)


class LiveTable:
    """`broadcast` is given each update, to be sent once the records behind it are committed."""

    def __init__(
        self,
        config: TableConfig,
        state: TableState,
        run: str,
        sheets: ParSheets,
        recent: list[Finished],
        broadcast: Callable[[Update], None],
    ) -> None:
        self.id = config.id
        self.config = config
        self.state = state
        self.sheets = sheets
        self.run = run
        self.camera = CameraWatch()
        self.status = status_of(state, self.video(now=0))
        self.fault = state.fault
        self.seq = 0  # of the latest update in this run
        self.deadline: float | None = None  # when the table's window, or its wait for the shoe, runs out
        self.reader_detail = ""
        self.events_heard = 0
        self.is_reloading = False  # the table file has been read again, and its house edges are not yet known
        self.reload_failure = ""
        self.changed_setup: Setup | None = None  # a supervisor's, which the table has yet to be given
        self.ready_seats: set[int] = set()  # those that have finished betting in the window that is running
        self.turning: Turning | None = None
        self._recent = recent
        self._broadcast = broadcast
        self._window: object = None
        self._full_deadline: float | None = None  # while the betting has been cut short
        self._last_deadline = 0.0  # past which the deadline is not put off
        self._setup = state.setup
        self._scoreboard = self._scoreboard_now()
        self._settled_round = 0
        self._settled: dict[int, SeatRound] = {}  # that round's seats, each of which will report on it

    def begin_reload(self, config: TableConfig) -> None:
        self.config = config
        self.is_reloading = True

    def begin_change(self, setup: Setup) -> None:
        self.changed_setup = setup

    def is_unmoved_by(self, outcome: Outcome) -> bool:
        """Whether a seat's bet or decision has left the window running as it was, as all but the first and last do."""
        return self.deadline is not None and bool(self.state.bets) and not outcome.events and not outcome.finished

    def follow(self, outcome: Outcome, now: float) -> None:
        """Set the clock for where an input has left the table, and broadcast any news."""
        state = self.state
        if self.turning:
            self.finish_turning(now)
        if outcome.finished:
            self._remember(outcome.finished, outcome.seats)
        before = self.status
        self.status = status_of(state, self.video(now))
        self.fault = state.fault
        self.set_deadline(now)
        scoreboard = self._scoreboard_now()
        has_new_scoreboard = scoreboard != self._scoreboard
        if self.status == before and not outcome.events and not has_new_scoreboard:
            return
        events = list(map(as_working, outcome.events))
        is_corrected = outcome.answer is not None
        if not is_corrected:
            self._begin_turning(events, now)
        self.announce(
            now,
            events=self._shown(events),
            corrected=is_corrected,
            finished=news_of_end(outcome),
            new_setup=state.setup is not self._setup,
            scoreboard=scoreboard if has_new_scoreboard else None,
        )
        self._setup = state.setup
        self._scoreboard = scoreboard

    def _scoreboard_now(self) -> list[str]:
        """The shoe's, which is stored; or past outcomes, which are only for show. Either is oldest first."""
        if count := self.state.game.outcomes_shown:
            return [finished.outcome for finished in reversed(self._recent[:count])]
        return self.state.carry.scoreboard

    def video(self, now: float) -> Video | None:
        """Only a round's first bet ever waits for the picture, so a round that has begun is always played out."""
        if not (settings := self.config.camera):
            return None
        is_before_first_bet = self.state.phase == "betting" and not self.state.bets
        return self.camera.video(now, is_needed=settings.betting_needs_video and is_before_first_bet)

    def follow_camera(self, now: float) -> None:
        """Broadcast the status if the picture has come, gone or moved."""
        if (video := self.video(now)) != self.status.video:
            self.status = status_of(self.state, video)
            self.announce(now)

    def _begin_turning(self, events: list[Event], now: float) -> None:
        round_ = self.state.round
        seconds = self.state.setup.timing.turn_seconds
        if seconds and round_ and round_.to_turn and not self.fault:
            self.turning = turning_in(events, now + seconds)
        if self.turning:
            self._window = None
            self.deadline = None

    def finish_turning(self, now: float) -> None:
        """Show the seats the cards that were held back. Any window that follows them begins now."""
        events = self.turning.events if self.turning else []
        self.turning = None
        self.set_deadline(now)
        self.announce(now, events=events)

    def _shown(self, events: list[Event]) -> list[Event]:
        """The round's latest events, without any that are held back."""
        return events[: -len(self.turning.events)] if self.turning else events

    def _shown_status(self) -> Status:
        return while_turning(self.status) if self.turning else self.status

    def cut_betting_short(self, now: float) -> None:
        if self.deadline is not None and self.deadline > now + _READY_SECONDS:
            self._full_deadline = self.deadline
            self.deadline = now + _READY_SECONDS
            self.announce(now)

    def note_bets(self, seat: int, now: float) -> None:
        """A seat that changes its bets is not ready, so the betting has the rest of its time after all."""
        self.ready_seats.discard(seat)
        if self._full_deadline is not None:
            self.deadline = self._full_deadline
            self._full_deadline = None
            self.announce(now)

    def _remember(self, finished: Finished, seats: list[SeatRound]) -> None:
        if finished.outcome:
            self._recent = [finished, *self._recent[: _rounds_remembered(self.state) - 1]]
        if seats:
            self._settled_round = finished.round
            self._settled = {played.seat: played for played in seats}

    def set_deadline(self, now: float) -> None:
        """A window runs on for as long as it is the same one. The wait for a shoe starts again when the shoe speaks."""
        status = self.status
        seconds = following.seconds_to_wait(self.state)
        if seconds is not None:
            window: object = (status.round, self.state.carry.intake.mark, seconds)
        else:
            window = (status.round, status.phase, status.prompt, status.window_ms)
            seconds = status.window_ms / 1000 or None
        if window != self._window:
            self._window = window
            self._full_deadline = None
            self.ready_seats.clear()
            self.deadline = None if seconds is None else now + seconds
            self._last_deadline = now + (seconds or 0) + _MOST_OVERTIME_SECONDS

    def put_off_deadline(self, now: float) -> None:
        """Keep the window open for a moment more, up to a bound."""
        self.deadline = min(now + _MOMENT_SECONDS, self._last_deadline)

    def restart_window(self, now: float) -> None:
        self._window = None
        self.set_deadline(now)
        self.announce(now)

    def just_played(self, round_: int, seat: int) -> SeatRound | None:
        """A seat's part in a round, if that is the latest that was settled."""
        return self._settled.get(seat) if round_ == self._settled_round else None

    def has_player(self, seat: int) -> bool:
        """Whether the seat has bet on the open round, or played the latest that was settled."""
        return seat in self.state.bets or seat in self._settled

    def announce(self, now: float, **news: Any) -> None:
        """Broadcast the next update. `news` are its fields besides the status."""
        self.seq += 1
        self._broadcast(self._update(now, **news))

    def heartbeat(self, now: float) -> Update:
        return self._update(now, heartbeat=True)

    def _update(self, now: float, **news: Any) -> Update:
        return Update(VERSION, self.run, self.id, self.seq, self._shown_status(), self.remaining_ms(now), **news)

    def remaining_ms(self, now: float) -> int:
        """What is left of the window that is running."""
        if self.deadline is None or not self.status.window_ms:
            return 0
        return max(0, round((self.deadline - now) * 1000))

    def events(self) -> list[Event]:
        """The open round's, so far."""
        return list(self.state.round.felt.events) if self.state.round else []

    def snapshot(self, seat: int, now: float) -> Snapshot:
        """All that a seat needs in order to follow the table from now on. Seat 0 only watches."""
        state = self.state
        setup = state.setup
        sheet = self.sheets.find(setup.spec) if setup.hints and seat else None
        return Snapshot(
            name=setup.name,
            spec=setup.spec,
            status=self._shown_status(),
            remaining_ms=self.remaining_ms(now),
            events=self._shown(self.events()),
            bets=state.bets.get(seat, {}),
            actions=list(state.round.seats[seat].actions) if state.round and seat in state.bets else [],
            recent=[finished.outcome for finished in self._recent[:RECENT_ROUNDS]],
            recent_whys=[why_of(finished) for finished in self._recent[:RECENT_ROUNDS]],
            currency=setup.currency,
            notice=setup.notice,
            plays=sheet.plays if sheet else None,
            scoreboard=self._scoreboard_now(),
        )
