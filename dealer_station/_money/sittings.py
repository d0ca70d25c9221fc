"""One player's stay at a seat, from one cash-out to the next, and the limits that they set for themselves.

A loss limit reserves part of the credit, which cannot be bet. Money that is put in is reserved too, so it buys no more
play. Each function here gives a new row, and changes nothing.
"""

from _livebank.wording import say
from dealer_station._record.rows import SittingRow
from table_games import Reason, Refused


class Sittings(dict[int, SittingRow]):
    """By seat. A seat with no row yet has an empty sitting."""

    def __missing__(self, seat: int) -> SittingRow:
        return SittingRow(seat)


def spendable(sitting: SittingRow, credit_cents: int) -> int:
    """How much of the credit may be bet."""
    return max(0, credit_cents - sitting.reserved_cents) if sitting.reserved_cents > 0 else credit_cents


def with_limits(
    sitting: SittingRow, funds_cents: int, now_ms: int, *, loss_cents: int | None, minutes: int | None
) -> SittingRow:
    """The sitting with a loss limit on its present funds, a time limit, or both. Raises `Refused` to ease one."""
    if (loss_cents is None and not minutes) or (loss_cents or 0) < 0:
        raise Refused(Reason.MALFORMED, "A limit is an amount to lose, or a number of minutes")
    limited = sitting
    if loss_cents is not None:
        limited = limited._replace(loss_limited=True, reserved_cents=funds_cents - loss_cents)
    if minutes:
        limited = limited._replace(until_ms=now_ms + minutes * 60_000)
    eases_loss = sitting.loss_limited and limited.reserved_cents < sitting.reserved_cents
    if eases_loss or 0 < sitting.until_ms < limited.until_ms:
        raise Refused(Reason.OVER_LIMIT, say("A limit can be tightened, but not eased"))
    return limited


def with_credit_brought(sitting: SittingRow, cents: int) -> SittingRow:
    """The sitting after credit has come to the seat other than by play, or with negative `cents` has left it."""
    reserved_cents = sitting.reserved_cents + cents if sitting.loss_limited else sitting.reserved_cents
    return sitting._replace(brought_cents=sitting.brought_cents + cents, reserved_cents=reserved_cents)
