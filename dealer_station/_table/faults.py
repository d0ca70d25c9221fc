"""When the felt and the record may differ: what the reader's reports do, and the remedies for each fault."""

from itertools import takewhile

from dealer_station._records import Input
from protocol.replies import Changes, Fault, RemedyOption
from protocol.requests import Correct, Remedy, RemedyName
from shoe_reader import ShoeEvent
from table_games import Card, Reason, Refused, parse_card
from table_games._engine import DEALER, Deal, Peeked, Round

from . import following
from .intake import Draw, FaultKind
from .play import Play
from .shoe import Shoe

MAX_WAITING_CARDS = 20


def hear(play: Play, report: ShoeEvent, salt: bytes) -> None:
    intake, shoe = play.carry.intake, play.carry.shoe
    intake.mark = report.mark or intake.mark
    if report.event in ("connected", "disconnected"):
        intake.reader_up = report.event == "connected"
        if intake.reader_up:
            doubt_in_mid_round(play, "The reader has reconnected.")
    elif report.event == "restarted":
        doubt_in_mid_round(play, "The shoe has restarted.")
    elif shoe.needs_shuffle or play.carry.closed:
        return  # cards pass the reader while the shoe is emptied and loaded
    elif report.event in ("card", "unread"):
        _draw(play, Draw(report.card, salt))
    elif report.event == "cut":
        if play.setup.shuffle == "cut-card":
            shoe.reach_cut_card(play.game.ritual)
        else:
            shoe.last_hand = False
    elif report.event == "gap":
        intake.doubt = "A report from the shoe was lost."
    elif report.event == "alarm" and not any(draw.card is None for draw in intake.queue):
        intake.doubt = f"The shoe raised an alarm: {report.detail}."


def doubt_in_mid_round(play: Play, why: str) -> None:
    if play.round and play.round.step:
        play.carry.intake.doubt = play.carry.intake.doubt or why


def _draw(play: Play, draw: Draw) -> None:
    intake = play.carry.intake
    if intake.rescanning:
        intake.rescanning = False
        _name_first(play, draw.card, draw.salt)
        return
    intake.draws += 1
    if len(intake.queue) >= MAX_WAITING_CARDS:
        intake.doubt = f"More than {MAX_WAITING_CARDS} cards were drawn while the table was held."
        return
    held = play.fault is not None or bool(intake.kept)
    intake.queue.append(draw)
    if not held:
        _place_first(play)


def _name_first(play: Play, card: Card | None, salt: bytes) -> None:
    first = play.carry.intake.queue[0]
    first.card, first.salt = card, salt
    _place_first(play)


def _place_first(play: Play) -> None:
    """Deal the first waiting card if that needs no guess."""
    card = play.carry.intake.queue[0].card
    if play.card_wanted and (play.carry.shoe.holds(card) if card else not _needs_face(play)):
        draw = _take_first(play)
        if play.round and play.carry.intake.kept:
            play.carry.intake.kept.append(draw)
        else:
            play.place_card(draw)


def _needs_face(play: Play) -> bool:
    """An opening burn needs none, but for a card that is shown."""
    return play.round is not None or play.carry.shoe.to_show


def _take_first(play: Play) -> Draw:
    intake = play.carry.intake
    draw = intake.queue.pop(0)
    if not draw.surplus:
        play.carry.shoe.take(draw.card)
    if draw.then_check:
        intake.doubt = "A missing card has been dealt with."
    return draw


def open_fault(play: Play) -> Fault | None:
    if not (kind := play.fault):
        return None
    intake, step = play.carry.intake, play.round.step if play.round else None
    lies_face_up = not step.face_down if isinstance(step, Deal) else not play.round and play.carry.shoe.to_show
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
        "unread_card": [RemedyOption("rescan", "Scan it again"), enter] if _needs_face(play) else [burn],
        "early_card": [burn, RemedyOption("keep", "Nobody saw it: keep as next")] if keepable else [burn],
        "waiting_card": [RemedyOption("keep", "Deal it"), burn],
        "shoe_empty": [refill] if play.carry.shoe.empty else [refill, RemedyOption("confirm", "It is not empty")],
        "reader_down": [enter] if _needs_face(play) else [burn],
        "overdrawn_card": [RemedyOption("confirm", "The shoe is clear")],
        "seen_card": [RemedyOption("burn", "Card discarded")],
        "faces_missing": [RemedyOption("enter", "Enter the card", supervisor=True)],
        "result_missing": [by_the_rules],
        "shoe_differs": [by_the_rules],
        "shoe_behind": [RemedyOption("confirm", "The shoe is ready")],
        "late_bets": [RemedyOption("confirm", "The bets stand", supervisor=True)],
    }
    return Fault(f"{kind}.{intake.remedies}", kind, remedies[kind])


