"""What one seat knows of its table and its money, and how the station's messages change that."""

from collections import deque
from dataclasses import dataclass
from typing import Any

from _livebank.errors import InvariantError
from _livebank.wording import say
from protocol.replies import RECENT_ROUNDS, Account, Finished, Refusal, Snapshot, Status, Update
from table_games import Game, Refused, Seat, SettingsError
from table_games._engine import Felt, Why, net_by_wager
from table_games._games import build_game
from table_games._par import Plays

_RUNS_REMEMBERED = 8
_IN_ROUND = ("dealing", "deciding", "result")
NEEDS_UPDATING = say("This terminal needs updating to follow this table")
OTHER_RULES = say("This terminal's game rules differ from the station's; it needs updating")


class CannotFollow(Exception):
    """A snapshot is of no use to this terminal. `trouble` says why, in words for the player."""

    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        self.trouble = trouble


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
        """This terminal's own figure for each wager's net result, in cents. Empty for a void round."""
        return net_by_wager(self.seat.results) if self.seat and not self.void else {}


class SeatState:
    """The half of a `SeatSession` that remembers. It sends nothing, and is given each message in its proper order."""

    def __init__(self, table: str) -> None:
        self.table = table
        """The table's id."""
        self.table_name = ""
        """The table's name, as players see it."""
        self.notice = ""
        """The operator's notice to players, such as an age limit."""
        self.currency = "USD"
        """The code of the table's currency."""
        self.game: Game[Any] | None = None
        """The table's game. None until the first snapshot, and while this version cannot play it."""
        self.plays: Plays | None = None
        """The game's best decisions, or None if the table does not allow hints."""
        self.status: Status | None = None
        """The table's round, phase and prompt, as last heard. None while `game` is."""
        self.account: Account | None = None
        """The seat's money, as of the latest reply. None before the first, and always on a big screen."""
        self.bets: dict[str, int] = {}
        """The cents on each wager in this round, as the station has accepted them."""
        self.seat: Seat[Any] | None = None
        """The seat's hands and results, from the close of betting until the round is final. None at other times."""
        self.corrected = False
        """Whether a supervisor has corrected a card in this round."""
        self.last_round: PlayedRound | None = None
        """The round before this one, or None if the session did not see it end."""
        self.recent: list[str] = []
        """The latest rounds' outcomes, newest first."""
        self.recent_whys: list[Why] = []
        """Each of `recent` in parts, for wording it."""
        self.scoreboard: list[str] = []
        """This shoe's final rounds, oldest first, in the game's own code. Empty if the game keeps no scoreboard."""
        self.refusal: Refusal | None = None
        """Why the station refused the latest bet or decision, or None if it did not."""
        self._account_runs: deque[str] = deque(maxlen=_RUNS_REMEMBERED)  # those that have replied, newest last
        self._rules = ""  # the fingerprint of `game`

    @property
    def credit_cents(self) -> int:
        """The seat's credit, without what it has staked. It is 0 until the station has said."""
        return self.account.credit_cents if self.account else 0

    @property
    def spendable_cents(self) -> int:
        """How much of the credit the player's loss limit leaves to bet."""
        return self.account.spendable_cents if self.account else 0

    def _take_account(self, run: str, account: Account) -> None:
        """Keep the newest figure. Lengths of the journal compare only within a run, since a restore shortens it."""
        if run not in self._account_runs:
            self._account_runs.append(run)
            self.account = account
        elif run == self._account_runs[-1] and self.account and account.as_of >= self.account.as_of:
            self.account = account

    def _load_snapshot(self, snapshot: Snapshot) -> None:
        """Take all but the status, which the session sets with its countdown. Raises `CannotFollow`."""
        has_default_name = snapshot.name == f"Table {self.table}"
        self.table_name = say("Table {n}", n=self.table) if has_default_name else snapshot.name
        self.currency = snapshot.currency
        try:
            self.game = self._game_of(snapshot)
        except CannotFollow:
            self._leave_game()
            raise
        self._rules = snapshot.status.rules
        try:
            in_round = snapshot.status.phase in _IN_ROUND
            self.seat = self.game.replay(snapshot.bets, snapshot.events, snapshot.actions) if in_round else None
        except (SettingsError, ValueError, Refused, InvariantError) as error:
            raise CannotFollow(f"This terminal cannot follow the game: {error}") from None
        self.bets = dict(snapshot.bets)
        self.recent = list(snapshot.recent)
        self.recent_whys = list(snapshot.recent_whys or map(Why, snapshot.recent))
        self.notice = snapshot.notice
        self.plays = snapshot.plays
        self.scoreboard = list(snapshot.scoreboard)
        if not self.status or self.status.round != snapshot.status.round:
            # Rounds may have been missed, so what is remembered of the last one may be out of date.
            self.last_round = None
            self.refusal = None
            self.corrected = False

    def _game_of(self, snapshot: Snapshot) -> Game[Any]:
        if snapshot.spec.fingerprint() != snapshot.status.rules:
            raise CannotFollow(OTHER_RULES)
        if self.game and self.game.spec == snapshot.spec:
            return self.game
        try:
            return build_game(snapshot.spec)
        except (SettingsError, ValueError):
            raise CannotFollow(NEEDS_UPDATING) from None

    def _leave_game(self) -> None:
        """The table has gone on to a game that this version cannot play, so the last one must not stay on show."""
        self.game = None
        self.status = None
        self.seat = None
        self.last_round = None
        self.bets = {}

    def _apply_events(self, game: Game[Any], update: Update) -> None:
        """Raises `Refused` or `InvariantError` if they do not fit the round so far."""
        if update.corrected and self.seat:
            self.seat = game.replay(self.bets, update.events, self.seat.actions)
            self.corrected = True
        elif update.events or update.status.phase in _IN_ROUND:
            self.seat = self.seat or game.seat(self.bets, Felt())
            for event in update.events:
                self.seat.felt.show(event)
        if update.scoreboard is not None:
            self.scoreboard = list(update.scoreboard)

    def _finish_round(self, finished: Finished) -> PlayedRound:
        played = PlayedRound(finished.round, self.seat, self.bets, finished.void)
        self.last_round = played
        self.seat = None
        self.bets = {}
        self.refusal = None
        self.corrected = False
        if finished.outcome:
            self.recent = [finished.outcome, *self.recent[: RECENT_ROUNDS - 1]]
            self.recent_whys = [finished.why or Why(finished.outcome), *self.recent_whys[: RECENT_ROUNDS - 1]]
        return played
