"""The ledger's balances at a record of the past."""

from collections import Counter

from dealer_station._record.accounts import Account
from dealer_station._record.day import DayTotals
from dealer_station._storage import Archive


class PastBalances:
    """Works out past balances from the nearest known ones, so the cost does not grow with the years that are stored.

    They are known at the journal's beginning and end, and at the end of each day that `learn` is given.
    """

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        last = archive.last_entry()
        self._known: dict[int, Counter[Account]] = {0: Counter(), last.seq if last else 0: Counter(archive.balances())}

    def learn(self, day: DayTotals) -> None:
        balances: Counter[Account] = Counter()
        for money in filter(None, (day.money, day.test_money)):
            balances.update({Account(name): cents for name, cents in money.closing.balances.items()})
        self._known[day.last] = balances

    def at_end_of(self, after: int, last: int, changes: Counter[Account]) -> Counter[Account]:
        """The balances at record `last`. `changes` are what the records from `after` to it add to each account."""
        nearest = min(self._known, key=lambda seq: after - seq if seq <= after else abs(seq - last))
        closing = self._known[nearest].copy()
        if nearest <= after:
            closing.update(self._archive.changes(nearest, after))
            closing.update(changes)
        else:
            closing.update(self._archive.changes(nearest, last))
            closing.subtract(self._archive.changes(last, nearest))
        opening = closing.copy()
        opening.subtract(changes)
        self._known[after] = _without_empty_accounts(opening)
        self._known[last] = _without_empty_accounts(closing)
        return self._known[last]


def _without_empty_accounts(balances: Counter[Account]) -> Counter[Account]:
    return Counter({account: cents for account, cents in balances.items() if cents})
