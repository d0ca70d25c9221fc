"""Following a shoe that plays the game itself: through its burn, its rounds, an overdrawn card and a restart.

Such a shoe never waits for the station. So each report joins `Intake.reports`, and the table takes them in order as
soon as it can. The next round's reports wait there while this one is held, or is not yet final.
"""

from shoe_reader import PlayReport
from table_games import Card
from table_games._engine import Deal, slot_of

from .play import Play
from .shoe_round import ShoeRound

MAX_WAITING_REPORTS = 200  # about 15 rounds

_OF_A_BURN = ("burn_shown", "burnt")
_OF_A_ROUND = ("drawn", "used_again", "face", "result")


def hear(play: Play, report: PlayReport) -> None:
    intake = play.carry.intake
    if len(intake.reports) < MAX_WAITING_REPORTS:
        intake.reports.append(report)
    else:
        intake.doubt = "The shoe dealt on for too long while the table was held, and reports were lost."


def catch_up(play: Play) -> None:
    """Take the waiting reports that the table is ready for, and end the deal if the shoe and the rules agree."""
    intake = play.carry.intake
    if play.phase == "dealing" and intake.overdrawn == "used_again" and not play.shoe_round:
        _lay(play, _begin_round(play), 0)
    while intake.reports:
        _note_if_shoe_has_gone_on(play, intake.reports[0])
        if _must_wait(play, intake.reports[0]):
            break
        _take(play, intake.reports.pop(0))
        _hand_over_if_decided(play)
    _hand_over_if_decided(play)


def seconds_to_wait(play: Play) -> float | None:
    """How long until `time_up` is due: at once if reports can now be taken, or when the faces are overdue."""
    reports = play.carry.intake.reports
    if reports and not play.round:
        return 0
    shoe_round = play.open_shoe_round
    if shoe_round and not (shoe_round.laid.next_opening_card or play.fault or play.carry.paused):
        return play.setup.timing.faces_seconds
    return None


def time_up(play: Play) -> None:
    stall(play, f"The shoe has said nothing for {play.setup.timing.faces_seconds:g} seconds.")


def stall(play: Play, why: str) -> None:
    """Hold the round for want of the shoe's next report, until that comes after all."""
    if shoe_round := play.open_shoe_round:
        shoe_round.why_stalled = shoe_round.why_stalled or why


def enter_card(play: Play, shoe_round: ShoeRound, card: Card) -> None:
    """A supervisor's word for the first face-down card or, once the shoe is out of the round, for the next card."""
    shoe_round.has_impossible_face = not play.carry.shoe.holds(card)
    if shoe_round.has_impossible_face:
        return
    if shoe_round.is_open and (laid := shoe_round.laid.first_face_down):
        play.carry.shoe.identify(card)
        shoe_round.laid.turn(laid, card)
        shoe_round.has_entered_face = True
    elif play.round:
        play.carry.intake.draws += 1
        play.carry.shoe.take(card)
        play.round.deal(card, b"")


def _hand_over_if_decided(play: Play) -> None:
    shoe_round = play.open_shoe_round
    if shoe_round and shoe_round.is_decided():
        shoe_round.hand_over()


def _note_if_shoe_has_gone_on(play: Play, report: PlayReport) -> None:
    """A second card for one place, or a burn, means that the end of this round was never heard."""
    shoe_round = play.open_shoe_round
    if not shoe_round or shoe_round.shoe_has_left:
        return
    if report.kind in ("drawn", "used_again"):
        gone_on = _slot(play, report) in shoe_round.laid.slots
    elif report.kind == "face":
        gone_on = shoe_round.shoe_faces.get(_slot(play, report), report.card) != report.card
    else:
        gone_on = report.kind in _OF_A_BURN
    if gone_on:
        shoe_round.leave("The shoe has gone on without giving them.")
        play.carry.intake.shoe_in_round = False


def _must_wait(play: Play, report: PlayReport) -> bool:
    """Whether the report is of what follows the round that is on the felt."""
    if report.kind not in (*_OF_A_BURN, *_OF_A_ROUND) or not play.round:
        return False
    if play.round.step is None:
        return True
    shoe_round = play.open_shoe_round
    return shoe_round is not None and shoe_round.shoe_has_left


def _take(play: Play, report: PlayReport) -> None:
    intake = play.carry.intake
    if report.kind == "restarted":
        _take_restart(play)
    elif play.carry.closed or (play.carry.shoe.needs_shuffle and report.kind not in _OF_A_BURN):
        _pass_over(play, report)  # cards pass the reader while the shoe is emptied and loaded
    elif report.kind in _OF_A_BURN:
        _take_burn(play, report)
    elif report.kind in _OF_A_ROUND:
        _take_for_round(play, report)
    elif report.kind == "overdraw":
        intake.overdraw_error = True
    elif report.kind == "overdrawn":
        _count_drawn(play, 1)
        intake.overdrawn = "seen" if report.card else "unseen"
    elif report.kind == "cancelled":
        intake.overdrawn = ""
        if report.card and play.carry.shoe.holds(report.card):
            play.carry.shoe.identify(report.card)
    elif report.kind == "cleared":
        intake.overdraw_error = False
    elif not intake.overdraw_error:  # an overdraw brings other errors with it, and they are cleared together
        intake.doubt = f"The shoe raised an alarm: {report.detail}."


