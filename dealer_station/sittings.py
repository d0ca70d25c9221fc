"""One player's stay at a seat, from one cash-out to the next, and the limits that they set for themselves."""

from dataclasses import astuple, dataclass

from protocol.requests import SetLimits
from table_games import Reason, Refused

from .storage import schema
from .storage.store import Store


@dataclass
class Sitting:
    """A loss limit is a floor under the credit. Money that is put in raises the floor, so it buys no more play."""

    seat: int
    since_seq: int = 0
    loss_limited: bool = False
    floor_cents: int = 0
    until_ms: int = 0

    def spendable(self, credit_cents: int) -> int:
        return max(0, credit_cents - max(0, self.floor_cents))


class Sittings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_seat = {row.seat: Sitting(*row) for row in store.archive.all(schema.seats)}

    def at(self, seat: int) -> Sitting:
        return self._by_seat.get(seat) or self._by_seat.setdefault(seat, Sitting(seat))

    def set_limits(self, seat: int, request: SetLimits, funds_cents: int, now_ms: int) -> None:
        sitting = self.at(seat)
        if (request.loss_cents is None and not request.minutes) or (request.loss_cents or 0) < 0:
            raise Refused(Reason.MALFORMED, "A limit is an amount to lose, or a number of minutes")
        floor_cents = sitting.floor_cents if request.loss_cents is None else funds_cents - request.loss_cents
        until_ms = now_ms + request.minutes * 60_000 if request.minutes else sitting.until_ms
        if (sitting.loss_limited and floor_cents < sitting.floor_cents) or 0 < sitting.until_ms < until_ms:
            raise Refused(Reason.OVER_LIMIT, "A limit can be tightened, but not eased")
        limited = sitting.loss_limited or request.loss_cents is not None
        self._save(Sitting(seat, sitting.since_seq, limited, floor_cents, until_ms))

    def brought(self, seat: int, cents: int) -> None:
        """The seat's credit has changed other than by play."""
        if (sitting := self.at(seat)).loss_limited:
            sitting.floor_cents += cents
            self._save(sitting)

    def end(self, seat: int) -> None:
        self._save(Sitting(seat, self._store.length))

    def _save(self, sitting: Sitting) -> None:
        self._by_seat[sitting.seat] = sitting
        self._store.register(schema.seats, astuple(sitting))
