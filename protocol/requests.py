"""What terminals and consoles ask of the station."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from table_games.money import MAX_CENTS

VERSION = 1
MAX_SEAT = 9999

Text = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEAT)]
Cents = Annotated[int, Meta(ge=-MAX_CENTS, le=MAX_CENTS)]
RemedyName = Literal["confirm", "missing", "rescan", "enter", "burn", "keep", "refill"]


class _Body(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Join(_Body, frozen=True):
    """Asks for a `Snapshot`."""


class Ping(_Body, frozen=True):
    """Says that the terminal is there. Like every reply to a seat, its reply carries the credit."""


class PlaceBets(_Body, frozen=True):
    """Replaces the seat's bets for this round, as a whole. `rules` is the terminal's fingerprint of the game."""

    round: Number
    bets: dict[Text, Cents]
    rules: Text


class Decide(_Body, frozen=True):
    round: Number
    prompt: Text
    action: Text
    autoplay: bool = False


class Report(_Body, frozen=True):
    """The terminal's own net result for each wager of a final round. Asks for the station's, as `Settled`."""

    round: Number
    wagers: dict[Text, int]


class Look(_Body, frozen=True):
    """Asks for a `ConsoleView`."""


class CloseBetting(_Body, frozen=True):
    round: Number


class ConfirmResult(_Body, frozen=True):
    round: Number


class Pause(_Body, frozen=True):
    pass


class Resume(_Body, frozen=True):
    pass


class NewShoe(_Body, frozen=True):
    pass


class CutCard(_Body, frozen=True):
    pass


class ShoeEmpty(_Body, frozen=True):
    """The shoe has run out before the station's count says so."""


class Remedy(_Body, frozen=True):
    """The answer to a fault. It names the fault, so that a second touch cannot answer the next one."""

    fault: Text
    action: RemedyName
    card: Text = ""


class Correct(_Body, frozen=True):
    """Replaces the round's card number `index`, from 0. A preview changes nothing. Both get `Changes`."""

    round: Number
    index: Number
    card: Text
    preview: bool = False


class Void(_Body, frozen=True):
    round: Number
    reason: Text


class Adjust(_Body, frozen=True):
    """Puts right a final round, by a further transfer."""

    round: Number
    seat: SeatNumber
    cents: Cents
    reason: Text


class BuyIn(_Body, frozen=True):
    seat: SeatNumber
    cents: Cents


class CashOut(_Body, frozen=True):
    """Pays out a seat's whole credit, which must be `cents`: the amount that the operator saw."""

    seat: SeatNumber
    cents: Cents


class Unlock(_Body, frozen=True):
    seat: SeatNumber


class Enrol(_Body, frozen=True):
    """Admits a public key: a terminal's if it has a seat, and otherwise a console's."""

    key: Annotated[str, Meta(min_length=40, max_length=40)]
    seat: SeatNumber | None = None


class Revoke(_Body, frozen=True):
    """Withdraws a key, given itself or by its seat. The seat keeps its credit."""

    key: Text = ""
    seat: SeatNumber | None = None


class AddSupervisor(_Body, frozen=True):
    name: Text
    pin: Text


SeatRequest = Join | Ping | PlaceBets | Decide | Report
TableCommand = CloseBetting | ConfirmResult | Pause | Resume | NewShoe | CutCard | ShoeEmpty | Remedy | Correct | Void
CashCommand = BuyIn | CashOut | Adjust | Unlock
OwnerCommand = Enrol | Revoke | AddSupervisor
Body = SeatRequest | Look | TableCommand | CashCommand | OwnerCommand


class Approval(msgspec.Struct, frozen=True):
    """A supervisor's name and PIN. Only the name is recorded."""

    name: Text
    pin: Text


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    v: int
    id: Annotated[str, Meta(min_length=1, max_length=40)]
    body: Body
    table: Text = ""  # a station's first table, if empty
    approval: Approval | None = None