def _take_restart(play: Play) -> None:
    play.carry.intake.forget_shoe_state()
    if shoe_round := play.open_shoe_round:
        shoe_round.leave("The shoe has restarted.")


def _pass_over(play: Play, report: PlayReport) -> None:
    """Remember only whether the shoe is in mid-round, so that the rest of that round is passed over too."""
    if report.kind in (*_OF_A_BURN, *_OF_A_ROUND):
        play.carry.intake.shoe_in_round = report.kind in ("drawn", "used_again", "face")


def _take_burn(play: Play, report: PlayReport) -> None:
    """A burn is a new shoe, whether or not the dealer has said so. The shoe's own count of it is followed."""
    if report.kind == "burn_shown" or not play.carry.shoe.burn_left:
        play.gather_cards(loaded=True)
    shoe = play.carry.shoe
    play.carry.intake.draws += 1
    shoe.take(report.card if report.card and shoe.holds(report.card) else None)
    if report.kind == "burn_shown":
        shoe.show(report.card, play.game.ritual)
    else:
        shoe.to_show = False
        shoe.burn_left = report.to_burn


def _take_for_round(play: Play, report: PlayReport) -> None:
    intake = play.carry.intake
    shoe_round = play.open_shoe_round
    if not shoe_round and not _can_begin_round(play, report):
        _count_drawn(play, int(report.kind == "drawn"))
        _pass_over(play, report)
        if play.round and play.round.drawn and not play.shoe_round:
            play.shoe_round = ShoeRound(play.round)
        return
    if not shoe_round and report.kind == "used_again" and intake.overdrawn == "unseen":
        # The shoe may say this at any time after its result, so it does not close the betting.
        intake.overdrawn = "used_again"
        if not play.round:
            return
    if not shoe_round:
        late = _came_before_bets(play, report)
        shoe_round = _begin_round(play)
        shoe_round.has_late_bets = late and bool(play.bets)
    intake.overdraw_error = False
    shoe_round.why_stalled = ""
    if report.kind == "result":
        intake.shoe_in_round = False
        shoe_round.shoe_wins = report.wins
        shoe_round.leave("The shoe gave its result without them.")
        return
    if report.kind == "drawn" and not _slot(play, report):
        intake.overdrawn = ""  # so any overdrawn card was discarded
    _lay(play, shoe_round, _slot(play, report))
    if report.card:
        _turn(play, shoe_round, _slot(play, report), report.card)


def _can_begin_round(play: Play, report: PlayReport) -> bool:
    """Not if the report is the tail of a round that the table has voided, or is finishing by hand."""
    if report.kind == "result" or (play.round and play.round.drawn):
        return False
    is_first_card = report.kind != "face" and _slot(play, report) == 0
    return is_first_card or not play.carry.intake.shoe_in_round


def _came_before_bets(play: Play, report: PlayReport) -> bool:
    """Whether the round's first report shows that a card which someone may have seen was out during the betting."""
    unseen_cards = 1 if play.carry.intake.overdrawn in ("unseen", "used_again") else 0
    if report.kind == "used_again":
        return not unseen_cards
    betting_is_open = play.round is None
    return betting_is_open and (report.kind == "face" or _slot(play, report) > unseen_cards)


def _begin_round(play: Play) -> ShoeRound:
    """The shoe's first card closes the betting. With no bet, the round is still followed, for the scoreboard."""
    play.carry.shoe.end_burn()
    play.carry.intake.forget_unread_cards()  # the shoe says where each card goes
    play.shoe_round = ShoeRound(play.round or play.start_round())
    return play.shoe_round


def _lay(play: Play, shoe_round: ShoeRound, slot: int) -> None:
    intake = play.carry.intake
    intake.shoe_in_round = True
    counted_already = 0
    if intake.overdrawn and not shoe_round.laid.slots:
        intake.overdrawn = ""
        counted_already = 1
    _count_drawn(play, shoe_round.laid.lay(slot) - counted_already)


def _turn(play: Play, shoe_round: ShoeRound, slot: int, card: Card) -> None:
    laid = shoe_round.laid.slots[slot]
    if laid.card is None and not play.carry.shoe.holds(card):
        shoe_round.has_impossible_face = True
        return
    shoe_round.shoe_faces[slot] = card
    if laid.card is None:
        play.carry.shoe.identify(card)
        shoe_round.laid.turn(laid, card)


def _count_drawn(play: Play, cards: int) -> None:
    play.carry.intake.draws += cards
    play.carry.shoe.drawn += cards


def _slot(play: Play, report: PlayReport) -> int:
    return slot_of(play.game, report.place, report.index)


def card_to_enter(play: Play) -> Deal | None:
    """The card that `enter_card` would name."""
    shoe_round = play.open_shoe_round
    if shoe_round and (laid := shoe_round.laid.first_face_down):
        return laid.step
    step = play.round.step if play.round else None
    return step if isinstance(step, Deal) else None
