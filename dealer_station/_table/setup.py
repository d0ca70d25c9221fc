"""All that decides how a table plays a round: its game, and the sections of its table file."""

import re
from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

import msgspec

from _livebank.settings import Money, Parsed, between, one_line
from table_games import GameSpec
from table_games._engine import Shuffle

# The table's procedure is all that this folder does with an input, whatever the game. The audit replays old rounds
# through it, so a change that could give an accepted input another outcome needs a new version: raise this, and keep
# the old behaviour for a table whose `setup.procedure_version` is lower. A refusal is not replayed, and needs none.
PROCEDURE_VERSION = 3
# From this version, no answer or fault depends on a face-down card. One that is impossible is found when it is turned.
FACE_DOWN_CARDS_TELL_NOTHING = 2
# From this version, a correction is judged only by the cards that have lain face up, and so tells of no burnt card.
BURNT_CARDS_TELL_NOTHING = 3

_Window = Annotated[float, between(0.05, 3600, float)]


class ShoeSettings(msgspec.Struct, frozen=True):
    """A table file's `[shoe]` section."""

    shuffle: Shuffle | None = None  # the game's own way, if not given
    burn_cards: Annotated[int, between(0, 10)] = 1
    penetration: Annotated[float, between(0.1, 0.95, float)] = 0.75


class Timing(msgspec.Struct, frozen=True):
    """A table file's `[timing]` section."""

    betting_seconds: _Window = 15.0
    decision_seconds: _Window = 12.0
    result_seconds: Annotated[float, between(0, 3600, float)] = 5.0
    confirm_results: bool = False
    faces_seconds: _Window = 30.0
    turn_seconds: Annotated[float, between(0, 30, float)] = 0.0


class MoneySettings(msgspec.Struct, frozen=True):
    """A table file's `[money]` section."""

    hand_pay_above: Money | None = None


class Risk(msgspec.Struct, frozen=True):
    """A table file's `[risk]` section."""

    max_payout: Money | None = None
    side_wagers_until: Annotated[float, between(0.01, 1, float)] = 1.0
    mid_shoe_entry: bool = True
    check_edge: bool = True


def _time_of_day(value: object) -> str:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(:00)?", str(value).strip())
    if not match:
        raise ValueError('write a time on the 24-hour clock, such as "06:00"')
    return f"{int(match[1]):02}:{match[2]}"


def _zone(value: object) -> str:
    typed = "_".join(str(value).casefold().split())
    if not (zone := next((zone for zone in available_timezones() if zone.casefold() == typed), None)):
        raise ValueError('name a time zone, such as "America/Los_Angeles" or "UTC"')
    return zone


class Day(msgspec.Struct, frozen=True):
    """The gaming day, which is named for the date on which it begins."""

    cut_off: Annotated[str, Parsed(_time_of_day)] = "06:00"
    zone: Annotated[str, Parsed(_zone)] = "UTC"

    def local(self, at_ms: int) -> datetime:
        """A moment, in the floor's time zone."""
        return datetime.fromtimestamp(at_ms / 1000, ZoneInfo(self.zone))

    def date_at(self, at_ms: int) -> date:
        """The gaming day in which a moment falls."""
        today = self.local(at_ms).date()
        return today if at_ms >= self.start_ms(today) else today - timedelta(days=1)

    def start_ms(self, day: date) -> int:
        """When the gaming day of that date begins."""
        return int(datetime.combine(day, time.fromisoformat(self.cut_off), ZoneInfo(self.zone)).timestamp() * 1000)


_TicketLine = Annotated[str, Parsed(lambda value: one_line(str(value), 40))]


class Cage(msgspec.Struct, frozen=True):
    """A table file's `[cage]` section, which is the whole station's."""

    drawers: bool = False
    second_for_buy_in_above: Money | None = None
    second_for_adjustment_above: Money | None = None
    second_for_hand_pay_above: Money | None = None
    large_cash_above: Money | None = None
    voucher_days: Annotated[int, between(1, 3660)] | None = None
    venue: _TicketLine = ""
    street: _TicketLine = ""
    town: _TicketLine = ""

    def second_person_above(self) -> dict[str, int]:
        """The most that one person may move, for each kind of payment that has such a limit."""
        limits = {
            "buy-in": self.second_for_buy_in_above,
            "adjustment": self.second_for_adjustment_above,
            "hand-pay": self.second_for_hand_pay_above,
        }
        return {kind: cents for kind, cents in limits.items() if cents is not None}


class Change(msgspec.Struct, frozen=True):
    """What a supervisor has put in place of the table file's game: a preset, and some wagers' least and most."""

    game: str
    limits: dict[str, tuple[int, int]]


class Setup(msgspec.Struct, frozen=True):
    """Each round is stored with its own, and is played and replayed under it."""

    spec: GameSpec
    shoe: ShoeSettings
    timing: Timing
    money: MoneySettings
    risk: Risk
    day: Day
    name: str
    test_data: bool
    currency: str
    notice: str
    hints: bool
    procedure_version: int
    edges: dict[str, float] = {}  # each wager's house edge in percent, once it is known
    favours: list[str] = []  # in words, the wagers on which the player has the edge
    change: Change | None = None  # that which `spec` already has in it
    cage: Cage | None = None

    @property
    def shuffle(self) -> Shuffle:
        return self.shoe.shuffle or self.spec.shuffle
