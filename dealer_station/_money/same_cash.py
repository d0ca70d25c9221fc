"""Notices a buy-in that may be cash which another desk has just taken."""

from protocol.replies import SeatRow

SAME_CUSTOMER_SECONDS = 120  # for which a repeated payment may well be for the same person


def seconds_since_same_buy_in(row: SeatRow | None, cents: int, now_ms: int) -> int | None:
    """How long ago the seat bought in for this amount, or None unless that was its last payment and is recent."""
    last = row.last_cash if row else None
    if not last or (last.kind, last.cents) != ("buy-in", cents):
        return None
    seconds = (now_ms - last.at_ms) // 1000
    return seconds if seconds < SAME_CUSTOMER_SECONDS else None
