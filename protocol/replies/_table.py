"""A table's broadcast, and the snapshot from which a client follows it."""

from typing import Literal

from table_games import Card, Event, GameSpec
from table_games._engine import Why

from ._message import _Message
from ._video import Video

Phase = Literal["closed", "shuffle", "burn", "betting", "dealing", "deciding", "result"]
RECENT_ROUNDS = 12


class Status(_Message, frozen=True):
    """The state of a table. Everyone may see all of it."""

    round: int
    phase: Phase
    rules: str  # the fingerprint of the game
    draws: int  # how many cards have left the shoe, ever
    prompt: str = ""
    window_ms: int = 0  # the full length of the window, while one runs
    hold: str = ""  # one plain line for the players, while a fault or the want of video holds the table
    dealer: str = ""
    paused: bool = False
    closing: bool = False  # after this round
    last_hand: bool = False
    meter_cents: int | None = None
    shown_card: Card | None = None  # during a burn: the card that says how many are burnt
    video: Video | None = None  # at a table that has a camera


class BestWin(_Message, frozen=True):
    """A seat's net win in a round, and the wager that won most of it."""

    seat: int
    cents: int
    wager: str


class Finished(_Message, frozen=True):
    """Says that a round is over: final, or `void`."""

    round: int
    void: bool = False
    outcome: str = ""  # for the board of recent results
    why: Why | None = None  # `outcome` in parts, for wording it; an earlier station sends none
    best_wins: list[BestWin] = []  # three at most, the largest first


class Update(_Message, frozen=True):
    """A broadcast. The `events` came first, then `finished`, and `status` is where that left the table.

    A heartbeat repeats the latest `seq`, and has no events.
    """

    v: int
    run: str
    table: str
    seq: int
    status: Status
    remaining_ms: int = 0
    heartbeat: bool = False
    events: list[Event] = []
    corrected: bool = False  # a card was corrected, and `events` is the whole round over again
    finished: Finished | None = None
    new_setup: bool = False  # the table file has changed, so a terminal needs a new snapshot
    refresh_seat: int = 0  # a seat whose account an operator has changed
    identify_seat: int = 0
    halted: str = ""  # why the station is stopping, or holds play
    scoreboard: list[str] | None = None  # the whole of it, if it has changed


class Snapshot(_Message, frozen=True, tag="Snapshot"):
    """The answer to `Join`: the game, the round so far, and this seat's accepted `bets` and `actions`."""

    name: str
    spec: GameSpec
    status: Status
    remaining_ms: int
    events: list[Event]
    bets: dict[str, int]
    actions: list[str]
    recent: list[str]
    currency: str
    notice: str
    plays: dict[str, str] | None = None  # the best decisions, where the table allows hints
    scoreboard: list[str] = []  # this shoe's final rounds, oldest first, in the game's own code
    recent_whys: list[Why] = []  # each of `recent` in parts, for wording it; an earlier station sends none
