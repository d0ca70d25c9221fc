"""The money of one round: stakes into escrow, and then either settlement or a void."""

from collections.abc import Iterable
from typing import Any

from _livebank.errors import InvariantError
from dealer_station._money.ledger import HOUSE, escrow_account, hand_pay_account, meter_account, seat_account
from dealer_station._records import SeatRound, Transfer
from table_games import Game


class Purse:
    def __init__(self, table: str, round_: int) -> None:
        self._round = round_
        self._escrow, self._meter = escrow_account(table, round_), meter_account(table)
        self.transfers: list[Transfer] = []  # those that are not yet in an outcome
        self.held: dict[int, int] = {}
        self.meter_change = 0

    def _move(self, kind: str, source: str, target: str, cents: int) -> None:
        if cents:
            self.transfers.append(Transfer(kind, source, target, cents, self._round))
            self.meter_change += cents * ((target == self._meter) - (source == self._meter))

    def hold(self, seat: int, cents: int) -> None:
        """Make the seat's share of the escrow `cents`."""
        more = cents - self.held.get(seat, 0)
        self.held[seat] = cents
        if more > 0:
            self.transfers.append(Transfer("stake", seat_account(seat), self._escrow, more, self._round))
        else:
            self._move("withdrawal", self._escrow, seat_account(seat), -more)

    def feed_meter(self, cents: int) -> None:
        self._move("meter", HOUSE, self._meter, cents)

    def settle(self, seats: Iterable[SeatRound], game: Game[Any], hand_pay_above: int | None) -> tuple[int, int]:
        """Return what the seats staked in all, and their net."""
        move, escrow, round_ = self.transfers.append, self._escrow, self._round
        all_staked = won = lost = from_meter = 0
        for seat in seats:
            staked = net = 0
            for result in seat.results:
                staked += result.stake_cents
                net += result.net_cents
                from_meter += result.from_meter_cents
            held, account = self.held[seat.seat], seat_account(seat.seat)
            if held != max(staked, game.cost(seat.bets)) or held + net < 0:
                raise InvariantError(f"seat {seat.seat}'s stakes are not what the escrow holds")
            all_staked += staked
            if net > 0:
                by_hand = hand_pay_above is not None and net > hand_pay_above
                move(Transfer("return", escrow, account, held, round_))
                move(Transfer("win", HOUSE, hand_pay_account(seat.seat) if by_hand else account, net, round_))
                won += net
                continue
            lost -= net
            if held + net:
                move(Transfer("return", escrow, account, held + net, round_))
        self._move("loss", escrow, HOUSE, lost)
        self._move("meter", self._meter, HOUSE, from_meter)
        return all_staked, won - lost

    def void(self) -> None:
        """Undo the round's transfers in sum. A stake that was withdrawn is back with its seat, and may be spent."""
        for seat, cents in self.held.items():
            self._move("void", self._escrow, seat_account(seat), cents)
        self._move("void", self._meter, HOUSE, self.meter_change)
