"""One seat at one table. It runs the seat's own copy of the game on the broadcast, and keeps in step with the station.

It has no socket and no timer: its owner hands it what arrives, and calls `tick` several times a second.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from _livebank.errors import InvariantError
from _livebank.money import MAX_CENTS
from _livebank.wording import say
from protocol import requests
from protocol._client import Courier, UnreadableReply, UnreadableUpdate
from protocol.replies import RECENT_ROUNDS, Account, Finished, Refusal, Reply, Settled, Snapshot, Status, Update
from table_games import Game, Offer, Reason, Refused, Seat, SettingsError
from table_games._engine import Felt, net_by_wager
from table_games._games import build_game
from table_games._par import Plays, best_action

SILENCE_SECONDS = 3.5
PING_SECONDS = 4.0
REJOIN_SECONDS = 5.0
AUTOPLAY_LEAD_SECONDS = 0.4
_MAX_HELD_UPDATES = 500
_IN_ROUND = ("dealing", "deciding", "result")
NEEDS_UPDATING = say("This terminal needs updating to follow this table")
_OTHER_RULES = say("This terminal's game rules differ from the station's; it needs updating")

log = logging.getLogger(__name__)


@dataclass
class PlayedRound:
    """A round that is over. `confirmed` is the station's figure for each wager, once it has given it."""

    number: int
    seat: Seat[Any] | None
    bets: dict[str, int]
    void: bool
    confirmed: dict[str, int] | None = None

    @property
    def wagers(self) -> dict[str, int]:
        return net_by_wager(self.seat.results) if self.seat and not self.void else {}


