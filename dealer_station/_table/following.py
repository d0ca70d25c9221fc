"""Following a shoe that plays the game itself: through its burn, its rounds, an overdrawn card and a restart.

Such a shoe never waits for the station. So each report joins `Intake.reports`, and the table takes them in order as
soon as it can. The next round's reports wait there while this one is held, or is not yet final.
"""

from dealer_station._record.inputs import Heard, PlayReport
from table_games import Card
from table_games._engine import Deal, slot_of

from . import rounds
from .shoe_round import ShoeRound
from .state import TableState

MAX_WAITING_REPORTS = 200  # about 15 rounds

_OF_A_BURN = ("burn_shown", "burnt")
_OF_A_ROUND = ("drawn", "used_again", "face", "result")


def hear(table: TableState, heard: Heard) -> bool:
    """Take what the reader has said, if it belongs in the shoe's order of play. Return whether it did."""
    intake = table.carry.intake
    report = heard.play
    if heard.shoe.event == "cut" and intake.reports:
        report = PlayReport("cut")
    elif heard.shoe.event == "disconnected":
        note_silence(table)
    elif heard.shoe.event == "gap":
        _note_gap(table)
    if not report:
        return False
    if len(intake.reports) < MAX_WAITING_REPORTS:
        intake.reports.append(report)
    else:
        intake.doubt = "The shoe dealt on for too long while the table was held, and reports were lost."
    return True


def note_silence(table: TableState) -> None:
    """The shoe cannot be heard, or has not been for a long time."""
    if shoe_round := table.open_shoe_round:
        shoe_round.was_silent = True


def _note_gap(table: TableState) -> None:
    """Reports are numbered only from 1 to 9, so those lost in a long silence may have been a whole round's."""
    shoe_round = table.open_shoe_round
    if shoe_round and shoe_round.was_silent and not shoe_round.shoe_has_left and table.bets:
        shoe_round.why_bets_in_doubt = "The shoe dealt on unheard. Are these the cards of the round that was bet on?"


def catch_up(table: TableState) -> None:
    """Take the waiting reports that the table is ready for, and end the deal if the shoe and the rules agree."""
    intake = table.carry.intake
    if intake.overdrawn == "used_again" and table.phase == "dealing" and not table.shoe_round:
        _lay(table, _begin_round(table), 0)
    while intake.reports:
        _note_if_shoe_has_gone_on(table, intake.reports[0])
        if _must_wait(table, intake.reports[0]):
            break
        _take(table, intake.reports.pop(0))
        _hand_over_if_decided(table)
    _hand_over_if_decided(table)


def seconds_to_wait(table: TableState) -> float | None:
    """How long until `time_up` is due: at once if reports can now be taken, or when the faces are overdue."""
    if table.carry.intake.reports and not table.round:
        return 0
    shoe_round = table.open_shoe_round
    if shoe_round and not (shoe_round.laid.next_opening_card or table.fault or table.carry.paused):
        return table.setup.timing.faces_seconds
    return None


def time_up(table: TableState) -> None:
    note_silence(table)
    stall(table, f"The shoe has said nothing for {table.setup.timing.faces_seconds:g} seconds.")


def stall(table: TableState, why: str) -> None:
    """Hold the round for want of the shoe's next report, until that comes after all."""
    if shoe_round := table.open_shoe_round:
        shoe_round.why_stalled = shoe_round.why_stalled or why


def card_to_enter(table: TableState) -> Deal | None:
    """The card that `enter_card` would name."""
    shoe_round = table.open_shoe_round
    if shoe_round and (laid := shoe_round.laid.first_face_down):
        return laid.step
    step = table.round.step if table.round else None
    return step if isinstance(step, Deal) else None


def enter_card(table: TableState, shoe_round: ShoeRound, card: Card) -> None:
    """A supervisor's word for the first face-down card or, once all lie face up, for the next card."""
    shoe_round.has_impossible_face = not table.carry.shoe.holds(card)
    if shoe_round.has_impossible_face:
        return
    if shoe_round.is_open and (laid := shoe_round.laid.first_face_down):
        table.carry.shoe.identify(card)
        shoe_round.laid.turn(laid, card)
        shoe_round.has_entered_face = True
    elif table.round:
        table.carry.intake.draws += 1
        table.carry.shoe.take(card)
        table.round.deal(card, b"")
        _drop_unfinished_round(table)


