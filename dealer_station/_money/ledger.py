"""Double-entry accounts in whole cents. Every cent is in exactly one account, so all of them sum to zero."""

from collections.abc import Iterable

from _livebank.errors import InvariantError
from dealer_station._record.accounts import CASH, HOUSE, Account
from dealer_station._record.outcomes import Transfer


class Ledger:
    """`balances` has no entry for an empty account. Only cash and the house may be negative."""

    def __init__(self, balances: dict[Account, int]) -> None:
        if sum(balances.values()):
            raise InvariantError("the stored balances do not sum to zero")
        self.balances = balances

    def balance(self, account: Account) -> int:
        return self.balances.get(account, 0)

    def credit(self, seat: int) -> int:
        return self.balance(Account.of_seat(seat))

    def hand_pay(self, seat: int) -> int:
        """What a seat has won that waits for a cashier."""
        return self.balance(Account.of_hand_pay(seat))

    def post(self, transfers: Iterable[Transfer]) -> None:
        """Raises `InvariantError` for a transfer that its source cannot pay."""
        for transfer in transfers:
            source = transfer.source
            if transfer.cents <= 0 or (self.balance(source) < transfer.cents and source not in (CASH, HOUSE)):
                raise InvariantError(f"{source} cannot pay {transfer.cents} cents to {transfer.target}")
            self._add(source, -transfer.cents)
            self._add(transfer.target, transfer.cents)

    def _add(self, account: Account, cents: int) -> None:
        if balance := self.balances.get(account, 0) + cents:
            self.balances[account] = balance
        else:
            del self.balances[account]
