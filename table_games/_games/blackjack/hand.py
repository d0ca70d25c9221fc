"""One of a seat's blackjack hands: what it may do, and what it wins."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from _livebank.cards import Card
from _livebank.wording import say
from table_games._engine.path import Option
from table_games._engine.stake import EVEN_MONEY, PUSH, Ruling, Stake
from table_games._engine.why import Why, because

from .lines import bonus_21
from .rules import BlackjackRules
from .totals import count, is_natural, points, total

if TYPE_CHECKING:
    from .game import Blackjack

Verdict = tuple[Fraction | None, Why]  # the odds, or none for a loss, and the reason

MAIN = Stake("main")
_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


@dataclass
class Hand:
    """One hand. `split` is set if it came from a split, and `double` is the stake that doubled it."""

    cards: list[Card] = field(default_factory=list)
    split: bool = False
    double: Stake | None = None
    wants_card: bool = False
    stood: bool = False
    ruling: Ruling | None = None  # set once it is settled

    @property
    def stake(self) -> Stake:
        return MAIN.plus(self.double)

    @property
    def natural(self) -> bool:
        return is_natural(self.cards) and not self.split

    @property
    def playing(self) -> bool:
        return not self.stood and self.ruling is None

    def take(self, card: Card, rules: BlackjackRules) -> None:
        """Add a card, and stand if the rules allow no more."""
        self.cards.append(card)
        self.wants_card = False
        split_ace = self.split and points(self.cards[0]) == 1 and not rules.play_split_aces
        self.stood = total(self.cards) >= 21 or split_ace or (self.double is not None and not rules.double_rescue)

    def options(self, game: "Blackjack", up: Card, hand_count: int) -> list[Option]:
        """What the hand may do against the dealer's `up` card, when the seat has `hand_count` hands."""
        rules = game.rules
        if self.double:
            return [Option("rescue"), Option("stand")]
        no_double = self._why_no_double(rules)
        options = [Option("hit"), Option("stand"), Option("double", MAIN, no_double)]
        if rules.double_for_less:
            options.append(Option("double", MAIN, no_double, game.limits["main"].step_cents))
        if rules.split_aces or rules.split_others:
            options.append(Option("split", MAIN, self._why_no_split(rules, hand_count)))
        if rules.surrender != "none":
            options.append(Option("surrender", why_not=self._why_no_surrender(rules, up)))
        return options

    def _why_no_double(self, rules: BlackjackRules) -> str:
        best, soft = count(self.cards)
        if len(self.cards) > 2 and not rules.double_on_any_cards:
            return say("Double on two cards only")
        if self.split and not rules.double_after_split:
            return say("No double after a split")
        if rules.double_on != "any" and (soft or best not in _DOUBLE_TOTALS[rules.double_on]):
            return say("Double on hard {totals} only", totals=rules.double_on)
        return ""

    def _why_no_split(self, rules: BlackjackRules, hand_count: int) -> str:
        if len(self.cards) > 2 or points(self.cards[0]) != points(self.cards[1]):
            return say("Split two cards of equal value only")
        if hand_count >= rules.max_hands:
            return say("No more than {n} hands", n=rules.max_hands)
        if points(self.cards[0]) == 1:
            return "" if rules.split_aces else say("Aces cannot be split")
        return "" if rules.split_others else say("Only aces can be split")

    def _why_no_surrender(self, rules: BlackjackRules, up: Card) -> str:
        if len(self.cards) > 2 or self.split:
            return say("Surrender on the first two cards only")
        return say("No surrender against an ace") if rules.surrender == "early" and points(up) == 1 else ""

    def warning(self, action: str) -> str:
        """Why `action` would plainly throw this hand away, if it would."""
        best, soft = count(self.cards)
        cannot_bust = not soft and best <= 11
        match action:
            case "hit" if not soft and best >= 17:
                return say("You have hard {n}. Most cards will bust it.", n=best)
            case "double" if not soft and best >= 12:
                return say("You have hard {n}. One card can bust it.", n=best)
            case "hit" | "double" | "split" if best == 20:
                return say("You already have {n}, a strong hand.", n=best)
            case "surrender" | "rescue" if best >= 18:
                return say("You already have {n}, a strong hand.", n=best)
            case "stand" | "surrender" if cannot_bust and not self.double:
                return say("You have only {n}. No card can bust it.", n=best)
        return ""

    def autoplay(self, rules: BlackjackRules) -> str:
        best, soft = count(self.cards)
        low = best <= (16 if soft else 11)
        return "hit" if low and rules.autoplay == "hit-low" and not self.double else "stand"

    def verdict(self, game: "Blackjack", dealer_natural: bool | None, dealer_total: int | None) -> Verdict | None:
        """The odds and the reason, or `None` while the hand is undecided. The dealer's facts are `None` until known."""
        rules = game.rules
        mine = total(self.cards)
        if mine > 21:
            return None, Why("bust")
        if self.natural:
            if rules.player_21_wins or dealer_natural is False:
                return game.blackjack_odds, Why("blackjack")
            return (PUSH, Why("both_blackjack")) if dealer_natural else None
        if mine == 21 and rules.player_21_wins:
            return self._win(game, Why("21_wins"))
        if 0 < rules.charlie_cards <= len(self.cards):
            return self._win(game, Why("charlie"))
        if dealer_natural:
            return None, Why("dealer_blackjack")
        if dealer_total is None:
            return None
        if dealer_total > 21:
            return self._win(game, Why("dealer_bust"))
        why = because("{a}_against_{b}", mine, dealer_total)
        if mine > dealer_total:
            return self._win(game, why)
        return (PUSH, why) if mine == dealer_total else (None, why)

    def _win(self, game: "Blackjack", why: Why) -> Verdict:
        bonus, odds = game.best_line("bonus_21", () if self.double else bonus_21(self.cards))
        return (odds, Why(bonus)) if odds and odds > EVEN_MONEY else (EVEN_MONEY, why)
