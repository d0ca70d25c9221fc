"""When the felt and the record may differ: what the reader's reports do, and the remedies for each fault."""

from dealer_station._record.inputs import Input, Remedy, ShoeEvent
from protocol.replies import Fault, RemedyOption
from table_games import Card, Reason, Refused
from table_games._engine import Deal, Round

from . import following, rounds
from .corrections import card_of_the_deck, changes
from .intake import Draw, FaultKind
from .shoe import Shoe
from .shoe_round import ShoeRound
from .state import TableState

MAX_WAITING_CARDS = 20


def hear(table: TableState, report: ShoeEvent, salt: bytes) -> None:
    """Act on one of the reader's events: deal its card, or hold the table if that would be a guess."""
    intake = table.carry.intake
    shoe = table.carry.shoe
    if report.event in ("connected", "disconnected"):
        intake.reader_up = report.event == "connected"
        if intake.reader_up:
            doubt_in_mid_round(table, "The reader has reconnected.")
    elif report.event == "restarted":
        doubt_in_mid_round(table, "The shoe has restarted.")
    elif shoe.needs_shuffle or table.carry.closed:
        return  # cards pass the reader while the shoe is emptied and loaded
    elif report.event in ("card", "unread"):
        _draw(table, Draw(report.card, salt))
    elif report.event == "cut":
        if table.setup.shuffle == "cut-card":
            shoe.reach_cut_card(table.game.ritual)
        else:
            shoe.last_hand = False
    elif report.event == "gap":
        intake.doubt = "A report from the shoe was lost."
    elif report.event == "alarm" and not any(draw.card is None for draw in intake.queue):
        intake.doubt = f"The shoe raised an alarm: {report.detail}."


def doubt_in_mid_round(table: TableState, why: str) -> None:
    """Have the felt checked, if a card could have been missed that the round still wants."""
    if table.round and table.round.step:
        table.carry.intake.doubt = table.carry.intake.doubt or why


def _draw(table: TableState, draw: Draw) -> None:
    intake = table.carry.intake
    if intake.rescanning:
        intake.rescanning = False
        _name_first(table, draw.card, draw.salt)
        return
    intake.draws += 1
    if len(intake.queue) >= MAX_WAITING_CARDS:
        intake.doubt = f"More than {MAX_WAITING_CARDS} cards were drawn while the table was held."
        return
    held = table.fault is not None or bool(intake.kept)
    intake.queue.append(draw)
    if not held:
        _place_first(table)


def _name_first(table: TableState, card: Card | None, salt: bytes) -> None:
    first = table.carry.intake.queue[0]
    first.card = card
    first.salt = salt
    _place_first(table)


def _place_first(table: TableState) -> None:
    """Deal the first waiting card if that needs no guess."""
    card = table.carry.intake.queue[0].card
    if table.card_wanted and (table.could_be_next(card) if card else not _needs_face(table)):
        draw = _take_first(table)
        if table.round and table.carry.intake.kept:
            table.carry.intake.kept.append(draw)
        else:
            rounds.place_card(table, draw)


def _needs_face(table: TableState) -> bool:
    """An opening burn needs none, but for a card that is shown."""
    return table.round is not None or table.carry.shoe.to_show


def _take_first(table: TableState) -> Draw:
    intake = table.carry.intake
    draw = intake.queue.pop(0)
    if not draw.surplus:
        table.carry.shoe.take(draw.card)
    if draw.then_check:
        intake.doubt = "A missing card has been dealt with."
    return draw


def open_fault(table: TableState) -> Fault | None:
    """The fault that holds the table, with the remedies that answer it."""
    if not (kind := table.fault):
        return None
    intake = table.carry.intake
    step = table.round.step if table.round else None
    lies_face_up = not step.face_down if isinstance(step, Deal) else not table.round and table.carry.shoe.to_show
    enter = RemedyOption("enter", "Enter the card", supervisor=not lies_face_up)
    by_the_rules = RemedyOption("confirm", "Go by the rules", supervisor=True)
    burn = RemedyOption("burn", "Card burnt")
    refill = RemedyOption("refill", "Discards shuffled and loaded")
    keepable = bool(intake.queue and intake.queue[0].card)
    remedies: dict[FaultKind, list[RemedyOption]] = {
        "check_felt": [RemedyOption("confirm", "The felt matches"), RemedyOption("missing", "A card is missing here")],
        "rescanning": [enter],
        "impossible_card": [RemedyOption("enter", "Correct the card", supervisor=True)],
        "surplus_card": [burn],
        "unread_card": [RemedyOption("rescan", "Scan it again"), enter] if _needs_face(table) else [burn],
        "early_card": [burn, RemedyOption("keep", "Nobody saw it: keep as next")] if keepable else [burn],
        "waiting_card": [RemedyOption("keep", "Deal it"), burn],
        "shoe_empty": [refill] if table.carry.shoe.empty else [refill, RemedyOption("confirm", "It is not empty")],
        "reader_down": [enter] if _needs_face(table) else [burn],
        "overdrawn_card": [RemedyOption("confirm", "The shoe is clear")],
        "seen_card": [RemedyOption("burn", "Card discarded")],
        "faces_missing": [RemedyOption("enter", "Enter the card", supervisor=True)],
        "result_missing": [by_the_rules],
        "shoe_differs": [by_the_rules],
        "shoe_behind": [RemedyOption("confirm", "The shoe is ready")],
        "late_bets": [RemedyOption("confirm", "The bets stand", supervisor=True)],
    }
    if table.has_impossible_card_showing:
        remedies["impossible_card"] = []  # it is on the felt, so only a correction or a void will do
    return Fault(f"{kind}.{intake.remedies}", kind, remedies[kind])


