"""Stakes and rulings are worked out without amounts, so that a thousand seats can share them. Bets make them cents."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

import msgspec

from .why import Why

Bets = Mapping[str, int]

EVEN_MONEY = Fraction(1)
PUSH = Fraction(0)


class Result(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False, eq=False):
    """One settled wager.

    `net_cents` is what it won, and is negative for a loss. `line` names the paytable line or other reason, and `odds`
    is what it paid as a fraction, if it won at odds. `hand` counts from 1 where a seat has split. `from_meter_cents` is
    the part that a progressive meter paid.
    """

    wager: str
    stake_cents: int
    net_cents: int
    line: str = ""
    odds: str = ""
    hand: int = 0
    from_meter_cents: int = 0

    @property
    def why(self) -> Why:
        """The reason to word for a screen. Here it is only `line`; a seat's own results have it in parts."""
        return Why(self.line)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def _fields(self) -> tuple[str, int, int, str, str, int, int]:
        return self.wager, self.stake_cents, self.net_cents, self.line, self.odds, self.hand, self.from_meter_cents


class ExplainedResult(Result, frozen=True):
    """A result with its reason in parts. It equals the plain `Result`, whose form on the wire cannot gain a field."""

    why: Why = Why("")


def settled(
    wager: str, stake_cents: int, net_cents: int, why: Why, *, odds: str = "", hand: int = 0, from_meter_cents: int = 0
) -> Result:
    """A result whose `line` is taken from `why`."""
    return ExplainedResult(wager, stake_cents, net_cents, why.line, odds, hand, from_meter_cents, why)


# How a wager has ended, for whatever was bet.
Ruling = Callable[[Bets], Result]


class Stake(NamedTuple):
    """A stake in terms of a bet: `times` / `per` of the bet on the wager `of`, rounded down, plus `plus_cents`."""

    of: str
    times: int = 1
    per: int = 1
    plus_cents: int = 0

    def cents(self, bets: Bets) -> int:
        """The stake for a seat with these bets."""
        return bets[self.of] * self.times // self.per + self.plus_cents

    def plus(self, other: "Stake | None") -> "Stake":
        """The sum of two stakes, which must be whole multiples of the same bet."""
        return Stake(self.of, self.times + other.times, 1, self.plus_cents + other.plus_cents) if other else self


def with_why(result: Result, why: Why) -> Result:
    """`result`, with the reason that was stored or sent beside it."""
    return ExplainedResult(*result._fields(), why)


def ruling_at(wager: str, stake: Stake, odds: Fraction | None, why: Why | str, hand: int = 0) -> Ruling:
    """A ruling that pays `odds`, rounded down to the cent. With `None` the stake is lost.

    A `why` that has no parts may be given as its name, and is empty for a wager that simply fits no line.
    """
    of, times, per, plus_cents = stake
    won, for_each = (-1, 1) if odds is None else odds.as_integer_ratio()
    odds_paid = str(odds) if odds else ""
    typed = Why(why) if isinstance(why, str) else why
    line = typed.line

    def result(bets: Bets) -> Result:
        cents = bets[of] * times // per + plus_cents
        return ExplainedResult(wager, cents, cents * won // for_each, line, odds_paid, hand, 0, typed)

    return result


def surrendered(wager: str) -> Ruling:
    """A ruling that gives back half of the bet, rounded down."""
    return lambda bets: settled(wager, bets[wager], bets[wager] // 2 - bets[wager], Why("surrendered"))


def award(name: str, cents: int, line: str) -> Ruling:
    """A ruling that pays a fixed amount, and has no stake of its own."""
    return lambda _: settled(name, 0, cents, Why(line))


def net_by_wager(results: Iterable[Result]) -> dict[str, int]:
    """The results' net cents, added up for each wager."""
    nets: dict[str, int] = {}
    for result in results:
        nets[result.wager] = nets.get(result.wager, 0) + result.net_cents
    return nets
