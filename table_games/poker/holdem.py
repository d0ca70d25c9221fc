"""Ultimate Texas Hold'em, with the blind, Trips and the progressive."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated

from ..cards import Card
from ..events import COMMUNITY, DEALER, PLAYER, Asked, Deal, Ended, Turn
from ..felt import Felt
from ..game import Demand, Game, Meter, Procedure, Rules
from ..money import format_money
from ..seat import EVEN_MONEY, JACKPOT, PUSH, Choice, Offer, Result, ShownHand
from ..settings import between, wrong
from ..spec import GameSpec
from ..wording import say
from .ranking import FIVE_CARD, Kind, best_hand, kinds_in
from .seat import NOT_QUALIFIED, PokerSeat, deals, does_not_pay, players_hand, showdown

PRE_FLOP, FLOP, RIVER = "pre_flop", "flop", "river"
PROGRESSIVE = "progressive"
METER_SHARE = "meter_share"  # the claim by which the seats that share the meter count each other

# At each prompt: the raises, as multiples of the ante, and the answer that stakes nothing.
_CHOICES = {PRE_FLOP: ((4, 3), "check"), FLOP: ((2,), "check"), RIVER: ((1,), "fold")}


class HoldemRules(Rules, frozen=True, kw_only=True):
    straight_flush_meter_percent: Annotated[int, between(0, 100)]


class UltimateTexasHoldem(Game[HoldemRules]):
    rules_type = HoldemRules

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.meter = Meter(PROGRESSIVE, spec.awards["meter_seed"], spec.awards["meter_gain"])

    def check_rules(self) -> None:
        gain, stake = self.spec.awards["meter_gain"], self.limits[PROGRESSIVE].min_cents
        if gain > stake:
            advice = f"it comes out of the progressive wager, so use at most {format_money(stake)}"
            raise wrong("awards.meter_gain", format_money(gain), advice)

    def needs(self, wager: str) -> Sequence[str]:
        return ("ante", "trips") if wager == PROGRESSIVE else ()

    def opening_stakes(self, bets: Mapping[str, int]) -> dict[str, int]:
        return {**bets, "blind": bets["ante"]} if "ante" in bets else dict(bets)

    def cost(self, bets: Mapping[str, int]) -> int:
        """An ante sets aside the smallest raise, so that nobody has to fold for want of credit."""
        return super().cost(bets) + bets.get("ante", 0)

    def _most_won_by(self, wager: str, cents: int) -> int:
        if wager == PROGRESSIVE:
            return self._top_award(PROGRESSIVE)  # what is paid beyond that is already set aside, in the meter
        return 5 * cents + self._top_pay("blind", cents) if wager == "ante" else self._top_pay(wager, cents)

    def outcome(self, felt: Felt) -> str:
        return players_hand(felt)

    def seat(self, bets: Mapping[str, int], felt: Felt) -> "HoldemSeat":
        return HoldemSeat(self, bets, felt)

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


class HoldemSeat(PokerSeat[UltimateTexasHoldem]):
    def _offers(self, prompt: str) -> list[Offer]:
        if "ante" not in self.live or "raise" in self.stakes:
            return []
        raises, otherwise = _CHOICES[prompt]
        return [*(Offer(f"raise:{times}", times * self.bets["ante"]) for times in raises), Offer(otherwise)]

    def autoplay(self) -> str:
        if self.prompt != RIVER:
            return "check"
        return "fold" if best_hand(self._cards(PLAYER, COMMUNITY)).kind is Kind.HIGH_CARD else "raise:1"

    def _take(self, choice: Choice) -> None:
        if choice.action == "fold":
            self._settle("ante", None, "folded")
            self._settle("blind", None, "folded")
        elif choice.stake_cents:
            self._stake("raise", choice.stake_cents)

    def _reconcile(self) -> None:
        player = self._cards(PLAYER, COMMUNITY)
        if len(player) == 5 and PROGRESSIVE in self.live and not self.claims():
            self._settle_progressive(share_cents=0)
        if len(player) == 7:
            self._settle_by_hand("trips", player)
            if len(dealer := self._cards(DEALER, COMMUNITY)) == 7:
                self._settle_showdown(player, dealer)

    def _settle_showdown(self, player: tuple[Card, ...], dealer: tuple[Card, ...]) -> None:
        odds, line = showdown(best_hand(player), best_hand(dealer))
        if best_hand(dealer).kind is Kind.HIGH_CARD:
            self._settle("ante", PUSH, NOT_QUALIFIED)
        else:
            self._settle("ante", odds, line)
        self._settle("raise", odds, line)
        if odds == EVEN_MONEY:
            line, odds = self.game.best_line("blind", self._lines(player, FIVE_CARD))
            self._settle("blind", odds or PUSH, line or does_not_pay(best_hand(player)))
        else:
            self._settle("blind", odds, line)

    @property
    def _flopped(self) -> tuple[Card, ...]:
        """The progressive's hand: the player's two cards and the flop."""
        return self._cards(PLAYER, COMMUNITY)[:5]

    def claims(self) -> Collection[str]:
        if PROGRESSIVE not in self.bets:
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
        award, stake = max(fixed[kind], share_cents), self.stakes[PROGRESSIVE]
        line = kind.value if award else does_not_pay(best_hand(self._flopped))
        self.live.remove(PROGRESSIVE)
        self.results.append(Result(PROGRESSIVE, stake, award - stake, line, from_meter_cents=share_cents))

    def hands(self) -> list[ShownHand]:
        player = self._shown(PLAYER, wagers=("ante", "blind", "raise"))
        return [self._shown(DEALER), player, self._shown_board(say("Community"))]
