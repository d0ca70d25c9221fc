"""What a player's touches do, and the little that the screen remembers between them."""

import time
from collections.abc import Callable
from math import lcm
from typing import Any

from _livebank.wording import say
from table_games import Card, Game, Offer, Refused, format_money
from table_games._engine import Limit

from .bet_slip import BetSlip
from .seat_session import SeatSession

# The second half of a double tap must not answer the prompt that follows.
DOUBLE_TAP_SECONDS = 0.35

CHIP_CENTS = (1, 5, 25, 1_00, 5_00, 25_00, 100_00, 500_00, 1_000_00, 5_000_00, 25_000_00)
_MOST_IN_RACK = 6


def chip_rack(game: Game[Any]) -> list[int]:
    """The chips on offer: from the largest that makes up every minimum, to the largest that any spot takes."""
    limits = game.limits.values()
    smallest = max(chip for chip in CHIP_CENTS if all(limit.min_cents % chip == 0 for limit in limits))
    largest = max(limit.max_cents for limit in limits)
    return [chip for chip in CHIP_CENTS if smallest <= chip <= largest][:_MOST_IN_RACK]


def offer_key(offer: Offer) -> str:
    return f"{offer.action}-less" if offer.amounts else offer.action


class Controls:
    def __init__(self, session: SeatSession, clock: Callable[[], float] = time.monotonic) -> None:
        self.session, self.slip = session, BetSlip(session)
        self.rack: list[int] = []
        self.chip = 0
        self.touched = ""  # the spot touched last in this round
        self.pointed_at = ""  # the wager under a finger that is still down
        self.picked: list[Card] = []
        self.for_less: Offer | None = None  # the offer whose amount is being chosen
        self.amount_cents = 0
        self.problem = ""
        self._clock = clock
        self._moment: object = None
        self._answered_at = float("-inf")

    def follow(self) -> None:
        """Keep up with the session."""
        self.slip.follow()
        game, status = self.session.game, self.session.status
        if game and (rack := chip_rack(game)) != self.rack:
            first = next(iter(game.limits.values())).min_cents
            self.rack, self.chip = rack, max((chip for chip in rack if chip <= first), default=rack[0])
        moment = status and (status.round, status.phase, status.prompt, self.session.in_step)
        if moment != self._moment:
            self._moment, self.picked, self.for_less, self.problem, self.pointed_at = moment, [], None, "", ""
            self.touched = self.touched if self.session.seat else ""

    def bet(self, wager: str) -> None:
        self.touched = wager
        game = self.session.game
        if game and not self.session.seat and (limit := game.limits.get(wager.partition(":")[0])):
            self.slip.add(wager, limit.min_cents if limit.min_cents == limit.max_cents else self.chip)

    @property
    def picks(self) -> int:
        return max((offer.picks for offer in self.session.offers()), default=0)

    def pick(self, card: Card) -> None:
        if self.picks:
            others = [other for other in self.picked if other != card]
            self.picked, self.problem = others if card in self.picked else [*others, card][-self.picks :], ""

    @property
    def armed(self) -> bool:
        return self._clock() - self._answered_at >= DOUBLE_TAP_SECONDS

    def act(self, key: str) -> None:
        offer = next((offer for offer in self.session.offers() if offer_key(offer) == key), None)
        if not offer or not self.armed:
            return
        if offer.why_not:
            self.problem = offer.why_not
        elif offer.amounts:
            self.for_less = offer
            self.slide_amount(0.5)
        elif len(self.picked) < offer.picks:
            self.problem = say("Touch {n} cards first", n=offer.picks)
        else:
            self._decide(f"{offer.action}:{','.join(self.picked)}" if offer.picks else offer.action)

    @property
    def amounts(self) -> Limit | None:
        """What an action for less can be set to by touch: no finer than half a dollar, up to its full amount."""
        if not (self.for_less and (amounts := self.for_less.amounts)):
            return None
        step = lcm(amounts.step_cents, 50)
        return Limit(min(step, amounts.max_cents), amounts.max_cents, step)

    def slide_amount(self, fraction: float) -> None:
        if amounts := self.amounts:
            self._set_amount(amounts, fraction * amounts.max_cents)

    def step_amount(self, steps: int) -> None:
        if amounts := self.amounts:
            self._set_amount(amounts, self.amount_cents + steps * amounts.step_cents)

    def _set_amount(self, amounts: Limit, cents: float) -> None:
        stepped = (
            amounts.max_cents if cents >= amounts.max_cents else round(cents / amounts.step_cents) * amounts.step_cents
        )
        self.amount_cents = min(amounts.max_cents, max(amounts.min_cents, stepped))

    def confirm_amount(self) -> None:
        if offer := self.for_less:
            self.for_less = None
            self._decide(f"{offer.action}:{format_money(self.amount_cents)}")

    def _decide(self, action: str) -> None:
        try:
            self.session.decide(action)
            self._answered_at, self.problem = self._clock(), ""
        except Refused as refused:
            self.problem = refused.message
