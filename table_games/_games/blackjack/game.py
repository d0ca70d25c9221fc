"""The blackjack procedure, and which bets a blackjack table takes."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from _livebank.cards import STANDARD_DECK, Card
from _livebank.errors import Reason, Refused, SettingsError
from _livebank.money import MAX_CENTS, format_money, parse_odds, rounded_up
from _livebank.settings import one_of
from _livebank.wording import say
from table_games._engine.events import COMMUNITY, DEALER, PLAYER, Asked, Deal, Peeked, Turn
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure
from table_games._engine.spec import GameSpec, Limit
from table_games._engine.stake import Bets
from table_games._engine.why import Why, because

from .path import CARD, DEALER_CARD, DECISION, INSURANCE, PLAY, ROOF, ROOF_RAISES, BlackjackPath
from .rules import BlackjackRules
from .totals import is_natural, points, total
from .words import WORDS

_PLAYERS_CARD = Deal(PLAYER, "player's card")
_COMMUNITY_CARD = Deal(COMMUNITY, "community card")


class Blackjack(Game[BlackjackRules]):
    """Community-card blackjack: all seats share the first two cards, and draw from one row of further cards."""

    rules_type = BlackjackRules
    words = WORDS
    fixed_awards = ("super_sevens", "envy")

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.blackjack_odds = parse_odds(self.rules.blackjack_pays)
        side_wagers = [wager for wager in spec.limits if wager != "main"]
        offered = {"main", *(one_of(typed, side_wagers, "rules.side_wagers") for typed in self.rules.side_wagers)}
        self.limits = {wager: limit for wager, limit in spec.limits.items() if wager in offered}
        if limit := self.limits.get("buster"):
            # Buster's steps are such that no line pays a fraction of a cent.
            step = lcm(limit.step_cents, *(odds.denominator for odds in self.paytables["buster"].values()))
            self.limits["buster"] = Limit(rounded_up(limit.min_cents, step), limit.max_cents // step * step, step)

    def check_rules(self) -> None:
        self.rules.check()
        if (limit := self.limits.get("buster")) and limit.min_cents > limit.max_cents:
            raise SettingsError(f"limits.buster must include a multiple of {format_money(limit.step_cents)}")

    def deck(self) -> Sequence[Card]:
        return [card for card in STANDARD_DECK if not (self.rules.spanish_deck and card[0] == "T")]

    def needs(self, wager: str) -> Sequence[str]:
        return () if wager == "main" else ("main",)

    def first_wager(self, wager: str) -> str:
        return {INSURANCE: INSURANCE, "roof_raise": ROOF}.get(wager) or super().first_wager(wager)

    def check_bets(self, typed: Bets, credit_cents: int = MAX_CENTS) -> dict[str, int]:
        bets = super().check_bets(typed, credit_cents)
        if bets.get("upcard_luck", 0) > bets.get("main", 0):
            raise Refused(Reason.OVER_LIMIT, say("Upcard Luck cannot be more than the main bet"))
        return bets

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        if wager != "main":
            return self._top_odds(wager) * (1 + ROOF_RAISES[-1] if wager == ROOF else 1), 0
        doubled_or_bonus = max(Fraction(2), self._top_odds("bonus_21"))
        # Insurance and the hand both win only where a hand can be paid before the dealer's natural shows.
        insurance = 1 if self.rules.player_21_wins or not self.rules.hole_card else 0
        return self.rules.max_hands * doubled_or_bonus + insurance, self._top_award("super_sevens")

    def outcome_why(self, felt: Felt) -> Why:
        """The dealer's hand, as far as it is the same for every seat."""
        cards = felt.face_up(DEALER)
        if is_natural(cards):
            return Why("dealer_blackjack")
        return Why("dealer_bust") if total(cards) > 21 else because("dealer_{a}", total(cards))

    @property
    def path_type(self) -> type[BlackjackPath]:
        return BlackjackPath

    def qualifies(self, bets: Bets) -> bool:
        return bets.get("main", 0) >= self.spec.awards.get("super_sevens_high_from", 0)

    def dealers_call(self, names: Sequence[str]) -> str:
        """A finished hand is its total, whether soft or hard."""
        kind, _, count = names[0].rpartition(" ")
        return f"Dealer busts with {count}." if kind == "bust" else f"Dealer has {count}."

    def procedure(self, demand: Demand) -> Procedure:
        yield _PLAYERS_CARD
        up = yield Deal(DEALER, "dealer's up card")
        yield _PLAYERS_CARD
        hole = (yield Deal(DEALER, "hole card", face_down=True)) if self.rules.hole_card else None
        if points(up) == 1:
            yield Asked(INSURANCE)
        natural = False
        if hole and points(up) in (1, 10):
            natural = is_natural((up, hole))
            yield Peeked(natural)
        if not natural:
            yield from self._players_act(demand)
        if hole:
            yield Turn(DEALER, "the hole card")
        while demand(DEALER_CARD):
            yield Deal(DEALER, "dealer's card") if self.rules.dealer_hand == "shared" else _COMMUNITY_CARD

    def _players_act(self, demand: Demand) -> Procedure:
        if "roof" in self.limits:
            yield Asked(ROOF)
        while True:
            if demand(DECISION):
                yield Asked(PLAY)
            if not demand(CARD):
                return
            yield _COMMUNITY_CARD
