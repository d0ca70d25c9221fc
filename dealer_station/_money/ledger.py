"""Double-entry accounts in whole cents. Every cent is in exactly one account, so all of them sum to zero."""

import hashlib
from collections.abc import Iterable
from functools import cache

from _livebank.errors import InvariantError
from dealer_station._records import Transfer

CASH = "cash"  # minus the money that has come in over the table
HOUSE = "house"


@cache
def seat_account(seat: int) -> str:
    return f"seat:{seat}"


@cache
def hand_pay_account(seat: int) -> str:
    return f"hand-pay:{seat}"


def voucher_account(number: str) -> str:
    """Named by a hash, so that the books do not hold the number that redeems it."""
    return f"voucher:{hashlib.sha256(number.encode()).hexdigest()[:24]}"


def tips_account(dealer: str) -> str:
    return f"tips:{dealer}"


def escrow_account(table: str, round_: int) -> str:
    return f"escrow:{table}:{round_}"


def meter_account(table: str) -> str:
    return f"meter:{table}"


class Ledger:
    def __init__(self, balances: dict[str, int]) -> None:
        if sum(balances.values()):
            raise InvariantError("the stored balances do not sum to zero")
        self.balances = balances
        self._changed: dict[str, int] = {}

    def credit(self, seat: int) -> int:
        return self.balances.get(seat_account(seat), 0)

    def hand_pay(self, seat: int) -> int:
        return self.balances.get(hand_pay_account(seat), 0)

    def post(self, transfers: Iterable[Transfer]) -> None:
        balances, changed = self.balances, self._changed
        for transfer in transfers:
            source, target, cents = transfer.source, transfer.target, transfer.cents
            left = balances.get(source, 0) - cents
            if cents <= 0 or (left < 0 and source not in (CASH, HOUSE)):
                raise InvariantError(f"{source} cannot pay {cents} cents to {target}")
            changed[source] = balances[source] = left
            changed[target] = balances[target] = balances.get(target, 0) + cents
            if not left:
                del balances[source]

    def take_changes(self) -> list[tuple[str, int]]:
        """The balance of each account that has been touched since this was last asked."""
        changes, self._changed = list(self._changed.items()), {}
        return changes
