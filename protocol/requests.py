"""What terminals and consoles ask of the station."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from _livebank.money import MAX_CENTS

VERSION = 1
MAX_SEAT = 10_000
MAX_ITEMS = 256
PAIRING_MINUTES = 5
MAX_LIMIT_MINUTES = 1440

Text = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEAT)]
Cents = Annotated[int, Meta(ge=-MAX_CENTS, le=MAX_CENTS)]
_Winnings = Annotated[int, Meta(ge=-MAX_CENTS, lt=2**53)]  # play can take a credit past what may be bought in
Key = Annotated[str, Meta(min_length=40, max_length=40)]
StaffRole = Literal["dealer", "cashier", "supervisor"]
Condition = Literal["none", "ready", "warning", "fault"]  # of a device; with a warning it still works
IntentId = Annotated[str, Meta(min_length=1, max_length=40)]
Evidence = Annotated[str, Meta(min_length=1, max_length=1000)]
RemedyName = Literal["confirm", "missing", "rescan", "enter", "burn", "keep", "refill"]


class _Body(msgspec.Struct, frozen=True, omit_defaults=True):
    """Each request writes out its own tag, which never changes: the wire and the journal both hold it."""


class Join(_Body, frozen=True, tag="Join"):
    """Asks for the table's `Snapshot`, from which a terminal follows the broadcast."""


class Ping(_Body, frozen=True, tag="Ping"):
    """Tells the station that the terminal is online. Like every reply to a seat, its reply has the `Account`."""


class PlaceBets(_Body, frozen=True, tag="PlaceBets"):
    """Replaces all of the seat's bets for this round. `rules` is the terminal's fingerprint of the game.

    Refused if betting is not open, a bet breaks a limit, the credit is short, or `rules` is not the table's.
    """

    round: Number
    bets: Annotated[dict[Text, Cents], Meta(max_length=MAX_ITEMS)]
    rules: Text


class Ready(_Body, frozen=True, tag="Ready"):
    """Says that the seat has finished betting, until it changes its bets. Refused if it has none, or betting is over.

    Once every seat that is online and has money is ready, only a short grace is left of the betting. A seat that is
    playing only at other tables is not waited for.
    """

    round: Number


class Decide(_Body, frozen=True, tag="Decide"):
    """Answers the open prompt, once. `autoplay` records that the terminal chose, and not the player.

    Refused if the prompt has closed, the action is not offered, or the credit is short.
    """

    round: Number
    prompt: Text
    action: Text
    autoplay: bool = False


class Report(_Body, frozen=True, tag="Report"):
    """Gives the terminal's own net result for each wager of a final round. The answer is the station's, as `Settled`.

    A second report that differs from the station's locks the terminal.
    """

    round: Number
    wagers: Annotated[dict[Text, int], Meta(max_length=MAX_ITEMS)]


class Look(_Body, frozen=True, tag="Look"):
    """Asks for the table's `ConsoleView`. With the last one's `seats_version` as `since`, it may list fewer seats."""

    since: Text = ""


class CloseBetting(_Body, frozen=True, tag="CloseBetting"):
    """Ends the betting before its time. Refused if it is not open, or the table is held or paused."""

    round: Number


class ConfirmResult(_Body, frozen=True, tag="ConfirmResult"):
    """Makes the round final. Refused if there is no result yet, or the table is held or paused."""

    round: Number


class Pause(_Body, frozen=True, tag="Pause"):
    """Stops the table's clock until `Resume`."""


class Resume(_Body, frozen=True, tag="Resume"):
    """Ends a pause. An open window gets its full time again."""


class NewShoe(_Body, frozen=True, tag="NewShoe"):
    """Says that a shuffled shoe has been loaded. Refused during a round, and at a closed table."""


class CutCard(_Body, frozen=True, tag="CutCard"):
    """Says that the cut card has come out. Refused unless a shoe with a cut card is in play."""


class ShoeEmpty(_Body, frozen=True, tag="ShoeEmpty"):
    """Says that the shoe has run out before the station's count says so. Refused unless a card is wanted."""


