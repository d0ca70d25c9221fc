"""What a gaming day adds up to. The record that closes a day holds it, so that its report is never worked out again.

The types that are filled in as a day is counted are not immutable. Their numbers can be added across days.
"""

import msgspec

from .outcomes import BoxCount, DrawerCount, LargeCash
from .stored import Stored


class Play(msgspec.Struct, omit_defaults=True):
    """The play of a table, a seat, a wager or an hour."""

    rounds: int = 0
    handle_cents: int = 0
    first_stakes_cents: int = 0
    win_cents: int = 0  # the house's
    drop_cents: int = 0
    theory_cents: int = 0  # the theoretical win, rounded
    theory_rest: int = 0  # what that rounding left out, in hundred-millionths of a cent
    unknown_edges: int = 0  # above 0 if any wager's edge had not been worked out


class CageEntry(Stored, frozen=True):
    """One count, or one flag on large cash."""

    time: str
    staff: str
    drawer: DrawerCount | None = None
    box: BoxCount | None = None
    large_cash: LargeCash | None = None


class ListedVoucher(Stored, frozen=True):
    cents: int
    seat: int  # 0 for one that replaced a lost voucher
    kind: str  # that of the transfer which issued it
    expires: str = ""


class Closing(Stored, frozen=True):
    """What stood at the end of the day."""

    balances: dict[str, int] = {}  # by account
    open_vouchers: dict[int, ListedVoucher] = {}  # by serial


class MoneyTotals(msgspec.Struct, omit_defaults=True):
    """The day of one kind of money."""

    whole: Play = msgspec.field(default_factory=Play)
    tables: dict[str, Play] = {}
    wagers: dict[str, Play] = {}
    wagers_by_game: dict[str, Play] = {}
    par: dict[str, Play] = {}  # by game and first wager, with all that followed
    seats: dict[int, Play] = {}
    hours: dict[str, Play] = {}  # by the time at which each begins
    paytables: dict[str, str] = {}  # the title of each game that was played, by its fingerprint
    cash_in_cents: int = 0
    cash_out_cents: int = 0
    change_cents: dict[str, int] = {}  # by kind of account
    meters_cents: dict[int, dict[str, int]] = {}  # by seat, then by kind of transfer
    notes: dict[int, int] = {}  # how many the validators took, by their value in cents
    tips_cents: dict[str, int] = {}  # by dealer
    tips_paid_cents: dict[str, int] = {}
    supervised: dict[str, dict[str, int]] = {}  # how many, by name, then by the request's tag
    cage: dict[int, CageEntry] = {}  # by record
    expired_vouchers: dict[int, ListedVoucher] = {}  # by serial
    closing: Closing = Closing()


class DayTotals(Stored, frozen=True):
    """Where a ledger has both kinds of money, `money` is the real money, and `test_money` is the other."""

    day: str
    begins: str
    ends: str
    after: int  # its records are those above this one, up to `last`
    last: int
    last_hash: bytes
    currency: str
    test_data: bool
    played_under: list[str]
    software: str  # that which counted the day, and the fingerprint of its source
    fingerprint: str
    money: MoneyTotals
    test_money: MoneyTotals | None = None