def remedy(table: TableState, request: Remedy, given: Input) -> None:
    """Carry out the answer to the open fault. Raises `Refused` if it is not one of that fault's remedies."""
    fault = open_fault(table)
    intake = table.carry.intake
    if not fault or fault.id != request.fault:
        raise Refused(Reason.LATE, "That fault has been dealt with")
    option = next((option for option in fault.remedies if option.action == request.action), None)
    if not option:
        instead = f"use {fault.remedies[0].action}" if fault.remedies else "correct a card, or void"
        raise Refused(Reason.NOT_OFFERED, f"That does not answer this fault; {instead}")
    if option.supervisor and not given.supervised:
        raise Refused(Reason.FORBIDDEN, "That needs a supervisor's name and PIN")
    # An entered card that the shoe cannot hold is not refused, which would tell what the face-down cards are.
    card = card_of_the_deck(table, request.card) if request.action == "enter" else None
    intake.remedies += 1
    if _remedy_for_shoe_that_plays(table, fault.kind, request.action, card):
        return
    if fault.kind == "reader_down" or request.action == "missing":
        intake.draws += 1
        intake.put_first([Draw(None, then_check=request.action == "missing")])
    if fault.kind == "shoe_empty":
        intake.reported_empty = False
    match request.action:
        case "confirm" | "missing":
            intake.doubt = ""
        case "rescan":
            intake.rescanning = True
        case "enter":
            intake.rescanning = False
            _name_first(table, card, given.salt)
        case "burn" | "keep" if table.phase == "burn":
            _place_first(table)
        case "burn":
            _take_first(table)
        case "keep":
            intake.kept.append(_take_first(table))
        case "refill":
            on_felt = [drawn.card for drawn in table.round.drawn] if table.round else []
            table.carry.shoe = Shoe.refilled(table.game, table.setup, on_felt)


def _remedy_for_shoe_that_plays(table: TableState, kind: str, action: str, card: Card | None) -> bool:
    """Carry out a remedy that concerns a shoe which plays the game. Return whether it was one."""
    intake = table.carry.intake
    shoe_round = table.shoe_round
    if kind == "overdrawn_card":
        intake.overdraw_error = False
    elif kind == "seen_card":
        intake.overdrawn = ""
    elif kind == "shoe_behind":
        intake.shoe_in_round = False
    elif not shoe_round or not table.round:
        return False
    elif kind == "late_bets":
        shoe_round.why_bets_in_doubt = ""
    elif kind in ("result_missing", "shoe_differs"):
        _go_by_the_rules(table, table.round, shoe_round)
    elif card and table.phase == "dealing":
        following.enter_card(table, shoe_round, card)
    elif action == "missing" and table.phase == "dealing":
        intake.doubt = ""
        following.stall(table, "The dealer has reported a card missing.")
    else:
        return False
    return True


def _go_by_the_rules(table: TableState, round_: Round, shoe_round: ShoeRound) -> None:
    """Let the cards stand in the order in which they came, whatever the shoe made of them."""
    if shoe_round.is_open and shoe_round.laid.lie_by_the_rules():
        shoe_round.hand_over(round_)
        if round_.step is None and not shoe_round.has_entered_face:
            table.carry.intake.shoe_in_round = False  # it has given every face
    elif shoe_round.is_open:
        by_the_rules = round_.afresh().dealt(shoe_round.laid.faces)
        table.outcome.answer = changes(table, round_, by_the_rules)
        rounds.replace_round(table, by_the_rules)
    shoe_round.overrule()
