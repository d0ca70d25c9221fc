"""The course of a round: bets, cards, decisions, and the settlement or void that opens the next.

A function that raises `Refused` does so before it changes anything.
"""

from _livebank.wording import say
from dealer_station._record.accounts import HOUSE, Account, TransferKind
from dealer_station._record.inputs import Decide, PlaceBets
from dealer_station._record.outcomes import Finished, SeatRound, Transfer
from table_games import Asked, Reason, Refused
from table_games._engine import JACKPOT, Deal, Round

from .conversion import stored_result, stored_why
from .intake import Draw
from .risk import check_against_counting
from .shoe import Shoe
from .state import TableState

MAX_SCOREBOARD_ROUNDS = 104  # the most that eight decks can give; a shoe that never ends then starts a new board


def place_bets(table: TableState, seat: int, request: PlaceBets, credit_cents: int) -> None:
    """Put these bets in place of the seat's earlier ones, and hold their cost in the round's escrow."""
    carry = table.carry
    if request.round != carry.round or table.round or carry.intake.reports:
        raise Refused(Reason.LATE, say("Betting has closed"))
    if table.game.ritual.bets_wait_for_faults and table.fault:
        raise Refused(Reason.NOT_NOW, say("The table is held; you will get your full time again"))
    if request.bets and request.rules != table.rules:
        raise Refused(Reason.VERSION, "This terminal's game rules differ from the station's; it needs updating")
    if request.bets and (table.phase != "betting" or carry.paused):
        raise Refused(Reason.NOT_NOW, say("Betting is not open"))
    bets = table.game.check_bets(request.bets, credit_cents + table.purse.held.get(seat, 0))
    check_against_counting(table.game, table.setup.risk, carry.shoe, seat, bets)
    table.exposure.take(seat, bets)
    table.purse.hold(seat, table.game.cost(bets))
    if bets:
        table.bets[seat] = bets
    else:
        table.bets.pop(seat, None)


def close_betting(table: TableState) -> Round:
    """Begin the deal on whatever bets there are."""
    if meter := table.game.meter:
        table.purse.feed_meter(meter.gain_cents * sum(meter.wager in bets for bets in table.bets.values()))
    if table.bets and not table.setup.risk.mid_shoe_entry:
        table.carry.shoe.seats = sorted(table.bets)
    table.round = Round(table.game, dict(sorted(table.bets.items())), table.meter_cents or 0)
    return table.round


def take_decision(table: TableState, seat: int, request: Decide, credit_cents: int) -> None:
    """Take a seat's answer to the open prompt, and hold any further stake that it makes."""
    is_for_this_prompt = table.prompt and (request.round, request.prompt) == (table.carry.round, table.prompt)
    if not table.round or not is_for_this_prompt:
        raise Refused(Reason.LATE, say("That decision came too late"))
    if table.fault:
        raise Refused(Reason.LATE, say("The table is held; you will get your full time again"))
    actions = offered(table, seat, credit_cents)
    if further_cents := table.round.decide(seat, request.action, credit_cents):
        table.purse.hold(seat, table.purse.held[seat] + further_cents)
    table.outcome.offered[seat] = actions


def offered(table: TableState, seat: int, credit_cents: int) -> list[str]:
    """The actions that a seat could take now, as recall shows them."""
    if not table.round or seat not in table.round.seats:
        return []
    offers = [offer for offer in table.round.seats[seat].offers(credit_cents) if not offer.why_not]
    return [f"{offer.action} for less" if offer.amounts else offer.action for offer in offers]


def place_card(table: TableState, draw: Draw) -> None:
    """Put the card that is wanted where it goes. The shoe has already counted it."""
    if table.round and draw.card:
        table.round.deal(draw.card, draw.salt)
    else:
        table.carry.shoe.burn(draw.card, table.game.ritual)


def close_window(table: TableState) -> None:
    """End the betting, the prompt or the result pause, whichever is running."""
    if not table.round:
        require_bets(table)
        close_betting(table)
    elif table.round.step:
        table.outcome.autoplayed |= table.round.close_prompt()
    else:
        _make_final(table, table.round)


def require_bets(table: TableState) -> None:
    if not table.bets:
        raise Refused(Reason.NOT_NOW, "Nobody has bet")


def run_on(table: TableState) -> None:
    """Do all that waits for nobody."""
    shoe = table.carry.shoe
    kept = table.carry.intake.kept
    timing = table.setup.timing
    while (round_ := table.round) and not table.fault and not table.carry.paused:
        if isinstance(round_.step, Deal) and kept:
            place_card(table, kept.pop(0))
        elif isinstance(round_.step, Asked) and not round_.deciding:
            round_.close_prompt()
        elif round_.step is None and not timing.result_seconds and not timing.confirm_results:
            _make_final(table, round_)
        else:
            break
    if not table.bets and not table.round:
        _between_rounds(table)
    if table.setup.shuffle == "cut-card" and shoe.drawn >= shoe.size * table.setup.shoe.penetration > 0:
        shoe.reach_cut_card(table.game.ritual)


