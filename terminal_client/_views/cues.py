"""Which sound, if any, the latest change calls for."""

from _livebank.media.speaker import Cue
from terminal_client._session.seat_session import SeatSession

from .seating import Seating


class Cues:
    """Remembers the state behind each sound, so that a sound plays only when its state changes."""

    def __init__(self) -> None:
        self._before: dict[Cue, object] = {}

    def due(self, seating: Seating) -> Cue | None:
        """The most important sound for what has changed since the last call."""
        session = seating.front.session
        deciding = [controls.session.status for controls in seating.tables.values() if controls.session.offers()]
        # In order of importance.
        now: dict[Cue, object] = {
            "turn": [(status.round, status.prompt) for status in deciding if status],
            "win": _round_won(session),
            "card": sum(map(len, session.seat.felt.places.values())) if session.seat else 0,
            "chip": dict(session.bets),
        }
        cue = next((cue for cue, state in now.items() if state and state != self._before.get(cue)), None)
        self._before = now
        return cue


def _round_won(session: SeatSession) -> object:
    """The seat of this round or the last, if all its wagers are settled and it gained on the whole."""
    if session.seat:
        settled = None if session.seat.live else session.seat
    else:
        last = session.last_round
        settled = last.seat if last and not last.void else None
    return settled if settled and settled.net_cents > 0 else None
