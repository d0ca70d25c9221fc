"""Ultimate Texas Hold'em, with the blind, Trips and the progressive."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Annotated

from _livebank.cards import Card
from _livebank.money import format_money
from _livebank.settings import between, wrong
from _livebank.wording import say
from table_games._engine.events import COMMUNITY, DEALER, PLAYER, Asked, Deal, Ended, Turn
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Meter, Procedure, Rules
from table_games._engine.path import JACKPOT, Choice, Option, ShownHand
from table_games._engine.spec import GameSpec
from table_games._engine.stake import EVEN_MONEY, PUSH, Bets, Result, Stake, settled
from table_games._engine.why import Why
from table_games._games.poker.path import (
    NOT_QUALIFIED,
    PokerPath,
    deals,
    does_not_pay,
    made_hand_warning,
    players_hand,
    showdown,
)
from table_games._games.poker.ranking import FIVE_CARD, Kind, best_hand, kinds_in
from table_games._games.poker.words import WORDS

PRE_FLOP = "pre_flop"
FLOP = "flop"
RIVER = "river"
PROGRESSIVE = "progressive"
METER_SHARE = "meter_share"  # the claim by which the seats that share the meter count each other

# At each prompt: the raises, as multiples of the ante, and the answer that stakes nothing.
_CHOICES = {PRE_FLOP: ((4, 3), "check"), FLOP: ((2,), "check"), RIVER: ((1,), "fold")}


class HoldemRules(Rules, frozen=True, kw_only=True):
    straight_flush_meter_percent: Annotated[int, between(0, 100)]


class UltimateTexasHoldem(Game[HoldemRules]):
    rules_type = HoldemRules
    words = WORDS
    riders = {"blind": "ante"}
    sets_aside = ("ante",)

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.meter = Meter(PROGRESSIVE, spec.awards["meter_seed"], spec.awards["meter_gain"])

    def check_rules(self) -> None:
        gain = self.spec.awards["meter_gain"]
        stake = self.limits[PROGRESSIVE].min_cents
        if gain > stake:
            advice = f"it comes out of the progressive wager, so use at most {format_money(stake)}"
            raise wrong("awards.meter_gain", format_money(gain), advice)

    def needs(self, wager: str) -> Sequence[str]:
        return ("ante", "trips") if wager == PROGRESSIVE else ()

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        if wager == PROGRESSIVE:
            return PUSH, self._top_award(PROGRESSIVE)  # what is paid beyond that is already set aside, in the meter
        if wager == "ante":
            return 5 + self._top_odds("blind"), 0  # the ante, a raise of four antes, and the blind
        return self._top_odds(wager), 0

    def outcome_why(self, felt: Felt) -> Why:
        return players_hand(felt)

    @property
    def path_type(self) -> type["HoldemPath"]:
        return HoldemPath

    def procedure(self, demand: Demand) -> Procedure:
        yield from deals(2, PLAYER, "player's card")
        yield from deals(2, DEALER, "dealer's card", face_down=True)
        yield Asked(PRE_FLOP)
        yield from deals(3, COMMUNITY, "flop card")
        yield Asked(FLOP)
        yield Deal(COMMUNITY, "the turn card")
        yield Deal(COMMUNITY, "the river card")
        yield Asked(RIVER)
        yield Turn(DEALER, "the dealer's cards")


class HoldemPath(PokerPath[UltimateTexasHoldem]):
    def options(self, prompt: str) -> list[Option]:
        if "ante" not in self.live or "raise" in self.stakes:
            return []
        raises, otherwise = _CHOICES[prompt]
        return [*(Option(f"raise:{times}", Stake("ante", times)) for times in raises), Option(otherwise)]

    def warning(self, action: str) -> str:
        if action != "fold":
            return ""
        hand = best_hand(self._cards(PLAYER, COMMUNITY))
        # The dealer shares a pair that is on the board, so it can be right to fold one.
        beats_the_board = hand.kind is not best_hand(self._cards(COMMUNITY)).kind
        is_strong = hand.value.level >= FIVE_CARD.order.index(Kind.STRAIGHT)
        return made_hand_warning(hand) if beats_the_board or is_strong else ""

    def autoplay(self) -> str:
        if self.prompt != RIVER:
            return "check"
        return "fold" if best_hand(self._cards(PLAYER, COMMUNITY)).kind is Kind.HIGH_CARD else "raise:1"

    def _take(self, choice: Choice) -> None:
        if choice.action == "fold":
            self._settle("ante", None, "folded")
            self._settle("blind", None, "folded")
        else:
            self._stake("raise", choice.stake)

    def _reconcile(self) -> None:
        player = self._cards(PLAYER, COMMUNITY)
        if len(player) == 5 and PROGRESSIVE in self.live and not self.claims():
            self._settle_progressive(share_cents=0)
        if len(player) == 7:
            self._settle_by_hand("trips", player)
            if len(dealer := self._cards(DEALER, COMMUNITY)) == 7:
                self._settle_showdown(player, dealer)

    def _settle_showdown(self, player: tuple[Card, ...], dealer: tuple[Card, ...]) -> None:
        odds, why = showdown(best_hand(player), best_hand(dealer))
        if best_hand(dealer).kind is Kind.HIGH_CARD:
            self._settle("ante", PUSH, NOT_QUALIFIED)
        else:
            self._settle("ante", odds, why)
        self._settle("raise", odds, why)
        if odds == EVEN_MONEY:
            line, odds = self.game.best_line("blind", self._lines(player, FIVE_CARD))
            self._settle("blind", odds or PUSH, line or does_not_pay(best_hand(player)))
        else:
            self._settle("blind", odds, why)

    @property
    def _flopped(self) -> tuple[Card, ...]:
        """The progressive's hand: the player's two cards and the flop."""
        return self._cards(PLAYER, COMMUNITY)[:5]

    def claims(self) -> Collection[str]:
        if PROGRESSIVE not in self.wagers:
            return ()
        by_kind = {Kind.ROYAL_FLUSH: (METER_SHARE, JACKPOT), Kind.STRAIGHT_FLUSH: (METER_SHARE,)}
        return by_kind.get(best_hand(self._flopped).kind, ())

    def _award(self, ended: Ended) -> None:
        if claims := self.claims():
            percent = 100 if JACKPOT in claims else self.game.rules.straight_flush_meter_percent
            self._settle_progressive(ended.meter_cents * percent // 100 // ended.claims[METER_SHARE])

    def _settle_progressive(self, share_cents: int) -> None:
        """The house tops the meter's share up to the hand's fixed amount. The stake is never returned."""
        fixed = {kind: self.game.spec.awards.get(f"progressive_{kind}", 0) for kind in kinds_in(self._flopped)}
        kind = max(fixed, key=lambda kind: max(fixed[kind], share_cents))
        paid = max(fixed[kind], share_cents)
        why = Why(kind.value) if paid else does_not_pay(best_hand(self._flopped))

        def result(bets: Bets) -> Result:
            return settled(PROGRESSIVE, bets[PROGRESSIVE], paid - bets[PROGRESSIVE], why, from_meter_cents=share_cents)

        self._rule(PROGRESSIVE, result)

    def hands(self, bets: Bets) -> list[ShownHand]:
        player = self._shown(PLAYER, staked=self._staked_cents(bets, "ante", "blind", "raise"))
        return [self._shown(DEALER), player, self._shown_board(say("Community"))]
