"""Where one table stands: its setup, what it carried into this round, and the round so far."""

from typing import Any

from _livebank.wording import Voice
from dealer_station._record.outcomes import Outcome
from protocol.replies import Phase
from table_games import Card, Game, SettingsError
from table_games._engine import BURN, Deal, Round
from table_games._games import build_game

from .carry import Carry
from .conversion import as_stored
from .intake import FaultKind
from .purse import Purse
from .risk import Exposure
from .setup import BURNT_CARDS_TELL_NOTHING, FACE_DOWN_CARDS_TELL_NOTHING, PROCEDURE_VERSION, Setup
from .shoe_round import ShoeRound


class TableState:
    """The other modules of this folder change it. `outcome` gathers what the input in hand has led to."""

    def __init__(self, table_id: str, setup: Setup, carry: Carry) -> None:
        self.table_id = table_id
        self.carry = carry
        self.next_setup = setup  # it takes over once no money is on the table
        self.outcome = Outcome()
        self.use_setup(setup)
        self.clear_round()

    def use_setup(self, setup: Setup) -> None:
        """Raises `SettingsError` if it was written by a later release, whose rules or procedure are unknown here."""
        if setup.procedure_version > PROCEDURE_VERSION:
            raise SettingsError(f"{setup.name} was played under a later version of Livebank; upgrade this one")
        self.setup = setup
        self.game: Game[Any] = build_game(setup.spec)
        self.rules = setup.spec.fingerprint()
        self.voice = Voice(currency=setup.currency)

    def clear_round(self) -> None:
        self.bets: dict[int, dict[str, int]] = {}  # by seat
        self.round: Round | None = None  # from the close of betting
        self.shoe_round: ShoeRound | None = None  # if a shoe that plays the game has had a part in this round
        self.purse = Purse(self.table_id, self.carry.round)
        self.exposure = Exposure(self.game, self.setup.risk.max_payout)
        self.corrections = 0
        self.events_told = 0  # how many of the round's events have been put into an outcome

    def gather_outcome(self) -> None:
        """Put the events and transfers that are new into the outcome."""
        if self.round:
            self.outcome.events += map(as_stored, self.round.felt.events[self.events_told :])
            self.events_told = len(self.round.felt.events)
        self.outcome.transfers += self.purse.transfers
        self.purse.transfers.clear()

    @property
    def next_rules(self) -> str:
        """The fingerprint of the game that the table file last gave."""
        return self.rules if self.next_setup.spec == self.setup.spec else self.next_setup.spec.fingerprint()

    def why_barred(self, setup: Setup) -> str:
        """Why a setup may not be played: it favours the player, and no supervisor has allowed it. Else empty."""
        if not setup.favours or setup.spec.fingerprint() == self.carry.overridden:
            return ""
        return f"{'; '.join(setup.favours)}. Change the table file, or have a supervisor override."

    @property
    def phase(self) -> Phase:
        if self.round:
            if self.round.step is None:
                return "result"
            return "dealing" if isinstance(self.round.step, Deal) else "deciding"
        if self.carry.closed:
            return "closed"
        if self.carry.shoe.needs_shuffle:
            return "shuffle"
        return "burn" if self.carry.shoe.burn_left else "betting"

    @property
    def prompt(self) -> str:
        """The name of the open prompt, which no other prompt of this round has. It is empty if none is open."""
        if self.round and self.phase == "deciding":
            return f"{self.corrections}.{len(self.round.felt.events)}"
        return ""

    @property
    def card_wanted(self) -> bool:
        return self.phase in ("burn", "dealing")

    @property
    def fault(self) -> FaultKind | None:
        """What holds the table, if anything does."""
        intake = self.carry.intake
        phase = self.phase
        if intake.doubt:
            return "check_felt"
        if intake.overdraw_error:
            return "overdrawn_card"
        if self.round and self.shoe_round and (self.shoe_round.is_open or not intake.queue):
            return self.shoe_round.fault(self.round, intake.reader_up)
        if self.has_impossible_card_showing:
            return "impossible_card"
        if intake.shoe_in_round and phase == "dealing":
            return "shoe_behind"
        if intake.overdrawn == "seen" and phase == "betting":
            return "seen_card"
        return intake.fault(self.carry.shoe, self.card_wanted, self.could_be_next)

    @property
    def hides_face_down_cards(self) -> bool:
        return self.setup.procedure_version >= FACE_DOWN_CARDS_TELL_NOTHING

    @property
    def hides_burnt_cards(self) -> bool:
        return self.setup.procedure_version >= BURNT_CARDS_TELL_NOTHING

    def could_be_corrected_to(self, card: Card) -> bool:
        """Whether the shoe could hold this card, as far as anyone can tell who has seen only those that lay face up."""
        if not self.hides_burnt_cards:
            return self.could_show(card)
        seen = self.carry.shoe.seen.get(card, 0) + sum(face == card for _, face in self.cards)
        copies: int = self.game.deck().count(card) * self.game.rules.decks
        return seen < copies

    def could_show(self, card: Card) -> bool:
        """Whether the shoe could hold this card, as far as anyone can tell who has not seen the face-down cards."""
        return self.carry.shoe.holds(card) or self._unseen_count(card) > 0

    def could_be_next(self, card: Card) -> bool:
        """Whether the card can be taken from the shoe now. To query one that goes face down would tell of its face."""
        step = self.round.step if self.round else None
        goes_face_down = isinstance(step, Deal) and step.face_down and step.place != BURN
        if goes_face_down and self.hides_face_down_cards:
            return card in self.carry.shoe.left
        return self.could_show(card)

    @property
    def has_impossible_card_showing(self) -> bool:
        """Whether a card that has been turned is one more than the shoe could hold."""
        left = self.carry.shoe.left
        if not self.round or not any(left.get(drawn.card, 0) < 0 for drawn in self.round.drawn):
            return False
        return any(card and self._unseen_count(card) < 0 for _, card in self.cards)

    def _unseen_count(self, card: Card) -> int:
        """How many of a card are in the shoe or lie face down. A burnt card is out of play, and is not one of them."""
        count = self.carry.shoe.left.get(card, 0)
        if not self.hides_face_down_cards:
            return count
        count += sum(draw.card == card for draw in self.carry.intake.kept)
        if round_ := self.round:
            count += sum(
                drawn.card == card and drawn.step.place != BURN and not round_.is_public(index)
                for index, drawn in enumerate(round_.drawn)
            )
        return count

    @property
    def open_shoe_round(self) -> ShoeRound | None:
        """The shoe's own account of the round, while the round has not yet taken its cards."""
        return self.shoe_round if self.shoe_round and self.shoe_round.is_open else None

    @property
    def cards(self) -> list[tuple[str, Card | None]]:
        """This round's cards in order: what each is, and its face if that is public."""
        if shoe_round := self.open_shoe_round:
            return [(laid.step.title, laid.card) for laid in shoe_round.laid.cards]
        if not (round_ := self.round):
            return []
        return [(drawn.step.title, drawn.card if round_.is_public(n) else None) for n, drawn in enumerate(round_.drawn)]

    @property
    def meter_cents(self) -> int | None:
        """The progressive as it stands now, if the game has one."""
        return (self.carry.meter_cents or 0) + self.purse.meter_change if self.game.meter else None

    @property
    def window_seconds(self) -> float:
        """The length of the window that is running, or 0. Betting's starts with the first bet."""
        timing = self.setup.timing
        phase = self.phase
        if self.carry.paused or self.fault:
            return 0
        if phase == "result":
            return 0 if timing.confirm_results else timing.result_seconds
        if phase == "betting" and self.bets:
            return timing.betting_seconds
        return timing.decision_seconds if phase == "deciding" else 0
