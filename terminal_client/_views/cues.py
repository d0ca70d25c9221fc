"""Which sound, if any, the latest change calls for."""

from _livebank.media.speaker import Cue

from .seating import Seating


class Cues:
    def __init__(self) -> None:
        self._before: dict[Cue, object] = {}

    def due(self, seating: Seating) -> Cue | None:
        session = seating.front.session
        seat, last = session.seat, session.last_round
        ended = seat if seat and not seat.live else last.seat if last and not seat and not last.void else None
        deciding = [c.session.status for c in seating.tables.values() if c.session.offers()]
        # In order of importance. Only a round that gains on the whole is sounded as a win.
        now: dict[Cue, object] = {
            "turn": [(status.round, status.prompt) for status in deciding if status],
            "win": ended if ended and ended.net_cents > 0 else None,
            "card": sum(map(len, seat.felt.places.values())) if seat else 0,
            "chip": dict(session.bets),
        }
        before, self._before = self._before, now
        return next((cue for cue, state in now.items() if state and state != before.get(cue)), None)
