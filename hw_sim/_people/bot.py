"""A simulated player at a real session."""

from collections.abc import Callable
from random import Random
from typing import Any

from table_games import Game, Refused, format_money
from table_games._par import ParSheet, Plays, best_action, sheet_for
from terminal_client import SeatSession

_MANY_WAGERS = 10  # a game with more has no main wager
_NEVER_SECONDS = 3600  # longer than any round
_RETRY_SECONDS = 0.5


class Bot:
    """It plays the par sheet's strategy. `think_seconds` is its longest delay.

    `whim` is how often it takes any offer at random instead, and how often it otherwise leaves the choice to autoplay.
    """

    def __init__(
        self, session: SeatSession, random: Random, clock: Callable[[], float], *, whim: float, think_seconds: float = 0
    ) -> None:
        self._session = session
        self._random = random
        self._clock = clock
        self._whim = whim
        self._think_seconds = think_seconds
        self._situation: object = None
        self._due_at = 0.0
        self._plays: Plays = {}
        self._game_of_plays: Game[Any] | None = None

    def act(self, *, may_bet: bool = True) -> None:
        """Bet or decide, if either is open and its thinking time is over."""
        session = self._session
        if not (session.game and session.status) or session.unanswered:
            return
        # It thinks afresh in each round and at each prompt, and after a hold, which may have refused its bet.
        situation = (session.status.round, session.status.prompt, session.status.hold)
        if situation != self._situation:
            self._situation = situation
            # Now and then it lets the countdown run out.
            absent = session.status.prompt and self._random.random() < self._whim / 40
            self._due_at = self._clock() + (
                _NEVER_SECONDS if absent else self._think_seconds * self._random.uniform(0.3, 1)
            )
        if session.refusal and not session.bets:
            # The credit may have gone on a tip or at another table, and the dealer may be waiting for this one bet.
            self._due_at = min(self._due_at, self._clock() + _RETRY_SECONDS)
        if self._clock() < self._due_at:
            return
        if may_bet and not session.why_no_bets():
            self._bet(session.game)
        elif session.offers():
            self.decide()

    def _bet(self, game: Game[Any]) -> None:
        """Bet, or on a whim change a bet. It may then look again at once, in a moment, or not in this round."""
        session = self._session
        if session.bets and self._random.random() >= self._whim / 2:
            return
        bets = self._choose_bets(game, session.spendable_cents)
        pause_seconds = self._random.choice((0, 0.02, _NEVER_SECONDS))
        if bets:
            session.place_bets(bets)
            self._due_at = self._clock() + pause_seconds

    def _choose_bets(self, game: Game[Any], credit_cents: int) -> dict[str, int]:
        wagers = game.wagers()
        main, *others = wagers
        if len(wagers) > _MANY_WAGERS:
            chosen = self._random.sample(wagers, 3)
        else:
            chosen = [main, *(wager for wager in others if self._random.random() < 0.4)]
        bets = {}
        for wager in chosen:
            limit = game.limit_of(wager)
            odd_cents = limit.step_cents if self._random.random() < self._whim / 2 else 0
            bets[wager] = min(limit.max_cents, limit.min_cents * self._random.choice((1, 1, 2, 5)) + odd_cents)
        least = {main: game.limit_of(main).min_cents}
        for attempt in (bets, least):
            try:
                return game.check_bets(attempt, credit_cents)
            except Refused:
                continue
        return {}

    def decide(self) -> None:
        """Answer the open prompt now."""
        offers = [offer for offer in self._session.offers() if not offer.why_not and not offer.picks]
        if self._random.random() >= self._whim:
            self._session.decide(None if self._random.random() < self._whim else self._best_action())
        elif amounts := (offer := self._random.choice(offers)).amounts:
            cents = self._random.randrange(amounts.min_cents, amounts.max_cents + 1, amounts.step_cents)
            self._session.decide(f"{offer.action}:{format_money(cents)}")
        else:
            self._session.decide(offer.action)

    def _best_action(self) -> str | None:
        """The par sheet's choice, or with no sheet `None`, which is autoplay's."""
        session = self._session
        if not (session.game and session.seat):
            return None
        if self._game_of_plays is not session.game:
            sheet = self._par_sheet(session.game)
            if not sheet:
                return None
            self._game_of_plays = session.game
            self._plays = sheet.plays
        return best_action(session.seat, self._plays, session.spendable_cents)

    def _par_sheet(self, game: Game[Any]) -> ParSheet | None:
        return sheet_for(game)
