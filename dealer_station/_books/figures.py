"""The report of a gaming day or a range. Its fields are named, and in the order, that its JSON has them."""

from typing import Any, cast

import msgspec

from table_games import format_money

TEST_MONEY = "test_money"  # the key of its figures, in a report that has both kinds


class Cents:
    """An amount. It is written as text, such as `"12.50"`, so that no reader turns it into floating point."""

    def __init__(self, cents: int) -> None:
        self.cents = cents

    def __str__(self) -> str:
        return format_money(self.cents)


class _Figures(msgspec.Struct, frozen=True):
    pass


class WagerFigures(_Figures, frozen=True):
    """One wager's play in a day."""

    handle: Cents
    win: Cents
    hold_percent: float | None


class ParFigures(_Figures, frozen=True):
    """The theory is `None`, here and below, if any of the play was at a table whose edges were not worked out."""

    first_stakes: Cents
    win: Cents
    hold_percent: float | None
    theoretical_win: Cents | None
    theoretical_hold_percent: float | None


class PlayFigures(_Figures, frozen=True):
    """A day's play at a table, a seat or the whole floor."""

    rounds: int
    handle: Cents
    win: Cents
    hold_percent: float | None
    theoretical_win: Cents | None
    theoretical_hold_percent: float | None
    drop: Cents
    hold_of_drop_percent: float | None


class SeatFigures(PlayFigures, frozen=True):
    """One seat's day."""

    bought_in: Cents
    notes_in: Cents
    reversed: Cents
    vouchers_in: Cents
    vouchers_out: Cents
    abandoned: Cents
    cashed_out: Cents
    hand_paid: Cents
    tipped: Cents
    credit: Cents


class PeriodFigures(_Figures, frozen=True):
    """The play of one hour."""

    rounds: int
    drop: Cents
    handle: Cents
    win: Cents


class DayFigures(PeriodFigures, frozen=True):
    """One day of a range."""

    closed: bool


class VoucherFigures(_Figures, frozen=True, omit_defaults=True):
    """A voucher that was open at the end of the day, or was written off in it."""

    amount: Cents
    seat: str
    kind: str
    expires: str = ""


class CageFigures(_Figures, frozen=True):
    """Here and below, what is short is negative. What is owed is as it stood at the end of the day."""

    notes_in: Cents
    drawers_over_or_short: Cents
    boxes_over_or_short: Cents
    tips_paid: Cents
    vouchers_expired: Cents
    tips_owed: Cents
    vouchers_owed: Cents


class NoteFigures(_Figures, frozen=True):
    """The notes of one value that the validators took."""

    count: int
    amount: Cents


class DrawerFigures(_Figures, frozen=True, rename={"opening_float": "float"}):
    """A drawer that was counted in the day, with all since it was opened."""

    holder: str
    time: str
    counted_by: str
    opening_float: Cents
    fills: Cents
    taken: Cents
    credits: Cents
    paid: Cents
    expected: Cents
    counted: Cents
    over_or_short: Cents


class BoxFigures(_Figures, frozen=True):
    """A validator's box that was counted in the day, with all since it was put in."""

    seat: str
    time: str
    counted_by: str
    metered: Cents
    counted: Cents
    over_or_short: Cents
    metered_tickets: int
    counted_tickets: int


class PileFigures(_Figures, frozen=True):
    """How many notes of one value a box had."""

    seat: str
    metered: int
    counted: int
    over_or_short: Cents


class LargeCashFigures(_Figures, frozen=True):
    """A payment that was flagged. `amount` is the sitting's so far."""

    time: str
    seat: str
    direction: str
    amount: Cents
    staff: str


class EmployeeFigures(_Figures, frozen=True):
    """What one member of staff did in the day."""

    voids: int
    corrections: int
    adjustments: int
    reversals: int


class CashFigures(_Figures, frozen=True, rename={"cash_in": "in", "cash_out": "out"}):
    """Cash in, less cash out, is the win and the growth in what the house owes. The rest is `unaccounted`."""

    cash_in: Cents
    cash_out: Cents
    win: Cents
    change_in_credit: Cents
    change_in_vouchers: Cents
    change_in_hand_pays: Cents
    change_in_stakes: Cents
    change_in_tips: Cents
    change_in_expired_vouchers: Cents
    unaccounted: Cents


class MoneyFigures(PlayFigures, frozen=True):
    """All the figures of one kind of money."""

    void_rounds: int
    progressive_liability: Cents
    tables: dict[str, PlayFigures]
    wagers: dict[str, WagerFigures]  # wagers of one name are added up, whatever their game
    wagers_by_game: dict[str, WagerFigures]  # by game and wager
    par: dict[str, ParFigures]  # by game and wager
    seats: dict[str, SeatFigures]
    open_vouchers: dict[str, VoucherFigures]  # by serial
    tips: dict[str, Cents]  # by dealer
    employees: dict[str, EmployeeFigures]
    cash: CashFigures
    cage: CageFigures
    notes: dict[str, NoteFigures]  # by value
    drawers: dict[str, DrawerFigures]  # by the record of the count
    boxes: dict[str, BoxFigures]  # likewise
    box_notes: dict[str, PileFigures]  # by that record and the value
    tips_paid: dict[str, Cents]  # by dealer
    expired_vouchers: dict[str, VoucherFigures]  # by serial
    large_cash: dict[str, LargeCashFigures]  # by record
    hours: dict[str, PeriodFigures]  # by the time at which each begins
    paytables: dict[str, str]  # each game that was played, by its fingerprint


class Chain(_Figures, frozen=True):
    """Where the journal's chain stood at the end of the day."""

    records: int
    head: str


class ClosedBy(_Figures, frozen=True):
    """Who closed the day, or the last of a range's days to be closed, and where the chain stood then."""

    by: str
    time: str
    records: int
    head: str


class Software(_Figures, frozen=True):
    """The software that made the report."""

    played_under: str
    now: str
    fingerprint: str


class DayReport(_Figures, frozen=True, omit_defaults=True, rename={"begins": "from", "ends": "to"}):
    """Where a ledger has both kinds of money, `money` is the real money, and `test_money` is the other."""

    day: str
    currency: str
    begins: str
    ends: str
    test_data: bool
    closed: bool
    money: MoneyFigures
    chain: Chain
    software: Software
    test_money: MoneyFigures | None = None
    closing: ClosedBy | None = None
    days: dict[str, DayFigures] | None = None  # only a range has them

    def as_document(self) -> dict[str, Any]:
        """As it is printed: `money`'s figures stand at the top level, with its `paytables` after the software."""
        fields = cast(dict[str, Any], msgspec.to_builtins(self, enc_hook=str))
        money = fields.pop("money")
        paytables = money.pop("paytables")
        after = {key: fields.pop(key) for key in ("chain", "software")}
        optional = {key: fields.pop(key) for key in ("closing", "days", TEST_MONEY) if key in fields}
        return {**fields, **money, **after, "paytables": paytables, **optional}