def remedy(play: Play, request: Remedy, entry: Input) -> None:
    fault, intake = open_fault(play), play.carry.intake
    if not fault or fault.id != request.fault:
        raise Refused(Reason.LATE, "That fault has been dealt with")
    option = next((option for option in fault.remedies if option.action == request.action), None)
    if not option:
        raise Refused(Reason.NOT_OFFERED, f"That does not answer this fault; use {fault.remedies[0].action}")
    if option.supervisor and not entry.supervised:
        raise Refused(Reason.FORBIDDEN, "That needs a supervisor's name and PIN")
    # An entered card that the shoe cannot hold is not refused, which would tell what the face-down cards are.
    card = _card_of_the_deck(play, request.card) if request.action == "enter" else None
    intake.remedies += 1
    if _remedy_for_shoe_that_plays(play, fault.kind, request.action, card):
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
            _name_first(play, card, entry.salt)
        case "burn" | "keep" if play.phase == "burn":
            _place_first(play)
        case "burn":
            _take_first(play)
        case "keep":
            intake.kept.append(_take_first(play))
        case "refill":
            on_felt = [drawn.card for drawn in play.round.drawn] if play.round else []
            play.carry.shoe = Shoe.refilled(play.game, play.setup, on_felt)


def _remedy_for_shoe_that_plays(play: Play, kind: str, action: RemedyName, card: Card | None) -> bool:
    """Carry out a remedy that concerns a shoe which plays the game. Return whether it was one."""
    intake = play.carry.intake
    shoe_round = play.shoe_round
    if kind == "overdrawn_card":
        intake.overdraw_error = False
    elif kind == "seen_card":
        intake.overdrawn = ""
    elif kind == "shoe_behind":
        intake.shoe_in_round = False
    elif not shoe_round or not play.round:
        return False
    elif kind == "late_bets":
        shoe_round.has_late_bets = False
    elif kind in ("result_missing", "shoe_differs") and shoe_round.laid.lie_by_the_rules():
        shoe_round.hand_over()
    elif kind in ("result_missing", "shoe_differs"):
        by_the_rules = play.round.afresh().dealt(shoe_round.laid.faces)
        play.outcome.answer = _changes(play.round, by_the_rules)
        play.replace_round(by_the_rules)
    elif card and play.phase == "dealing":
        following.enter_card(play, shoe_round, card)
    elif action == "missing" and play.phase == "dealing":
        intake.doubt = ""
        following.stall(play, "The dealer has reported a card missing.")
    else:
        return False
    return True


def correct(play: Play, request: Correct, entry: Input) -> None:
    round_ = play.round
    if not round_ or request.round != play.carry.round:
        raise Refused(Reason.LATE, "That round is final; make an adjustment instead")
    if request.index >= len(play.cards) or not (misread := play.cards[request.index][1]):
        raise Refused(Reason.NOT_NOW, "Only a card that lies face up can be corrected")
    card = _card_of_the_deck(play, request.card)
    if card == misread:
        raise Refused(Reason.REPEATED, "The record already has that card")
    corrected = _corrected(play, round_, request.index, card, entry.salt)
    if not request.preview and not play.carry.shoe.holds(card):
        raise Refused(Reason.UNKNOWN, "This shoe cannot hold another of that card")
    play.outcome.answer = _changes(round_, corrected)
    if not request.preview:
        play.carry.shoe.swap(misread, card)
        play.replace_round(corrected)


def _corrected(play: Play, round_: Round, index: int, card: Card, salt: bytes) -> Round:
    if shoe_round := play.open_shoe_round:
        if shoe_round.laid.first_face_down:
            raise Refused(Reason.NOT_NOW, "Enter the face-down cards first")
        faces = shoe_round.laid.faces
        faces[index] = card
        return round_.afresh().dealt(faces)
    corrected = round_.corrected(index, card, salt)
    if any(round_.is_public(n) and not corrected.is_public(n) for n in range(len(corrected.drawn))):
        raise Refused(Reason.LATE, "The players have seen a card that would be face down; the round can only be voided")
    return corrected


def _changes(round_: Round, corrected: Round) -> Changes:
    """Only as far as the first peek, where that would tell of a card that is still face down."""
    events = corrected.felt.events
    if None in round_.felt.places[DEALER]:
        events = list(takewhile(lambda event: not isinstance(event, Peeked), events))
    after = {n: round_.game.replay(seat.bets, events, seat.actions).net_cents for n, seat in corrected.seats.items()}
    return Changes({number: (seat.net_cents, after[number]) for number, seat in round_.seats.items()})


def _card_of_the_deck(play: Play, text: str) -> Card:
    try:
        card = parse_card(text)
    except ValueError as error:
        raise Refused(Reason.MALFORMED, f"That is no card: {error}") from None
    if card not in play.game.deck():
        raise Refused(Reason.UNKNOWN, f"That is not a card of {play.game.spec.title}")
    return card
