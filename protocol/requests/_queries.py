"""What an operator asks, with no PIN and no change to the record."""

from typing import Annotated

from msgspec import Meta

from ._fields import MAX_SEAT, Number, SeatNumber, Text, _Body


class Look(_Body, frozen=True, tag="Look"):
    """Asks for the table's `ConsoleView`. With the last one's `seats_version` as `since`, it may list fewer seats."""

    since: Text = ""


class LookAtCage(_Body, frozen=True, tag="LookAtCage"):
    """Asks for the `CageView`. `since` is as in `Look`."""

    since: Text = ""


class LookAtVoucher(_Body, frozen=True, tag="LookAtVoucher"):
    """Asks for a `VoucherValue`, by the voucher's `serial` or else its `number`. Refused unless it would pay now."""

    number: Text = ""
    serial: Number = 0


class Recall(_Body, frozen=True, tag="Recall"):
    """Asks for a `RoundRecord`: of round `round`, or else the latest by `time`. `seat` narrows either."""

    round: Number = 0
    seat: Annotated[int, Meta(ge=0, le=MAX_SEAT)] = 0
    time: Text = ""


class Chart(_Body, frozen=True, tag="Chart"):
    """Asks for the table's `Takings`."""


class Summarise(_Body, frozen=True, tag="Summarise"):
    """Asks for the table's `Summary`, since it was last opened. Refused if it never has been."""


class Roster(_Body, frozen=True, tag="Roster"):
    """Asks for the `Staff`, so that a console can offer their names."""


class Identify(_Body, frozen=True, tag="Identify"):
    """Makes a terminal show its seat number."""

    seat: SeatNumber
