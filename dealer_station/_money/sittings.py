"""One player's stay at a seat, from one cash-out to the next, and the limits that they set for themselves."""

from dataclasses import astuple, dataclass, replace

from _livebank.wording import say
from dealer_station._storage import schema
from dealer_station._storage.store import Store
from protocol.requests import SetLimits
from table_games import Reason, Refused


@dataclass
class Sitting:
    """A loss limit is a floor under the credit. Money that is put in raises the floor, so it buys no more play."""

    seat: int
    since_seq: int = 0
    loss_limited: bool = False
    floor_cents: int = 0
    until_ms: int = 0
    brought_cents: int = 0
    calling: bool = False

    def spendable(self, credit_cents: int) -> int:
        return max(0, credit_cents - self.floor_cents) if self.floor_cents > 0 else credit_cents


class Sittings(dict[int, Sitting]):
    """By seat."""

    def __init__(self, store: Store) -> None:
        super().__init__((row.seat, Sitting(*row)) for row in store.archive.all(schema.seats))
        self._store = store

    def __missing__(self, seat: int) -> Sitting:
        return self.setdefault(seat, Sitting(seat))

    def set_limits(self, seat: int, request: SetLimits, funds_cents: int, now_ms: int) -> None:
        sitting = self[seat]
        if (request.loss_cents is None and not request.minutes) or (request.loss_cents or 0) < 0:
            raise Refused(Reason.MALFORMED, "A limit is an amount to lose, or a number of minutes")
        floor_cents = sitting.floor_cents if request.loss_cents is None else funds_cents - request.loss_cents
        until_ms = now_ms + request.minutes * 60_000 if request.minutes else sitting.until_ms
        if (sitting.loss_limited and floor_cents < sitting.floor_cents) or 0 < sitting.until_ms < until_ms:
            raise Refused(Reason.OVER_LIMIT, say("A limit can be tightened, but not eased"))
        limited = sitting.loss_limited or request.loss_cents is not None
        self._save(replace(sitting, loss_limited=limited, floor_cents=floor_cents, until_ms=until_ms))

    def brought(self, seat: int, cents: int, *, credit: bool = True) -> None:
        """Money has come to the seat, or left it, other than by play. A hand pay in cash never was `credit`."""
        sitting = self[seat]
        sitting.brought_cents += cents
        sitting.floor_cents += cents * (credit and sitting.loss_limited)
        self._save(sitting)

    def call(self, seat: int, calling: bool) -> None:
        self._save(replace(self[seat], calling=calling))

    def end(self, seat: int) -> None:
        self._save(Sitting(seat, self._store.length))

    def _save(self, sitting: Sitting) -> None:
        self[sitting.seat] = sitting
        self._store.register(schema.seats, astuple(sitting))