def _between_rounds(table: TableState) -> None:
    """With no money on the table, a new table file takes over, and the table may close."""
    carry = table.carry
    if table.next_setup != table.setup:
        open_round(table)
    is_barred = bool(table.why_barred(table.setup))
    if is_barred or carry.closing:
        carry.closed = True
        carry.closing = False
        carry.paused = False
        carry.intake.clear()
        carry.intake.overdraw_error = False
    # A seed is the players' for good, so none is put in for a game that may not be played.
    if table.game.meter and carry.meter_cents is None and not is_barred:
        carry.meter_cents = table.game.meter.seed_cents
        if carry.meter_cents:
            meter = Account.of_meter(table.table_id)
            table.outcome.transfers.append(Transfer(TransferKind.SEED, HOUSE, meter, carry.meter_cents))


def _make_final(table: TableState, round_: Round) -> None:
    """Pay the round's results out of its escrow, and open the next."""
    game = table.game
    carry = table.carry
    table.outcome.seats = [
        SeatRound(number, seat.bets, list(seat.actions), list(map(stored_result, seat.results)))
        for number, seat in round_.seats.items()
    ]
    table.outcome.takings = table.purse.settle(table.outcome.seats, game, table.setup.money.hand_pay_above)
    if game.meter and round_.claims[JACKPOT]:
        table.purse.feed_meter(game.meter.seed_cents)
    why = game.outcome_why(round_.felt)
    table.outcome.finished = Finished(carry.round, outcome=why.line, why=stored_why(why))
    if entry := game.scoreboard_entry(round_.felt):
        earlier = carry.scoreboard if len(carry.scoreboard) < MAX_SCOREBOARD_ROUNDS else []
        carry.scoreboard = [*earlier, entry]
    open_round(table)


def void(table: TableState) -> None:
    """Give every stake back, and open the next round. A shoe that cannot be trusted is ended too."""
    shoe = table.carry.shoe
    table.purse.void()
    table.outcome.finished = Finished(table.carry.round, void=True)
    if table.fault in ("impossible_card", "shoe_empty"):
        shoe.last_hand = True
    for draw in table.carry.intake.queue:
        shoe.take(draw.card if draw.card and shoe.holds(draw.card) else None)
    table.carry.intake.clear()
    open_round(table)


def replace_round(table: TableState, corrected: Round) -> None:
    """Put `corrected` in the round's place. Cards on the felt that it does not want wait to be burnt."""
    surplus = len(table.cards) - len(corrected.drawn)
    table.carry.intake.put_first([Draw(None, surplus=True) for _ in range(surplus)])
    if table.shoe_round:
        table.shoe_round.overrule()
    table.round = corrected
    table.events_told = 0
    table.corrections += 1


def gather_cards(table: TableState, *, loaded: bool) -> None:
    """The cards are picked up, and with `loaded` they are back in the shoe, shuffled."""
    table.carry.shoe = Shoe.fresh(table.game, table.setup) if loaded else Shoe()
    table.carry.intake.clear()
    table.carry.intake.forget_shoe_state()
    table.carry.scoreboard = []


def open_round(table: TableState) -> None:
    """Clear the felt and number the next round, under any new setup that has been waiting."""
    table.gather_outcome()
    carry = table.carry
    cards_before = _kind_of_shoe(table)
    had_cards = bool(table.cards)
    if table.hides_burnt_cards:
        carry.shoe.count_as_seen(face for _, face in table.cards if face)
    if table.game.meter and carry.meter_cents is not None:
        carry.meter_cents = table.meter_cents
    carry.round += 1
    if table.next_setup.spec.engine != table.setup.spec.engine:
        carry.scoreboard = []
        carry.intake.reports = []
        carry.intake.forget_shoe_state()
    if table.next_setup != table.setup:
        table.use_setup(table.next_setup)
    if carry.overridden != table.rules:
        carry.overridden = ""
    table.clear_round()
    _ready_shoe(table, new_cards=_kind_of_shoe(table) != cards_before)
    if carry.shoe.cut_card_out and had_cards:
        carry.shoe.last_hand = True


def _kind_of_shoe(table: TableState) -> object:
    return table.game.deck(), table.game.rules.decks, table.setup.shuffle


def _ready_shoe(table: TableState, *, new_cards: bool) -> None:
    carry = table.carry
    if table.setup.shuffle != "cut-card":
        carry.shoe = Shoe.fresh(table.game, table.setup)
        if table.setup.shuffle == "every-round" or new_cards:
            carry.intake.kept.clear()
        for draw in carry.intake.kept:
            carry.shoe.take(draw.card)
    elif carry.shoe.last_hand or new_cards:
        carry.shoe = Shoe()
        carry.intake.clear()
