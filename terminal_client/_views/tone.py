"""The tone of a text, which chooses its colour, and the tone and text of a net result."""

from collections.abc import Sequence
from typing import Literal

from _livebank.wording import amount, say
from table_games import Result

Tone = Literal["plain", "turn", "alert", "win", "loss", "heading", "lit"]


def net_text(cents: int | None, *, short: bool = False) -> str:
    """`+$5.00`, `−$5.00` or `Push`, and nothing for a wager that is not settled. `short` drops `.00`."""
    if cents is None:
        return ""
    return amount(cents, signed=True, short=short) if cents else say("Push")


def round_text(results: Sequence[Result]) -> str:
    """A whole round's net result. Wins and losses that cancel out are not a push."""
    net_cents = sum(result.net_cents for result in results)
    return say("Broke even") if not net_cents and any(result.net_cents for result in results) else net_text(net_cents)


def net_tone(cents: int | None) -> Tone:
    """The tone of a net result. A push is plain, and so is a wager that is not settled."""
    if not cents:
        return "plain"
    return "win" if cents > 0 else "loss"
