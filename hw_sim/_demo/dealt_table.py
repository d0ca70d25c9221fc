"""A table that runs by itself, with a simulated dealer and bots, and prints each round."""

import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from _livebank.wording import Voice
from hw_sim._harness.bank import WAIT_SECONDS, Bank, Rig, Stuck
from hw_sim._people.following_dealer import dealer_for
from protocol import requests
from protocol.replies import ConsoleView, Status
from table_games import Refused, ShownHand

from .players import Players

_DRAW_SECONDS = 0.8
_SHUFFLE_SECONDS = 1.5
_FILMED_SECONDS = {"dealing": 0.3, "result": 1.0}
_STUCK_SECONDS = 2 * WAIT_SECONDS


class NoBets(Stuck):
    """The table refuses even the least bet, for the reason given."""


class DealtTable:
    """Deals one table, and prints each round that pauses at its result.

    A `brisk` dealer waits for no timer, but if `filmed` leaves each card and the result in sight for a moment. `name`
    is printed with each round, where there are several tables to tell apart.
    """

    def __init__(
        self, bank: Bank, rig: Rig, name: str, voice: Voice, *, brisk: bool, rounds: int | None, filmed: bool = False
    ) -> None:
        self._bank = bank
        self.rig = rig
        self.name = name
        self._voice = voice
        self._brisk = brisk
        self._filmed = filmed
        self._dealer = dealer_for(rig.game, rig.shoe, Random())
        self.players = Players(bank, rig, brisk=brisk)
        self._last_round = bank.look().status.round + rounds - 1 if rounds else None
        self._status: Status | None = None
        self._changed_at = time.monotonic()
        self._printed_round = 0
        self.rounds_played = 0
        self.house_cents = 0

    def advance(self, *, bots_may_bet: bool = True) -> bool:
        """Do whatever is due, and say whether there are more rounds to play.

        A brisk table raises `NoBets` if no bot can bet, and `Stuck` if nothing has happened for a long time.
        """
        self._bank.rig = self.rig
        view = self._bank.look()
        status = view.status
        if self._last_round and status.round > self._last_round:
            return False
        if status != self._status:
            self._status = status
            self._changed_at = time.monotonic()
        if status.phase == "result" and self._printed_round != status.round:
            self._report(view)
        waited_seconds = time.monotonic() - self._changed_at
        if self._brisk and waited_seconds > _STUCK_SECONDS:
            raise Stuck(f"{self.name} has stayed at {view.instruction.headline}")
        with suppress(Refused):  # a timer, or the person at the console, may have got there first
            if bots_may_bet and self._printed_round != self._last_round:
                self.players.play(view)
                if not self._brisk:
                    self.players.say_ready(view)
            if waited_seconds >= self._pause_seconds(status):
                self._deal(view)
        return True

    def signed_money(self, cents: int) -> str:
        """An amount in the table's currency, with a plus sign or a minus sign that any terminal can print."""
        return self._voice.money(cents, signed=True).replace("−", "-")

    def _pause_seconds(self, status: Status) -> float:
        if self._brisk:
            return _FILMED_SECONDS.get(status.phase, 0) if self._filmed else 0
        return _SHUFFLE_SECONDS if status.phase == "shuffle" else _DRAW_SECONDS

    def _deal(self, view: ConsoleView) -> None:
        bank = self._bank
        status = view.status
        if command := self._dealer.act(view):
            bank.command(command, supervised=isinstance(command, requests.Remedy))
            self._dealer.accepted(command)
        elif self._brisk and status.phase == "betting":
            if refusal := self.players.why_none_can_bet(view):
                raise NoBets(refusal)
            if self.players.are_ready(view):
                bank.command(requests.CloseBetting(status.round))
        elif self._brisk and status.phase == "result":
            bank.command(requests.ConfirmResult(status.round))

    def _report(self, view: ConsoleView) -> None:
        nets = {row.seat: row.net_cents for row in view.seats if row.net_cents is not None}
        self._printed_round = view.status.round
        self.rounds_played += 1
        self.house_cents -= sum(nets.values())
        hands = [_described(hand) for hand in self.rig.game.replay({}, view.events).hands() if hand.cards]
        seats = [f"seat {seat} {self.signed_money(cents)}" for seat, cents in nets.items()]
        where = f" at {self.name}" if len(self._bank.rigs) > 1 else ""
        print(f"Round {view.status.round}{where}: {'; '.join(hands)}\n  {', '.join(seats)}", flush=True)


def advance_all(tables: Sequence[DealtTable]) -> list[DealtTable]:
    """Give each table a turn, and return those that have more rounds to play."""
    return [table for table in tables if table.advance()]


def _described(hand: ShownHand) -> str:
    cards = " ".join(filter(None, hand.cards))
    return f"{hand.title} {cards} ({hand.name})" if hand.name else f"{hand.title} {cards}"