class NotRead(_Body, frozen=True, tag="NotRead"):
    """Says that the dealer drew the wanted card and the reader reported nothing.

    `draws` is that of the `Status` on the screen, so the request is refused if the card has arrived since.
    """

    draws: Number


class Remedy(_Body, frozen=True, tag="Remedy"):
    """Answers a fault with one of its remedies; `card` goes with `enter`.

    It names the fault by its id, so that a second touch is refused and cannot answer the next fault.
    """

    fault: Text
    action: RemedyName
    card: Text = ""


class Correct(_Body, frozen=True, tag="Correct"):
    """Replaces the round's card number `index`, counted from 0. The answer is `Changes`; a `preview` changes nothing.

    Needs a supervisor. Refused if the card is face down, a decision rests on it, or the round is final.
    """

    round: Number
    index: Number
    card: Text
    preview: bool = False


class Void(_Body, frozen=True, tag="Void"):
    """Cancels the round and returns every stake. Needs a supervisor and a reason; refused once the round is final."""

    round: Number
    reason: Text


class Adjust(_Body, frozen=True, tag="Adjust"):
    """Pays a seat `cents` more for a final round, or takes them back if negative. Needs a supervisor and a reason."""

    round: Number
    seat: SeatNumber
    cents: Cents
    reason: Text


class BuyIn(_Body, frozen=True, tag="BuyIn"):
    """Adds cash to a seat's credit."""

    seat: SeatNumber
    cents: Cents


class ReverseBuyIn(_Body, frozen=True, tag="ReverseBuyIn"):
    """Takes back a seat's latest buy-in, which must have been of `cents`. Needs a supervisor and a reason."""

    seat: SeatNumber
    cents: Cents
    reason: Text


class CashOut(_Body, frozen=True, tag="CashOut"):
    """Pays out a seat's whole credit. The answer is `Paid` for cash, and otherwise a `Voucher`.

    Refused unless the credit is `cents`, the amount that was on the screen, or while a bet is in play or a hand pay
    due. A terminal may ask this for its own seat, to a voucher. `abandoned` is a voucher for credit that was left
    behind.
    """

    seat: SeatNumber
    cents: _Winnings
    to: Literal["cash", "voucher", "abandoned"] = "cash"


class Redeem(_Body, frozen=True, tag="Redeem"):
    """Redeems a voucher, once: as credit from a terminal, and as cash from a cashier. The answer is `Paid`."""

    number: Text


class LookAtVoucher(_Body, frozen=True, tag="LookAtVoucher"):
    """Asks for a `VoucherValue`, by the voucher's `serial` or else its `number`. Refused unless it would pay now."""

    number: Text = ""
    serial: Number = 0


class Reprint(_Body, frozen=True, tag="Reprint"):
    """Asks for an open `Voucher` again, by its serial. Needs a supervisor. A `seat`'s printer prints it too."""

    serial: Number
    seat: SeatNumber | None = None


class CancelVoucher(_Body, frozen=True, tag="CancelVoucher"):
    """Makes a lost voucher worthless. The answer is a new `Voucher` on its terms. Needs a supervisor and a reason."""

    serial: Number
    reason: Text


class FitValidator(_Body, frozen=True, tag="FitValidator"):
    """Lets a seat credit notes, up to an amount for each note and each gaming day. Limits of 0 take that away."""

    seat: SeatNumber
    note_limit_cents: Cents
    day_limit_cents: Cents


class OfferNote(_Body, frozen=True, tag="OfferNote"):
    """Opens an intent, under a new id of the terminal's, for the note that is in escrow. Stack it only on the reply.

    Refused, with words for the player, if the note must go back. A seat has one open intent at most.
    """

    intent: IntentId
    cents: Cents
    currency: Text


class OfferTicket(_Body, frozen=True, tag="OfferTicket"):
    """As `OfferNote`, for a voucher. While the intent is open, nobody else can redeem it."""

    intent: IntentId
    number: Text