def _drop_unfinished_round(table: TableState) -> None:
    """A shoe that has left the round takes a card that is drawn to finish it for the start of another."""
    reports = table.carry.intake.reports
    unfinished = []
    while reports and reports[-1].kind in ("drawn", "face"):
        unfinished.append(reports.pop())
    if unfinished:
        table.carry.intake.shoe_in_round = True


def _hand_over_if_decided(table: TableState) -> None:
    shoe_round = table.open_shoe_round
    if table.round and shoe_round and shoe_round.is_decided():
        shoe_round.hand_over(table.round)


def _note_if_shoe_has_gone_on(table: TableState, report: PlayReport) -> None:
    """A second card for one place, or a burn, means that the end of this round was never heard."""
    shoe_round = table.shoe_round
    if not shoe_round or shoe_round.shoe_has_left:
        return
    if report.kind in ("drawn", "used_again"):
        gone_on = _slot(table, report) in shoe_round.laid.slots
    elif report.kind == "face":
        gone_on = shoe_round.shoe_faces.get(_slot(table, report), report.card) != report.card
    else:
        gone_on = report.kind in _OF_A_BURN
    if gone_on:
        shoe_round.leave("The shoe has gone on without giving them.")
        table.carry.intake.shoe_in_round = False


def _must_wait(table: TableState, report: PlayReport) -> bool:
    """Whether the report is of what follows the round that is on the felt."""
    if report.kind not in (*_OF_A_BURN, *_OF_A_ROUND) or not table.round:
        return False
    return table.shoe_round.shoe_has_left if table.shoe_round else table.round.step is None


def _take(table: TableState, report: PlayReport) -> None:
    intake = table.carry.intake
    shoe = table.carry.shoe
    if report.kind == "restarted":
        intake.forget_shoe_state()
        if table.shoe_round:
            table.shoe_round.leave("The shoe has restarted.")
    elif table.carry.closed or (shoe.needs_shuffle and report.kind not in _OF_A_BURN):
        _pass_over(table, report)  # cards pass the reader while the shoe is emptied and loaded
    elif report.kind in _OF_A_BURN:
        _take_burn(table, report)
    elif report.kind in _OF_A_ROUND:
        _take_for_round(table, report)
    elif report.kind == "cut":
        if table.setup.shuffle == "cut-card":
            shoe.reach_cut_card(table.game.ritual)
    elif report.kind == "overdraw":
        intake.overdraw_error = True
    elif report.kind == "overdrawn":
        _count_drawn(table, 1)
        intake.overdrawn = "seen" if report.card or intake.overdrawn == "seen" else "unseen"
    elif report.kind == "cancelled":
        intake.overdrawn = ""
        if report.card and shoe.holds(report.card):
            shoe.identify(report.card)
    elif report.kind == "cleared":
        intake.overdraw_error = False
    elif not intake.overdraw_error:  # an overdraw brings other errors with it, and they are cleared together
        intake.doubt = f"The shoe raised an alarm: {report.detail}."


def _pass_over(table: TableState, report: PlayReport) -> None:
    """Remember only whether the shoe is in mid-round, so that the rest of that round is passed over too."""
    if report.kind in (*_OF_A_BURN, *_OF_A_ROUND):
        table.carry.intake.shoe_in_round = report.kind in ("drawn", "used_again", "face")


def _take_burn(table: TableState, report: PlayReport) -> None:
    """A burn is a new shoe, whether or not the dealer has said so. The shoe's own count of it is followed."""
    if report.kind == "burn_shown" or not table.carry.shoe.burn_left:
        rounds.gather_cards(table, loaded=True)
    shoe = table.carry.shoe
    table.carry.intake.draws += 1
    shoe.take(report.card if report.card and shoe.holds(report.card) else None)
    if report.kind == "burn_shown":
        shoe.show(report.card, table.game.ritual)
    else:
        shoe.to_show = False
        shoe.burn_left = report.to_burn


