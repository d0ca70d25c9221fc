"""Payments, vouchers, notes, and the cage's counts."""

from ._message import _Message


class Paid(_Message, frozen=True, tag="Paid"):
    """The answer to a request that paid an amount: in cash, as credit or as a tip."""

    cents: int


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


class Intent(_Message, frozen=True):
    """A note or ticket that a validator was told to stack, and whose fate the station has not been told."""

    id: str
    cents: int  # 0 if that is not known
    is_ticket: bool = False
    doubt: str = ""  # the evidence, once it is a case for an attendant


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