class NoteStacked(_Body, frozen=True, tag="NoteStacked"):
    """Credits an intent's note or ticket, once, however often it is sent. The answer is `Paid`; ACK only on that.

    If an attendant has meanwhile ruled that it was not in the box, nothing is paid, and the case is opened again.
    """

    intent: IntentId


class NoteReturned(_Body, frozen=True, tag="NoteReturned"):
    """Closes an intent whose note or ticket certainly went back to the player. One that is not open is passed over."""

    intent: IntentId


class NoteInDoubt(_Body, frozen=True, tag="NoteInDoubt"):
    """Gives an intent to an attendant, with what the validator said. A new id stands for a note of unknown value."""

    intent: IntentId
    evidence: Evidence


class SettleNote(_Body, frozen=True, tag="SettleNote"):
    """An attendant's ruling on a seat's open intent: `cents` is what went into the box, or 0. Needs a reason."""

    seat: SeatNumber
    intent: IntentId
    cents: Cents
    reason: Text


class DeviceStates(_Body, frozen=True, tag="DeviceStates"):
    """Says how a seat's validator and printer are. Send it at the start and at each change. A fault calls staff."""

    validator: Condition = "none"
    validator_detail: Text = ""
    printer: Condition = "none"
    printer_detail: Text = ""


class FetchTicket(_Body, frozen=True, tag="FetchTicket"):
    """Asks for the `Voucher` that the seat's `Account` says is to be printed.

    It is given once, and only for two minutes. After that a supervisor must `Reprint` it.
    """

    serial: Number


class TicketPrinted(_Body, frozen=True, tag="TicketPrinted"):
    """Says that a ticket has come out, or with a `failure` that it may not have. That calls an attendant."""

    serial: Number
    failure: Text = ""


class PullBox(_Body, frozen=True, tag="PullBox"):
    """Says that a validator's box has been changed for an empty one. Refused until its last box has been counted."""

    seat: SeatNumber


class CountBox(_Body, frozen=True, tag="CountBox"):
    """Gives the count of a pulled box: each note's value in cents, and how many. The answer is `BoxCount`."""

    seat: SeatNumber
    notes: Annotated[list[tuple[Cents, Number]], Meta(max_length=MAX_ITEMS)]
    tickets: Number = 0


class OpenDrawer(_Body, frozen=True, tag="OpenDrawer"):
    """Opens a drawer, with its float, for whoever gives the request's approval."""

    float_cents: Cents


class FillDrawer(_Body, frozen=True, tag="FillDrawer"):
    """A fill of someone's drawer from the vault, or if negative a credit to it. Needs a supervisor who is not they."""

    holder: Text
    cents: Cents


class CloseDrawer(_Body, frozen=True, tag="CloseDrawer"):
    """Closes one's own drawer on a blind count; a supervisor may name another's. The answer is `DrawerCount`."""

    counted_cents: Cents
    holder: Text = ""


class PayTips(_Body, frozen=True, tag="PayTips"):
    """Pays a dealer's tips, which must be `cents`, in cash. Needs a cashier who is not that dealer."""

    dealer: Text
    cents: Cents


class CloseDay(_Body, frozen=True, tag="CloseDay"):
    """Fixes the report of a gaming day, written 2026-12-31, whose cut-off has passed. Needs a supervisor.

    It also writes off the vouchers that have expired.
    """

    day: Text


class LookAtCage(_Body, frozen=True, tag="LookAtCage"):
    """Asks for the `CageView`. `since` is as in `Look`."""

    since: Text = ""


class HandPay(_Body, frozen=True, tag="HandPay"):
    """Pays the hand pay that a seat is due, which must be `cents`, and lets the seat bet again."""

    seat: SeatNumber
    cents: _Winnings
    to: Literal["cash", "credit"] = "cash"


class Tip(_Body, frozen=True, tag="Tip"):
    """Gives the table's dealer some of the seat's credit. The answer is `Paid`."""

    cents: Cents


