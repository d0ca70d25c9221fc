"""A simulated player at a real session."""

from collections.abc import Callable
from random import Random
from typing import Any

from table_games import Game, Refused, format_money
from table_games._par import Plays, best_action, sheet_for
from terminal_client import SeatSession


class Bot:
    """It plays the par sheet's strategy. `think_seconds` is its longest delay.

    `whim` is how often it takes any offer at random instead, and how often it otherwise leaves the choice to autoplay.
    """

    def __init__(
        self, session: SeatSession, random: Random, clock: Callable[[], float], *, whim: float, think_seconds: float = 0
    ) -> None:
        self._session, self._random, self._clock = session, random, clock
        self._whim, self._think_seconds = whim, think_seconds
        self._moment: object = None
        self._due_at = 0.0
        self._plays: tuple[Game[Any] | None, Plays] = None, {}

    def act(self) -> None:
        session = self._session
        if not (session.game and session.status) or session.unanswered:
            return
        # A hold may refuse a bet, so the end of one is a new moment too.
        if (moment := (session.status.round, session.status.prompt, session.status.hold)) != self._moment:
            self._moment = moment
            # Now and then it lets the countdown run out.
            absent = session.status.prompt and self._random.random() < self._whim / 40
            self._due_at = self._clock() + (3600 if absent else self._think_seconds * self._random.uniform(0.3, 1))
        if self._clock() < self._due_at:
            return
        if not session.why_no_bets():
            self._bet(session.game)
        elif session.offers():
            self.decide()

    def _bet(self, game: Game[Any]) -> None:
        """Bet, or on a whim change a bet. It may then look again at once, in a moment, or not in this round."""
        session = self._session
        if session.bets and self._random.random() >= self._whim / 2:
            return
        bets = self._choose_bets(game, session.spendable_cents)
        pause_seconds = self._random.choice((0, 0.02, 3600))
        if bets:
            session.place_bets(bets)
            self._due_at = self._clock() + pause_seconds

    def _choose_bets(self, game: Game[Any], credit_cents: int) -> dict[str, int]:
        main, *others = wagers = game.wagers()
        # Where wagers are many, no one of them is the main one.
        chosen = self._random.sample(wagers, 3) if len(wagers) > 10 else [main]
        chosen += [wager for wager in others if len(wagers) <= 10 and self._random.random() < 0.4]
        bets = {}
        for wager in chosen:
            limit = game.limits[wager.partition(":")[0]]
            odd_cents = limit.step_cents * (self._random.random() < self._whim / 2)
            bets[wager] = min(limit.max_cents, limit.min_cents * self._random.choice((1, 1, 2, 5)) + odd_cents)
        least = {main: game.limits[main.partition(":")[0]].min_cents}
        for attempt in (bets, least):
            try:
                return game.check_bets(attempt, credit_cents)
            except Refused:
                continue
        return {}

    def decide(self) -> None:
        offers = [offer for offer in self._session.offers() if not offer.why_not and not offer.picks]
        if self._random.random() >= self._whim:
            self._session.decide(None if self._random.random() < self._whim else self._best_action())
        elif amounts := (offer := self._random.choice(offers)).amounts:
            cents = self._random.randrange(amounts.min_cents, amounts.max_cents + 1, amounts.step_cents)
            self._session.decide(f"{offer.action}:{format_money(cents)}")
        else:
            self._session.decide(offer.action)

    def _best_action(self) -> str | None:
        session = self._session
        if not (session.game and session.seat):
            return None
        if self._plays[0] is not session.game:
            self._plays = session.game, sheet_for(session.game).plays
        return best_action(session.seat, self._plays[1], session.spendable_cents)
