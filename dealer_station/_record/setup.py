"""A table's setup, as it is stored with each round. `_table/setup.py` says what each field means."""

import hashlib
from typing import Any

import msgspec

from .stored import Stored


class Limit(Stored, frozen=True, omit_defaults=False):
    min_cents: int
    max_cents: int
    step_cents: int = 1


class GameSpec(Stored, frozen=True):
    name: str
    title: str
    engine: str
    shuffle: str
    rules: dict[str, Any]
    limits: dict[str, Limit]
    paytables: dict[str, dict[str, str]]
    awards: dict[str, int]
    rules_version: int = 1


class ShoeSettings(Stored, frozen=True):
    shuffle: str | None = None
    burn_cards: int = 1
    penetration: float = 0.75


class Timing(Stored, frozen=True):
    betting_seconds: float = 15.0
    decision_seconds: float = 12.0
    result_seconds: float = 5.0
    confirm_results: bool = False
    faces_seconds: float = 30.0
    turn_seconds: float = 0.0


class MoneySettings(Stored, frozen=True):
    hand_pay_above: int | None = None


class Risk(Stored, frozen=True):
    max_payout: int | None = None
    side_wagers_until: float = 1.0
    mid_shoe_entry: bool = True
    check_edge: bool = True


class Day(Stored, frozen=True):
    cut_off: str = "06:00"
    zone: str = "UTC"


class Cage(Stored, frozen=True):
    drawers: bool = False
    second_for_buy_in_above: int | None = None
    second_for_adjustment_above: int | None = None
    second_for_hand_pay_above: int | None = None
    large_cash_above: int | None = None
    voucher_days: int | None = None
    venue: str = ""
    street: str = ""
    town: str = ""


class Change(Stored, frozen=True):
    game: str
    limits: dict[str, tuple[int, int]]


class Setup(Stored, frozen=True):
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
    edges: dict[str, float] = {}
    favours: list[str] = []
    procedure_version: int = 1
    change: Change | None = None
    cage: Cage | None = None

    def fingerprint(self) -> str:
        """The key under which it is stored."""
        return hashlib.sha256(msgspec.msgpack.encode(self, order="sorted")).hexdigest()[:16]
