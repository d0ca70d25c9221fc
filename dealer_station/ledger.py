"""Double-entry accounts in whole cents. Every cent is in exactly one account, so all of them sum to zero."""

import hashlib
from collections.abc import Iterable

from table_games import InvariantError

from .records import Transfer

CASH = "cash"  # minus the money that has come in over the table
HOUSE = "house"


def seat_account(seat: int) -> str:
    return f"seat:{seat}"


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

    def credit(self, seat: int) -> int:
        return self.balances.get(seat_account(seat), 0)

    def hand_pay(self, seat: int) -> int:
        return self.balances.get(hand_pay_account(seat), 0)

    def post(self, transfers: Iterable[Transfer]) -> dict[str, int]:
        """Move the money, and return the new balance of each account that it touched."""
        changed: dict[str, int] = {}
        for transfer in transfers:
            left = self.balances.get(transfer.source, 0) - transfer.cents
            if transfer.cents <= 0 or (left < 0 and transfer.source not in (CASH, HOUSE)):
                raise InvariantError(f"{transfer.source} cannot pay {transfer.cents} cents to {transfer.target}")
            changed[transfer.source] = self.balances[transfer.source] = left
            gained = self.balances.get(transfer.target, 0) + transfer.cents
            changed[transfer.target] = self.balances[transfer.target] = gained
            if not left:
                del self.balances[transfer.source]
        return changed
