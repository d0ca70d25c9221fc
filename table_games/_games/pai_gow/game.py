"""Commission-free Pai Gow Poker, with Fortune and Tiger 9."""

from collections.abc import Collection, Iterable, Sequence

from _livebank.cards import JOKER, STANDARD_DECK, Card
from _livebank.errors import Reason, Refused
from _livebank.wording import any_of, say
from table_games._engine.events import DEALER, PLAYER, Asked, Ended, Turn
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules
from table_games._engine.path import Arrangement, Choice, Option, ShownHand
from table_games._engine.stake import EVEN_MONEY, PUSH, Bets, award
from table_games._engine.why import Why, because
from table_games._engine.words import as_spoken
from table_games._games.poker.path import PokerPath, deals, players_hand
from table_games._games.poker.ranking import PAI_GOW, Kind, Ranking, plain_rank

from .fortune import fortune_lines
from .house_way import Setting, house_way, set_hand
from .words import WORDS

SET = "set"  # the prompt
# Where the two-card hands are shown.
PLAYER_LOW = "player_low"
DEALER_LOW = "dealer_low"
ENVY = "envy"  # the award, and the claim of a seat whose Fortune wager is large enough for it


class PaiGowPoker(Game[Rules]):
    rules_type = Rules
    words = WORDS
    fixed_awards = (ENVY,)

    def deck(self) -> Sequence[Card]:
        return (*STANDARD_DECK, JOKER)

    def needs(self, wager: str) -> Sequence[str]:
        return () if wager == "main" else ("main",)

    def qualifies(self, bets: Bets) -> bool:
        return bets.get("fortune", -1) >= self.spec.awards["envy_from"]

    def first_wager(self, wager: str) -> str:
        return "fortune" if wager == ENVY else wager

    def most_won(self, bets: Bets) -> dict[str, int]:
        envy = self._top_award(ENVY) if self.qualifies(bets) else 0
        return {outcome: cents + envy for outcome, cents in super().most_won(bets).items()}

    def outcome_why(self, felt: Felt) -> Why:
        return players_hand(felt, PAI_GOW)

    @property
    def path_type(self) -> type["PaiGowPath"]:
        return PaiGowPath

    def dealers_call(self, names: Sequence[str]) -> str:
        """The five cards, and then the two."""
        return f"Dealer has {', with '.join(map(as_spoken, names))} in front."

    def procedure(self, demand: Demand) -> Procedure:
        yield from deals(7, PLAYER, "player's card")
        yield from deals(7, DEALER, "dealer's card", face_down=True)
        yield Asked(SET)
        yield Turn(DEALER, "the dealer's cards")


