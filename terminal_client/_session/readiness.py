"""The player's word that they have finished betting, which lets a table deal before its countdown ends."""

from collections.abc import Callable
from typing import NamedTuple

from protocol._client import Courier
from protocol.replies import Reply
from protocol.requests import Ready, Request

from .controls import Controls


class _Declaration(NamedTuple):
    window: object  # the betting in which it was made
    courier: Courier


class Readiness:
    """Sends a seat's Ready at each table, and shows it until the bets change or the betting ends."""

    def __init__(self, send: Callable[[Request], None], clock: Callable[[], float]) -> None:
        self._send = send
        self._clock = clock
        self._by_table: dict[str, _Declaration] = {}

    def is_ready(self, controls: Controls) -> bool:
        """Whether the player has said so at this table, and it still holds."""
        declaration = self._by_table.get(controls.session.table)
        return declaration is not None and declaration.window == _window(controls)

    def can_declare(self, controls: Controls) -> bool:
        """Whether the chips on the felt are a bet that the station has accepted."""
        return _window(controls) is not None

    def declare(self, controls: Controls) -> None:
        """Tell the station, if `can_declare`."""
        session = controls.session
        if session.status and self.can_declare(controls) and not self.is_ready(controls):
            courier = Courier(self._send, self._clock, session.table)
            self._by_table[session.table] = _Declaration(_window(controls), courier)
            courier.post(Ready(session.status.round))

    def follow(self, controls: Controls) -> None:
        """Call after anything has reached the session, so that bets which are changed and changed back end it."""
        if not self.is_ready(controls):
            self._by_table.pop(controls.session.table, None)

    def receive(self, reply: Reply) -> None:
        """Take Ready back if the station refuses it, as one does that is too old to know the request."""
        for table, declaration in list(self._by_table.items()):
            if declaration.courier.answered_by(reply) and reply.refusal:
                del self._by_table[table]

    def tick(self) -> None:
        """Send again what has not been answered."""
        for declaration in self._by_table.values():
            declaration.courier.tick()


def _window(controls: Controls) -> object:
    """What a Ready is for: the station's run, the round and the bets. None unless they are accepted and open."""
    session = controls.session
    is_settled = session.bets and session.bets == controls.slip.chips and not controls.slip.sending
    if not (is_settled and controls.can_bet and session.status):
        return None
    run, _ = session.position
    return run, session.status.round, dict(session.bets)
