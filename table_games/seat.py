"""What every game's seat has in common: stakes, offers, decisions and results.

A terminal and the station each run the same seat on the same public events, so they reach the same results.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from .cards import Card, parse_card
from .errors import InvariantError, Reason, Refused
from .events import Asked, Closed, Ended, Event
from .felt import Felt
from .money import format_money, parse_money, show_money, winnings
from .names import title_of
from .spec import Limit
from .wording import say

if TYPE_CHECKING:
    from .game import Game

G = TypeVar("G", bound="Game[Any]", covariant=True)

EVEN_MONEY = Fraction(1)
PUSH = Fraction(0)
JACKPOT = "jackpot"  # the claim that empties the meter, so that it is seeded again


class Result(msgspec.Struct, frozen=True, array_like=True):
    """One settled wager. `line` says why; `hand` counts from 1 where a seat has split."""

    wager: str
    stake_cents: int
    net_cents: int
    line: str = ""
    odds: str = ""
    hand: int = 0
    from_meter_cents: int = 0


@dataclass(frozen=True)
class Offer:
    """An action at a prompt. Those that cannot be taken are listed too, so that buttons keep their places.

    With `amounts` it is given as `action:AMOUNT`, and with `picks` as `action:CARD,CARD`.
    """

    action: str
    stake_cents: int = 0
    why_not: str = ""
    amounts: Limit | None = None
    picks: int = 0
    unaffordable: bool = False


@dataclass(frozen=True)
class Choice:
    """An offer that was taken. `text` is its one proper spelling."""

    text: str
    action: str
    stake_cents: int = 0
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class ShownHand:
    """A group of cards as a screen shows it. `marks`, if given, has a word for each card."""

    place: str
    title: str
    cards: tuple[Card | None, ...]
    name: str = ""
    lifted: tuple[Card, ...] = ()
    marks: tuple[str, ...] = ()
    stake_cents: int = 0
    active: bool = False


def net_by_wager(results: Iterable[Result]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for result in results:
        nets[result.wager] = nets.get(result.wager, 0) + result.net_cents
    return nets


class Seat(ABC, Generic[G]):
    """One seat in one round. With no bets it only watches."""

    def __init__(self, game: G, bets: Mapping[str, int], felt: Felt) -> None:
        self.game = game
        self.felt = felt
        self.bets = dict(bets)
        self.stakes = game.opening_stakes(bets)
        self.held_cents = game.cost(bets)
        self.results: list[Result] = []
        self.actions: list[str] = []
        self.prompt: str | None = None  # the open prompt, while this seat has yet to answer it
        self.live = set(self.stakes)
        felt.watchers.append(self)

    @abstractmethod
    def hands(self) -> list[ShownHand]:
        """The felt from this seat's point of view."""

    @abstractmethod
    def _reconcile(self) -> None:
        """Settle whatever the cards and decisions so far allow."""

    def _offers(self, prompt: str) -> list[Offer]:
        """The actions at this prompt, whatever they cost; none if the prompt is not for this seat."""
        return []

    def _take(self, choice: Choice) -> None:
        """Act on a choice that has been checked."""
        raise NotImplementedError

    def autoplay(self) -> str:
        """The answer for a player who gives none. It never stakes more than the bet set aside."""
        raise NotImplementedError

    def demands(self) -> Collection[str]:
        """What this seat needs of the procedure."""
        return ()

    def claims(self) -> Collection[str]:
        """This seat's part in the bank awards."""
        return ()

    def _award(self, ended: Ended) -> None:
        """Settle what depends on the other seats."""

    @property
    def net_cents(self) -> int:
        return sum(result.net_cents for result in self.results)

    def see(self, event: Event) -> None:
        if isinstance(event, Asked):
            self.prompt = event.prompt if self._offers(event.prompt) else None
        elif isinstance(event, Closed):
            if self.prompt:
                self.decide(self.autoplay(), credit_cents=0)
        elif isinstance(event, Ended):
            self._award(event)
            if self.live or sum(result.stake_cents for result in self.results) != sum(self.stakes.values()):
                raise InvariantError(f"the round ended with stakes unsettled: {sorted(self.live)}")
        else:
            self._reconcile()

    def offers(self, credit_cents: int) -> list[Offer]:
        spendable = credit_cents + self.held_cents - sum(self.stakes.values())
        return [_within(offer, spendable) for offer in self._offers(self.prompt)] if self.prompt else []

    def check(self, action: str, credit_cents: int) -> Choice:
        """The choice that `action` spells, if it may be taken now."""
        if not self.prompt:
            raise Refused(Reason.NOT_NOW, "There is nothing to decide")
        text = "".join(action.lower().split()).replace("_", "-")
        verb, colon, argument = text.partition(":")
        offers = self.offers(credit_cents)
        for offer in offers:
            if (colon and offer.action == verb) if offer.amounts or offer.picks else offer.action == text:
                return self._choose(offer, argument)
        forms = (f"{o.action}:{','.join(['CARD'] * o.picks)}" if o.picks else o.action for o in offers if not o.why_not)
        allowed = ", ".join(dict.fromkeys(forms))
        raise Refused(Reason.NOT_OFFERED, f"{text[:40]} is not offered; choose from {allowed}")

    def _choose(self, offer: Offer, argument: str) -> Choice:
        if offer.why_not:
            raise Refused(Reason.NO_CREDIT if offer.unaffordable else Reason.NOT_OFFERED, offer.why_not)
        try:
            if offer.amounts:
                offer.amounts.check(title_of(offer.action), cents := parse_money(argument))
                return Choice(f"{offer.action}:{format_money(cents)}", offer.action, cents)
            if offer.picks:
                cards = tuple(map(parse_card, argument.split(",")))
                self._check_pick(cards)
                return Choice(f"{offer.action}:{','.join(cards)}", offer.action, cards=cards)
        except ValueError as error:
            raise Refused(Reason.MALFORMED, f"{offer.action}: {error}") from None
        return Choice(offer.action, offer.action, offer.stake_cents)

    def _check_pick(self, cards: tuple[Card, ...]) -> None:
        """Refuse cards that may not be picked together."""
        raise NotImplementedError

    def decide(self, action: str, credit_cents: int) -> int:
        """Take an action, and return the cents that it draws from the seat's credit."""
        choice = self.check(action, credit_cents)
        self._take(choice)
        self.prompt = None
        self.actions.append(choice.text)
        drawn = max(0, sum(self.stakes.values()) - self.held_cents)
        self.held_cents += drawn
        self._reconcile()
        return drawn

    def _stake(self, wager: str, cents: int) -> None:
        self.stakes[wager] = self.stakes.get(wager, 0) + cents
        self.live.add(wager)

    def _settle(self, wager: str, odds: Fraction | None, line: str = "") -> None:
        """Settle a wager at `odds`, or as lost with none. A wager that is not live is left alone."""
        if wager in self.live:
            self.live.remove(wager)
            self.results.append(result_at(wager, self.stakes[wager], odds, line))

    def _settle_by_table(self, wager: str, lines: Iterable[str], table: str | None = None, otherwise: str = "") -> None:
        """Pay the best of the paytable's `lines`; lose, for the reason `otherwise`, if it has none of them."""
        if wager in self.live:
            line, odds = self.game.best_line(table or wager, lines)
            self._settle(wager, odds, line or otherwise)


def result_at(wager: str, stake_cents: int, odds: Fraction | None, line: str, hand: int = 0) -> Result:
    if odds is None:
        return Result(wager, stake_cents, -stake_cents, line, hand=hand)
    return Result(wager, stake_cents, winnings(stake_cents, odds), line, str(odds) if odds else "", hand)


def surrendered(wager: str, stake_cents: int) -> Result:
    """The half that comes back is rounded down."""
    return Result(wager, stake_cents, stake_cents // 2 - stake_cents, "surrendered")


def _within(offer: Offer, spendable_cents: int) -> Offer:
    least = offer.amounts.min_cents if offer.amounts else offer.stake_cents
    if offer.why_not:
        return offer
    if least > spendable_cents:
        why_not = say("Not enough credit: that needs {amount}", amount=show_money(least))
        return replace(offer, why_not=why_not, unaffordable=True)
    if offer.amounts:
        step = offer.amounts.step_cents
        return replace(offer, amounts=Limit(least, min(offer.amounts.max_cents, spendable_cents // step * step), step))
    return offer
