"""Reef Routine Poker: three cards and two common cards against a paytable, with a raise before each is turned."""

from collections.abc import Iterable
from fractions import Fraction

from _livebank.cards import Card
from _livebank.wording import say
from table_games._engine.events import COMMUNITY, PLAYER, Asked, Turn
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules
from table_games._engine.path import Choice, Option, ShownHand
from table_games._engine.stake import Bets, Stake
from table_games._engine.why import Why
from table_games._games.poker.path import PokerPath, deals, players_hand
from table_games._games.poker.ranking import FIVE_CARD, TEN, Kind, Ranking, best_hand

from .words import WORDS

# The prompts, and the wagers that they place.
FIRST_RAISE = "raise_1"
SECOND_RAISE = "raise_2"
_WAGERS = ("ante", FIRST_RAISE, SECOND_RAISE)


class ReefRoutinePoker(Game[Rules]):
    rules_type = Rules
    words = WORDS

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        return 3 * self._top_odds(wager), 0

    def outcome_why(self, felt: Felt) -> Why:
        return players_hand(felt)

    @property
    def path_type(self) -> type["ReefPath"]:
        return ReefPath

    def procedure(self, demand: Demand) -> Procedure:
        yield from deals(3, PLAYER, "player's card")
        yield from deals(2, COMMUNITY, "common card", face_down=True)
        yield Asked(FIRST_RAISE)
        yield Turn(COMMUNITY, "the first common card", count=1)
        yield Asked(SECOND_RAISE)
        yield Turn(COMMUNITY, "the second common card")


class ReefPath(PokerPath[ReefRoutinePoker]):
    def options(self, prompt: str) -> list[Option]:
        return [Option("raise", Stake("ante")), Option("check")] if self.wagers else []

    def warning(self, action: str) -> str:
        _, odds = self.game.best_line("ante", self._lines(self._cards(PLAYER, COMMUNITY), FIVE_CARD))
        return say("Your hand already wins, so a raise cannot lose.") if action == "check" and odds else ""

    def autoplay(self) -> str:
        return "check"

    def _take(self, choice: Choice) -> None:
        self._stake(FIRST_RAISE if self.prompt == FIRST_RAISE else SECOND_RAISE, choice.stake)

    def _reconcile(self) -> None:
        if len(cards := self._cards(PLAYER, COMMUNITY)) == 5:
            for wager in _WAGERS:
                self._settle_by_hand(wager, cards, table="ante")

    def _lines(self, cards: tuple[Card, ...], ranking: Ranking) -> Iterable[str]:
        yield from super()._lines(cards, ranking)
        hand = best_hand(cards, ranking)
        if hand.kind is not Kind.HIGH_CARD and (hand.kind is not Kind.PAIR or hand.value.ranks[0] >= TEN):
            yield "high_pair"

    def hands(self, bets: Bets) -> list[ShownHand]:
        return [self._shown(PLAYER, staked=self._staked_cents(bets, *_WAGERS)), self._shown_board(say("Common cards"))]
