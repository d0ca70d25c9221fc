"""Money outside a round: buy-ins, cash-outs, vouchers, drawers and the close of a day."""

from typing import Literal

from ._fields import Cents, Number, SeatNumber, Text, _Body, _Winnings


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


class Reprint(_Body, frozen=True, tag="Reprint"):
    """Asks for an open `Voucher` again, by its serial. Needs a supervisor. A `seat`'s printer prints it too."""

    serial: Number
    seat: SeatNumber | None = None


class CancelVoucher(_Body, frozen=True, tag="CancelVoucher"):
    """Makes a lost voucher worthless. The answer is a new `Voucher` on its terms. Needs a supervisor and a reason."""

    serial: Number
    reason: Text


class HandPay(_Body, frozen=True, tag="HandPay"):
    """Pays the hand pay that a seat is due, which must be `cents`, and lets the seat bet again."""

    seat: SeatNumber
    cents: _Winnings
    to: Literal["cash", "credit"] = "cash"


class Adjust(_Body, frozen=True, tag="Adjust"):
    """Pays a seat `cents` more for a final round, or takes them back if negative. Needs a supervisor and a reason."""

    round: Number
    seat: SeatNumber
    cents: Cents
    reason: Text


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
