"""Stakes and results before anyone's bets are put in, so that a thousand seats can share the work of reaching them."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

import msgspec

Bets = Mapping[str, int]

EVEN_MONEY = Fraction(1)
PUSH = Fraction(0)


class Result(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One settled wager. `line` says why; `hand` counts from 1 where a seat has split."""

    wager: str
    stake_cents: int
    net_cents: int
    line: str = ""
    odds: str = ""
    hand: int = 0
    from_meter_cents: int = 0


# How a wager has ended, for whatever was bet.
Ruling = Callable[[Bets], Result]


class Stake(NamedTuple):
    """`times` / `per` of the opening bet on the wager `of`, rounded down, and `plus_cents`."""

    of: str
    times: int = 1
    per: int = 1
    plus_cents: int = 0

    def cents(self, bets: Bets) -> int:
        return bets[self.of] * self.times // self.per + self.plus_cents

    def plus(self, other: "Stake | None") -> "Stake":
        """Of two whole multiples of one bet."""
        return Stake(self.of, self.times + other.times, 1, self.plus_cents + other.plus_cents) if other else self


def ruling_at(wager: str, stake: Stake, odds: Fraction | None, line: str, hand: int = 0) -> Ruling:
    """A win at `odds`, rounded down to the cent; or with none, a loss."""
    (of, times, per, plus_cents), words = stake, str(odds) if odds else ""
    won, for_each = (-1, 1) if odds is None else odds.as_integer_ratio()

    def result(bets: Bets) -> Result:
        cents = bets[of] * times // per + plus_cents
        return Result(wager, cents, cents * won // for_each, line, words, hand)

    return result


def surrendered(wager: str) -> Ruling:
    """The half that comes back is rounded down."""
    return lambda bets: Result(wager, bets[wager], bets[wager] // 2 - bets[wager], "surrendered")


def award(name: str, cents: int, line: str) -> Ruling:
    """A fixed amount, for no stake of its own."""
    return lambda _: Result(name, 0, cents, line)


def net_by_wager(results: Iterable[Result]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for result in results:
        nets[result.wager] = nets.get(result.wager, 0) + result.net_cents
    return nets
