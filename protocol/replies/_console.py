"""What a table's console and a cashier's show."""

from typing import Literal

from protocol.requests import Condition, RemedyName, StaffRole
from table_games import Card, Event, GameSpec

from ._cash import Intent
from ._message import _Message
from ._table import Status
from ._video import CameraHealth


class Instruction(_Message, frozen=True):
    """What the dealer is to do now. `tone` chooses its colour and sound."""

    headline: str
    detail: str
    tone: Literal["draw", "wait", "act", "fault"]


class RemedyOption(_Message, frozen=True):
    """One way to answer a fault, with the title of its button and whether it needs a supervisor."""

    action: RemedyName
    title: str
    supervisor: bool = False


class Fault(_Message, frozen=True):
    """What holds the table until a `Remedy` names its `id`."""

    id: str
    kind: str
    remedies: list[RemedyOption]


class LastCash(_Message, frozen=True):
    """A seat's latest buy-in or payment, at any console or command, so that nobody makes it a second time."""

    kind: str  # such as "buy-in", "reversal", "cash-out", "voucher" or "hand-pay"
    cents: int
    staff: str
    at_ms: int  # by the station's clock, as `ConsoleView.now_ms` is


class DevicesRow(_Message, frozen=True):
    """A seat's validator and printer, as a console shows them."""

    validator: Condition
    validator_detail: str
    printer: Condition
    printer_detail: str
    note_limit_cents: int  # 0 unless a supervisor has given the seat a validator
    day_limit_cents: int
    intent: Intent | None = None
    unprinted_serial: int = 0  # that of a voucher whose ticket has not come out
    has_box_to_count: bool = False


class SeatRow(_Message, frozen=True):
    """One seat, as a console shows it."""

    seat: int
    online: bool
    locked: bool
    credit_cents: int
    staked_cents: int
    deciding: bool
    last_action: str
    net_cents: int | None  # once every wager is settled
    hand_pay_cents: int = 0
    calling: bool = False
    last_cash: LastCash | None = None  # it is kept for a quarter of an hour at least
    devices: DevicesRow | None = None


class ReaderHealth(_Message, frozen=True):
    """The table's card reader, and whether it is connected."""

    port: str
    protocol: str
    up: bool
    detail: str
    heard: int = 0  # how many events the reader has given since the station started


class NextGame(_Message, frozen=True):
    """The game last given, by the file or a supervisor. It is in play, unless a round with bets on it came first."""

    rules: str
    checking: bool  # a later one's house edges are being worked out
    warning: str  # why it may not be played


class Stations(_Message, frozen=True):
    """The stations of a floor that is on PostgreSQL, by name. `warning` says why none could take over as it should."""

    leader: str
    standbys: list[str]
    warning: str = ""
    handing_over: bool = False  # a supervisor has asked for it, and it waits for the rounds in play


class ConsoleView(_Message, frozen=True, tag="ConsoleView"):
    """The answer to `Look`: all that a console shows of its table."""

    name: str
    spec: GameSpec
    status: Status
    remaining_ms: int
    events: list[Event]
    cards: list[tuple[str, Card | None]]  # this round's cards in order: what each is, and its face if public
    waiting_cards: int  # drawn, but not yet dealt or burnt
    instruction: Instruction
    fault: Fault | None
    seats: list[SeatRow]
    reader: ReaderHealth
    shoe_left: int
    cut_card_shoe: bool
    confirm_results: bool
    worst_case_cents: int  # the most that this round's bets can cost the house
    max_payout_cents: int | None
    currency: str
    next_game: NextGame
    allowed: list[str] | None = None  # the tags of the dealer's commands that the table would take now
    now_ms: int = 0  # the station's time of day
    changed: bool = False  # a supervisor has changed the game or its limits from those of the table file
    camera: CameraHealth | None = None  # at a table that has one
    stations: Stations | None = None
    seats_version: str = ""
    only_changed_seats: bool = False  # any seat that is not in `seats` is as it was in the version asked about


class CageView(_Message, frozen=True, tag="CageView"):
    """The answer to `LookAtCage`: what a cashier's console shows. It never tells what a drawer or a box should hold."""

    seats: list[SeatRow]  # their stakes are those at all tables
    currency: str
    now_ms: int
    needs_drawers: bool  # cash is refused from anyone who has no drawer open
    open_drawers: list[str]  # by holder
    tips: dict[str, int]  # what is owed to each dealer
    second_above: dict[str, int]  # for "buy-in", "adjustment" and "hand-pay": the most that one person may move
    days_to_close: list[str]  # the last week's gaming days that have ended and are not closed, oldest first
    seats_version: str = ""
    only_changed_seats: bool = False  # any seat that is not in `seats` is as it was in the version asked about
    stations: Stations | None = None  # on PostgreSQL


class Changes(_Message, frozen=True, tag="Changes"):
    """The answer to `Correct`: each seat's net result so far, in cents, before and after the correction."""

    seats: dict[int, tuple[int, int]]


class TableChange(_Message, frozen=True, tag="TableChange"):
    """The answer to a preview of `ChangeTable`. While it is `checking`, ask again for the house edges."""

    spec: GameSpec
    checking: bool
    edges: dict[str, float] = {}  # each wager's house edge, in percent; none at a test table that is not checked
    warning: str = ""  # why the table would close until a supervisor overrides


class Staff(_Message, frozen=True, tag="Staff"):
    """The answer to `Roster`: each member's name and role, by name."""

    members: list[tuple[str, StaffRole]]