class PaiGowPath(PokerPath[PaiGowPoker]):
    free_effects = {"low": "go on", "house-way": "keep"}
    _setting: Setting | None = None

    def options(self, prompt: str) -> list[Option]:
        return [Option("low", picks=2), Option("house-way")] if self.wagers else []

    def autoplay(self) -> str:
        return "house-way"

    def warning(self, action: str) -> str:
        """A setting is ruinous if the house way is better in one hand, and at least as good in the other."""
        picked = tuple(action.partition(":")[2].split(","))
        if len(picked) != 2:
            return ""
        held = self._cards(PLAYER)
        own = set_hand(held, picked)
        house = house_way(held)
        gains = own.high.value > house.high.value or own.low.value > house.low.value
        loses = own.high.value < house.high.value or own.low.value < house.low.value
        if gains or not loses:
            return ""
        return say("The house way is stronger: {a} and {b}.", a=house.high.brief, b=house.low.brief)

    def check_pick(self, cards: tuple[Card, ...]) -> None:
        held = self._cards(PLAYER)
        if len(cards) != 2:
            raise Refused(Reason.MALFORMED, say("Foul: the two-card hand needs two cards, not {n}", n=len(cards)))
        if cards[0] == cards[1]:
            raise Refused(
                Reason.MALFORMED, say("Foul: the two-card hand needs two cards, not {card} twice", card=cards[0])
            )
        if strangers := [card for card in cards if card not in held]:
            raise Refused(Reason.NOT_OFFERED, say("The hand does not hold {cards}", cards=any_of(strangers)))
        if foul := _foul(set_hand(held, cards)):
            raise Refused(Reason.NOT_OFFERED, foul)

    def arrangement(self, picked: tuple[Card, ...] | None) -> Arrangement:
        held = self._cards(PLAYER)
        setting = house_way(held) if picked is None else set_hand(held, picked)
        high, low = _as_set(self._shown(PLAYER, PAI_GOW), setting, PLAYER_LOW)
        in_order = sorted(held, key=lambda card: (card == JOKER, plain_rank(card), card), reverse=True)
        return Arrangement(tuple(in_order), high, low, _foul(setting) if len(low.cards) == 2 else "")

    def _take(self, choice: Choice) -> None:
        held = self._cards(PLAYER)
        self._setting = set_hand(held, choice.cards) if choice.cards else house_way(held)

    def _reconcile(self) -> None:
        if "fortune" in self.live and len(player := self._cards(PLAYER)) == 7:
            self._settle_by_hand("fortune", player, PAI_GOW)
        if self._setting and (dealer := self._dealers_setting()):
            self._settle_showdown(self._setting, dealer)

    def _dealers_setting(self) -> Setting | None:
        return house_way(cards) if len(cards := self._cards(DEALER)) == 7 else None

    def _lines(self, cards: tuple[Card, ...], ranking: Ranking) -> Iterable[str]:
        return fortune_lines(cards)

    def _settle_showdown(self, player: Setting, dealer: Setting) -> None:
        nine_high = dealer.low.kind is Kind.HIGH_CARD and dealer.low.value.ranks[0] == 9
        missed = because("{a}_does_not_pay", "dealer_nine_high") if nine_high else Why("no_dealer_nine_high")
        self._settle_by_table("tiger_9", ["dealer_nine_high"] if nine_high else [], otherwise=missed)
        # Equal hands go to the dealer.
        high_wins = player.high.value > dealer.high.value
        low_wins = player.low.value > dealer.low.value
        if nine_high:
            self._settle("main", PUSH, "dealer_nine_high")
        elif high_wins and low_wins:
            self._settle("main", EVEN_MONEY, "both_hands_win")
        elif high_wins or low_wins:
            self._settle("main", PUSH, "one_hand_each")
        else:
            self._settle("main", None, "both_hands_lose")

    def claims(self) -> Collection[str]:
        return (ENVY,) if self.qualified else ()

    def _award(self, ended: Ended) -> None:
        if self.claims() and ended.claims[ENVY] > 1:
            line, _ = self.game.best_line("fortune", fortune_lines(self._cards(PLAYER)))
            if cents := self.game.spec.awards.get(f"envy_{line}"):
                self.rulings.append(award(ENVY, cents, line))

    def hands(self, bets: Bets) -> list[ShownHand]:
        dealer = _as_set(self._shown(DEALER, PAI_GOW), self._dealers_setting(), DEALER_LOW)
        return dealer + _as_set(
            self._shown(PLAYER, PAI_GOW, self._staked_cents(bets, "main")), self._setting, PLAYER_LOW
        )


def _foul(setting: Setting) -> str:
    if not setting.foul:
        return ""
    return say(
        "Foul: the two-card hand ({a}) would beat the five-card hand ({b})", a=setting.low.brief, b=setting.high.brief
    )


def _as_set(seven: ShownHand, setting: Setting | None, low_place: str) -> list[ShownHand]:
    if not setting:
        return [seven]
    (high, low) = setting
    dealers = low_place == DEALER_LOW
    return [
        ShownHand(
            seven.place,
            say("Dealer's five cards") if dealers else say("Your five cards"),
            high.cards,
            high.name,
            high.making,
            stake_cents=seven.stake_cents,
        ),
        ShownHand(
            low_place, say("Dealer's two cards") if dealers else say("Your two cards"), low.cards, low.name, low.making
        ),
    ]
