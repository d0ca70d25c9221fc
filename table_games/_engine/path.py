"""A path through a round: a set of wagers and a run of decisions, without the amounts.

Seats on one path hold the same hands, so the station follows each path once. A terminal follows its own seat's.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Self, TypeVar

from _livebank.cards import Card
from _livebank.errors import InvariantError

from .events import Asked, Closed, Ended, Event
from .felt import Felt
from .stake import Bets, Ruling, Stake, ruling_at
from .why import Why

if TYPE_CHECKING:
    from .game import Game

G = TypeVar("G", bound="Game[Any]", covariant=True)

JACKPOT = "jackpot"  # the claim that empties the meter, so that it is seeded again

# What an action does. The first three are free: they go on with the hand, keep it as it is, or let a chance go by.
Effect = Literal["go on", "keep", "pass", "stake", "give up"]


class Option(NamedTuple):
    """An action at a prompt, before a seat's bets give it a price. `why_not` is set if the rules forbid it now.

    With `step_cents` it is for any amount up to its stake. With `picks` the player names that many cards.
    """

    action: str
    stake: Stake | None = None
    why_not: str = ""
    step_cents: int = 0
    picks: int = 0
    why_not_if_zero: str = ""  # for a stake that is a fraction of a bet, and may round down to nothing


class Choice(NamedTuple):
    """An option that was taken. `text` is its one proper spelling."""

    text: str
    action: str
    stake: Stake | None = None
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class ShownHand:
    """A group of cards as a screen shows it, with `None` for each that is face down.

    `name` is what the hand is worth, such as `Soft 17`. `lifted` are the cards that make it. `marks`, if given, has a
    word for each card. `active` is set on the hand that the seat is deciding.
    """

    place: str
    title: str
    cards: tuple[Card | None, ...]
    name: str = ""
    lifted: tuple[Card, ...] = ()
    marks: tuple[str, ...] = ()
    stake_cents: int = 0
    active: bool = False


class Arrangement(NamedTuple):
    """What picking some cards would make of a hand. `cards` are all that can be picked, in the order to show them."""

    cards: tuple[Card, ...]
    rest: ShownHand
    picked: ShownHand
    foul: str = ""  # why the hand may not be set like this


class SeatPath(ABC, Generic[G]):
    """Follows a round's events for the seats on one path, and settles their wagers. Each game has a subclass.

    With no `wagers` it only watches. `qualified` is the game's answer to `qualifies` for the bets. `live` holds the
    wagers that are not yet settled, and `rulings` those that are.
    """

    free_effects: Mapping[str, Effect] = {}  # of the actions that cost nothing; one that is not here is a pass

    def __init__(self, game: G, wagers: frozenset[str], qualified: bool, felt: Felt) -> None:
        self.game = game
        self.wagers = wagers
        self.qualified = qualified
        self.felt = felt
        self.stakes = game.opening(sorted(wagers))
        self.live = set(self.stakes)
        self.rulings: list[Ruling] = []
        self.actions: list[str] = []
        self.prompt: str | None = None  # the open prompt, while it has yet to be answered
        self.offered: list[Option] = []  # at that prompt
        felt.watchers.append(self)

    @abstractmethod
    def hands(self, bets: Bets) -> list[ShownHand]:
        """The felt from the point of view of a seat with these bets."""

    @abstractmethod
    def _reconcile(self) -> None:
        """Settle whatever the cards and decisions so far allow."""

    def options(self, prompt: str) -> list[Option]:
        """The actions at this prompt, whatever they cost; none if the prompt is not for this path."""
        return []

    def check_pick(self, cards: tuple[Card, ...]) -> None:
        """Raise `Refused` for cards that may not be picked together."""
        raise NotImplementedError

    def arrangement(self, picked: tuple[Card, ...] | None) -> Arrangement:
        """At a prompt that picks cards: the hands that those picked so far make, or with None, autoplay's."""
        raise NotImplementedError

    def warning(self, action: str) -> str:
        """Why an action at the open prompt is plainly ruinous, if it is. A terminal then asks the player once more."""
        return ""

    def rulings_of(self, action: str) -> list[Ruling]:
        """What an action that stakes nothing would itself settle, as a fold does. It changes nothing."""
        trial = self._copy()
        trial._take(Choice(action, action))
        return trial.rulings[len(self.rulings) :]

    def _take(self, choice: Choice) -> None:
        """Act on a choice that has been checked."""
        raise NotImplementedError

    def autoplay(self) -> str:
        """The answer for a player who gives none. It never stakes more than the bet set aside."""
        raise NotImplementedError

    def demands(self) -> Collection[str]:
        """What this path now needs from the procedure, such as another card."""
        return ()

    def claims(self) -> Collection[str]:
        """The bank awards that each seat on this path claims. `Ended` says how many seats make each claim."""
        return ()

    def _award(self, ended: Ended) -> None:
        """Settle what depends on the other seats."""

    def see(self, event: Event) -> None:
        """Take in one event. Raises `InvariantError` if the round ends with a stake unsettled."""
        if isinstance(event, Asked):
            self.offered = self.options(event.prompt)
            self.prompt = event.prompt if self.offered else None
        elif isinstance(event, Closed):
            if self.prompt:
                self._take_autoplay()
        elif isinstance(event, Ended):
            self._award(event)
            self._check_settled()
        else:
            self._reconcile()

    def _take_autoplay(self) -> None:
        """Take autoplay's choice. The station checks that each seat's escrow covers what it stakes."""
        action = self.autoplay()
        if not (option := next((o for o in self.offered if o.action == action and not o.why_not), None)):
            raise InvariantError(f"autoplay chose {action}, which is not offered")
        self.take(Choice(action, action, option.stake))

    def _check_settled(self) -> None:
        # A path has no amounts, so it checks with made-up bets, each 4,096 times the last: 1,001, then 4,100,096.
        # Every stake is a small multiple of one bet, so an error on one wager cannot cancel an error on another.
        bets = {wager: 1001 * 4096**place for place, wager in enumerate(self.wagers)}
        staked = sum(stake.cents(bets) for stake in self.stakes.values())
        if self.live or sum(ruling(bets).stake_cents for ruling in self.rulings) != staked:
            raise InvariantError(f"the round ended with stakes unsettled: {sorted(self.live)}")

    def take(self, choice: Choice) -> None:
        """Answer the open prompt with a choice that `Seat.check` returned."""
        self._take(choice)
        self.prompt = None
        self.actions.append(choice.text)
        self._reconcile()

    def fork(self) -> Self:
        """A copy that follows the same felt, for the seats that are about to decide differently."""
        copy = self._copy()
        self.felt.watchers.append(copy)
        return copy

    def _copy(self) -> Self:
        shared = (self.game, self.felt, self.offered)
        return deepcopy(self, {id(each): each for each in shared})

    def _stake(self, wager: str, stake: Stake | None) -> None:
        if stake:
            self.stakes[wager] = stake.plus(self.stakes.get(wager))
            self.live.add(wager)

    def _staked_cents(self, bets: Bets, *wagers: str) -> int:
        return sum(self.stakes[wager].cents(bets) for wager in wagers if wager in self.stakes)

    def _rule(self, wager: str, ruling: Ruling) -> None:
        self.live.remove(wager)
        self.rulings.append(ruling)

    def _settle(self, wager: str, odds: Fraction | None, why: Why | str = "") -> None:
        """Settle a wager at `odds`, or as lost with none. A wager that is not live is left alone."""
        if wager in self.live:
            self._rule(wager, ruling_at(wager, self.stakes[wager], odds, why))

    def _settle_by_table(
        self, wager: str, lines: Iterable[str], table: str | None = None, otherwise: Why | str = ""
    ) -> None:
        """Pay the best of the paytable's `lines`; lose, for the reason `otherwise`, if it has none of them."""
        if wager in self.live:
            line, odds = self.game.best_line(table or wager, lines)
            self._settle(wager, odds, line or otherwise)
