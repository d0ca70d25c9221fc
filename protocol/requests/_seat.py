"""A seat's play, and what else a player asks for at the terminal."""

from typing import Annotated

from msgspec import Meta

from ._fields import MAX_ITEMS, MAX_LIMIT_MINUTES, Cents, Number, Text, _Body


class Join(_Body, frozen=True, tag="Join"):
    """Asks for the table's `Snapshot`, from which a terminal follows the broadcast."""


class Ping(_Body, frozen=True, tag="Ping"):
    """Tells the station that the terminal is online. Like every reply to a seat, its reply has the `Account`."""


class PlaceBets(_Body, frozen=True, tag="PlaceBets"):
    """Replaces all of the seat's bets for this round. `rules` is the terminal's fingerprint of the game.

    Refused if betting is not open, a bet breaks a limit, the credit is short, or `rules` is not the table's.
    """

    round: Number
    bets: Annotated[dict[Text, Cents], Meta(max_length=MAX_ITEMS)]
    rules: Text


class Ready(_Body, frozen=True, tag="Ready"):
    """Says that the seat has finished betting, until it changes its bets. Refused if it has none, or betting is over.

    Once every seat that is online and has money is ready, only a short grace is left of the betting. A seat that is
    playing only at other tables is not waited for.
    """

    round: Number


class Decide(_Body, frozen=True, tag="Decide"):
    """Answers the open prompt, once. `autoplay` records that the terminal chose, and not the player.

    Refused if the prompt has closed, the action is not offered, or the credit is short.
    """

    round: Number
    prompt: Text
    action: Text
    autoplay: bool = False


class Report(_Body, frozen=True, tag="Report"):
    """Gives the terminal's own net result for each wager of a final round. The answer is the station's, as `Settled`.

    A second report that differs from the station's locks the terminal.
    """

    round: Number
    wagers: Annotated[dict[Text, int], Meta(max_length=MAX_ITEMS)]


class History(_Body, frozen=True, tag="History"):
    """Asks for the seat's `Rounds` since it was last cashed out, ten at most."""


class Tip(_Body, frozen=True, tag="Tip"):
    """Gives the table's dealer some of the seat's credit. The answer is `Paid`."""

    cents: Cents


class SetLimits(_Body, frozen=True, tag="SetLimits"):
    """Sets a player's own limits, from now until the seat is cashed out. They can be tightened, and not eased."""

    loss_cents: Cents | None = None
    minutes: Annotated[int, Meta(ge=1, le=MAX_LIMIT_MINUTES)] | None = None


class Call(_Body, frozen=True, tag="Call"):
    """Calls an attendant to the seat. The console shows the call until `Attended`."""
