"""What an input led to, as it is stored: its answer, its public events, its transfers and its results."""

from typing import Literal

import msgspec

from .accounts import Account, TransferKind
from .stored import Stored


class Dealt(Stored, frozen=True, tag="Dealt"):
    place: str
    card: str | None = None
    commitment: bytes = b""
    withheld: bool = False


class Turned(Stored, frozen=True, tag="Turned"):
    place: str
    index: int
    card: str
    salt: bytes


class Peeked(Stored, frozen=True, tag="Peeked"):
    natural: bool


class Asked(Stored, frozen=True, tag="Asked"):
    prompt: str


class Closed(Stored, frozen=True, tag="Closed"):
    pass


class Ended(Stored, frozen=True, tag="Ended"):
    claims: dict[str, int]
    meter_cents: int


Event = Dealt | Turned | Peeked | Asked | Closed | Ended


class Refusal(Stored, frozen=True):
    reason: str
    message: str


class Settled(Stored, frozen=True, tag="Settled"):
    wagers: dict[str, int]


class Changes(Stored, frozen=True, tag="Changes"):
    seats: dict[int, tuple[int, int]]


class Voucher(Stored, frozen=True, tag="Voucher"):
    """Its number is not stored, since that is worth the money. The seal key gives it again."""

    serial: int
    cents: int
    issued: str
    expires: str = ""


class Paid(Stored, frozen=True, tag="Paid"):
    cents: int


class DrawerCount(Stored, frozen=True, tag="DrawerCount"):
    holder: str
    float_cents: int
    fills_cents: int
    credits_cents: int
    taken_cents: int
    paid_cents: int
    expected_cents: int
    counted_cents: int


class BoxCount(Stored, frozen=True, tag="BoxCount"):
    seat: int
    metered_notes: dict[int, int]
    counted_notes: dict[int, int]
    metered_tickets: int
    counted_tickets: int
    over_cents: int


Answer = Settled | Changes | Voucher | Paid | DrawerCount | BoxCount


class Box(Stored, frozen=True):
    """A validator's meters, since its box was put in: how many notes of each value in cents, and how many tickets."""

    notes: dict[int, int] = {}
    tickets: int = 0


class LargeCash(Stored, frozen=True):
    """The cash in or out at one sitting, once that is above the set amount. A voucher paid in cash has seat 0."""

    seat: int
    direction: Literal["in", "out"]
    cents: int


class Why(Stored, frozen=True, array_like=True):
    """The reason for a result: a name, and the parts that fill its slots `{a}` and `{b}`. It is only for wording."""

    name: str
    parts: tuple["Why", ...] = ()


class Finished(Stored, frozen=True):
    round: int
    void: bool = False
    outcome: str = ""
    why: Why | None = None  # format v1 has none; `v1_lines` reads it from `outcome`


class Transfer(Stored, frozen=True, array_like=True):
    kind: TransferKind
    source: Account
    target: Account
    cents: int
    round: int = 0


class Result(Stored, frozen=True, array_like=True):
    """One settled wager."""

    wager: str
    stake_cents: int
    net_cents: int
    line: str = ""
    odds: str = ""
    hand: int = 0
    from_meter_cents: int = 0
    why: Why | None = None  # format v1 has none; `v1_lines` reads it from `line`


class SeatRound(Stored, frozen=True, array_like=True):
    """One seat's part in a final round."""

    seat: int
    bets: dict[str, int]
    actions: list[str]
    results: list[Result]


class Outcome(msgspec.Struct, omit_defaults=True):
    """A table fills one in as it goes, so this alone is not immutable."""

    refusal: Refusal | None = None
    answer: Answer | None = None
    events: list[Event] = []
    transfers: list[Transfer] = []
    offered: dict[int, list[str]] = {}  # what each seat that has now decided could choose from
    autoplayed: dict[int, str] = {}  # what the station chose for seats that were silent
    finished: Finished | None = None
    seats: list[SeatRound] = []  # those of the round that has become final
    takings: tuple[int, int] = (0, 0)  # what they staked in all, and their net
    large_cash: LargeCash | None = None
    day_report: bytes = b""  # a `DayTotals`, in the record that closes a gaming day
