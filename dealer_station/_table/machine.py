"""A table's one entrance: an input goes in, and its outcome comes out."""

from _livebank.errors import InvariantError
from dealer_station._records import Heard, Input, Outcome, Started, TimeUp
from protocol import requests
from protocol.replies import Refusal, Status
from shoe_reader import ShoeEvent
from table_games import Reason, Refused

from . import faults, following
from .instructions import PLAYERS_NOTICE
from .play import Play


def apply(play: Play, entry: Input) -> Outcome:
    play.outcome = Outcome()
    body = entry.body
    try:
        if type(body) is requests.PlaceBets:
            play.place_bets(entry.seat, body, entry.credit_cents)
        else:
            _dispatch(play, entry)
    except Refused as refused:
        return Outcome(refusal=Refusal(refused.reason, refused.message))
    if type(body) is not requests.PlaceBets or not play.bets:  # a bet that joins others moves nothing
        if not play.outcome.finished:  # the next round's cards cannot share an outcome with this round's end
            following.catch_up(play)
        play.run_on()
    play.collect()
    return play.outcome


def _dispatch(play: Play, entry: Input) -> None:
    carry = play.carry
    match body := entry.body:
        case requests.Decide():
            play.decide(entry.seat, body, entry.credit_cents)
        case Heard() if body.play:
            carry.intake.mark = body.shoe.mark
            following.hear(play, body.play)
        case Heard():
            faults.hear(play, body.shoe, entry.salt)
        case TimeUp() if following.seconds_to_wait(play) is not None:
            following.time_up(play)
        case TimeUp():
            play.outcome.offered = {seat: play.offered(seat, cents) for seat, cents in body.silent.items()}
            play.close_window()
        case Started():
            _start(play, body)
        case requests.CloseBetting():
            play.require(body.round, "betting", "Betting is not open")
            _close_early(play)
        case requests.ConfirmResult():
            play.require(body.round, "result", "There is no result to confirm")
            _close_early(play)
        case requests.Pause() | requests.Resume():
            carry.paused = isinstance(body, requests.Pause)
        case requests.SignIn():
            carry.dealer = entry.staff
        case requests.SignOut():
            if not carry.closed:
                raise Refused(Reason.NOT_NOW, "Close the table first, or hand it over to another dealer")
            carry.dealer = ""
        case requests.Override():
            _override(play, body)
        case requests.Open():
            if barred := play.why_barred(play.next_setup):
                raise Refused(Reason.NOT_NOW, barred)
            if carry.closed:
                play.gather_cards(loaded=play.setup.shuffle != "cut-card")
            carry.closed = carry.closing = False
        case requests.Close():
            carry.closing = True
        case requests.NewShoe():
            if play.round or carry.closed:
                raise Refused(Reason.NOT_NOW, "Open the table first" if carry.closed else "Finish this round first")
            play.gather_cards(loaded=True)
        case requests.CutCard():
            if play.setup.shuffle != "cut-card" or carry.shoe.needs_shuffle:
                raise Refused(Reason.NOT_NOW, "No shoe with a cut card is in play")
            carry.shoe.reach_cut_card(play.game.ritual)
        case requests.ShoeEmpty():
            if play.phase != "dealing" or play.shoe_round:
                raise Refused(Reason.NOT_NOW, "No card is wanted; start a new shoe between rounds")
            carry.intake.reported_empty = True
        case requests.NotRead():
            if not play.card_wanted or play.fault or body.draws != carry.intake.draws:
                raise Refused(Reason.LATE, "The station is not waiting for that card")
            if play.open_shoe_round:
                following.stall(play, "The dealer has reported a card unread.")
            else:
                faults.hear(play, ShoeEvent("unread"), entry.salt)
        case requests.Remedy():
            faults.remedy(play, body, entry)
        case requests.Correct():
            faults.correct(play, body, entry)
        case requests.Void():
            _void(play, body)
        case _:
            raise InvariantError(f"{type(body).__name__} is no input for a table")


def _start(play: Play, started: Started) -> None:
    """A round with money on it keeps the setup that it began with."""
    play.next_setup = started.setup
    if not started.reloaded:
        play.carry.intake.reader_up = False
        faults.doubt_in_mid_round(play, "The station has restarted.")
    if not play.carry.round:
        play.open_round()


def _override(play: Play, request: requests.Override) -> None:
    if not request.reason.strip():
        raise Refused(Reason.MALFORMED, "An override needs a reason")
    if not play.why_barred(play.next_setup):
        raise Refused(Reason.NOT_NOW, "There is nothing to override")
    if request.rules != play.next_rules:
        raise Refused(Reason.LATE, "The table file has changed again; look at its warning first")
    play.carry.overridden = request.rules


def _close_early(play: Play) -> None:
    if play.fault or play.carry.paused:
        raise Refused(Reason.NOT_NOW, "The table is held" if play.fault else "The table is paused")
    play.close_window()


def _void(play: Play, request: requests.Void) -> None:
    if not request.reason.strip():
        raise Refused(Reason.MALFORMED, "A void needs a reason")
    if request.round != play.carry.round:
        raise Refused(Reason.LATE, "That round is over; make an adjustment instead")
    play.void()


def status_of(play: Play) -> Status:
    carry, fault = play.carry, play.fault
    return Status(
        round=carry.round,
        phase=play.phase,
        rules=play.rules,
        draws=carry.intake.draws,
        prompt=play.prompt,
        window_ms=round(play.window_seconds * 1000),
        hold=str(PLAYERS_NOTICE[fault]) if fault else "",
        dealer=carry.dealer,
        paused=carry.paused,
        closing=carry.closing,
        last_hand=carry.shoe.last_hand and play.setup.shuffle == "cut-card",
        meter_cents=play.meter_cents,
        shown_card=carry.shoe.shown if play.phase == "burn" else None,
    )
