"""A path through blackjack: it takes community cards onto its own hands and settles each wager as soon as it can."""

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING

from _livebank.cards import Card
from _livebank.wording import say
from table_games._engine.events import COMMUNITY, DEALER, PLAYER, Dealt, Ended, Event, Peeked
from table_games._engine.felt import Felt
from table_games._engine.path import Choice, Option, SeatPath, ShownHand
from table_games._engine.stake import (
    EVEN_MONEY,
    PUSH,
    Bets,
    Result,
    Ruling,
    Stake,
    award,
    ruling_at,
    settled,
    surrendered,
)
from table_games._engine.why import Why

from . import lines
from .hand import MAIN, Hand
from .totals import dealer_stands, describe, is_natural, points, total

if TYPE_CHECKING:
    from .game import Blackjack

# Prompts, and what a seat can demand of the procedure.
INSURANCE = "insurance"
ROOF = "roof"
PLAY = "play"
DECISION = "decision"
CARD = "card"
DEALER_CARD = "dealer card"

INSURANCE_PAYS = Fraction(2)
ROOF_RAISES = range(1, 6)


class BlackjackPath(SeatPath["Blackjack"]):
    """A seat's blackjack hands and wagers. `current` is the hand that is being played."""

    free_effects = {"hit": "go on", "stand": "keep"}

    def __init__(self, game: "Blackjack", wagers: frozenset[str], qualified: bool, felt: Felt) -> None:
        super().__init__(game, wagers, qualified, felt)
        self._hands = [Hand()] if wagers else []
        self._taken = 0  # a seat always takes the first community cards, so a count says which
        self._peeked: bool | None = None
        self._dealer: list[Card] = []  # the dealer's cards that are known, as they count for this seat

    @property
    def current(self) -> Hand | None:
        return next((hand for hand in self._hands if hand.playing), None)

    def see(self, event: Event) -> None:
        if isinstance(event, Peeked):
            self._peeked = event.natural
        elif isinstance(event, Dealt) and event.card and (hand := self.current):
            if event.place == PLAYER:
                hand.take(event.card, self.game.rules)
            elif event.place == COMMUNITY and hand.wants_card:
                hand.take(event.card, self.game.rules)
                self._taken += 1
        super().see(event)

    def demands(self) -> Collection[str]:
        if hand := self.current:
            return (CARD if hand.wants_card else DECISION,)
        return (DEALER_CARD,) if self.live else ()

    def options(self, prompt: str) -> list[Option]:
        if prompt == INSURANCE and self._hands:
            half = Stake("main", per=2)
            rules = self.game.rules
            insure = Option("insure", half, why_not_if_zero=say("The bet is too small to insure"))
            options = [insure, Option("decline"), insure._replace(step_cents=1)]
            if self._hands[0].natural and rules.blackjack_pays == "3:2" and not rules.player_21_wins:
                options.append(Option("even-money"))
            return options
        if prompt == ROOF and "roof" in self.live:
            return [Option("check"), *(Option(f"raise:{times}", Stake("roof", times)) for times in ROOF_RAISES)]
        if prompt == PLAY and (hand := self.current) and not hand.wants_card:
            return hand.options(self.game, self._dealer[0], len(self._hands))
        return []

    def warning(self, action: str) -> str:
        return hand.warning(action) if self.prompt == PLAY and (hand := self.current) else ""

    def autoplay(self) -> str:
        if self.prompt == PLAY and (hand := self.current):
            return hand.autoplay(self.game.rules)
        return "check" if self.prompt == ROOF else "decline"

    def _take(self, choice: Choice) -> None:
        if self.prompt == PLAY and (hand := self.current):
            self._play(hand, choice)
        elif choice.action == "even-money":
            self._settle_hand(self._hands[0], ruling_at("main", MAIN, EVEN_MONEY, "even_money"))
        else:
            self._stake("insurance" if self.prompt == INSURANCE else "roof_raise", choice.stake)

    def _play(self, hand: Hand, choice: Choice) -> None:
        self._stake("main", choice.stake)
        match choice.action:
            case "stand":
                hand.stood = True
            case "hit":
                hand.wants_card = True
            case "double":
                hand.double = choice.stake
                hand.wants_card = True
            case "split":
                hand.split = True
                hand.wants_card = True
                self._hands.insert(self._number_of(hand), Hand([hand.cards.pop()], split=True, wants_card=True))
            case "surrender":
                self._settle_hand(hand, surrendered("main"))
            case "rescue":
                stake = hand.stake
                number = self._number_of(hand)
                self._settle_hand(
                    hand,
                    lambda bets: settled("main", stake.cents(bets), -bets["main"], Why("double_rescued"), hand=number),
                )

    def _reconcile(self) -> None:
        player = self.felt.face_up(PLAYER)
        dealer = self.felt.face_up(DEALER)
        self._dealer = dealer + self._dealer[len(dealer) :]
        if len(player) < 2 or not self.live:
            return
        for wager, fits in lines.ON_THE_DEAL.items():
            if wager in self.live:
                self._settle_by_table(wager, fits(player, dealer[0]))
        self._settle_known(player)
        if self.game.rules.dealer_hand == "per-seat" and None not in self.felt.places[DEALER] and not self.current:
            for card in self.felt.face_up(COMMUNITY)[self._taken + len(self._dealer) - len(dealer) :]:
                if self.live:
                    self._dealer.append(card)
                    self._settle_known(player)

    def _settle_known(self, player: list[Card]) -> None:
        """Settle each wager that the dealer's cards so far decide."""
        dealer = self._dealer
        natural = self._peeked
        if len(dealer) >= 2:
            natural = is_natural(dealer)
            self._settle_by_table("match_down", lines.match_the_dealer(player, dealer[1]))
        elif points(dealer[0]) not in (1, 10):
            natural = False
        if natural is not None:
            why = "dealer_blackjack" if natural else "no_dealer_blackjack"
            self._settle("insurance", INSURANCE_PAYS if natural else None, why)
        dealer_total = None
        if dealer_stands(dealer, self.game.rules.dealer_hits_soft_17):
            dealer_total = total(dealer)
            self._settle_by_table("buster", lines.buster(dealer))
            for wager in ("roof", "roof_raise"):
                self._settle_by_table(wager, lines.roof(dealer, raised="roof_raise" in self.stakes), "roof")
        for hand in self._hands:
            if not hand.ruling and (verdict := hand.verdict(self.game, natural, dealer_total)):
                self._settle_hand(hand, ruling_at("main", hand.stake, *verdict, self._number_of(hand)))
        if "lucky_stiff" in self.live:
            self._settle_lucky_stiff(player)

    def _number_of(self, hand: Hand) -> int:
        """A hand's number, from 1, where there has been a split; otherwise 0."""
        if not hand.split:
            return 0
        return next(number for number, other in enumerate(self._hands, 1) if other is hand)

    def _settle_hand(self, hand: Hand, ruling: Ruling) -> None:
        hand.ruling = ruling
        self.rulings.append(ruling)
        if all(other.ruling for other in self._hands):
            self.live.remove("main")

    def _settle_lucky_stiff(self, player: list[Card]) -> None:
        line, odds = self.game.best_line("lucky_stiff", lines.lucky_stiff_at_once(player))
        if line or not lines.is_stiff(player):
            self._settle("lucky_stiff", odds, line)
        elif "main" not in self.live:
            line, odds = self.game.best_line("lucky_stiff", ["stiff_hand_wins"])
            stake = self.stakes["lucky_stiff"]
            won = ruling_at("lucky_stiff", stake, odds, line)
            pushed = ruling_at("lucky_stiff", stake, PUSH, "stiff_hand")
            lost = ruling_at("lucky_stiff", stake, None, "")
            hands = [hand.ruling for hand in self._hands if hand.ruling]

            def result(bets: Bets) -> Result:
                # Whether split hands end ahead can turn on the amount of a double for less.
                main = sum(ruling(bets).net_cents for ruling in hands)
                if main == 0:
                    return pushed(bets)
                return won(bets) if main > 0 else lost(bets)

            self._rule("lucky_stiff", result)

    def claims(self) -> Collection[str]:
        if "super_sevens" not in self.game.spec.awards or len(self._hands) != 1 or self._hands[0].double:
            return ()
        return ("super_sevens",) if lines.is_super_sevens(self._hands[0].cards, self._dealer[0]) else ()

    def _award(self, ended: Ended) -> None:
        awards = self.game.spec.awards
        if self.claims():
            cents = awards["super_sevens_high" if self.qualified else "super_sevens"]
            self.rulings.append(award("super_sevens", cents, "suited_777_against_a_7"))
        elif self.wagers and ended.claims.get("super_sevens"):
            self.rulings.append(award("envy", awards["super_sevens_envy"], "another_seat_has_Super_Sevens"))

    def hands(self, bets: Bets) -> list[ShownHand]:
        face_down = (None,) * self.felt.places[DEALER].count(None)
        shown = [ShownHand(DEALER, say("Dealer"), (*self._dealer, *face_down), describe(self._dealer))]
        current = self.current
        for number, hand in enumerate(self._hands or [Hand(self.felt.face_up(PLAYER))], 1):
            title = say("Hand {n}", n=number) if hand.split else say("Your hand") if bets else say("Player")
            name = describe(hand.cards, split=hand.split)
            staked = hand.stake.cents(bets) if bets else 0
            shown.append(ShownHand(PLAYER, title, tuple(hand.cards), name, stake_cents=staked, active=hand is current))
        community = self.felt.places[COMMUNITY]
        dealers = len(self._dealer) - len(self.felt.face_up(DEALER))
        marks = ["taken"] * self._taken + ["dealer"] * dealers
        marks += ["passed"] * (len(community) - len(marks))
        return [
            *shown,
            ShownHand(COMMUNITY, say("Community"), tuple(community), marks=tuple(marks if bets else ())),
        ]
