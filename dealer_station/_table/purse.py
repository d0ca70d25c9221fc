"""The money of one round: stakes into escrow, and then either settlement or a void."""

from collections.abc import Iterable
from typing import Any

from _livebank.errors import InvariantError
from dealer_station._record.accounts import HOUSE, Account, TransferKind
from dealer_station._record.outcomes import SeatRound, Transfer
from table_games import Game


class Purse:
    """It makes the round's transfers, and keeps count of each seat's share of the escrow."""

    def __init__(self, table_id: str, round_: int) -> None:
        self._round = round_
        self._escrow = Account.of_escrow(table_id, round_)
        self._meter = Account.of_meter(table_id)
        self.transfers: list[Transfer] = []  # those that are not yet in an outcome
        self.held: dict[int, int] = {}  # by seat
        self.meter_change = 0

    def hold(self, seat: int, cents: int) -> None:
        """Make the seat's share of the escrow `cents`."""
        more_cents = cents - self.held.get(seat, 0)
        self.held[seat] = cents
        if more_cents > 0:
            self._move(TransferKind.STAKE, Account.of_seat(seat), self._escrow, more_cents)
        else:
            self._move(TransferKind.WITHDRAWAL, self._escrow, Account.of_seat(seat), -more_cents)

    def feed_meter(self, cents: int) -> None:
        self._move(TransferKind.METER, HOUSE, self._meter, cents)
        self.meter_change += cents

    def settle(self, seats: Iterable[SeatRound], game: Game[Any], hand_pay_above: int | None) -> tuple[int, int]:
        """Empty the escrow by the seats' results. Return what they staked in all, and their net."""
        all_staked = all_won = all_lost = from_meter = 0
        for seat in seats:
            staked = net = 0
            for result in seat.results:
                staked += result.stake_cents
                net += result.net_cents
                from_meter += result.from_meter_cents
            held = self.held[seat.seat]
            if held != max(staked, game.cost(seat.bets)) or held + net < 0:
                raise InvariantError(f"seat {seat.seat}'s stakes are not what the escrow holds")
            all_staked += staked
            credit = Account.of_seat(seat.seat)
            if net > 0:
                is_hand_pay = hand_pay_above is not None and net > hand_pay_above
                self._move(TransferKind.RETURN, self._escrow, credit, held)
                self._move(TransferKind.WIN, HOUSE, Account.of_hand_pay(seat.seat) if is_hand_pay else credit, net)
                all_won += net
            else:
                self._move(TransferKind.RETURN, self._escrow, credit, held + net)
                all_lost -= net
        self._move(TransferKind.LOSS, self._escrow, HOUSE, all_lost)
        self._move(TransferKind.METER, self._meter, HOUSE, from_meter)
        self.meter_change -= from_meter
        return all_staked, all_won - all_lost

    def void(self) -> None:
        """Undo the round's transfers in sum. A stake that was withdrawn is back with its seat, and may be spent."""
        for seat, cents in self.held.items():
            self._move(TransferKind.VOID, self._escrow, Account.of_seat(seat), cents)
        self._move(TransferKind.VOID, self._meter, HOUSE, self.meter_change)
        self.meter_change = 0

    def _move(self, kind: TransferKind, source: Account, target: Account, cents: int) -> None:
        if cents:
            self.transfers.append(Transfer(kind, source, target, cents, self._round))
