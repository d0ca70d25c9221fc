"""One seat's session at one table."""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping

from _livebank.errors import InvariantError
from _livebank.money import MAX_CENTS
from _livebank.wording import say
from protocol import requests
from protocol._client import Courier, UnreadableReply, UnreadableUpdate
from protocol.replies import Reply, Settled, Snapshot, Status, Update
from table_games import Offer, Reason, Refused
from table_games._par import best_action

from .seat_state import NEEDS_UPDATING, OTHER_RULES, CannotFollow, PlayedRound, SeatState

SILENCE_SECONDS = 3.5
PING_SECONDS = 4.0
REJOIN_SECONDS = 5.0
AUTOPLAY_LEAD_SECONDS = 0.4
_MAX_HELD_UPDATES = 500

log = logging.getLogger(__name__)


class SeatSession(SeatState):
    """Plays one seat at one table, and keeps in step with the station.

    It runs its own copy of the game on the station's broadcast, so it knows the seat's hands, offers and results
    without asking. After a missed update, a restart of the station or a silence, it locks and asks for a snapshot.

    What it knows is in the attributes of its base, `SeatState`, such as `game`, `status`, `bets` and `seat`.

    It has no socket and no timer. Its owner passes every reply and update to `receive`, and calls `tick` several times
    a second. It calls `send` with each request, and again until that is answered. `clock` gives the time in seconds,
    and `table` is the table's id. It is not safe to use from two threads.
    """

    def __init__(
        self, send: Callable[[requests.Request], None], clock: Callable[[], float] = time.monotonic, *, table: str = "1"
    ) -> None:
        super().__init__(table)
        self.in_step = False
        """Whether the session is up to date with the station. Until it is, it can neither bet nor decide."""
        self.trouble = ""
        """Why it is not in step, if there is more to say than that the station is silent."""
        self._clock = clock
        self._courier = Courier(send, clock, table)
        self._run = ""
        self._seq = 0
        self._deadline: float | None = None
        self._heard_at = clock()
        self._pinged_at = clock()
        # Updates that have not been applied yet, each with the time at which it arrived.
        self._held: deque[tuple[Update, float]] = deque(maxlen=_MAX_HELD_UPDATES)
        self._autoplayed: object = None  # the round and prompt that autoplay last answered
        self._joined_in: object = None  # the run, round and rules in which a snapshot was last asked for
        self._rejoin_at = float("-inf")

    @property
    def position(self) -> tuple[str, int]:
        """The id of the station's run, and the sequence number of the latest update that has been applied."""
        return self._run, self._seq

    @property
    def needs_updating(self) -> bool:
        """Whether the table is doing something that only a later version can follow. `trouble` then says so."""
        return self.trouble in (NEEDS_UPDATING, OTHER_RULES)

    @property
    def seconds_left(self) -> float | None:
        """The time until the betting, the prompt or the result's pause ends. None if no clock is running."""
        return None if self._deadline is None else max(0.0, self._deadline - self._clock())

    @property
    def unanswered(self) -> list[requests.Body]:
        """The requests that have been sent and not yet answered. A bet or decision among them may yet be refused."""
        return self._courier.waiting()

    def _awaits(self, *kinds: type) -> bool:
        return any(isinstance(body, kinds) for body in self.unanswered)

    def why_no_bets(self) -> str:
        """Returns why `place_bets` would raise now, in words for the player, or an empty string if it would not."""
        if not (self.in_step and self.status and self.account):
            return self.trouble or say("The terminal is not connected")
        if self.account.barred:
            return say(self.account.barred)
        if self._rules != self.status.rules:
            return OTHER_RULES
        if self.status.video and self.status.video.awaited:
            return say(self.status.hold)
        if self.status.hold and self.game and self.game.ritual.bets_wait_for_faults:
            return say("The table is held; you will get your full time again")
        return "" if self.status.phase == "betting" and not self.status.paused else say("Betting is not open")

    def offers(self) -> list[Offer]:
        """The actions at the open prompt, including those that cannot be taken, which have a `why_not`.

        Returns an empty list if the seat has nothing to decide, has answered, or is out of step or held.
        """
        deciding = self.in_step and self.status and not self.status.hold and not self._awaits(requests.Decide)
        return self.seat.offers(self.spendable_cents) if deciding and self.seat else []

    def hint(self) -> str:
        """Returns the best action at the open prompt, or an empty string if there is no prompt or hints are off."""
        if self.plays is None or not (self.seat and self.offers()):
            return ""
        return best_action(self.seat, self.plays, self.spendable_cents)

    def place_bets(self, bets: Mapping[str, int]) -> None:
        """Send these bets, in cents for each wager, to replace any earlier ones. An empty mapping takes them all back.

        Returns at once. The station's answer later shows in `bets` or in `refusal`. Raises `Refused`, and sends
        nothing, if `why_no_bets` gives a reason.
        """
        if (why_not := self.why_no_bets()) or not self.status:
            raise Refused(Reason.NOT_NOW, why_not)
        self.refusal = None
        self._courier.post(requests.PlaceBets(self.status.round, dict(bets), self._rules))

    def decide(self, action: str | None = None) -> None:
        """Send `action`, such as `stand`, as the answer to the open prompt. With None, send autoplay's choice.

        Returns at once. The station's answer later shows in `seat` or in `refusal`. Raises `Refused`, and sends
        nothing, if there is nothing to decide or the action is not offered, is misspelt or cannot be afforded.
        """
        if not (self.offers() and self.seat and self.status):
            raise Refused(Reason.NOT_NOW, say("There is nothing to decide"))
        choice = self.seat.check(self.seat.autoplay() if action is None else action, self.spendable_cents)
        self.refusal = None
        self._courier.post(requests.Decide(self.status.round, self.status.prompt, choice.text, autoplay=action is None))

    def tick(self) -> None:
        """Do whatever is due: notice a silent station, resend requests, ping, and autoplay just before a deadline."""
        if self._clock() - self._heard_at > SILENCE_SECONDS:
            self.in_step = False
        self._courier.tick()
        if (self.in_step or self.needs_updating) and self._clock() - self._pinged_at >= PING_SECONDS:
            self._pinged_at = self._clock()
            self._courier.send_once(requests.Ping())
        self._autoplay_if_due()

    def _autoplay_if_due(self) -> None:
        status = self.status
        seconds_left = self.seconds_left
        if not status or seconds_left is None:
            return
        # A very short window still leaves the player three quarters of it.
        lead_seconds = min(AUTOPLAY_LEAD_SECONDS, status.window_ms / 1000 / 4)
        if seconds_left <= lead_seconds and self.offers() and self._autoplayed != (status.round, status.prompt):
            self._autoplayed = (status.round, status.prompt)
            self.decide()

    def receive(self, message: Reply | Update) -> None:
        """Take in a reply or an update, and send any request that it calls for.

        Another table's update is ignored, and another session's reply only updates `account`. A message that cannot
        be followed raises nothing: it clears `in_step`, and may set `trouble`.
        """
        if isinstance(message, Reply):
            self._apply_reply(message)
        elif message.halted:
            self.in_step = False
            self.trouble = say("Play has stopped")
        elif isinstance(message, UnreadableUpdate) or message.v != requests.VERSION:
            if message.table in (self.table, ""):
                self._lock(NEEDS_UPDATING)
        elif message.table == self.table:
            self._heard_at = self._clock()
            self._held.append((message, self._clock()))
        # The two sockets are not ordered, so an update waits for any reply that it might have overtaken.
        while self._held and not self._awaits(requests.Join, requests.PlaceBets, requests.Decide):
            self._apply_update(*self._held.popleft())

    def _apply_reply(self, reply: Reply) -> None:
        if reply.account:
            self._take_account(reply.run, reply.account)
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
                self._apply_snapshot(reply, reply.answer)
            case requests.Join():
                self._join_failed(reply.refusal.message if reply.refusal else NEEDS_UPDATING)
            case requests.Report() as report if isinstance(reply.answer, Settled):
                if self.last_round and self.last_round.number == report.round:
                    self.last_round.confirmed = reply.answer.wagers
                if reply.answer.wagers != report.wagers:
                    log.warning("Round %d: the station's result differs from this terminal's", report.round)
                    self._resync()

    def _apply_snapshot(self, reply: Reply, snapshot: Snapshot) -> None:
        try:
            self._load_snapshot(snapshot)
        except CannotFollow as error:
            self._join_failed(error.trouble)
            return
        self._rejoin_at = float("-inf")
        self._run = reply.run
        self._seq = reply.seq
        self._set_status(snapshot.status, snapshot.remaining_ms, self._clock())
        self.in_step = True
        self.trouble = ""
        later = [(update, at) for update, at in self._held if update.run == reply.run and update.seq > reply.seq]
        self._held.clear()
        self._held += later

    def _apply_update(self, update: Update, arrived: float) -> None:
        # A heartbeat repeats the latest number, and any other update has the next.
        expected_seq = self._seq if update.heartbeat else self._seq + 1
        if not self.in_step or update.run != self._run or update.seq > expected_seq:
            self._rejoin(update)
        elif update.heartbeat and update.seq == self._seq:
            self._set_status(update.status, update.remaining_ms, arrived)
        elif update.seq > self._seq and self.game and self.status:
            try:
                self._apply_events(self.game, update)
            except (Refused, InvariantError) as error:
                log.error("Round %d: %s", self.status.round, error)
                self._resync()
                return
            if update.finished:
                self._report(self._finish_round(update.finished))
            if update.new_setup:
                self._resync()
            if self.account and update.refresh_seat == self.account.seat:
                self._courier.post(requests.Ping())
            self._seq = update.seq
            self._set_status(update.status, update.remaining_ms, arrived)

    def _report(self, played: PlayedRound) -> None:
        """Ask for the seat's new credit. Unless the round is void, the station also checks this terminal's result."""
        if played.bets:
            self._courier.post(requests.Ping() if played.void else requests.Report(played.number, played.wagers))

    def _set_status(self, status: Status, remaining_ms: int, when: float) -> None:
        self.status = status
        self._deadline = when + remaining_ms / 1000 if status.window_ms else None

    def _lock(self, trouble: str) -> None:
        self.in_step = False
        self.trouble = trouble
        self._held.clear()

    def _join_failed(self, trouble: str) -> None:
        self._lock(trouble)
        self._rejoin_at = self._clock() + REJOIN_SECONDS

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
