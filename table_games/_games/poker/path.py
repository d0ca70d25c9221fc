"""What the poker games' paths share: reading hands off the felt, showing them, and wording their results."""

from collections.abc import Iterable
from fractions import Fraction

from _livebank.cards import Card
from _livebank.wording import say
from table_games._engine.events import COMMUNITY, PLAYER, Deal
from table_games._engine.felt import Felt
from table_games._engine.game import Procedure
from table_games._engine.path import G, SeatPath, ShownHand
from table_games._engine.stake import EVEN_MONEY, PUSH
from table_games._engine.why import Why, because

from .ranking import FIVE_CARD, Hand, Ranking, best_hand, kinds_in

NOT_QUALIFIED = "dealer_does_not_qualify"


def deals(count: int, place: str, title: str, *, face_down: bool = False) -> Procedure:
    """Deal `count` cards to one place, each titled with its number."""
    for number in range(1, count + 1):
        yield Deal(place, f"{title} {number} of {count}", face_down)


def showdown(player: Hand, dealer: Hand) -> tuple[Fraction | None, Why]:
    """The odds on an even-money wager, or none for a loss, and the reason."""
    if player.value > dealer.value:
        return EVEN_MONEY, because("{a}_beats_the_dealer", player.why)
    if player.value < dealer.value:
        return None, because("loses_to_the_dealer's_{a}", dealer.why)
    return PUSH, Why("equal_hands")


def does_not_pay(hand: Hand) -> Why:
    return because("{a}_does_not_pay", hand.why)


def made_hand_warning(hand: Hand) -> str:
    return say("You have a made hand: {hand}.", hand=hand.brief)


def players_hand(felt: Felt, ranking: Ranking = FIVE_CARD) -> Why:
    return best_hand((*felt.face_up(PLAYER), *felt.face_up(COMMUNITY)), ranking).why


class PokerPath(SeatPath[G]):
    """A path with the means to read, show and settle poker hands."""

    def _cards(self, *places: str) -> tuple[Card, ...]:
        return tuple(card for place in places for card in self.felt.places[place] if card)

    def _settle_by_hand(
        self, wager: str, cards: tuple[Card, ...], ranking: Ranking = FIVE_CARD, table: str | None = None
    ) -> None:
        if wager in self.live:
            lines = self._lines(cards, ranking)
            self._settle_by_table(wager, lines, table, does_not_pay(best_hand(cards, ranking)))

    def _lines(self, cards: tuple[Card, ...], ranking: Ranking) -> Iterable[str]:
        """The paytable lines that the cards fit, best first."""
        return [kind.value for kind in kinds_in(cards, ranking)]

    def _shown(self, place: str, ranking: Ranking = FIVE_CARD, staked: int = 0) -> ShownHand:
        """A place's cards, named for the hand that they make with any community cards."""
        cards = tuple(self.felt.places[place])
        title = (say("Your hand") if self.wagers else say("Player")) if place == PLAYER else say("Dealer")
        if not cards or None in cards:
            return ShownHand(place, title, cards, stake_cents=staked)
        hand = best_hand(self._cards(place, COMMUNITY), ranking)
        active = place == PLAYER and self.prompt is not None
        return ShownHand(place, title, cards, hand.name, hand.making, stake_cents=staked, active=active)

    def _shown_board(self, title: str) -> ShownHand:
        """The community cards, with those that make the player's hand lifted."""
        board = tuple(self.felt.places[COMMUNITY])
        making = best_hand(self._cards(PLAYER, COMMUNITY), FIVE_CARD).making
        return ShownHand(COMMUNITY, title, board, lifted=tuple(card for card in making if card in board))
