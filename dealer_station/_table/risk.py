"""The bets that a table refuses for the house's sake: those past its cap, and those that favour a card counter."""

from collections.abc import Mapping
from typing import Any

from _livebank.wording import say
from table_games import Game, Reason, Refused

from .setup import Risk
from .shoe import Shoe


class Exposure:
    """All seats share one hand, so they win together: the bank's worst case is the sum of theirs."""

    def __init__(self, game: Game[Any], cap_cents: int | None) -> None:
        self._game = game
        self._cap_cents = cap_cents
        self._seats: dict[int, Mapping[str, int]] = {}  # the most that each could win, for each outcome
        self._bank: dict[str, int] = {}  # the sums of those
        self._uncounted: dict[int, Mapping[str, int]] = {}  # with no cap, bets wait here until someone asks

    @property
    def worst_cents(self) -> int:
        """The most that the bets so far can cost the house."""
        while self._uncounted:
            self._count(*self._uncounted.popitem())
        return max([0, *self._bank.values()])

    def take(self, seat: int, bets: Mapping[str, int]) -> None:
        """Put `bets` in place of the seat's earlier ones. A seat can always withdraw altogether."""
        if self._cap_cents is None:
            self._uncounted[seat] = bets
        else:
            self._count(seat, bets, max(self._cap_cents, self.worst_cents) if bets else None)

    def _count(self, seat: int, bets: Mapping[str, int], most_cents: int | None = None) -> None:
        most_won = self._game.most_won(bets)
        before = self._seats.get(seat, {})
        bank = {name: self._bank.get(name, 0) + cents - before.get(name, 0) for name, cents in most_won.items()}
        if most_cents is not None and max(bank.values()) > most_cents:
            raise Refused(Reason.OVER_LIMIT, say("That bet would pass the table's payout limit for one round"))
        self._bank = bank
        self._seats[seat] = most_won


def check_against_counting(game: Game[Any], risk: Risk, shoe: Shoe, seat: int, bets: Mapping[str, int]) -> None:
    """Raise `Refused` for a seat that joins in mid-shoe, or a side wager late in it, where the table bars those."""
    if bets and not risk.mid_shoe_entry and shoe.seats is not None and seat not in shoe.seats:
        raise Refused(Reason.NOT_NOW, say("No entry in mid-shoe; you can bet after the next shuffle"))
    if shoe.drawn > shoe.size * risk.side_wagers_until and any(map(game.is_side_wager, bets)):
        raise Refused(Reason.NOT_NOW, say("Side wagers are closed until the next shuffle"))
