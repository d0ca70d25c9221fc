"""Baccarat: two hands are dealt by fixed rules, and the one nearer to 9 wins. Nobody makes a decision."""

from _livebank.cards import Card
from _livebank.errors import SettingsError
from _livebank.wording import say
from table_games._engine.events import PLAYER, Deal
from table_games._engine.felt import Felt
from table_games._engine.game import Demand, Game, Procedure, Rules, ShoeRitual
from table_games._engine.path import SeatPath, ShownHand
from table_games._engine.spec import GameSpec
from table_games._engine.stake import PUSH, Bets
from table_games._engine.why import Why

from .bead import Bead
from .drawing import BANKER, TIE, banker_draws, is_complete, is_natural, is_pair, player_draws, points, total, winner
from .words import WORDS

PAIR_WAGERS = {PLAYER: "player_pair", BANKER: "banker_pair"}

# The wagers on who wins, each with the line of its paytable without which it could never win.
WINNING_LINES = {PLAYER: "player_wins", BANKER: "banker_wins", TIE: "tie"}
_BANKER_SIX = "banker_wins_with_6"


class BaccaratRules(Rules, frozen=True, kw_only=True):
    commission: bool  # it chooses the preset's paytable for `banker`


def _cards_to_burn(shown: Card) -> int:
    return points(shown) or 10


class Baccarat(Game[BaccaratRules]):
    rules_type = BaccaratRules
    words = WORDS
    ritual = ShoeRitual(burn_after_shown=_cards_to_burn, round_after_cut_card=True, bets_wait_for_faults=True)
    opening_deal = (
        Deal(PLAYER, "Player's first card"),
        Deal(BANKER, "Banker's first card"),
        Deal(PLAYER, "Player's second card"),
        Deal(BANKER, "Banker's second card"),
    )
    _THIRD_CARDS = (Deal(PLAYER, "Player's third card"), Deal(BANKER, "Banker's third card"))
    possible_deals = (*opening_deal, *_THIRD_CARDS)

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        # A wager whose odds are "off" could never win, so the table does not take it.
        self.limits = {wager: limit for wager, limit in spec.limits.items() if self._can_win(wager)}

    def _can_win(self, wager: str) -> bool:
        pays = self.paytables[wager]
        return WINNING_LINES[wager] in pays if wager in WINNING_LINES else bool(pays)

    def check_rules(self) -> None:
        for wager in (PLAYER, BANKER):
            if wager not in self.limits:
                raise SettingsError(f'paytables.{wager}.{WINNING_LINES[wager]} is "off"; give it odds')

    @property
    def path_type(self) -> type["BaccaratPath"]:
        return BaccaratPath

    def procedure(self, demand: Demand) -> Procedure:
        hands: dict[str, list[Card]] = {PLAYER: [], BANKER: []}
        for deal in self.opening_deal:
            hands[deal.place].append((yield deal))
        for deal, draws in zip(self._THIRD_CARDS, (player_draws, banker_draws), strict=True):
            if draws(hands[PLAYER], hands[BANKER]):
                hands[deal.place].append((yield deal))

    def is_side_wager(self, wager: str) -> bool:
        return wager not in (PLAYER, BANKER)

    def most_won(self, bets: Bets) -> dict[str, int]:
        """Exact for each winner, with every other wager won, since bets on Player and on Banker offset each other."""
        wins = {wager: int(cents * self._top_odds(wager)) for wager, cents in bets.items()}
        on_others = sum(cents for wager, cents in wins.items() if wager not in WINNING_LINES)
        on_tie = bets.get(TIE, 0)
        return {
            PLAYER: on_others + wins.get(PLAYER, 0) - bets.get(BANKER, 0) - on_tie,
            BANKER: on_others + wins.get(BANKER, 0) - bets.get(PLAYER, 0) - on_tie,
            TIE: on_others + wins.get(TIE, 0),
        }

    def outcome_why(self, felt: Felt) -> Why:
        return Why(winner(felt.face_up(PLAYER), felt.face_up(BANKER)))

    def winning_wagers(self, felt: Felt) -> list[str]:
        pairs = [wager for place, wager in PAIR_WAGERS.items() if is_pair(felt.face_up(place))]
        return [self.outcome(felt), *pairs]

    def scoreboard_entry(self, felt: Felt) -> str:
        player = felt.face_up(PLAYER)
        banker = felt.face_up(BANKER)
        bead = Bead(
            winner=winner(player, banker),
            total=max(total(player), total(banker)),
            natural=is_natural(player) or is_natural(banker),
            player_pair=is_pair(player),
            banker_pair=is_pair(banker),
        )
        return bead.code()

    def announcement(self, felt: Felt) -> str:
        player = felt.face_up(PLAYER)
        banker = felt.face_up(BANKER)
        if len(player) < 2 or len(banker) < 2 or _any_face_down(felt):
            return ""
        totals = f"Player {_called(player)}, Banker {_called(banker)}."
        if not is_complete(player, banker):
            side = "Player" if len(player) == 2 and player_draws(player, banker) else "Banker"
            return f"{totals} Card for {side}."
        result = {PLAYER: "Player wins.", BANKER: "Banker wins.", TIE: "A tie."}[winner(player, banker)]
        pairs = [f"{side} pair." for side, cards in (("Player", player), ("Banker", banker)) if is_pair(cards)]
        return " ".join([totals, result, *pairs])


def _called(cards: list[Card]) -> str:
    return f"natural {total(cards)}" if is_natural(cards) else str(total(cards))


def _any_face_down(felt: Felt) -> bool:
    return None in felt.places[PLAYER] or None in felt.places[BANKER]


class BaccaratPath(SeatPath[Baccarat]):
    def _reconcile(self) -> None:
        for place, wager in PAIR_WAGERS.items():
            first_two = [card for card in self.felt.places[place][:2] if card]
            if len(first_two) == 2:
                self._settle_by_table(wager, ["pair"] if is_pair(first_two) else [], otherwise="no_pair")
        player = self.felt.face_up(PLAYER)
        banker = self.felt.face_up(BANKER)
        if not _any_face_down(self.felt) and is_complete(player, banker):
            self._settle_hands(winner(player, banker), total(banker))

    def _settle_hands(self, won: str, banker_total: int) -> None:
        line = WINNING_LINES[won]
        if won == BANKER and banker_total == 6 and _BANKER_SIX in self.game.paytables[BANKER]:
            line = _BANKER_SIX
        self._settle_by_table(won, [line])
        for wager in (PLAYER, BANKER, TIE):
            self._settle(wager, PUSH if won == TIE else None, WINNING_LINES[won])

    def hands(self, bets: Bets) -> list[ShownHand]:
        return [self._shown(PLAYER, say("Player"), bets), self._shown(BANKER, say("Banker"), bets)]

    def _shown(self, place: str, title: str, bets: Bets) -> ShownHand:
        cards = tuple(self.felt.places[place])
        faces = self.felt.face_up(place)
        if not faces or len(faces) < len(cards):
            name = ""
        elif len(faces) == 2 and is_natural(faces):
            name = say("Natural {n}", n=total(faces))
        else:
            name = str(total(faces))
        return ShownHand(place, title, cards, name, stake_cents=self._staked_cents(bets, place))
