"""One seat in one round: its bets, put into the path that it is on, give its offers, stakes and results.

A terminal and the station each run the same code on the same public events, so they reach the same results.
"""

from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple

from _livebank.cards import parse_card
from _livebank.errors import Reason, Refused
from _livebank.money import format_money, parse_money, show_money
from _livebank.wording import joined, say

from .felt import Felt
from .path import Choice, G, Option, SeatPath, ShownHand
from .spec import Limit
from .stake import Bets, Result, Stake


class Offer(NamedTuple):
    """An action at a prompt, and the cents that it stakes.

    Those that cannot be taken are listed too, so that buttons keep their places: `why_not` says why, and `unaffordable`
    that credit is all that is lacking. With `amounts` the action is given as `action:AMOUNT`, and with `picks` as
    `action:CARD,CARD`.
    """

    action: str
    stake_cents: int = 0
    why_not: str = ""
    amounts: Limit | None = None
    picks: int = 0
    unaffordable: bool = False


class Seat(Generic[G]):
    """One seat's bets in one round. `Game.seat` and `Game.replay` make one; with no bets it only watches."""

    __slots__ = ("bets", "path")

    def __init__(self, path: SeatPath[G], bets: Bets) -> None:
        self.path = path
        self.bets = dict(bets)

    @property
    def game(self) -> G:
        """The game that is being played."""
        return self.path.game

    @property
    def felt(self) -> Felt:
        """The public cards and events of the round so far."""
        return self.path.felt

    @property
    def prompt(self) -> str | None:
        """The open prompt, while this seat has yet to answer it."""
        return self.path.prompt

    @property
    def live(self) -> Collection[str]:
        """The wagers that are not yet settled."""
        return self.path.live

    @property
    def actions(self) -> Sequence[str]:
        """The answers given so far, by the player or by autoplay, in their proper spelling."""
        return self.path.actions

    @property
    def stakes(self) -> dict[str, int]:
        """The cents staked so far on each wager, settled or not."""
        return {wager: stake.cents(self.bets) for wager, stake in self.path.stakes.items()}

    @property
    def held_cents(self) -> int:
        """The cents that the seat has staked, or that its bets set aside if that is more."""
        return max(self.game.cost(self.bets), sum(self.stakes.values()))

    @property
    def results(self) -> list[Result]:
        """The wagers settled so far, in the order in which they were settled."""
        bets = self.bets
        return [ruling(bets) for ruling in self.path.rulings]

    @property
    def net_cents(self) -> int:
        """What the settled wagers have won in all; negative for a loss."""
        return sum(result.net_cents for result in self.results)

    def hands(self) -> list[ShownHand]:
        """The felt from this seat's point of view."""
        return self.path.hands(self.bets)

    def autoplay(self) -> str:
        """The answer for a player who gives none. It never stakes more than the bet set aside."""
        return self.path.autoplay()

    def offers(self, credit_cents: int) -> list[Offer]:
        """The actions at the open prompt, priced against `credit_cents`. Empty if there is nothing to decide."""
        return [offer for _, offer in self._priced(credit_cents)]

    def _priced(self, credit_cents: int) -> list[tuple[Option, Offer]]:
        if not self.prompt:
            return []
        spendable = credit_cents + max(0, self.game.cost(self.bets) - sum(self.stakes.values()))
        return [(option, _price(option, self.bets, spendable)) for option in self.path.offered]

    def check(self, action: str, credit_cents: int) -> Choice:
        """The choice that `action` spells. It changes nothing, and raises `Refused` if that may not be taken now."""
        if not (priced := self._priced(credit_cents)):
            raise Refused(Reason.NOT_NOW, say("There is nothing to decide"))
        text = "".join(action.lower().split()).replace("_", "-")
        verb, colon, argument = text.partition(":")
        for option, offer in priced:
            takes_argument = bool(offer.amounts or offer.picks)
            if (takes_argument and colon and offer.action == verb) or (not takes_argument and offer.action == text):
                return self._choose(option, offer, argument)
        allowed = dict.fromkeys(_how_to_type(offer) for _, offer in priced if not offer.why_not)
        message = say("{typed} is not offered; choose from {actions}", typed=text[:40], actions=", ".join(allowed))
        raise Refused(Reason.NOT_OFFERED, message)

    def _choose(self, option: Option, offer: Offer, argument: str) -> Choice:
        if offer.why_not:
            raise Refused(Reason.NO_CREDIT if offer.unaffordable else Reason.NOT_OFFERED, offer.why_not)
        try:
            if offer.amounts and option.stake:
                cents = parse_money(argument)
                offer.amounts.check(self.game.words.action_title(offer.action), cents)
                return Choice(
                    f"{offer.action}:{format_money(cents)}", offer.action, Stake(option.stake.of, 0, 1, cents)
                )
            if offer.picks:
                cards = tuple(map(parse_card, argument.split(",")))
                self.path.check_pick(cards)
                return Choice(f"{offer.action}:{','.join(cards)}", offer.action, cards=cards)
        except ValueError as error:
            raise Refused(Reason.MALFORMED, joined(": ", [offer.action, say(str(error))])) from None
        return Choice(offer.action, offer.action, option.stake)

    def decide(self, action: str, credit_cents: int) -> None:
        """Answer the open prompt, or raise `Refused`. For a seat in a `Round`, call the round's `decide` instead."""
        self.path.take(self.check(action, credit_cents))


def _how_to_type(offer: Offer) -> str:
    return f"{offer.action}:{','.join(['CARD'] * offer.picks)}" if offer.picks else offer.action


def _price(option: Option, bets: Bets, spendable_cents: int) -> Offer:
    action, stake, why_not, step, picks, why_not_if_zero = option
    if not stake:
        return Offer(action, 0, why_not, picks=picks)
    cents = stake.cents(bets)
    if not cents:
        why_not = why_not or why_not_if_zero
    least_cents = step or cents
    unaffordable = not why_not and least_cents > spendable_cents
    if unaffordable:
        why_not = say("Not enough credit: that needs {amount}", amount=show_money(least_cents))
    if not step:
        return Offer(action, cents, why_not, unaffordable=unaffordable)
    most = cents if why_not else min(cents, spendable_cents // step * step)
    return Offer(action, 0, why_not, Limit(step, most, step), unaffordable=unaffordable)
