"""What the station broadcasts, and what it answers."""

from typing import Literal

import msgspec

from _livebank.wording import say
from table_games import Card, Event, GameSpec, Result
from table_games._engine import Why, with_why

from .requests import Condition, RemedyName, StaffRole

Phase = Literal["closed", "shuffle", "burn", "betting", "dealing", "deciding", "result"]
RECENT_ROUNDS = 12
LOSS_LIMIT_REACHED = str(say("That would go past the loss limit that you set"))


class _Message(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Video(_Message, frozen=True):
    """Where a table's live picture is to be had. `port` is 0 until its camera has been heard from."""

    port: int
    up: bool  # the camera says that it has a picture
    awaited: bool = False  # the table takes no bet until it has
    host: str = ""  # unless it is the station's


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


class Settled(_Message, frozen=True, tag="Settled"):
    """The answer to `Report`: the station's net result for each of the seat's wagers, in cents."""

    wagers: dict[str, int]


class Changes(_Message, frozen=True, tag="Changes"):
    """The answer to `Correct`: each seat's net result so far, in cents, before and after the correction."""

    seats: dict[int, tuple[int, int]]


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


class Intent(_Message, frozen=True):
    """A note or ticket that a validator was told to stack, and whose fate the station has not been told."""

    id: str
    cents: int  # 0 if that is not known
    is_ticket: bool = False
    doubt: str = ""  # the evidence, once it is a case for an attendant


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


class CameraHealth(_Message, frozen=True):
    """Why a table's camera has no picture, and why it is not recording. Each is empty while all is well."""

    trouble: str = ""
    recording_trouble: str = ""
    watchers: int = 0


class CameraOrders(_Message, frozen=True, tag="CameraOrders"):
    """The answer to `CameraBeat`: the station's time of day, and the keys that may watch unless the camera has them."""

    now_ms: int
    keys_version: str
    keys: list[str] | None = None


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


class TableChange(_Message, frozen=True, tag="TableChange"):
    """The answer to a preview of `ChangeTable`. While it is `checking`, ask again for the house edges."""

    spec: GameSpec
    checking: bool
    edges: dict[str, float] = {}  # each wager's house edge, in percent; none at a test table that is not checked
    warning: str = ""  # why the table would close until a supervisor overrides


class Staff(_Message, frozen=True, tag="Staff"):
    """The answer to `Roster`: each member's name and role, by name."""

    members: list[tuple[str, StaffRole]]


class Summary(_Message, frozen=True, tag="Summary"):
    """The answer to `Summarise`: what the table has done from its opening until now, in the floor's time zone."""

    opened: str
    until: str
    dealers: list[str]
    rounds: int
    void_rounds: int
    corrections: int
    handle_cents: int
    win_cents: int  # the house's, after any adjustments
    drop_cents: int
    paid_out_cents: int  # in cash, at this table's console
    tips_cents: int


class Voucher(_Message, frozen=True, tag="Voucher"):
    """The answer to `Reprint`, and to a `CashOut` that is not in cash.

    `number` is worth the money to whoever holds it, so the station stores no copy. `serial` is for the books.
    """

    serial: int
    cents: int
    issued: str
    number: str = ""
    expires: str = ""  # the last date on which it is good, if there is one


class VoucherValue(_Message, frozen=True, tag="VoucherValue"):
    """The answer to `LookAtVoucher`: what the voucher pays, and the last date on which it does, if there is one."""

    cents: int
    expires: str = ""


class DrawerCount(_Message, frozen=True, tag="DrawerCount"):
    """The answer to `CloseDrawer`. The drawer is over by `counted_cents` less `expected_cents`."""

    holder: str
    float_cents: int
    fills_cents: int
    credits_cents: int
    taken_cents: int
    paid_cents: int
    expected_cents: int
    counted_cents: int


class BoxCount(_Message, frozen=True, tag="BoxCount"):
    """The answer to `CountBox`: what the meters say, and what was counted. Notes go by their value in cents."""

    seat: int
    metered_notes: dict[int, int]
    counted_notes: dict[int, int]
    metered_tickets: int
    counted_tickets: int
    over_cents: int  # of the notes; negative if the box is short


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


class Paid(_Message, frozen=True, tag="Paid"):
    """The answer to a request that paid an amount: in cash, as credit or as a tip."""

    cents: int


class PastRound(_Message, frozen=True):
    """One seat's results in a final round."""

    table: str
    round: int
    results: list[Result]
    whys: list[Why] = []  # each result's reason in parts, for wording it; an earlier station sends none
    # With these the seat can be played again, to show its cards. An earlier station sends none.
    spec: GameSpec | None = None
    events: list[Event] = []
    bets: dict[str, int] = {}
    actions: list[str] = []

    def explained_results(self) -> list[Result]:
        """The results, each with its reason in parts if the station sent that."""
        if len(self.whys) != len(self.results):
            return self.results
        return [with_why(result, why) for result, why in zip(self.results, self.whys, strict=True)]


class Rounds(_Message, frozen=True, tag="Rounds"):
    """The answer to `History`: the seat's latest rounds."""

    rounds: list[PastRound]


class Step(_Message, frozen=True):
    """One line of a recalled round. `seat` is 0 for a line about the whole table."""

    time: str
    text: str
    seat: int = 0
    cards: list[Card] = []
    events: list[Event] = []  # the public events of this step
    restart: bool = False  # a card was corrected, and the steps that follow tell the whole round over again
    at_ms: int = 0  # the station's time of day
    bets: dict[str, int] | None = None  # all of the seat's bets, if this step changed them
    action: str = ""  # the seat's decision, if this step made one


class RoundRecord(_Message, frozen=True, tag="RoundRecord"):
    """The answer to `Recall`: a round's facts, as names and values, and what happened in it, in order."""

    round: int
    heading: str
    facts: list[tuple[str, str]]
    steps: list[Step]
    spec: GameSpec | None = None  # the round's game; an earlier station sends none
    footage_held: bool = False  # by a supervisor
    seat: int = 0  # the one that was asked for, if any


class Takings(_Message, frozen=True, tag="Takings"):
    """The answer to `Chart`: the table's handle and win, in cents, for each half hour."""

    periods: list[tuple[str, int, int]]  # when each began, its handle and its win


_ForOperator = (
    Changes | ConsoleView | CageView | DrawerCount | BoxCount | TableChange | Staff | Summary | RoundRecord | Takings
)
Answer = Snapshot | Settled | Voucher | VoucherValue | Paid | Rounds | CameraOrders | _ForOperator


class Refusal(_Message, frozen=True):
    """Why a request was turned down. `reason` is for programs, and `message` for people."""

    reason: str  # a `table_games.Reason`; text, so that an older terminal can read a newer one
    message: str


class TicketToPrint(_Message, frozen=True):
    """A voucher that the seat's printer owes. If an earlier run of the terminal fetched it, say that it failed."""

    serial: int
    was_fetched: bool
    is_duplicate: bool
    venue: list[str]  # its name, and up to two lines of address


class SeatDevices(_Message, frozen=True):
    """What a seat's validator and printer are to do."""

    currency: str
    note_room_cents: int  # the largest note that would be taken now; 0 for none
    takes_tickets: bool
    intent: Intent | None = None
    ticket: TicketToPrint | None = None
    last_intent: str = ""  # the one that was closed last, whose vend valid may not have been acknowledged


class Account(_Message, frozen=True):
    """A seat's money, as every reply to that seat carries it."""

    seat: int
    credit_cents: int
    as_of: int  # the journal's length: an older figure never replaces a newer one
    spendable_cents: int  # less than the credit, where the player's own loss limit binds
    barred: str = ""  # why the seat cannot bet
    hand_pay_cents: int = 0
    net_cents: int = 0  # won or lost since the seat was last cashed out
    calling: bool = False
    adjusted_cents: int = 0  # what a supervisor has adjusted since the seat last bet
    sitting: int = 0  # it differs for each player's stay at the seat; an earlier station sends 0
    devices: SeatDevices | None = None  # once the terminal has sent `DeviceStates` for a device


class Reply(_Message, frozen=True):
    """The station's reply to the request `id`. Without a `refusal`, the request was carried out.

    `run` and `seq` are those of the table's latest update. `repeat` marks the answer to an earlier copy of the request.
    """

    v: int
    id: str
    run: str
    seq: int
    refusal: Refusal | None = None
    answer: Answer | None = None
    account: Account | None = None
    repeat: bool = False
    currency: str = ""  # the table's, in a reply to an operator
    stations: list[tuple[str, str]] = []  # each one's two addresses, in the reply to a query, if there is a standby
