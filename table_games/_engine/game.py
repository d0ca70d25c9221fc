"""The base class of every game: its deck, its wagers, the dealer's procedure and the seats' path."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from _livebank.cards import STANDARD_DECK, Card
from _livebank.errors import Reason, Refused
from _livebank.money import MAX_CENTS, show_money
from _livebank.settings import between
from _livebank.wording import ENGLISH, any_of, say

from .events import DEALER, Asked, Deal, Event, ProcedureStep
from .felt import Felt
from .path import SeatPath
from .seat import Seat
from .spec import GameSpec, Limit
from .stake import EVEN_MONEY, PUSH, Bets, Stake
from .why import Why
from .words import Words, as_spoken

# A procedure yields steps, and is sent the card for each `Deal`. It learns of the seats only through `Demand`.
Procedure = Generator[ProcedureStep, Card, None]
Demand = Callable[[str], bool]


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    """The `[rules]` that every game has."""

    decks: Annotated[int, between(1, 8)]


R = TypeVar("R", bound=Rules, covariant=True)


@dataclass(frozen=True)
class Meter:
    """A progressive meter, which gains `gain_cents` for each `wager` when betting closes."""

    wager: str
    seed_cents: int
    gain_cents: int


@dataclass(frozen=True)
class ShoeRitual:
    """How a game's shoe is begun and ended, where that differs from a plain burn and a last hand."""

    # One card is shown after the shuffle, and this says how many more are then burnt.
    burn_after_shown: Callable[[Card], int] | None = None
    # The round in which the cut card shows is finished, and one more is dealt.
    round_after_cut_card: bool = False
    # No bet is taken or changed while a fault holds the table, since a card may have been seen.
    bets_wait_for_faults: bool = False


