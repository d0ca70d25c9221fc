"""Money is whole cents in an `int`; odds are a `Fraction`."""

import re
from decimal import Decimal
from fractions import Fraction

from .wording import amount, say

MAX_CENTS = 1_000_000_000_00

# The dollar, pound and yen, the baht, and Unicode's block of currency signs, which has the euro. Not the cent or mill.
_SIGN = "[$£¥฿\u20a0-\u20a4\u20a6-\u20c0]"
_SIGN_BEFORE = re.compile(rf"^([-+]?){_SIGN}?\s?")
_SIGN_AFTER = re.compile(rf"\s?{_SIGN}$")
_AMOUNT = re.compile(r"([-+]?)([0-9]{0,15}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4})(?:\.([0-9]{0,2}))?")
_ODDS = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,4})?)(?:\s*(?::|/|-?to-?)\s*([1-9][0-9]{0,3}))?")


def parse_money(value: object) -> int:
    """Cents from `10`, `10.5`, `"10.00"`, `"$1,000"`, `"€10"` or `"10 €"`. Which currency's sign it is does not count.

    Raises `ValueError` for anything else, including `"10,50"` and `1.000`, which are ambiguous.
    """
    typed = str(value).strip() if isinstance(value, str | int | float | Decimal) else ""
    match = _AMOUNT.fullmatch(_SIGN_AFTER.sub("", typed)) or _AMOUNT.fullmatch(_SIGN_BEFORE.sub(r"\1", typed))
    if not match or not (match[2] or match[3]):
        raise ValueError('write an amount such as "10.00", with a point and at most two decimals')
    cents = int(match[2].replace(",", "") or 0) * 100 + int((match[3] or "").ljust(2, "0"))
    if cents > MAX_CENTS:
        raise ValueError(f"an amount is at most {format_money(MAX_CENTS)}")
    return -cents if match[1] == "-" else cents


def format_money(cents: int) -> str:
    """An amount as files and programs write it, with no currency: `-1234.50`."""
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100}.{abs(cents) % 100:02}"


def show_money(cents: int, *, signed: bool = False) -> str:
    """An amount as a phrase for screens: `$1,234.50`, `+$16.00`, `−$5.00`."""
    return amount(cents, signed=signed)


def parse_odds(value: object) -> Fraction:
    """Odds from `5`, `1.5`, `"3:2"`, `"8 to 1"` or `"push"`. Raises `ValueError` for anything else."""
    text = str(value).strip().lower()
    if text == "push":
        return Fraction(0)
    match = _ODDS.fullmatch(text)
    if not match or not Fraction(match[1]):
        raise ValueError('write odds such as 5, 1.5 or "3:2", or "push", or "off"')
    return Fraction(match[1]) / int(match[2] or 1)


def show_odds(odds: Fraction) -> str:
    """Odds as a phrase: `3 to 2`, or `push`."""
    return say("{win} to {stake}", win=odds.numerator, stake=odds.denominator) if odds else say("push")


def rounded_up(cents: int, step_cents: int) -> int:
    """The least whole number of steps that is at least `cents`, in cents."""
    return (cents + step_cents - 1) // step_cents * step_cents


def winnings(stake_cents: int, odds: Fraction) -> int:
    """What a stake wins at `odds`, rounded down to the cent."""
    return stake_cents * odds.numerator // odds.denominator
