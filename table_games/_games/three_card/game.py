"""Three Card Poker Face-Up, with Pair Plus and the Six Card Bonus."""

from dataclasses import replace
from fractions import Fraction

from _livebank.cards import rank_of
from _livebank.money import winnings
from _livebank.wording import say, sentence
from table_games._engine.events import DEALER, PLAYER, Asked, Deal, Turn
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules
from table_games._engine.path import Choice, Option, ShownHand
from table_games._engine.stake import EVEN_MONEY, PUSH, Bets, Stake, settled
from table_games._engine.why import Why
from table_games._engine.words import rank_name
from table_games._games.poker.path import NOT_QUALIFIED, PokerPath, deals, made_hand_warning, players_hand, showdown
from table_games._games.poker.ranking import QUEEN, THREE_CARD, Hand, Kind, best_hand
from table_games._games.poker.words import WORDS

PLAY = "play"  # the prompt, the action, and the wager that it places


def queen_high_or_better(hand: Hand) -> bool:
    return hand.kind is not Kind.HIGH_CARD or hand.value.ranks[0] >= QUEEN


class ThreeCardPoker(Game[Rules]):
    rules_type = Rules
    words = WORDS
    sets_aside = ("ante",)

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        if wager == "ante":
            return 2 + self._top_odds("ante_bonus"), 0  # the ante, the play wager, and the bonus
        return self._top_odds(wager), 0

    def outcome_why(self, felt: Felt) -> Why:
        return players_hand(felt, THREE_CARD)

    @property
    def path_type(self) -> type["ThreeCardPath"]:
        return ThreeCardPath

    def procedure(self, demand: Demand) -> Procedure:
        yield from deals(3, PLAYER, "player's card")
        yield Deal(DEALER, "dealer's card 1 of 3", face_down=True)
        yield Deal(DEALER, "dealer's card 2 of 3", face_down=True)
        yield Deal(DEALER, "dealer's up card")
        yield Asked(PLAY)
        yield Turn(DEALER, "the dealer's cards")


class ThreeCardPath(PokerPath[ThreeCardPoker]):
    def options(self, prompt: str) -> list[Option]:
        return [Option(PLAY, Stake("ante")), Option("fold")] if "ante" in self.live else []

    def warning(self, action: str) -> str:
        hand = best_hand(self._cards(PLAYER), THREE_CARD)
        return made_hand_warning(hand) if action == "fold" and hand.kind is not Kind.HIGH_CARD else ""

    def autoplay(self) -> str:
        return PLAY if queen_high_or_better(best_hand(self._cards(PLAYER), THREE_CARD)) else "fold"

    def _take(self, choice: Choice) -> None:
        if choice.action == PLAY:
            self._stake(PLAY, choice.stake)
            self._pay_ante_bonus()
        else:
            self._settle("ante", None, "folded")

    def _pay_ante_bonus(self) -> None:
        line, odds = self.game.best_line("ante_bonus", self._lines(self._cards(PLAYER), THREE_CARD))
        if odds:
            self.rulings.append(
                lambda bets: settled("ante_bonus", 0, winnings(bets["ante"], odds), Why(line), odds=str(odds))
            )

    def _reconcile(self) -> None:
        player = self._cards(PLAYER)
        dealer = self._cards(DEALER)
        if len(player) == 3:
            self._settle_by_hand("pair_plus", player, THREE_CARD)
        if len(dealer) == 3:
            self._settle_showdown(best_hand(player, THREE_CARD), best_hand(dealer, THREE_CARD))
            self._settle_by_hand("six_card_bonus", player + dealer)

    def _settle_showdown(self, player: Hand, dealer: Hand) -> None:
        if queen_high_or_better(dealer):
            for wager in ("ante", PLAY):
                self._settle(wager, *showdown(player, dealer))
        else:
            self._settle("ante", EVEN_MONEY, NOT_QUALIFIED)
            self._settle(PLAY, PUSH, NOT_QUALIFIED)

    def hands(self, bets: Bets) -> list[ShownHand]:
        dealer = self._shown(DEALER, THREE_CARD)
        showing = self._cards(DEALER)
        if showing and None in dealer.cards:
            dealer = replace(dealer, name=sentence(say("{card} showing", card=say(rank_name(rank_of(showing[-1]))))))
        return [dealer, self._shown(PLAYER, THREE_CARD, self._staked_cents(bets, "ante", PLAY))]