class Game(ABC, Generic[R]):
    """One table's game, as `load_game` returns it. It holds no state of any round.

    `spec` is what it was built from, `rules` its typed `[rules]`, `limits` the wagers that it takes, and `paytables`
    the odds by table and line. Bets are always a mapping from a wager's name to cents.
    """

    rules_type: type[R]
    words = Words()
    meter: Meter | None = None
    ritual = ShoeRitual()
    outcomes_shown = 0  # for a game with no scoreboard of its shoe: how many past outcomes are sent in its place
    # For a game that a shoe can play by itself: the cards of every round, and all that a round can have, in order.
    opening_deal: Sequence[Deal] = ()
    possible_deals: Sequence[Deal] = ()
    riders: Mapping[str, str] = {}  # stakes that are placed with a wager, and equal it
    sets_aside: Sequence[str] = ()  # wagers that hold back as much again, so that nobody has to fold for want of credit

    fixed_awards: Sequence[str] = ()  # results that have no stake of their own, which a par sheet's lines leave out

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        self.rules = msgspec.convert(spec.rules, self.rules_type)
        self.limits = dict(spec.limits)
        self.paytables = {
            name: {line: Fraction(odds) for line, odds in lines.items()} for name, lines in spec.paytables.items()
        }
        self._wagers_costing_double = (*self.riders.values(), *self.sets_aside)

    @abstractmethod
    def procedure(self, demand: Demand) -> Procedure:
        """Yield the steps of one round, as the dealer deals it. Each `Deal` is sent back its card.

        `demand(name)` says whether any seat now demands that, such as another card.
        """

    @property
    @abstractmethod
    def path_type(self) -> type[SeatPath[Any]]:
        """The class that follows a round for a seat, and settles its wagers."""

    def qualifies(self, bets: Bets) -> bool:
        """Whether the bets are large enough for an award. This is all that a path knows of their amounts."""
        return False

    def seat(self, bets: Bets, felt: Felt) -> Seat[Any]:
        """A seat that holds `bets` and follows `felt`, on a path of its own."""
        return Seat(self.path_type(self, frozenset(bets), self.qualifies(bets), felt), bets)

    def check_rules(self) -> None:
        """Raise `SettingsError` if the rules, limits and paytables cannot be played together."""

    def deck(self) -> Sequence[Card]:
        """The cards of one deck. A shoe holds `rules.decks` of them."""
        return STANDARD_DECK

    @abstractmethod
    def outcome_why(self, felt: Felt) -> Why:
        """How a finished round ended, for the board of recent results."""

    def outcome(self, felt: Felt) -> str:
        """How a finished round ended, as one name: `dealer_bust`, `17`."""
        return self.outcome_why(felt).line

    def winning_wagers(self, felt: Felt) -> list[str]:
        """For a game that a shoe can play by itself: the wagers that a finished round pays, as the shoe names them.

        It is compared with the shoe's own result, so leave out a side wager that the shoe does not know.
        """
        return []

    def scoreboard_entry(self, felt: Felt) -> str:
        """A finished round in the game's own short code. Empty unless the game keeps a scoreboard of the shoe."""
        return ""

    def announcement(self, felt: Felt) -> str:
        """What the dealer says of the cards so far, in English. Empty unless the game has such calls."""
        return ""

    def prompt_call(self, prompt: str) -> str:
        """What the dealer says, in English, when `prompt` opens."""
        return self.words.calls.get(prompt, "Make your decisions, please.")

    def result_call(self, felt: Felt) -> str:
        """What the dealer says, in English, of a finished round."""
        named = [hand for hand in self.replay({}, felt.events).hands() if hand.cards and hand.name]
        # Seats have made different hands of the player's cards, so it is the dealer's that is called.
        dealers = [hand for hand in named if hand.place.startswith(DEALER)]
        names = [ENGLISH.render(hand.name).lower() for hand in dealers or named]
        return self.dealers_call(names) if dealers else f"{'; '.join(names).capitalize()}."

    def dealers_call(self, names: Sequence[str]) -> str:
        """How the dealer calls their own hands, given the names that the screens show, in lower case."""
        return f"Dealer has {' and '.join(map(as_spoken, names))}."

    def wagers(self) -> Sequence[str]:
        """The name of every wager that the table takes."""
        return list(self.limits)

    def limit_of(self, wager: str) -> Limit:
        """The limits of one of `wagers`. Those of `split:17-20` are the `limits` of `split`."""
        return self.limits[wager.partition(":")[0]]

    @property
    def main_limit(self) -> Limit:
        """The limits of the first wager, which the table's sign shows as its own."""
        return next(iter(self.limits.values()))

    def needs(self, wager: str) -> Sequence[str]:
        """The wagers of which a seat must also bet at least one, in order to bet `wager`."""
        return ()

    def is_side_wager(self, wager: str) -> bool:
        """Whether a table may close `wager` late in a shoe, against card counters."""
        return bool(self.needs(wager))

    def first_wager(self, wager: str) -> str:
        """The par sheet's wager under which a result counts: a raise counts with the bet that it followed."""
        kind = wager.partition(":")[0]
        return kind if kind in self.limits else next(iter(self.limits))

    def opening(self, wagers: Collection[str]) -> dict[str, Stake]:
        """The stakes that a round starts with for these wagers, including any that are placed along with them."""
        riders = {rider: Stake(wager) for rider, wager in self.riders.items() if wager in wagers}
        return {wager: Stake(wager) for wager in wagers} | riders

    def opening_stakes(self, bets: Bets) -> dict[str, int]:
        """The cents that `bets` stake at the start of a round, by wager."""
        return {wager: stake.cents(bets) for wager, stake in self.opening(bets).items()}

    def cost(self, bets: Bets) -> int:
        """The cents that `bets` take from a seat's credit, including what they set aside for later stakes."""
        cents = sum(bets.values())
        for wager in self._wagers_costing_double:
            cents += bets.get(wager, 0)
        return cents

    def most_won(self, bets: Bets) -> dict[str, int]:
        """The most cents that `bets` can win, by outcome. Most games have the one outcome `"any"`.

        Each wager then counts at its top payout, so the figure may be too high but is never too low.
        """
        most = 0
        for wager, cents in bets.items():
            won, for_each, fixed_cents = self._top_wins[wager]
            most += cents * won // for_each + fixed_cents
        return {"any": most}

    @cached_property
    def _top_wins(self) -> dict[str, tuple[int, int, int]]:
        tops = {wager: self._top_win(wager) for wager in self.limits}
        return {wager: (*odds.as_integer_ratio(), fixed_cents) for wager, (odds, fixed_cents) in tops.items()}

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        """The most that a wager and the stakes that follow it can win: as a multiple of the bet, and fixed cents."""
        return self._top_odds(wager) if wager in self.paytables else EVEN_MONEY, 0

    def _top_odds(self, table: str) -> Fraction:
        return max(self.paytables.get(table, {}).values(), default=PUSH)

    def _top_award(self, prefix: str) -> int:
        return max((cents for name, cents in self.spec.awards.items() if name.startswith(prefix)), default=0)

    def wager_name(self, typed: str) -> str:
        """The proper spelling of a wager; the part before any colon names its limits.

        Raises `Refused` if the table has no such wager.
        """
        name = typed.strip().lower().replace(" ", "_").replace("-", "_")
        if name not in self.limits:
            raise Refused(
                Reason.UNKNOWN,
                say("There is no wager {typed}; this table has {wagers}", typed=typed[:40], wagers=any_of(self.limits)),
            )
        return name

    @cached_property
    def _betting_terms(self) -> dict[str, tuple[range, Sequence[str]]]:
        """For each wager, the amounts that it takes and the wagers that it needs."""
        terms = {}
        for wager in self.wagers():
            limit = self.limit_of(wager)
            terms[wager] = (range(limit.min_cents, limit.max_cents + 1, limit.step_cents), self.needs(wager))
        return terms

    def _with_proper_names(self, typed: Bets) -> dict[str, int]:
        bets: dict[str, int] = {}
        for wager, cents in typed.items():
            name = self.wager_name(wager)
            if cents <= 0:
                self.limit_of(name).check(self.words.title_of(name), cents)
            bets[name] = bets.get(name, 0) + cents
        return bets

    def check_bets(self, typed: Bets, credit_cents: int = MAX_CENTS) -> dict[str, int]:
        """Return the bets under their proper names.

        Raises `Refused` for an unknown wager, an amount outside its limits, a wager that lacks one that it needs, or
        bets that cost more than `credit_cents`.
        """
        terms = self._betting_terms
        bets = dict(typed) if typed.keys() <= terms.keys() else self._with_proper_names(typed)
        if (cost := self.cost(bets)) > credit_cents:
            raise Refused(Reason.NO_CREDIT, say("Not enough credit: these bets need {amount}", amount=show_money(cost)))
        for name, cents in bets.items():
            amounts, needed = terms[name]
            if cents not in amounts:
                self.limit_of(name).check(self.words.title_of(name), cents)
            if needed and bets.keys().isdisjoint(needed):
                others = any_of(map(self.words.title_of, needed))
                raise Refused(
                    Reason.NEEDS_WAGER,
                    say("{wager} needs a bet on {other}", wager=self.words.title_of(name), other=others),
                )
        return bets

    def best_line(self, table: str, lines: Iterable[str]) -> tuple[str, Fraction | None]:
        """The one of `lines` that pays most in a paytable, and its odds; the first, if several pay alike.

        Returns `("", None)` if the paytable has none of them.
        """
        pays = self.paytables.get(table, {})
        line = max((line for line in lines if line in pays), key=pays.__getitem__, default="")
        return line, pays.get(line)

    def replay(self, bets: Bets, events: Iterable[Event], actions: Iterable[str] = ()) -> Seat[Any]:
        """A seat that has caught up with a round, from the public events and its own accepted actions.

        Raises `Refused` for an action that was not offered, and `InvariantError` for events that contradict each other.
        """
        seat = self.seat(bets, Felt())
        answers = iter(actions)
        for event in events:
            seat.felt.show(event)
            if isinstance(event, Asked) and seat.prompt and (action := next(answers, None)):
                seat.decide(action, MAX_CENTS)
        return seat
