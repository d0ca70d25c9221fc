"""The gaming day's report. Its fields are named, and in the order, that its JSON has them."""

from typing import Any, cast

import msgspec

from table_games import format_money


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
    reversed: Cents
    vouchers_in: Cents
    vouchers_out: Cents
    abandoned: Cents
    cashed_out: Cents
    hand_paid: Cents
    tipped: Cents
    credit: Cents


class OpenVoucher(_Figures, frozen=True):
    """A voucher that had not been redeemed by the end of the day."""

    amount: Cents
    seat: str
    kind: str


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
    open_vouchers: dict[str, OpenVoucher]  # by serial
    tips: dict[str, Cents]  # by dealer
    employees: dict[str, EmployeeFigures]
    cash: CashFigures
    paytables: dict[str, str]  # each game that was played, by its fingerprint


class Chain(_Figures, frozen=True):
    """Where the journal's chain stood at the end of the day."""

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
    money: MoneyFigures
    chain: Chain
    software: Software
    test_money: MoneyFigures | None = None

    def as_document(self) -> dict[str, Any]:
        """As it is printed: `money`'s figures stand at the top level, with its `paytables` after the software."""
        fields = cast(dict[str, Any], msgspec.to_builtins(self, enc_hook=str))
        money = fields.pop("money")
        paytables = money.pop("paytables")
        after = {key: fields.pop(key) for key in ("chain", "software")}
        test_money = {"test_money": fields.pop("test_money")} if self.test_money else {}
        return {**fields, **money, **after, "paytables": paytables, **test_money}
