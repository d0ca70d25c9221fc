"""The chips on the felt while betting is open. Each change goes to the station as soon as it makes a valid bet."""

from collections.abc import Iterable

from _livebank.wording import say
from protocol.replies import LOSS_LIMIT_REACHED
from protocol.requests import PlaceBets
from table_games import Reason, Refused

from .refusals import refusal_text
from .seat_session import SeatSession

# More chips can put these right, so the chips stay on the felt, marked as not placed.
_UNFINISHED = (Reason.UNDER_LIMIT, Reason.NEEDS_WAGER, Reason.OFF_STEP)


class BetSlip:
    """The chips that the player has put down, with each earlier state of them for an undo."""

    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self._steps: list[dict[str, int]] = []
        self._round: int | None = None
        self._unsent = False
        self.previous: dict[str, int] = {}  # the latest round's bets, for a rebet
        self.problem = ""  # why the chips on the felt are not a bet, or the latest change was not made
        self.missed_the_round = False  # betting closed on chips that the station had not accepted

    @property
    def chips(self) -> dict[str, int]:
        """The cents on each wager, whether or not the station has accepted them."""
        return self._steps[-1] if self._steps else self._session.bets

    @property
    def can_undo(self) -> bool:
        """Whether there is a change in this round to take back."""
        return len(self._steps) > 1

    @property
    def sending(self) -> bool:
        """Whether a valid bet is waiting to be sent or answered."""
        return self._unsent or any(isinstance(body, PlaceBets) for body in self._session.unanswered)

    def add(self, wager: str, cents: int) -> None:
        """Put more on a wager."""
        self.add_each({wager: cents})

    def add_each(self, more: dict[str, int]) -> None:
        """Put more on several wagers, as one change: all of it goes down or none, and one undo takes it back."""
        self._change(self.chips | {wager: self.chips.get(wager, 0) + cents for wager, cents in more.items()})

    def clear(self) -> None:
        """Take every chip back."""
        self._change({})

    def remove(self, wagers: Iterable[str]) -> None:
        """Take these bets back, with any that depend on them. A stake that rides on a bet stands for that bet."""
        if not (game := self._session.game):
            return
        gone = {game.riders.get(wager, wager) for wager in wagers}
        others = {name: cents for name, cents in self.chips.items() if name not in gone}
        orphans = {name for name in others if game.needs(name) and others.keys().isdisjoint(game.needs(name))}
        self._change({name: cents for name, cents in others.items() if name not in orphans})

    @property
    def doubled(self) -> dict[str, int]:
        """The chips with every bet doubled, but for one that takes only one amount."""
        limits = self._session.game.limits if self._session.game else {}
        fixed = {kind for kind, limit in limits.items() if limit.min_cents == limit.max_cents}
        return {name: cents if name in fixed else 2 * cents for name, cents in self.chips.items()}

    def replace(self, chips: dict[str, int]) -> None:
        """Put these bets down in place of the chips."""
        self._change(dict(chips))

    def rebet(self) -> None:
        """Replace the chips with the bets of the last round played."""
        self._change(self.previous)

    def undo(self) -> None:
        """Take back the latest change."""
        if self.can_undo and not self._session.why_no_bets():
            self._steps.pop()
            self._check(self.chips)
            self.follow_session()

    def _change(self, chips: dict[str, int]) -> None:
        if why_not := self._session.why_no_bets():
            self.problem = why_not
        elif chips != self.chips and self._check(chips):
            self._steps = [*(self._steps or [self._session.bets]), chips]
            self.follow_session()

    def _check(self, chips: dict[str, int]) -> bool:
        """Whether these chips may lie on the felt. Sets `problem`, and marks a valid bet to be sent."""
        session = self._session
        if not session.game:
            return False
        try:
            session.game.check_bets(chips, session.spendable_cents + session.game.cost(session.bets))
        except Refused as refused:
            limited = refused.reason == Reason.NO_CREDIT and session.spendable_cents < session.credit_cents
            self.problem = say(LOSS_LIMIT_REACHED) if limited else refused.phrase
            if refused.reason not in _UNFINISHED:
                return False
            self._unsent = False
        else:
            self.problem = ""
            self._unsent = True
        return True

    def follow_session(self) -> None:
        """Call after anything has reached the session. It starts afresh each round, and sends what is unsent."""
        session = self._session
        if not session.status:
            return
        if session.seat or session.status.round != self._round:
            same_round = session.status.round == self._round
            self.missed_the_round = same_round and (self.missed_the_round or self.chips != session.bets)
            self._round = session.status.round
            self._steps = []
            self._unsent = False
            self.problem = ""
            if session.seat:
                self.previous = session.bets or self.previous
            elif session.last_round:
                self.previous = session.last_round.bets or self.previous
        elif self._unsent:
            # Quick touches share one request: only the latest chips go when the one before has been answered.
            if not session.unanswered and not session.why_no_bets():
                self._unsent = False
                session.place_bets(self.chips)
        elif session.refusal and not self.sending:
            self._steps = []
            self.problem = refusal_text(session.refusal)
            session.refusal = None
