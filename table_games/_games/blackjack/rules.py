"""The `[rules]` of the blackjack family."""

from typing import Annotated, Literal

from _livebank.settings import between, wrong
from table_games._engine.game import Rules


class BlackjackRules(Rules, frozen=True, kw_only=True):
    hole_card: bool
    dealer_hits_soft_17: bool
    blackjack_pays: Literal["3:2", "6:5"]
    double_on: Literal["any", "9-11", "10-11"]
    double_for_less: bool
    double_after_split: bool
    split_aces: bool
    split_others: bool
    max_hands: Annotated[int, between(1, 4)]
    play_split_aces: bool
    surrender: Literal["none", "late", "early"]
    charlie_cards: Annotated[int, between(0, 11)]
    autoplay: Literal["hit-low", "stand"]
    dealer_hand: Literal["shared", "per-seat"]
    side_wagers: list[str]
    spanish_deck: bool = False
    player_21_wins: bool = False
    double_on_any_cards: bool = False
    double_rescue: bool = False

    def check(self) -> None:
        if self.surrender == "late" and not self.hole_card:
            raise wrong("rules.surrender", "late", 'with hole_card = false there is no peek; use "early" or "none"')
        if self.surrender == "early" and self.hole_card:
            raise wrong("rules.surrender", "early", 'with hole_card = true the peek comes first; use "late" or "none"')
        if self.max_hands == 1 and (self.split_aces or self.split_others):
            raise wrong("rules.max_hands", 1, "use 2 to 4, or set split_aces and split_others to false")
        if self.charlie_cards in (1, 2):
            raise wrong("rules.charlie_cards", self.charlie_cards, "every deal would win; use 3 to 11, or 0 for none")