class SetLimits(_Body, frozen=True, tag="SetLimits"):
    """Sets a player's own limits, from now until the seat is cashed out. They can be tightened, and not eased."""

    loss_cents: Cents | None = None
    minutes: Annotated[int, Meta(ge=1, le=MAX_LIMIT_MINUTES)] | None = None


class History(_Body, frozen=True, tag="History"):
    """Asks for the seat's `Rounds` since it was last cashed out, ten at most."""


class Call(_Body, frozen=True, tag="Call"):
    """Calls an attendant to the seat. The console shows the call until `Attended`."""


class Attended(_Body, frozen=True, tag="Attended"):
    """Clears a seat's call for an attendant."""

    seat: SeatNumber


class SignIn(_Body, frozen=True, tag="SignIn"):
    """Makes whoever gives the request's approval this table's dealer."""


class SignOut(_Body, frozen=True, tag="SignOut"):
    """Signs the dealer out. Refused while the table is open."""


class Open(_Body, frozen=True, tag="Open"):
    """Opens the table, or takes back a `Close` that is waiting. Refused while its game needs an `Override`."""


class Override(_Body, frozen=True, tag="Override"):
    """Lets the table play the game with the fingerprint `rules`, though a wager of it favours the player.

    Needs a supervisor and a reason.
    """

    rules: Text
    reason: Text


class Close(_Body, frozen=True, tag="Close"):
    """Closes the table: now if nobody has bet, and otherwise after this round."""


class Reload(_Body, frozen=True, tag="Reload"):
    """Reads the table file again. It applies from the first round that has no bet on it yet."""


class ChangeTable(_Body, frozen=True, tag="ChangeTable"):
    """Changes the game to the preset `game`, if one is named, and gives some wagers a new least and most, in cents.

    A `preview` changes nothing, needs no PIN, and is answered with `TableChange`. Otherwise it needs a supervisor, and
    is refused until the preview has the house edges. It applies from the first round that has no bet on it yet, and
    holds through restarts until `Reload`.
    """

    game: Text = ""
    limits: Annotated[dict[Text, tuple[Cents, Cents]], Meta(max_length=MAX_ITEMS)] = {}
    preview: bool = False


class Redate(_Body, frozen=True, tag="Redate"):
    """Brings a record that is ahead of the clock back to it. What is dated later then counts as of now.

    Needs a supervisor. Refused unless `today`, written 2026-12-31, is the date by the station's clock and time zone.
    """

    today: Text


class HandOver(_Body, frozen=True, tag="HandOver"):
    """Has the standby take the lead, as soon as every table is between rounds. Needs a supervisor.

    Until then no table opens a new round. Refused if there is no standby.
    """


class Archived(_Body, frozen=True, tag="Archived"):
    """Says that a month's packs, which end after record `after` and by record `last`, are in the file `place`.

    The station reads each from there before it lets go of its own. Only the data folder's key may send it.
    """

    month: Text
    after: Number
    last: Number
    place: Text


class Recall(_Body, frozen=True, tag="Recall"):
    """Asks for a `RoundRecord`: of round `round`, or else the latest by `time`. `seat` narrows either."""

    round: Number = 0
    seat: Annotated[int, Meta(ge=0, le=MAX_SEAT)] = 0
    time: Text = ""


class Chart(_Body, frozen=True, tag="Chart"):
    """Asks for the table's `Takings`."""


class Summarise(_Body, frozen=True, tag="Summarise"):
    """Asks for the table's `Summary`, since it was last opened. Refused if it never has been."""


class Roster(_Body, frozen=True, tag="Roster"):
    """Asks for the `Staff`, so that a console can offer their names."""


class Identify(_Body, frozen=True, tag="Identify"):
    """Makes a terminal show its seat number."""

    seat: SeatNumber


class Unlock(_Body, frozen=True, tag="Unlock"):
    """Lets a terminal that was locked for its reports bet again. Needs a supervisor."""

    seat: SeatNumber


class Enrol(_Body, frozen=True, tag="Enrol"):
    """Admits a public key: a terminal's if it has a seat, and otherwise a console's.

    A `pairing` key is good for a few minutes, and only to send `Pair`.
    """

    key: Key
    seat: SeatNumber | None = None
    pairing: bool = False
    display: bool = False  # with no seat: a screen that can only watch


