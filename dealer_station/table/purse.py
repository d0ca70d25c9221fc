"""The money of one round: stakes into escrow, and then either settlement or a void."""

from collections.abc import Mapping
from typing import Any

from table_games import InvariantError, Seat

from ..ledger import HOUSE, escrow_account, hand_pay_account, meter_account, seat_account
from ..records import Transfer


class Purse:
    def __init__(self, table: str, round_: int) -> None:
        self._round = round_
        self._escrow, self._meter = escrow_account(table, round_), meter_account(table)
        self.transfers: list[Transfer] = []
        self.held: dict[int, int] = {}

    def _move(self, kind: str, source: str, target: str, cents: int) -> None:
        if cents:
            self.transfers.append(Transfer(kind, source, target, cents, self._round))

    def hold(self, seat: int, cents: int) -> None:
        """Make the seat's share of the escrow `cents`."""
        more = cents - self.held.get(seat, 0)
        self.held[seat] = cents
        if more > 0:
            self._move("stake", seat_account(seat), self._escrow, more)
        else:
            self._move("withdrawal", self._escrow, seat_account(seat), -more)

    def feed_meter(self, cents: int) -> None:
        self._move("meter", HOUSE, self._meter, cents)

    def settle(self, seats: Mapping[int, Seat[Any]], hand_pay_above: int | None) -> None:
        lost = from_meter = 0
        for number, seat in seats.items():
            held, net = self.held[number], seat.net_cents
            if held != seat.held_cents or held + net < 0:
                raise InvariantError(f"seat {number}'s stakes are not what the escrow holds")
            self._move("return", self._escrow, seat_account(number), held + min(net, 0))
            by_hand = hand_pay_above is not None and net > hand_pay_above
            self._move("win", HOUSE, (hand_pay_account if by_hand else seat_account)(number), max(net, 0))
            lost -= min(net, 0)
            from_meter += sum(result.from_meter_cents for result in seat.results)
        self._move("loss", self._escrow, HOUSE, lost)
        self._move("meter", self._meter, HOUSE, from_meter)

    def void(self) -> None:
        """Undo the round's transfers in sum. A stake that was withdrawn is back with its seat, and may be spent."""
        for seat, cents in self.held.items():
            self._move("void", self._escrow, seat_account(seat), cents)
        self._move("void", self._meter, HOUSE, self.meter_change)

    @property
    def meter_change(self) -> int:
        return sum(t.cents * ((t.target == self._meter) - (t.source == self._meter)) for t in self.transfers)
