"""The chips on the felt while betting is open. Each change goes to the station as soon as it makes a valid bet."""

from _livebank.wording import say
from protocol.replies import LOSS_LIMIT_REACHED
from protocol.requests import PlaceBets
from table_games import Reason, Refused

from .seat_session import SeatSession

# More chips can put these right, so the chips stay on the felt, marked as not placed.
_UNFINISHED = (Reason.UNDER_LIMIT, Reason.NEEDS_WAGER, Reason.OFF_STEP)


class BetSlip:
    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self._steps: list[dict[str, int]] = []
        self._round: int | None = None
        self._unsent = False
        self.previous: dict[str, int] = {}  # the latest round's bets, for a rebet
        self.problem = ""

    @property
    def chips(self) -> dict[str, int]:
        return self._steps[-1] if self._steps else self._session.bets

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    @property
    def sending(self) -> bool:
        return self._unsent or any(isinstance(body, PlaceBets) for body in self._session.unanswered)

    def add(self, wager: str, cents: int) -> None:
        self._change(self.chips | {wager: self.chips.get(wager, 0) + cents})

    def clear(self) -> None:
        self._change({})

    def rebet(self) -> None:
        self._change(self.previous)

    def undo(self) -> None:
        if self.can_undo and not self._session.why_no_bets():
            self._steps.pop()
            self._judge(self.chips)
            self.follow()

    def _change(self, chips: dict[str, int]) -> None:
        if why_not := self._session.why_no_bets():
            self.problem = why_not
        elif chips != self.chips and self._judge(chips):
            self._steps = [*(self._steps or [self._session.bets]), chips]
            self.follow()

    def _judge(self, chips: dict[str, int]) -> bool:
        """Whether these chips may lie on the felt."""
        session = self._session
        if not session.game:
            return False
        try:
            session.game.check_bets(chips, session.spendable_cents + session.game.cost(session.bets))
        except Refused as refused:
            limited = refused.reason == Reason.NO_CREDIT and session.spendable_cents < session.credit_cents
            self.problem = say(LOSS_LIMIT_REACHED) if limited else refused.message
            if refused.reason not in _UNFINISHED:
                return False
            self._unsent = False
        else:
            self.problem, self._unsent = "", True
        return True

    def follow(self) -> None:
        """Keep up with the session. Call it after anything has reached the session."""
        session = self._session
        if not session.status:
            return
        if session.seat or session.status.round != self._round:
            self._round, self._steps, self._unsent, self.problem = session.status.round, [], False, ""
            played = session.bets if session.seat else session.last_round.bets if session.last_round else {}
            self.previous = played or self.previous
        elif self._unsent:
            # Quick touches share one request: only the latest chips go when the one before has been answered.
            if not session.unanswered and not session.why_no_bets():
                self._unsent = False
                session.place_bets(self.chips)
        elif session.refusal and not self.sending:
            self._steps, self.problem, session.refusal = [], say(session.refusal.message), None