class Pair(_Body, frozen=True, tag="Pair"):
    """Makes `key` the terminal of the seat that the sender's pairing key is for, in place of any other."""

    key: Key


class Revoke(_Body, frozen=True, tag="Revoke"):
    """Withdraws a key, given itself or by its seat. The seat keeps its credit."""

    key: Text = ""
    seat: SeatNumber | None = None


class AddStaff(_Body, frozen=True, tag="AddStaff"):
    """Adds a member of staff. Adding a name again changes its role and PIN."""

    name: Text
    role: StaffRole
    pin: Text


class RemoveStaff(_Body, frozen=True, tag="RemoveStaff"):
    """Removes a member of staff, whose PIN then approves nothing."""

    name: Text


class CameraBeat(_Body, frozen=True, tag="CameraBeat"):
    """Says where a table's picture is sent from, and why there is none or it is not recorded, if so.

    A camera process sends it four times a second. The answer is `CameraOrders`.
    """

    port: Annotated[int, Meta(ge=0, le=65535)]
    trouble: Text = ""
    recording_trouble: Text = ""
    watchers: Number = 0
    keys_version: Text = ""  # that of the keys which the camera has
    host: Text = ""  # unless it is the station's


class Segment(msgspec.Struct, frozen=True):
    """A file of footage: the station's time at its first and last frames, and the hash of its bytes."""

    start_ms: Number
    end_ms: Number
    sha256: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Filmed(_Body, frozen=True, tag="Filmed"):
    """Puts the hashes of a table's segments in the journal, oldest first. A segment's first hash stands."""

    table: Text
    segments: Annotated[list[Segment], Meta(max_length=MAX_ITEMS)]


class HoldFootage(_Body, frozen=True, tag="HoldFootage"):
    """Keeps a round's footage, whatever its age, until `ReleaseFootage`. Needs a supervisor and a reason."""

    round: Number
    reason: Text


class ReleaseFootage(_Body, frozen=True, tag="ReleaseFootage"):
    """Lets a round's held footage be deleted in its turn. Needs a supervisor and a reason."""

    round: Number
    reason: Text


SeatRequest = Join | Ping | PlaceBets | Ready | Decide | Report | History | CashOut | Redeem | Tip | SetLimits | Call
DeviceRequest = (
    OfferNote | OfferTicket | NoteStacked | NoteReturned | NoteInDoubt | DeviceStates | FetchTicket | TicketPrinted
)
Query = Look | LookAtCage | LookAtVoucher | Recall | Chart | Summarise | Roster | Identify
_Shift = SignIn | SignOut | Open | Override | Close | Pause | Resume
TableCommand = _Shift | CloseBetting | ConfirmResult | NewShoe | CutCard | ShoeEmpty | NotRead | Remedy | Correct | Void
CashCommand = BuyIn | ReverseBuyIn | CashOut | Redeem | Reprint | CancelVoucher | HandPay | Adjust | SettleNote
CageCommand = FitValidator | PullBox | CountBox | OpenDrawer | FillDrawer | CloseDrawer | PayTips | CloseDay
_Upkeep = HandOver | Archived
FloorCommand = Enrol | Revoke | AddStaff | RemoveStaff | Unlock | Reload | ChangeTable | Redate | Attended | _Upkeep
_Video = CameraBeat | Filmed | HoldFootage | ReleaseFootage
Body = SeatRequest | DeviceRequest | Query | TableCommand | CashCommand | CageCommand | FloorCommand | Pair | _Video


class Approval(msgspec.Struct, frozen=True):
    """The name and PIN of a member of staff. Only the name is recorded."""

    name: Text
    pin: Text


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a client sends. `v` is `VERSION`. A repeat, with the same `id`, only gets the first answer again."""

    v: int
    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Body
    table: Text = ""  # a station's first table, if empty
    approval: Approval | None = None
    second: Approval | None = None  # another person's, for an amount that is under dual control
