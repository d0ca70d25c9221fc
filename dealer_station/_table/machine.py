"""A table's one entrance: an input goes in, and its outcome comes out.

A round goes through these phases, and a fault can hold it in any of them:

    closed -> shuffle -> burn -> betting -> dealing <-> deciding
                 ^                  ^          |
                 +------------------+------ result
"""

from _livebank.errors import InvariantError
from dealer_station._record import inputs
from dealer_station._record.inputs import Input
from dealer_station._record.outcomes import Outcome, Refusal
from protocol.replies import Phase
from table_games import Reason, Refused

from . import corrections, faults, following, rounds
from .conversion import as_working
from .state import TableState


def take_input(table: TableState, given: Input) -> Outcome:
    """Change the table by one input, and return what that led to. A refusal changes nothing."""
    table.outcome = Outcome()
    try:
        _dispatch(table, given)
    except Refused as refused:
        return Outcome(refusal=Refusal(refused.reason, table.voice.render(refused.phrase)))
    if not table.outcome.finished:  # the next round's cards cannot share an outcome with this round's end
        following.catch_up(table)
    rounds.run_on(table)
    table.gather_outcome()
    return table.outcome


def allowed_commands(table: TableState) -> list[str]:
    """The tags of the dealer's commands that the table would take now."""
    carry = table.carry
    commands: list[inputs.TableInput] = [
        inputs.SignIn(),
        inputs.SignOut(),
        inputs.Open(),
        inputs.Close(),
        inputs.Pause(),
        inputs.Resume(),
        inputs.CloseBetting(carry.round),
        inputs.ConfirmResult(carry.round),
        inputs.NewShoe(),
        inputs.CutCard(),
        inputs.ShoeEmpty(),
        inputs.NotRead(carry.intake.draws),
    ]
    return [inputs.tag_of(command) for command in commands if _is_allowed(table, command)]


def _is_allowed(table: TableState, command: inputs.TableInput) -> bool:
    try:
        _check(table, command)
    except Refused:
        return False
    return True


def _check(table: TableState, command: inputs.Body) -> None:
    """Raise `Refused` if this is no time for one of the dealer's commands."""
    carry = table.carry
    match command:
        case inputs.CloseBetting():
            _require_window(table, command.round, "betting", "Betting is not open")
            rounds.require_bets(table)
        case inputs.ConfirmResult():
            _require_window(table, command.round, "result", "There is no result to confirm")
        case inputs.SignOut() if not carry.closed:
            raise Refused(Reason.NOT_NOW, "Close the table first, or hand it over to another dealer")
        case inputs.Open() if barred := table.why_barred(table.next_setup):
            raise Refused(Reason.NOT_NOW, barred)
        case inputs.NewShoe() if table.round or carry.closed:
            raise Refused(Reason.NOT_NOW, "Open the table first" if carry.closed else "Finish this round first")
        case inputs.CutCard() if table.setup.shuffle != "cut-card" or carry.shoe.needs_shuffle:
            raise Refused(Reason.NOT_NOW, "No shoe with a cut card is in play")
        case inputs.ShoeEmpty() if table.phase != "dealing" or table.shoe_round:
            raise Refused(Reason.NOT_NOW, "No card is wanted; start a new shoe between rounds")
        case inputs.NotRead() if not table.card_wanted or table.fault or command.draws != carry.intake.draws:
            raise Refused(Reason.LATE, "The station is not waiting for that card")


def _require_window(table: TableState, round_: int, phase: Phase, otherwise: str) -> None:
    if round_ != table.carry.round or table.phase != phase:
        raise Refused(Reason.LATE, otherwise)
    if table.fault or table.carry.paused:
        raise Refused(Reason.NOT_NOW, "The table is held" if table.fault else "The table is paused")


def _dispatch(table: TableState, given: Input) -> None:
    carry = table.carry
    match body := given.body:
        case inputs.PlaceBets():
            rounds.place_bets(table, given.seat, body, given.credit_cents)
        case inputs.Decide():
            rounds.take_decision(table, given.seat, body, given.credit_cents)
        case inputs.Heard():
            carry.intake.mark = body.shoe.mark or carry.intake.mark
            if not following.hear(table, body):
                faults.hear(table, body.shoe, given.salt)
        case inputs.TimeUp() if following.seconds_to_wait(table) is not None:
            following.time_up(table)
        case inputs.TimeUp():
            table.outcome.offered = {seat: rounds.offered(table, seat, cents) for seat, cents in body.silent.items()}
            rounds.close_window(table)
        case inputs.Started():
            _start(table, body)
        case inputs.DealerGone():
            carry.dealer = ""
            carry.closing = True
        case inputs.Override():
            _override(table, body)
        case inputs.Remedy():
            faults.remedy(table, body, given)
        case inputs.Correct():
            corrections.correct(table, body, given.salt)
        case inputs.Void():
            _void(table, body)
        case _:
            _check(table, body)
            _do_for_dealer(table, given)


def _do_for_dealer(table: TableState, given: Input) -> None:
    carry = table.carry
    match given.body:
        case inputs.CloseBetting() | inputs.ConfirmResult():
            rounds.close_window(table)
        case inputs.Pause():
            carry.paused = True
        case inputs.Resume():
            carry.paused = False
        case inputs.SignIn():
            carry.dealer = given.staff
        case inputs.SignOut():
            carry.dealer = ""
        case inputs.Open():
            if carry.closed:
                rounds.gather_cards(table, loaded=table.setup.shuffle != "cut-card")
            carry.closed = False
            carry.closing = False
        case inputs.Close():
            carry.closing = True
        case inputs.NewShoe():
            rounds.gather_cards(table, loaded=True)
        case inputs.CutCard():
            carry.shoe.reach_cut_card(table.game.ritual)
        case inputs.ShoeEmpty():
            carry.intake.reported_empty = True
        case inputs.NotRead() if table.open_shoe_round:
            following.stall(table, "The dealer has reported a card unread.")
        case inputs.NotRead():
            faults.hear(table, inputs.ShoeEvent("unread"), given.salt)
        case _:
            raise InvariantError(f"{inputs.tag_of(given.body)} is no input for a table")


def _start(table: TableState, started: inputs.Started) -> None:
    """A round with money on it keeps the setup that it began with."""
    table.next_setup = as_working(started.setup)
    if not started.reloaded:
        table.carry.intake.reader_up = False
        following.note_silence(table)
        faults.doubt_in_mid_round(table, "The station has restarted.")
    if not table.carry.round:
        rounds.open_round(table)


def _override(table: TableState, request: inputs.Override) -> None:
    if not request.reason.strip():
        raise Refused(Reason.MALFORMED, "An override needs a reason")
    if not table.why_barred(table.next_setup):
        raise Refused(Reason.NOT_NOW, "There is nothing to override")
    if request.rules != table.next_rules:
        raise Refused(Reason.LATE, "The table file has changed again; look at its warning first")
    table.carry.overridden = request.rules


def _void(table: TableState, request: inputs.Void) -> None:
    if not request.reason.strip():
        raise Refused(Reason.MALFORMED, "A void needs a reason")
    if request.round != table.carry.round:
        raise Refused(Reason.LATE, "That round is over; make an adjustment instead")
    rounds.void(table)
