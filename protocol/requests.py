"""What terminals and consoles ask of the station."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from _livebank.money import MAX_CENTS

VERSION = 1
MAX_SEAT = 10_000
MAX_ITEMS = 256
PAIRING_MINUTES = 5

Text = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEAT)]
Cents = Annotated[int, Meta(ge=-MAX_CENTS, le=MAX_CENTS)]
Key = Annotated[str, Meta(min_length=40, max_length=40)]
StaffRole = Literal["dealer", "cashier", "supervisor"]
RemedyName = Literal["confirm", "missing", "rescan", "enter", "burn", "keep", "refill"]


class _Body(msgspec.Struct, frozen=True, omit_defaults=True):
    """Each request writes out its own tag, which never changes: the wire and the journal both hold it."""


class Join(_Body, frozen=True, tag="Join"):
    """Asks for a `Snapshot`."""


class Ping(_Body, frozen=True, tag="Ping"):
    """Says that the terminal is there. Like every reply to a seat, its reply carries the credit."""


class PlaceBets(_Body, frozen=True, tag="PlaceBets"):
    """Replaces the seat's bets for this round, as a whole. `rules` is the terminal's fingerprint of the game."""

    round: Number
    bets: Annotated[dict[Text, Cents], Meta(max_length=MAX_ITEMS)]
    rules: Text


class Decide(_Body, frozen=True, tag="Decide"):
    round: Number
    prompt: Text
    action: Text
    autoplay: bool = False


class Report(_Body, frozen=True, tag="Report"):
    """The terminal's own net result for each wager of a final round. Asks for the station's, as `Settled`."""

    round: Number
    wagers: Annotated[dict[Text, int], Meta(max_length=MAX_ITEMS)]


class Look(_Body, frozen=True, tag="Look"):
    """Asks for a `ConsoleView`."""


class CloseBetting(_Body, frozen=True, tag="CloseBetting"):
    round: Number


class ConfirmResult(_Body, frozen=True, tag="ConfirmResult"):
    round: Number


class Pause(_Body, frozen=True, tag="Pause"):
    pass


class Resume(_Body, frozen=True, tag="Resume"):
    pass


class NewShoe(_Body, frozen=True, tag="NewShoe"):
    pass


class CutCard(_Body, frozen=True, tag="CutCard"):
    pass


class ShoeEmpty(_Body, frozen=True, tag="ShoeEmpty"):
    """The shoe has run out before the station's count says so."""


class NotRead(_Body, frozen=True, tag="NotRead"):
    """The dealer has drawn the card that is wanted, and the reader has said nothing. `draws` is the status's."""

    draws: Number


class Remedy(_Body, frozen=True, tag="Remedy"):
    """The answer to a fault. It names the fault, so that a second touch cannot answer the next one."""

    fault: Text
    action: RemedyName
    card: Text = ""


class Correct(_Body, frozen=True, tag="Correct"):
    """Replaces the round's card number `index`, from 0. A preview changes nothing. Both get `Changes`."""

    round: Number
    index: Number
    card: Text
    preview: bool = False


class Void(_Body, frozen=True, tag="Void"):
    round: Number
    reason: Text


class Adjust(_Body, frozen=True, tag="Adjust"):
    """Puts right a final round, by a further transfer."""

    round: Number
    seat: SeatNumber
    cents: Cents
    reason: Text


class BuyIn(_Body, frozen=True, tag="BuyIn"):
    seat: SeatNumber
    cents: Cents


class ReverseBuyIn(_Body, frozen=True, tag="ReverseBuyIn"):
    """Takes back a seat's latest buy-in, which must have been of `cents`."""

    seat: SeatNumber
    cents: Cents
    reason: Text


class CashOut(_Body, frozen=True, tag="CashOut"):
    """Pays out a seat's whole credit, which must be `cents`: the amount that was on the screen.

    A terminal may ask this for its own seat, to a voucher. `abandoned` is a voucher that nobody is there to take.
    """

    seat: SeatNumber
    cents: Cents
    to: Literal["cash", "voucher", "abandoned"] = "cash"


class Redeem(_Body, frozen=True, tag="Redeem"):
    """From a terminal the voucher becomes credit, and from a cashier, cash."""

    number: Text


class Reprint(_Body, frozen=True, tag="Reprint"):
    serial: Number


class HandPay(_Body, frozen=True, tag="HandPay"):
    seat: SeatNumber
    cents: Cents
    to: Literal["cash", "credit"] = "cash"


class Tip(_Body, frozen=True, tag="Tip"):
    cents: Cents


class SetLimits(_Body, frozen=True, tag="SetLimits"):
    """A player's own limits, from now until the seat is cashed out. They can be tightened, and not eased."""

    loss_cents: Cents | None = None
    minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None


class History(_Body, frozen=True, tag="History"):
    """Asks for the seat's `Rounds` since it was last cashed out, ten at most."""


class Call(_Body, frozen=True, tag="Call"):
    """A player asks for an attendant."""


class Attended(_Body, frozen=True, tag="Attended"):
    seat: SeatNumber


class SignIn(_Body, frozen=True, tag="SignIn"):
    """Whoever gives the approval takes over as this table's dealer."""


class SignOut(_Body, frozen=True, tag="SignOut"):
    pass


class Open(_Body, frozen=True, tag="Open"):
    pass


class Override(_Body, frozen=True, tag="Override"):
    """Lets the table play the game with the fingerprint `rules`, though a wager of it favours the player."""

    rules: Text
    reason: Text


class Close(_Body, frozen=True, tag="Close"):
    """Closes the table: now if nobody has bet, and otherwise after this round."""


class Reload(_Body, frozen=True, tag="Reload"):
    """Reads the table file again. It applies from the first round that has no bet on it yet."""


class Recall(_Body, frozen=True, tag="Recall"):
    """Asks for a `RoundRecord`: of round `round`, or else the latest by `time`. `seat` narrows either."""

    round: Number = 0
    seat: Annotated[int, Meta(ge=0, le=MAX_SEAT)] = 0
    time: Text = ""


class Chart(_Body, frozen=True, tag="Chart"):
    """Asks for the table's `Takings`."""


class Identify(_Body, frozen=True, tag="Identify"):
    """Makes a terminal show its seat number."""

    seat: SeatNumber


class Unlock(_Body, frozen=True, tag="Unlock"):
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
    """Adding a name again changes its role and PIN."""

    name: Text
    role: StaffRole
    pin: Text


class RemoveStaff(_Body, frozen=True, tag="RemoveStaff"):
    name: Text


SeatRequest = Join | Ping | PlaceBets | Decide | Report | History | CashOut | Redeem | Tip | SetLimits | Call
Query = Look | Recall | Chart | Identify
_Shift = SignIn | SignOut | Open | Override | Close | Pause | Resume
TableCommand = _Shift | CloseBetting | ConfirmResult | NewShoe | CutCard | ShoeEmpty | NotRead | Remedy | Correct | Void
CashCommand = BuyIn | ReverseBuyIn | CashOut | Redeem | Reprint | HandPay | Adjust
FloorCommand = Enrol | Revoke | AddStaff | RemoveStaff | Unlock | Reload | Attended
Body = SeatRequest | Query | TableCommand | CashCommand | FloorCommand | Pair


class Approval(msgspec.Struct, frozen=True):
    """The name and PIN of a member of staff. Only the name is recorded."""

    name: Text
    pin: Text


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    v: int
    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Body
    table: Text = ""  # a station's first table, if empty
    approval: Approval | None = None
