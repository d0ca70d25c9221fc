"""The one instruction for the dealer, and the one line for the players while a fault holds the table."""

from _livebank.wording import say
from protocol.replies import Instruction
from table_games._engine import Deal

from .following import card_to_enter
from .intake import FaultKind
from .state import TableState

PLAYERS_NOTICE: dict[FaultKind, str] = {
    "check_felt": say("The dealer is checking the cards. Your bet stands."),
    "rescanning": say("The dealer is scanning a card again. Your bet stands."),
    "impossible_card": say("A supervisor is checking a card. Your bet stands."),
    "surplus_card": say("A card was corrected, and the dealer is burning the extra cards."),
    "unread_card": say("A card was not read. The dealer is seeing to it."),
    "early_card": say("A card was drawn early. You will get your full time again."),
    "waiting_card": say("The dealer is checking the cards. Your bet stands."),
    "shoe_empty": say("The dealer is shuffling the discards to finish the round."),
    "reader_down": say("The card reader has stopped. Your bet stands."),
    "overdrawn_card": say("The dealer is checking the cards. Your bet stands."),
    "seen_card": say("The dealer is checking the cards. Your bet stands."),
    "faces_missing": say("A supervisor is checking a card. Your bet stands."),
    "result_missing": say("A supervisor is checking a card. Your bet stands."),
    "shoe_differs": say("A supervisor is checking a card. Your bet stands."),
    "shoe_behind": say("The dealer is checking the cards. Your bet stands."),
    "late_bets": say("A supervisor is checking a card. Your bet stands."),
}

_FAULTS: dict[FaultKind, tuple[str, str]] = {
    "check_felt": ("STOP: check the felt", "{doubt} Are these, in order, all the cards on the felt?"),
    "rescanning": ("RESCAN the same card", "Pass the card that was not read through the reader again."),
    "impossible_card": ("STOP: call a supervisor", "The last card read cannot be in this shoe. Correct it, or void."),
    "surplus_card": ("STOP: burn a card", "After the correction, the last card on the felt is one too many."),
    "unread_card": ("STOP: card not read", "Do not draw another card."),
    "early_card": ("STOP: card drawn early", "Burn it, or keep it face down as the next card if nobody saw it."),
    "waiting_card": ("STOP: a card is waiting", "It was drawn while the table was held. Is it the {card}?"),
    "shoe_empty": ("STOP: the shoe is empty", "Leave the felt as it is. Shuffle the discards and load them."),
    "reader_down": ("STOP: no card reader", "Check its cable and power, or draw the {card} and enter it by hand."),
    "overdrawn_card": ("STOP: one card too many", "Cancel it on the shoe. If nobody saw it, it may be kept instead."),
    "seen_card": ("STOP: a card was seen", "Discard the overdrawn card and restart the shoe, or deal with no bets."),
    "faces_missing": ("STOP: no faces from the shoe", "{why} A supervisor enters {card}, or voids."),
    "result_missing": ("STOP: no result from the shoe", "{both_sides}"),
    "shoe_differs": ("STOP: the shoe disagrees", "{both_sides}"),
    "shoe_behind": ("STOP: restart the shoe", "It is still dealing a round that is over."),
    "late_bets": ("STOP: call a supervisor", "{bets}"),
}


def instruction_for(table: TableState, *, is_turning: bool = False) -> Instruction:
    """What the dealer should do now. While the dealer `is_turning` cards, the seats have not been shown them."""
    round_ = table.round
    if fault := table.fault:
        return _for_fault(table, fault)
    if table.carry.paused:
        return Instruction("PAUSED", "Touch Resume to go on. An open window gets its full time again.", "wait")
    then = _in_round(table) if round_ else _between_rounds(table)
    if not round_ or not round_.to_turn:
        return then
    if is_turning or not table.setup.timing.turn_seconds:
        return Instruction(f"Turn {round_.to_turn}", _after_turning(table, then), "act")
    return Instruction(then.headline, f"Have you turned {round_.to_turn}? {then.detail}".strip(), then.tone)


