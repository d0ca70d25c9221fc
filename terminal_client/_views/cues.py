"""Which sound, if any, the latest change calls for."""

from math import ceil

from _livebank.media.speaker import Cue
from terminal_client._devices.notices import Notice
from terminal_client._session.seat_session import SeatSession

from .celebration import Tier, celebration_view
from .devices import cue_of
from .header import URGENT_SECONDS
from .seating import Seating

_WINS: dict[int, Cue] = {Tier.WIN: "win", Tier.BIG: "big win", Tier.HUGE: "huge win", Tier.JACKPOT: "jackpot"}
_BY_IMPORTANCE: tuple[Cue, ...] = ("turn", "elsewhere", "tick", *reversed(_WINS.values()), "card", "chip")


class Cues:
    """Remembers the state behind each sound at each table, so that a sound plays only when its state changes."""

    def __init__(self) -> None:
        self._before: dict[str, dict[Cue, object]] = {}
        self._celebrated: dict[str, str] = {}
        self._notice: Notice | None = None

    def due(self, seating: Seating) -> Cue | None:
        """The most important sound for what has changed since the last call. A table behind sounds only a decision."""
        due: set[Cue] = set()
        for table, controls in seating.tables.items():
            now = _states(controls.session)
            before = self._before.get(table, {})
            self._before[table] = now
            changed = {cue for cue, state in now.items() if state and state != before.get(cue)}
            if controls is seating.front:
                due |= changed
            else:
                due |= changed & {"tick"} | ({"elsewhere"} if "turn" in changed else set())
        # A win sounds when it is shown, which for a table behind is when it is brought to the front.
        session = seating.front.session
        win = celebration_view(session)
        if win.key and win.key != self._celebrated.get(session.table):
            self._celebrated[session.table] = win.key
            due.add(_WINS[win.tier])
        notice = seating.devices.notice
        device_cue = cue_of(notice) if notice is not self._notice else None
        self._notice = notice
        return next((cue for cue in _BY_IMPORTANCE if cue in due), device_cue)


def _states(session: SeatSession) -> dict[Cue, object]:
    status = session.status
    decision = (status.round, status.prompt) if status and session.offers() else None
    seconds = ceil(session.seconds_left or 0)
    return {
        "turn": decision,
        "tick": (decision, seconds) if decision and 0 < seconds <= URGENT_SECONDS else None,
        "card": sum(map(len, session.seat.felt.places.values())) if session.seat else 0,
        "chip": dict(session.bets),
    }