class SeatSession:
    def __init__(
        self, send: Callable[[requests.Request], None], clock: Callable[[], float] = time.monotonic, *, table: str = "1"
    ) -> None:
        self._clock = clock
        self._courier = Courier(send, clock, table)
        self.table = table
        self.in_step = False  # the controls are locked until it is
        self.trouble = ""  # why it cannot be, where that is more than silence
        self.table_name = self.notice = ""
        self.currency = "USD"
        self.game: Game[Any] | None = None
        self.plays: Plays | None = None  # the game's best decisions, where the table allows hints
        self.status: Status | None = None
        self.account: Account | None = None
        self.bets: dict[str, int] = {}  # as the station has accepted them
        self.seat: Seat[Any] | None = None  # from the close of betting until the round is final
        self.corrected = False
        self.last_round: PlayedRound | None = None
        self.recent: list[str] = []  # the latest rounds' outcomes, newest first
        self.scoreboard: list[str] = []  # this shoe's final rounds, oldest first, in the game's own code
        self.refusal: Refusal | None = None  # of the latest bet or decision
        self._run, self._seq, self._rules = "", 0, ""
        self._deadline: float | None = None
        self._heard_at = self._pinged_at = clock()
        self._held: deque[tuple[Update, float]] = deque(maxlen=_MAX_HELD_UPDATES)
        self._autoplayed: object = None
        self._joined_in: object = None  # the run, round and rules in which a snapshot was last asked for
        self._rejoin_at = float("-inf")

    @property
    def credit_cents(self) -> int:
        return self.account.credit_cents if self.account else 0

    @property
    def spendable_cents(self) -> int:
        return self.account.spendable_cents if self.account else 0

    @property
    def position(self) -> tuple[str, int]:
        """The station's run, and the latest broadcast of it that has been applied."""
        return self._run, self._seq

    @property
    def needs_updating(self) -> bool:
        """Whether the table is doing something that only a later version can follow. `trouble` then says so."""
        return self.trouble in (NEEDS_UPDATING, _OTHER_RULES)

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - self._clock())

    @property
    def unanswered(self) -> list[requests.Body]:
        """What has been sent and not yet acknowledged. A decision among it is provisional."""
        return self._courier.waiting()

    def _awaits(self, *kinds: type) -> bool:
        return any(isinstance(body, kinds) for body in self.unanswered)

    def why_no_bets(self) -> str:
        """Empty if bets can be placed now."""
        if not (self.in_step and self.status and self.account):
            return self.trouble or say("The terminal is not connected")
        if self.account.barred:
            return say(self.account.barred)
        if self._rules != self.status.rules:
            return _OTHER_RULES
        if self.status.hold and self.game and self.game.ritual.bets_wait_for_faults:
            return say("The table is held; you will get your full time again")
        return "" if self.status.phase == "betting" and not self.status.paused else say("Betting is not open")

    def offers(self) -> list[Offer]:
        deciding = self.in_step and self.status and not self.status.hold and not self._awaits(requests.Decide)
        return self.seat.offers(self.spendable_cents) if deciding and self.seat else []

    def hint(self) -> str:
        """The best answer to the open prompt, if there is one and the table allows hints."""
        if self.plays is None or not (self.seat and self.offers()):
            return ""
        return best_action(self.seat, self.plays, self.spendable_cents)

    def place_bets(self, bets: Mapping[str, int]) -> None:
        """Ask for these bets in place of any before. The answer shows in `bets` or `refusal`."""
        if (why_not := self.why_no_bets()) or not self.status:
            raise Refused(Reason.NOT_NOW, why_not)
        self.refusal = None
        self._courier.post(requests.PlaceBets(self.status.round, dict(bets), self._rules))

    def decide(self, action: str | None = None) -> None:
        """Answer the open prompt with `action`, or with autoplay's choice. One that is not allowed raises `Refused`."""
        if not (self.offers() and self.seat and self.status):
            raise Refused(Reason.NOT_NOW, "There is nothing to decide")
        choice = self.seat.check(self.seat.autoplay() if action is None else action, self.spendable_cents)
        self.refusal = None
        self._courier.post(requests.Decide(self.status.round, self.status.prompt, choice.text, autoplay=action is None))

    def tick(self) -> None:
        if self._clock() - self._heard_at > SILENCE_SECONDS:
            self.in_step = False
        self._courier.tick()
        if (self.in_step or self.needs_updating) and self._clock() - self._pinged_at >= PING_SECONDS:
            self._pinged_at = self._clock()
            self._courier.send_once(requests.Ping())
        left, status = self.seconds_left, self.status
        due = status and left is not None and left <= min(AUTOPLAY_LEAD_SECONDS, status.window_ms / 4000)
        if status and due and self.offers() and self._autoplayed != (status.round, status.prompt):
            self._autoplayed = (status.round, status.prompt)
            self.decide()

    def receive(self, message: Reply | Update) -> None:
        if isinstance(message, Reply):
            self._take_reply(message)
        elif message.halted:
            self.in_step, self.trouble = False, say("Play has stopped")
        elif isinstance(message, UnreadableUpdate) or message.v != requests.VERSION:
            if message.table in (self.table, ""):
                self._lock(NEEDS_UPDATING)
        elif message.table == self.table:
            self._heard_at = self._clock()
            self._held.append((message, self._clock()))
        # The two sockets are not ordered, so the table's news waits for any reply that it might have overtaken.
        while self._held and not self._awaits(requests.Join, requests.PlaceBets, requests.Decide):
            self._follow(*self._held.popleft())

    def _take_reply(self, reply: Reply) -> None:
        if reply.account and (not self.account or reply.account.as_of >= self.account.as_of):
            self.account = reply.account
        match self._courier.answered_by(reply):
            case requests.Join() if isinstance(reply, UnreadableReply):
                self._join_failed(NEEDS_UPDATING)
            case requests.PlaceBets() | requests.Decide() if isinstance(reply, UnreadableReply) and not reply.refusal:
                self._resync()  # a snapshot says whether the station took it
            case requests.PlaceBets() | requests.Decide() if reply.refusal:
                self.refusal = reply.refusal
            case requests.PlaceBets(bets=bets) if self.game:
                self.bets = self.game.check_bets(bets)
            case requests.Decide(action=action) if self.seat:
                self.seat.decide(action, MAX_CENTS)
            case requests.Join() if isinstance(reply.answer, Snapshot):
                self._catch_up(reply, reply.answer)
            case requests.Join():
                self._join_failed(reply.refusal.message if reply.refusal else NEEDS_UPDATING)
            case requests.Report() as report if isinstance(reply.answer, Settled):
                if self.last_round and self.last_round.number == report.round:
                    self.last_round.confirmed = reply.answer.wagers
                if reply.answer.wagers != report.wagers:
                    log.warning("Round %d: the station's result differs from this terminal's", report.round)
                    self._resync()

    def _catch_up(self, reply: Reply, snapshot: Snapshot) -> None:
        self.table_name = snapshot.name
        self.currency = snapshot.currency
        if snapshot.spec.fingerprint() != snapshot.status.rules:
            self._leave_game(_OTHER_RULES)
            return
        try:
            if not self.game or self.game.spec != snapshot.spec:
                self.game = build_game(snapshot.spec)
        except (SettingsError, ValueError):
            self._leave_game(NEEDS_UPDATING)
            return
        self._rules = snapshot.status.rules
        try:
            in_round = snapshot.status.phase in _IN_ROUND
            self.seat = self.game.replay(snapshot.bets, snapshot.events, snapshot.actions) if in_round else None
        except (SettingsError, ValueError, Refused, InvariantError) as error:
            self._join_failed(f"This terminal cannot follow the game: {error}")
            return
        self.bets = dict(snapshot.bets)
        self.recent = list(snapshot.recent)
        self.notice = snapshot.notice
        self.plays = snapshot.plays
        self._rejoin_at = float("-inf")
        self.scoreboard = list(snapshot.scoreboard)
        if not self.status or self.status.round != snapshot.status.round:
            # What is remembered of earlier rounds may no longer be the latest news.
            self.last_round, self.refusal, self.corrected = None, None, False
        self._run, self._seq = reply.run, reply.seq
        self._stand_at(snapshot.status, snapshot.remaining_ms, self._clock())
        self.in_step, self.trouble = True, ""
        news = [held for held in self._held if held[0].run == reply.run and held[0].seq > reply.seq]
        self._held.clear()
        self._held += news

    def _follow(self, update: Update, arrived: float) -> None:
        if not self.in_step or update.run != self._run or update.seq > self._seq + (not update.heartbeat):
            self._rejoin(update)
        elif update.heartbeat and update.seq == self._seq:
            self._stand_at(update.status, update.remaining_ms, arrived)
        elif update.seq > self._seq and self.game and self.status:
            try:
                self._show(self.game, update)
            except (Refused, InvariantError) as error:
                log.error("Round %d: %s", self.status.round, error)
                self._resync()
                return
            if update.new_setup:
                self._resync()
            if self.account and update.refresh_seat == self.account.seat:
                self._courier.post(requests.Ping())
            self._seq = update.seq
            self._stand_at(update.status, update.remaining_ms, arrived)

    def _show(self, game: Game[Any], update: Update) -> None:
        if update.corrected and self.seat:
            self.seat, self.corrected = game.replay(self.bets, update.events, self.seat.actions), True
        elif update.events or update.status.phase in _IN_ROUND:
            self.seat = self.seat or game.seat(self.bets, Felt())
            for event in update.events:
                self.seat.felt.show(event)
        if update.scoreboard is not None:
            self.scoreboard = list(update.scoreboard)
        if update.finished:
            self._finish(update.finished)

    def _finish(self, finished: Finished) -> None:
        self.last_round = played = PlayedRound(finished.round, self.seat, self.bets, finished.void)
        self.seat, self.bets, self.refusal, self.corrected = None, {}, None, False
        if finished.outcome:
            self.recent = [finished.outcome, *self.recent[: RECENT_ROUNDS - 1]]
        if played.bets:
            self._courier.post(requests.Ping() if played.void else requests.Report(played.number, played.wagers))

    def _stand_at(self, status: Status, remaining_ms: int, when: float) -> None:
        self.status = status
        self._deadline = when + remaining_ms / 1000 if status.window_ms else None

    def _lock(self, trouble: str) -> None:
        self.in_step = False
        self.trouble = trouble
        self._held.clear()

    def _join_failed(self, trouble: str) -> None:
        self._lock(trouble)
        self._rejoin_at = self._clock() + REJOIN_SECONDS

    def _leave_game(self, trouble: str) -> None:
        """The table has gone on to a game that this version cannot play, so the last one must not stay on show."""
        self.game = self.status = self.seat = self.last_round = None
        self.bets = {}
        self._join_failed(trouble)

    def _rejoin(self, update: Update) -> None:
        """Ask for a snapshot. If the last was of no use, first wait for another round or game, or `REJOIN_SECONDS`."""
        moment = (update.run, update.status.round, update.status.rules)
        if moment != self._joined_in or self._clock() >= self._rejoin_at:
            self._joined_in = moment
            self._resync()

    def _resync(self) -> None:
        self.in_step = False
        if not self._awaits(requests.Join):
            self._courier.post(requests.Join())
