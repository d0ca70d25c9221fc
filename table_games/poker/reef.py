"""Reef Routine Poker: three cards and two common cards against a paytable, with a raise before each is turned."""

from collections.abc import Iterable, Mapping

from ..cards import Card
from ..events import COMMUNITY, PLAYER, Asked, Turn
from ..felt import Felt
from ..game import Demand, Game, Procedure, Rules
from ..seat import Choice, Offer, ShownHand
from ..wording import say
from .ranking import TEN, Kind, Ranking, best_hand
from .seat import PokerSeat, deals, players_hand

FIRST_RAISE, SECOND_RAISE = "raise_1", "raise_2"  # the prompts, and the wagers that they place
_WAGERS = ("ante", FIRST_RAISE, SECOND_RAISE)


class ReefRoutinePoker(Game[Rules]):
    rules_type = Rules

    def _most_won_by(self, wager: str, cents: int) -> int:
        return 3 * self._top_pay(wager, cents)

    def outcome(self, felt: Felt) -> str:
        return players_hand(felt)

    def seat(self, bets: Mapping[str, int], felt: Felt) -> "ReefSeat":
        return ReefSeat(self, bets, felt)

    def procedure(self, demand: Demand) -> Procedure:
        yield from deals(3, PLAYER, "player's card")
        yield from deals(2, COMMUNITY, "common card", face_down=True)
        yield Asked(FIRST_RAISE)
        yield Turn(COMMUNITY, "the first common card", count=1)
        yield Asked(SECOND_RAISE)
        yield Turn(COMMUNITY, "the second common card")


class ReefSeat(PokerSeat[ReefRoutinePoker]):
    def _offers(self, prompt: str) -> list[Offer]:
        return [Offer("raise", self.bets["ante"]), Offer("check")] if self.bets else []

    def autoplay(self) -> str:
        return "check"

    def _take(self, choice: Choice) -> None:
        if choice.action == "raise":
            self._stake(FIRST_RAISE if self.prompt == FIRST_RAISE else SECOND_RAISE, choice.stake_cents)

    def _reconcile(self) -> None:
        if len(cards := self._cards(PLAYER, COMMUNITY)) == 5:
            for wager in _WAGERS:
                self._settle_by_hand(wager, cards, table="ante")

    def _lines(self, cards: tuple[Card, ...], ranking: Ranking) -> Iterable[str]:
        yield from super()._lines(cards, ranking)
        hand = best_hand(cards, ranking)
        if hand.kind is not Kind.HIGH_CARD and (hand.kind is not Kind.PAIR or hand.value.ranks[0] >= TEN):
            yield "high_pair"

    def hands(self) -> list[ShownHand]:
        return [self._shown(PLAYER, wagers=_WAGERS), self._shown_board(say("Common cards"))]
