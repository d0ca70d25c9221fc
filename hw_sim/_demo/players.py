"""The bots at one table, and the cashier's work that keeps them playing."""

from collections.abc import Iterable
from typing import Any

from hw_sim._harness.bank import Bank, Rig
from protocol import requests
from protocol.replies import ConsoleView, SeatRow
from table_games import Game

from .persistent_bot import PersistentBot

PERSON = 1  # the seat that is kept for whoever is at the screen

_BOTS_A_TABLE = 4
_LEAST_BANKROLL_CENTS = 1000_00
_MINIMUMS_IN_A_BANKROLL = 200


def bankroll_cents(games: Iterable[Game[Any]]) -> int:
    """Enough credit to play any wager of these games for a good while."""
    minimum_cents = max(limit.min_cents for game in games for limit in game.limits.values())
    return max(_LEAST_BANKROLL_CENTS, _MINIMUMS_IN_A_BANKROLL * minimum_cents)


def top_up(bank: Bank, seat: int, to_cents: int) -> None:
    """Buy the seat in for whatever brings its credit up to `to_cents`."""
    short_cents = to_cents - bank.credit(seat)
    if short_cents > 0:
        bank.command(requests.BuyIn(seat, short_cents))


class Players:
    """One table's bots, seated at once with a bankroll. `brisk` ones take no time to think, and have no whims."""

    def __init__(self, bank: Bank, rig: Rig, *, brisk: bool) -> None:
        self._bank = bank
        self._bankroll_cents = bankroll_cents([rig.game])
        self._bots: dict[int, PersistentBot] = {}
        self.hand_pays = 0
        bank.rig = rig
        first = PERSON + 1 + _BOTS_A_TABLE * bank.rigs.index(rig)
        for seat in range(first, first + _BOTS_A_TABLE):
            session = bank.start_terminal(seat)
            top_up(bank, seat, self._bankroll_cents)
            self._bots[seat] = PersistentBot(
                session, bank.folder.par_sheets, whim=0 if brisk else 0.1, think_seconds=0 if brisk else 3
            )

    def play(self, view: ConsoleView) -> None:
        """Pay and fund the bots, and let each do what is due. `view` is of their table, which is the bank's `rig`."""
        if view.status.phase == "betting":
            for row in self._rows(view):
                self._pay_and_top_up(row)
        self._bank.wait(lambda: True)  # this hands the terminals whatever has come for them
        for bot in self._bots.values():
            bot.act()

    def say_ready(self, view: ConsoleView) -> None:
        """Once the person has bet here, each bot that has presses Ready, so that the person's press starts the deal.

        Until then the table keeps its whole countdown, in which the person can join it.
        """
        if any(row.seat == PERSON and row.staked_cents for row in view.seats):
            for bot in self._bots.values():
                bot.say_ready()

    def are_ready(self, view: ConsoleView) -> bool:
        """Whether every bot has bet, or is sitting the round out."""
        return all(row.staked_cents or self._refusal(row.seat, view) for row in self._rows(view))

    def why_none_can_bet(self, view: ConsoleView) -> str:
        """The table's refusal, if every bot is sitting the round out."""
        refusals = [self._refusal(seat, view) for seat in self._bots]
        return refusals[0] if all(refusals) else ""

    def _refusal(self, seat: int, view: ConsoleView) -> str:
        is_current = self._bank.terminals[seat].status == view.status
        return self._bots[seat].refusal if is_current else ""

    def _rows(self, view: ConsoleView) -> list[SeatRow]:
        return [row for row in view.seats if row.seat in self._bots]

    def _pay_and_top_up(self, row: SeatRow) -> None:
        if row.hand_pay_cents:
            self._bank.command(requests.HandPay(row.seat, row.hand_pay_cents), supervised=True)
            self.hand_pays += 1
        if row.credit_cents + row.staked_cents < self._bankroll_cents // 4:
            top_up(self._bank, row.seat, self._bankroll_cents)