def _take_for_round(table: TableState, report: PlayReport) -> None:
    intake = table.carry.intake
    if not (shoe_round := table.shoe_round or _round_begun_by(table, report)):
        return
    intake.overdraw_error = False
    shoe_round.why_stalled = ""
    if report.kind == "result":
        intake.shoe_in_round = False
        shoe_round.shoe_wins = report.wins
        shoe_round.leave("The shoe gave its result without them.")
        return
    slot = _slot(table, report)
    intake.shoe_in_round = True
    if not shoe_round.is_open:
        if report.card:
            shoe_round.shoe_faces[slot] = report.card
        return
    if report.kind == "drawn" and slot == 0:
        intake.overdrawn = ""  # so any overdrawn card was discarded
    _lay(table, shoe_round, slot)
    if report.card:
        _turn(table, shoe_round, slot, report.card)


def _round_begun_by(table: TableState, report: PlayReport) -> ShoeRound | None:
    """The shoe's round, if this report of it is the first. With `None`, the report has been dealt with."""
    intake = table.carry.intake
    if table.round and table.round.drawn:
        table.shoe_round = ShoeRound(table.round)
        return table.shoe_round
    is_first_card = report.kind in ("drawn", "used_again") and _slot(table, report) == 0
    if report.kind == "result" or (intake.shoe_in_round and not is_first_card):
        # It is the tail of a round that the table has voided, or has finished by hand.
        _count_drawn(table, 1 if report.kind == "drawn" else 0)
        _pass_over(table, report)
        return None
    if report.kind == "used_again" and intake.overdrawn == "unseen" and not report.card and not table.round:
        # The shoe may say this at any time after its result, so it does not close the betting.
        intake.overdrawn = "used_again"
        return None
    first_card_was_out = _may_follow_a_seen_card(table, report)
    shoe_round = _begin_round(table)
    if first_card_was_out and table.bets:
        shoe_round.why_bets_in_doubt = "This round's first card may have been out while bets were being taken."
    return shoe_round


def _may_follow_a_seen_card(table: TableState, report: PlayReport) -> bool:
    """Whether a round's first report shows that a card was out before it, which someone may have seen."""
    unseen_cards = 1 if table.carry.intake.overdrawn in ("unseen", "used_again") else 0
    if report.kind == "used_again":
        return not unseen_cards
    return report.kind == "face" or _slot(table, report) > unseen_cards


def _begin_round(table: TableState) -> ShoeRound:
    """The shoe's first card closes the betting. With no bet, the round is still followed, for the scoreboard."""
    table.carry.shoe.end_burn()
    table.carry.intake.forget_unread_cards()  # the shoe says where each card goes
    table.shoe_round = ShoeRound(table.round or rounds.close_betting(table))
    return table.shoe_round


def _lay(table: TableState, shoe_round: ShoeRound, slot: int) -> None:
    intake = table.carry.intake
    intake.shoe_in_round = True
    counted_already = 0
    if intake.overdrawn and not shoe_round.laid.slots:
        intake.overdrawn = ""
        counted_already = 1
    _count_drawn(table, shoe_round.laid.lay(slot) - counted_already)


def _turn(table: TableState, shoe_round: ShoeRound, slot: int, card: Card) -> None:
    laid = shoe_round.laid.slots[slot]
    if laid.card is None and not table.carry.shoe.holds(card):
        shoe_round.has_impossible_face = True
        return
    shoe_round.shoe_faces[slot] = card
    if laid.card is None:
        table.carry.shoe.identify(card)
        shoe_round.laid.turn(laid, card)


def _count_drawn(table: TableState, cards: int) -> None:
    table.carry.intake.draws += cards
    table.carry.shoe.drawn += cards


def _slot(table: TableState, report: PlayReport) -> int:
    return slot_of(table.game, report.place, report.index)
