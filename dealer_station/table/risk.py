"""The bets that a table refuses for the house's sake: those past its cap, and those that favour a card counter."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from table_games import Game, Reason, Refused
from table_games.wording import say

from ..table_file import Setup
from .shoe import Shoe


class Exposure:
    """All seats share one hand, so they win together: the bank's worst case is the sum of theirs."""

    def __init__(self) -> None:
        self._seats: dict[int, Mapping[str, int]] = {}
        self._bank: Counter[str] = Counter()

    @property
    def worst_cents(self) -> int:
        return max([0, *self._bank.values()])

    def take(self, seat: int, most_won: Mapping[str, int], cap_cents: int | None) -> None:
        """Put `most_won` in place of the seat's earlier figures. A seat can always withdraw altogether."""
        bank = self._bank.copy()
        bank.update(most_won)
        bank.subtract(self._seats.get(seat, {}))
        if cap_cents is not None and any(most_won.values()) and max(bank.values()) > max(cap_cents, self.worst_cents):
            raise Refused(Reason.OVER_LIMIT, say("That bet would pass the table's payout limit for one round"))
        self._bank, self._seats[seat] = bank, most_won


def check_against_counting(game: Game[Any], setup: Setup, shoe: Shoe, seat: int, bets: Mapping[str, int]) -> None:
    if bets and not setup.risk.mid_shoe_entry and shoe.seats is not None and seat not in shoe.seats:
        raise Refused(Reason.NOT_NOW, say("No entry in mid-shoe; you can bet after the next shuffle"))
    if shoe.drawn > shoe.size * setup.risk.side_wagers_until and any(map(game.needs, bets)):
        raise Refused(Reason.NOT_NOW, say("Side wagers are closed until the next shuffle"))
