"""A bot that finds a bet which its table will take."""

import time
from pathlib import Path
from random import Random
from typing import Any

from hw_sim._people.bot import Bot
from protocol.replies import Status
from protocol.requests import Ready
from table_games import Game
from table_games._par import ParSheet, find_sheet
from terminal_client import SeatSession


class PersistentBot(Bot):
    """If its bet is refused it tries the least that the table takes, and if that is refused too it sits out.

    It plays by a preset's par sheet or one in the folder `par_sheets`, and with neither it leaves choices to autoplay.
    """

    def __init__(self, session: SeatSession, par_sheets: Path, *, whim: float, think_seconds: float) -> None:
        super().__init__(session, Random(), time.monotonic, whim=whim, think_seconds=think_seconds)
        self._par_sheets = par_sheets
        self._tried_at: Status | None = None
        self._untried: list[dict[str, int]] = []
        self._ready_in_round = 0

    def say_ready(self) -> None:
        """Press Ready once it has bet, so that the table need not wait out its countdown."""
        session = self._session
        status = session.status
        if status and session.bets and not session.why_no_bets() and self._ready_in_round != status.round:
            self._ready_in_round = status.round
            session._courier.send_once(Ready(status.round))

    @property
    def refusal(self) -> str:
        """Why it is sitting this round out, or nothing if it has bet or may yet."""
        session = self._session
        if session.bets or session.unanswered or self._untried or self._tried_at != session.status:
            return ""
        return session.refusal.message if session.refusal else ""

    def _bet(self, game: Game[Any]) -> None:
        session = self._session
        if session.bets:
            return
        # Any change at the table, such as the end of a hold, may let a refused bet through.
        if self._tried_at != session.status:
            chosen = self._choose_bets(game, session.spendable_cents)
            if not chosen:
                return  # until it has been given more credit
            self._tried_at = session.status
            self._untried = [chosen, _least_bet(game)]
        if self._untried:
            session.place_bets(self._untried.pop(0))

    def _par_sheet(self, game: Game[Any]) -> ParSheet | None:
        return find_sheet(game.spec, self._par_sheets)


def _least_bet(game: Game[Any]) -> dict[str, int]:
    """The single bet that can cost the house least, and so is the last that a payout cap refuses."""
    main_wagers = [wager for wager in game.wagers() if not game.is_side_wager(wager)]
    minimums = [{wager: game.limit_of(wager).min_cents} for wager in main_wagers]
    return min(minimums, key=lambda bets: max(game.most_won(bets).values()))
