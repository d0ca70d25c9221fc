"""The course of a round: bets, cards, decisions, and the settlement or void that opens the next."""

from typing import Any

import msgspec

from _livebank.wording import say
from dealer_station._money.ledger import HOUSE, meter_account
from dealer_station._records import Outcome, SeatRound, Transfer
from dealer_station._setup.table_file import Setup
from protocol.replies import RECENT_ROUNDS, Finished, Phase
from protocol.requests import Decide, PlaceBets
from table_games import Asked, Card, Game, Reason, Refused
from table_games._engine import JACKPOT, Deal, Round
from table_games._games import build_game

from .intake import Draw, FaultKind, Intake
from .purse import Purse
from .risk import Exposure, check_against_counting
from .shoe import Shoe
from .shoe_round import ShoeRound

MAX_SCOREBOARD_ROUNDS = 104  # the most that eight decks can give; a shoe that never ends then starts a new board


class Carry(msgspec.Struct, omit_defaults=True):
    """All that a table takes from one round into the next. A restart begins from the latest."""

    round: int = 0
    dealer: str = ""
    closed: bool = True
    closing: bool = False
    paused: bool = False
    overridden: str = ""  # the fingerprint of a game that a supervisor has allowed, though it favours the player
    meter_cents: int | None = None
    recent: list[str] = []
    shoe: Shoe = msgspec.field(default_factory=Shoe)
    intake: Intake = msgspec.field(default_factory=Intake)
    scoreboard: list[str] = []  # this shoe's final rounds, if the game keeps one


