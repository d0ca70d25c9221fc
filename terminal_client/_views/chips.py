"""The chips that a table offers, and an amount as a stack of them."""

from _livebank.wording import amount
from table_games._engine import Limit

_COLOURS = {
    1: "#8d6e4f",
    5: "#b5658d",
    25: "#c77d1e",
    1_00: "#2d6fc4",
    5_00: "#c8202f",
    25_00: "#188a4c",
    100_00: "#23262e",
    500_00: "#7442b0",
    1_000_00: "#b8860b",
    5_000_00: "#c4551b",
    25_000_00: "#0e8c96",
}
_MOST_IN_STACK = 5


def colour(chip: int) -> str:
    return _COLOURS[chip]


def stack(cents: int) -> list[str]:
    """The colours of the chips that make `cents`, from the bottom."""
    colours: list[str] = []
    for chip in reversed(_COLOURS):
        count, cents = divmod(cents, chip)
        colours += [_COLOURS[chip]] * min(count, _MOST_IN_STACK)
    return colours[:_MOST_IN_STACK]


def short(cents: int) -> str:
    """`$5`, `$7.50`, `$1,000`."""
    return amount(cents, short=True)


def span(limit: Limit) -> str:
    """`$5 – $500`, or `$1` where only one amount is taken."""
    return " – ".join(dict.fromkeys(map(short, (limit.min_cents, limit.max_cents))))