def _for_fault(table: TableState, fault: FaultKind) -> Instruction:
    intake = table.carry.intake
    shoe_round = table.shoe_round
    step = card_to_enter(table)
    headline, wording = _FAULTS[fault]
    if fault == "impossible_card" and table.has_impossible_card_showing:
        wording = "A card that has been turned cannot be in this shoe. Correct the card that was misread, or void."
    if shoe_round and shoe_round.is_open:
        why = shoe_round.why_stalled or "The reader is not connected."
    else:
        why = "This round is being finished by hand."
    detail = wording.format(
        doubt=intake.doubt,
        card=step.title if step else "burn card",
        why=why,
        both_sides=shoe_round.both_sides(table.round) if shoe_round and table.round else "",
        bets=shoe_round.why_bets_in_doubt if shoe_round else "",
    )
    if intake.doubt and intake.queue:
        detail += f" {len(intake.queue)} drawn since, not shown here."
    return Instruction(headline, detail, "fault")


def _after_turning(table: TableState, then: Instruction) -> str:
    if table.phase != "result" or table.setup.timing.confirm_results:
        return f"then {then.headline}"
    return "Lay the cards out as shown. The round is over."


def _between_rounds(table: TableState) -> Instruction:
    shoe = table.carry.shoe
    if barred := table.why_barred(table.setup):
        return Instruction("CLOSED: call a supervisor", barred, "wait")
    if table.carry.closed:
        return Instruction(
            "CLOSED", "Touch Open table." if table.carry.dealer else "Sign in to open the table.", "wait"
        )
    if shoe.needs_shuffle:
        return Instruction("SHUFFLE", "Shuffle, load the shoe, then touch New shoe.", "act")
    if shoe.to_show:
        return Instruction("SHOW one card", "Face up. It says how many to burn.", "draw")
    if shoe.burn_left:
        cards = "1 card" if shoe.burn_left == 1 else f"{shoe.burn_left} cards"
        return Instruction(f"BURN: {cards}", "Face down.", "draw")
    seats = len(table.bets)
    detail = {0: "The clock starts with the first bet.", 1: "1 seat has bet."}.get(seats, f"{seats} seats have bet.")
    if table.carry.closing:
        detail = f"The table closes after this round. {detail}"
    if table.carry.intake.overdrawn:
        detail = f"Keep the overdrawn card face down. {detail}"
    if table.carry.intake.shoe_in_round:
        detail = f"Restart the shoe: it is still in the last round. {detail}"
    if shoe.cut_card_out and not shoe.last_hand:
        detail = f"The cut card is out: this round and one more. {detail}"
    if table.setup.shuffle == "every-round":
        detail = f"Shuffle the whole deck. {detail}"
    return Instruction("WAIT: betting", f"Last hand of the shoe. {detail}" if shoe.last_hand else detail, "wait")


def _in_round(table: TableState) -> Instruction:
    round_ = table.round
    if shoe_round := table.open_shoe_round:
        if step := shoe_round.laid.next_opening_card:
            return Instruction(f"DRAW: {step.title}", "", "draw")
        return Instruction("FOLLOW the shoe", "Draw any card that it asks for, then have it give the result.", "draw")
    if round_ and isinstance(round_.step, Deal):
        return Instruction(f"DRAW: {round_.step.title}", "Face down." if round_.step.face_down else "", "draw")
    if round_ and round_.step:
        return Instruction(f"WAIT: {len(round_.deciding)} of {len(round_.asked)} deciding", "Do not draw.", "wait")
    if table.setup.timing.confirm_results:
        return Instruction("CONFIRM the result", "Check the cards against the felt first.", "act")
    return Instruction("ROUND OVER", "Leave the cards until betting opens.", "wait")