class Play:
    """Methods raise `Refused` before they change anything."""

    def __init__(self, table_id: str, setup: Setup, carry: Carry) -> None:
        self.table_id, self.carry = table_id, carry
        self.next_setup = setup
        self.outcome = Outcome()
        self._use(setup)
        self._clear()

    def _use(self, setup: Setup) -> None:
        self.setup = setup
        self.game: Game[Any] = build_game(setup.spec)
        self.rules = setup.spec.fingerprint()

    def _clear(self) -> None:
        self.bets: dict[int, dict[str, int]] = {}
        self.round: Round | None = None
        self.shoe_round: ShoeRound | None = None  # if a shoe that plays the game has had a part in this round
        self.purse = Purse(self.table_id, self.carry.round)
        self.exposure = Exposure(self.game, self.setup.risk.max_payout)
        self.edition = 0
        self._events_told = 0

    @property
    def next_rules(self) -> str:
        return self.rules if self.next_setup.spec == self.setup.spec else self.next_setup.spec.fingerprint()

    def why_barred(self, setup: Setup) -> str:
        if not setup.favours or setup.spec.fingerprint() == self.carry.overridden:
            return ""
        return f"{'; '.join(setup.favours)}. Change the table file, or have a supervisor override."

    @property
    def phase(self) -> Phase:
        if self.round:
            step = self.round.step
            return "result" if step is None else "dealing" if isinstance(step, Deal) else "deciding"
        if self.carry.closed:
            return "closed"
        shoe = self.carry.shoe
        return "shuffle" if shoe.needs_shuffle else "burn" if shoe.burn_left else "betting"

    @property
    def prompt(self) -> str:
        return f"{self.edition}.{len(self.round.felt.events)}" if self.round and self.phase == "deciding" else ""

    @property
    def card_wanted(self) -> bool:
        return self.phase in ("burn", "dealing")

    @property
    def fault(self) -> FaultKind | None:
        intake = self.carry.intake
        if intake.doubt:
            return "check_felt"
        if intake.overdraw_error:
            return "overdrawn_card"
        if shoe_round := self.open_shoe_round:
            return shoe_round.fault(intake.reader_up)
        if self.shoe_round and self.phase == "dealing":
            return "impossible_card" if self.shoe_round.has_impossible_face else "faces_missing"
        if intake.shoe_in_round and self.phase == "dealing":
            return "shoe_behind"
        if intake.overdrawn == "seen" and self.phase == "betting":
            return "seen_card"
        return intake.fault(self.carry.shoe, self.card_wanted)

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
        return (self.carry.meter_cents or 0) + self.purse.meter_change if self.game.meter else None

    @property
    def window_seconds(self) -> float:
        """The length of the window that is running, or 0. Betting's starts with the first bet."""
        timing, phase = self.setup.timing, self.phase
        if self.carry.paused or self.fault:
            return 0
        if phase == "result":
            return 0 if timing.confirm_results else timing.result_seconds
        if phase == "betting" and self.bets:
            return timing.betting_seconds
        return timing.decision_seconds if phase == "deciding" else 0

    def require(self, round_: int, phase: Phase, late: str) -> None:
        if round_ != self.carry.round or self.phase != phase:
            raise Refused(Reason.LATE, late)

    def place_bets(self, seat: int, request: PlaceBets, credit_cents: int) -> None:
        carry = self.carry
        if request.round != carry.round or self.round or carry.intake.reports:
            raise Refused(Reason.LATE, say("Betting has closed"))
        if self.game.ritual.bets_wait_for_faults and self.fault:
            raise Refused(Reason.NOT_NOW, say("The table is held; you will get your full time again"))
        if request.bets and request.rules != self.rules:
            raise Refused(Reason.VERSION, "This terminal's game rules differ from the station's; it needs updating")
        if request.bets and (self.phase != "betting" or carry.paused):
            raise Refused(Reason.NOT_NOW, say("Betting is not open"))
        bets = self.game.check_bets(request.bets, credit_cents + self.purse.held.get(seat, 0))
        check_against_counting(self.game, self.setup.risk, carry.shoe, seat, bets)
        self.exposure.take(seat, bets)
        self.purse.hold(seat, self.game.cost(bets))
        if bets:
            self.bets[seat] = bets
        else:
            self.bets.pop(seat, None)

    def close_betting(self) -> None:
        if not self.bets:
            raise Refused(Reason.NOT_NOW, "Nobody has bet")
        self.start_round()

    def start_round(self) -> Round:
        """Close the betting on whatever bets there are."""
        if meter := self.game.meter:
            self.purse.feed_meter(meter.gain_cents * sum(meter.wager in bets for bets in self.bets.values()))
        if self.bets and not self.setup.risk.mid_shoe_entry:
            self.carry.shoe.seats = sorted(self.bets)
        self.round = Round(self.game, dict(sorted(self.bets.items())), self.meter_cents or 0)
        return self.round

    def decide(self, seat: int, request: Decide, credit_cents: int) -> None:
        if not self.round or not self.prompt or (request.round, request.prompt) != (self.carry.round, self.prompt):
            raise Refused(Reason.LATE, say("That decision came too late"))
        if self.fault:
            raise Refused(Reason.LATE, say("The table is held; you will get your full time again"))
        offered = self.offered(seat, credit_cents)
        if drawn := self.round.decide(seat, request.action, credit_cents):
            self.purse.hold(seat, self.purse.held[seat] + drawn)
        self.outcome.offered[seat] = offered

    def offered(self, seat: int, credit_cents: int) -> list[str]:
        offers = self.round.seats[seat].offers(credit_cents) if self.round and seat in self.round.seats else []
        return [offer.action + " for less" * bool(offer.amounts) for offer in offers if not offer.why_not]

    def place_card(self, draw: Draw) -> None:
        """Put the card that is wanted where it goes. The shoe has already counted it."""
        if self.round and draw.card:
            self.round.deal(draw.card, draw.salt)
        else:
            self.carry.shoe.burn(draw.card, self.game.ritual)

    def close_window(self) -> None:
        if not self.round:
            self.close_betting()
        elif self.round.step:
            self.outcome.autoplayed |= self.round.close_prompt()
        else:
            self.make_final(self.round)

    def run_on(self) -> None:
        """Do all that waits for nobody."""
        shoe, kept, timing = self.carry.shoe, self.carry.intake.kept, self.setup.timing
        while (round_ := self.round) and not self.fault and not self.carry.paused:
            if isinstance(round_.step, Deal) and kept:
                self.place_card(kept.pop(0))
            elif isinstance(round_.step, Asked) and not round_.deciding:
                round_.close_prompt()
            elif round_.step is None and not timing.result_seconds and not timing.confirm_results:
                self.make_final(round_)
            else:
                break
        if not self.bets and not self.round:
            self._between_rounds()
        if shoe.drawn >= shoe.size * self.setup.shoe.penetration > 0 and self.setup.shuffle == "cut-card":
            shoe.reach_cut_card(self.game.ritual)

    def _between_rounds(self) -> None:
        """With no money on the table, a new table file takes over, and the table may close."""
        carry = self.carry
        if self.next_setup != self.setup:
            self.open_round()
        if (barred := self.why_barred(self.setup)) or carry.closing:
            carry.closed, carry.closing, carry.paused = True, False, False
            carry.intake.clear()
            carry.intake.overdraw_error = False
        # A seed is the players' for good, so none is put in for a game that may not be played.
        if self.game.meter and carry.meter_cents is None and not barred:
            carry.meter_cents = seed = self.game.meter.seed_cents
            self.outcome.transfers += [Transfer("seed", HOUSE, meter_account(self.table_id), seed)] if seed else []

    def make_final(self, round_: Round) -> None:
        played = [SeatRound(n, seat.bets, seat.path.actions, seat.results) for n, seat in round_.seats.items()]
        self.outcome.seats = played
        self.outcome.takings = self.purse.settle(played, self.game, self.setup.money.hand_pay_above)
        if self.game.meter and round_.claims[JACKPOT]:
            self.purse.feed_meter(self.game.meter.seed_cents)
        self.outcome.finished = Finished(self.carry.round, outcome=self.game.outcome(round_.felt))
        if self.outcome.finished.outcome:
            self.carry.recent = [self.outcome.finished.outcome, *self.carry.recent[: RECENT_ROUNDS - 1]]
        if entry := self.game.scoreboard_entry(round_.felt):
            earlier = self.carry.scoreboard if len(self.carry.scoreboard) < MAX_SCOREBOARD_ROUNDS else []
            self.carry.scoreboard = [*earlier, entry]
        self.open_round()

    def void(self) -> None:
        self.purse.void()
        self.outcome.finished = Finished(self.carry.round, void=True)
        self.carry.shoe.last_hand |= self.fault in ("impossible_card", "shoe_empty")
        for draw in self.carry.intake.queue:
            self.carry.shoe.take(draw.card if draw.card and self.carry.shoe.holds(draw.card) else None)
        self.carry.intake.clear()
        self.open_round()

    def gather_cards(self, *, loaded: bool) -> None:
        """The cards are picked up, and with `loaded` they are back in the shoe, shuffled."""
        self.carry.shoe = Shoe.fresh(self.game, self.setup) if loaded else Shoe()
        self.carry.intake.clear()
        self.carry.intake.forget_shoe_state()
        self.carry.scoreboard = []

    def replace_round(self, corrected: Round) -> None:
        """Put `corrected` in the round's place. Cards on the felt that it does not want wait to be burnt."""
        surplus = len(self.cards) - len(corrected.drawn)
        self.carry.intake.put_first([Draw(None, surplus=True) for _ in range(surplus)])
        if self.shoe_round:
            self.shoe_round.is_open = False
        self.round, self._events_told = corrected, 0
        self.edition += 1

    def open_round(self) -> None:
        self.collect()
        carry, before = self.carry, (self.game.deck(), self.game.rules.decks, self.setup.shuffle)
        carry.meter_cents = self.meter_cents if self.game.meter and carry.meter_cents is not None else carry.meter_cents
        carry.round += 1
        had_cards = bool(self.cards)
        if self.next_setup.spec.engine != self.setup.spec.engine:
            carry.scoreboard = []
            carry.intake.reports = []
            carry.intake.forget_shoe_state()
        if self.next_setup != self.setup:
            self._use(self.next_setup)
        if carry.overridden != self.rules:
            carry.overridden = ""
        self._clear()
        self._ready_shoe(new_cards=before != (self.game.deck(), self.game.rules.decks, self.setup.shuffle))
        if carry.shoe.cut_card_out and had_cards:
            carry.shoe.last_hand = True

    def _ready_shoe(self, new_cards: bool) -> None:
        carry, shuffle = self.carry, self.setup.shuffle
        if shuffle != "cut-card":
            carry.shoe = Shoe.fresh(self.game, self.setup)
            if shuffle == "every-round" or new_cards:
                carry.intake.kept.clear()
            for draw in carry.intake.kept:
                carry.shoe.take(draw.card)
        elif carry.shoe.last_hand or new_cards:
            carry.shoe = Shoe()
            carry.intake.clear()

    def collect(self) -> None:
        """Put the events and transfers that are new into the outcome."""
        if self.round:
            self.outcome.events += self.round.felt.events[self._events_told :]
            self._events_told = len(self.round.felt.events)
        self.outcome.transfers += self.purse.transfers
        self.purse.transfers.clear()
