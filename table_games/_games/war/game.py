"""Casino War: the higher card wins, and a tie is fought out or surrendered."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from _livebank.cards import Card, rank_of
from _livebank.errors import SettingsError
from _livebank.wording import say, sentence
from table_games._engine.events import BURN, DEALER, PLAYER, Asked, Deal
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules
from table_games._engine.path import Choice, Option, SeatPath, ShownHand
from table_games._engine.stake import EVEN_MONEY, PUSH, Bets, Stake, surrendered
from table_games._engine.why import Why, because
from table_games._engine.words import rank_name

from .words import WORDS

WAR = "war"  # the prompt, the action, the wager that it places, and the demand for more cards
_BURNS = 3


class CasinoWar(Game[Rules]):
    rules_type = Rules
    words = WORDS

    def check_rules(self) -> None:
        if "war_won" not in self.paytables[WAR]:
            raise SettingsError('paytables.war.war_won is "off", so that nobody could win a war; give it odds')

    def needs(self, wager: str) -> Sequence[str]:
        return () if wager == "main" else ("main",)

    def _top_win(self, wager: str) -> tuple[Fraction, int]:
        if wager == "main":
            return max(EVEN_MONEY, self._top_odds(WAR)), 0
        return self._top_odds(wager), 0

    def outcome_why(self, felt: Felt) -> Why:
        player = felt.face_up(PLAYER)[0]
        dealer = felt.face_up(DEALER)[0]
        return Why("tie") if rank_of(player) == rank_of(dealer) else _duel(player, dealer)

    @property
    def path_type(self) -> type["WarPath"]:
        return WarPath

    def procedure(self, demand: Demand) -> Procedure:
        player = yield Deal(PLAYER, "player's card")
        dealer = yield Deal(DEALER, "dealer's card")
        if rank_of(player) == rank_of(dealer):
            yield Asked(WAR)
        if demand(WAR):
            for number in range(1, _BURNS + 1):
                yield Deal(BURN, f"burn card {number} of {_BURNS}", face_down=True)
            yield Deal(PLAYER, "player's war card")
            yield Deal(DEALER, "dealer's war card")


class WarPath(SeatPath[CasinoWar]):
    def options(self, prompt: str) -> list[Option]:
        return [Option(WAR, Stake("main")), Option("surrender")] if "main" in self.live else []

    def autoplay(self) -> str:
        return "surrender"

    def _take(self, choice: Choice) -> None:
        if choice.action == WAR:
            self._stake(WAR, choice.stake)
        else:
            self._rule("main", surrendered("main"))

    def demands(self) -> Collection[str]:
        return (WAR,) if WAR in self.live else ()

    def _reconcile(self) -> None:
        duels = list(zip(self.felt.face_up(PLAYER), self.felt.face_up(DEALER), strict=False))
        if len(duels) == 1:
            self._settle_deal(*duels[0])
        elif duels:
            self._settle_war(*duels[1])

    def _settle_deal(self, player: Card, dealer: Card) -> None:
        if rank_of(player) == rank_of(dealer):
            self._settle_by_table("tie", ["tie"], otherwise=because("{a}_does_not_pay", "a_tie"))
        else:
            self._settle("tie", None, "no_tie")
            self._settle("main", EVEN_MONEY if rank_of(player) > rank_of(dealer) else None, _duel(player, dealer))

    def _settle_war(self, player: Card, dealer: Card) -> None:
        if rank_of(player) < rank_of(dealer):
            self._settle(WAR, None, _duel(player, dealer))
            self._settle("main", None, "war_lost")
        else:
            self._settle_by_table(WAR, ["second_tie", "war_won"] if rank_of(player) == rank_of(dealer) else ["war_won"])
            self._settle("main", PUSH, "tie_on_the_first_cards")

    def hands(self, bets: Bets) -> list[ShownHand]:
        return [
            self._shown(DEALER, say("Dealer"), 0),
            self._shown(PLAYER, say("Your card") if bets else say("Player"), self._staked_cents(bets, "main", WAR)),
        ]

    def _shown(self, place: str, title: str, staked: int) -> ShownHand:
        cards = tuple(self.felt.face_up(place))
        # Another seat's war does not change the card that counted for one that surrendered.
        counts = cards[:1] if "surrender" in self.actions else cards[-1:]
        name = sentence(say(rank_name(rank_of(counts[0])))) if counts else ""
        return ShownHand(place, title, cards, name, counts if len(cards) > 1 else (), stake_cents=staked)


def _duel(player: Card, dealer: Card) -> Why:
    name = "{a}_beats_{b}" if rank_of(player) > rank_of(dealer) else "{a}_loses_to_{b}"
    return because(name, rank_name(rank_of(player)), rank_name(rank_of(dealer)))
