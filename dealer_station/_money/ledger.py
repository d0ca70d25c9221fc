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
        self._expiring = {account.without_expiry: account for account in balances if account.expires}

    def balance(self, account: Account) -> int:
        return self.balances.get(account, 0)

    def credit(self, seat: int) -> int:
        return self.balance(Account.of_seat(seat))

    def hand_pay(self, seat: int) -> int:
        """What a seat has won that waits for a cashier."""
        return self.balance(Account.of_hand_pay(seat))

    def voucher(self, number: str) -> Account:
        """The account of the voucher that has this number, whatever its terms. It is empty unless that is open."""
        account = Account.of_voucher(number)
        return self._expiring.get(account, account)

    def expired_vouchers(self, today: str) -> list[Account]:
        """The open vouchers whose last date was before this one."""
        return sorted(account for account in self._expiring.values() if account.expires < today)

    def post(self, transfers: Iterable[Transfer]) -> None:
        """Raises `InvariantError` for a transfer that its source cannot pay."""
        for transfer in transfers:
            source = transfer.source
            if transfer.cents <= 0 or (self.balance(source) < transfer.cents and source not in (CASH, HOUSE)):
                raise InvariantError(f"{source} cannot pay {transfer.cents} cents to {transfer.target}")
            self._add(source, -transfer.cents)
            self._add(transfer.target, transfer.cents)
            if not transfer.round:
                self._follow_vouchers(transfer)

    def _follow_vouchers(self, transfer: Transfer) -> None:
        if transfer.source.expires:
            del self._expiring[transfer.source.without_expiry]
        if transfer.target.expires:
            self._expiring[transfer.target.without_expiry] = transfer.target

    def _add(self, account: Account, cents: int) -> None:
        if balance := self.balances.get(account, 0) + cents:
            self.balances[account] = balance
        else:
            del self.balances[account]
