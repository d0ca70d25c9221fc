"""The one line that always says what is happening."""

from typing import Any, NamedTuple

from _livebank.wording import amount, changed, joined, say
from protocol.replies import Account, Status
from protocol.requests import Decide
from table_games import Game, Reason, Seat
from table_games._engine import Peeked
from table_games._games import action_title, design_of, family_of
from terminal_client._session.bet_slip import BetSlip
from terminal_client._session.refusals import refusal_text
from terminal_client._session.seat_session import SeatSession

from .tone import Tone

_PLACE_YOUR_BETS = say("Place your bets")
_LAST_HAND = say("Last hand of the shoe.")
_BET_STANDS = say("Your bet stands.")
_DEALING = say("The dealer is dealing")


class StatusView(NamedTuple):
    """A headline, and a smaller line under it."""

    text: str
    detail: str = ""
    tone: Tone = "plain"


NO_CREDIT = StatusView(say("Ask the dealer to buy in"))


def status_line(session: SeatSession, slip: BetSlip) -> StatusView:
    """The most pressing thing to say: about the connection, or else the table, or else the seat's own round."""
    status = session.status
    game = session.game
    if not (session.in_step and status and game):
        return StatusView(why_out_of_step(session), _what_stands(session), "alert")
    if pause := why_no_play(session, game, status):
        return pause
    if not session.account:
        return _for_onlookers(game, status, session.seat)
    if status.phase == "betting":
        line = _betting(session, slip, game) or _before_a_bet(session, status, session.account)
    else:
        line = _in_round(session, game, status)
        if slip.missed_the_round and status.phase != "result" and not session.offers():
            line = StatusView(say("Your last chips were not placed"), _accepted_bet(session, game), "alert")
    if session.corrected:
        return line._replace(detail=joined(" ", [say("A supervisor corrected a card."), line.detail]))
    return line


def why_out_of_step(session: SeatSession) -> str:
    """What a screen says while it is not following its table."""
    silence = say("Connection lost. Reconnecting…") if session.status else say("Connecting to the table…")
    return say(session.trouble) if session.trouble else silence


def why_no_play(session: SeatSession, game: Game[Any], status: Status) -> StatusView | None:
    """What to say if the table is closed, held or paused, or is making its shoe ready; otherwise None."""
    if status.phase == "closed":
        return StatusView(say("This table is closed"), say("Your credit is safe. You can cash out."))
    if status.hold:
        return StatusView(say(status.hold), tone="alert")
    if status.paused:
        return StatusView(say("The table is paused"), _BET_STANDS if session.bets else "", "alert")
    if status.phase == "shuffle":
        return StatusView(say("The dealer is shuffling a new shoe"))
    if status.phase == "burn":
        return StatusView(say("The dealer is burning"), _cards_to_burn(game, status))
    return None


def _what_stands(session: SeatSession) -> str:
    if not (session.bets and session.game):
        return ""
    if family_of(session.game.spec).advice_module is None:  # there is nothing to decide
        return _BET_STANDS
    return say("Your bet stands, and autoplay decides for you.")


def _cards_to_burn(game: Game[Any], status: Status) -> str:
    """How many cards are to be burnt, in a game in which the card that is shown after a shuffle decides that."""
    count = game.ritual.burn_after_shown
    if not (count and status.shown_card):
        return ""
    return say("Cards to burn after the one shown: {n}", n=count(status.shown_card))


def _verdict(game: Game[Any], status: Status, seat: Seat[Any] | None) -> str:
    """Who won, once the round has its result, in a game that has one winner for the whole table."""
    verdict = design_of(game).verdict
    return verdict(seat.felt) if verdict and seat and status.phase == "result" else ""


def _betting(session: SeatSession, slip: BetSlip, game: Game[Any]) -> StatusView | None:
    """Why the player cannot bet, or how their bet stands. None if they can bet and have not tried to."""
    if why_not := session.why_no_bets():
        due_cents = session.account.hand_pay_cents if session.account else 0
        return StatusView(why_not, amount(due_cents) if due_cents else "", "alert")
    if slip.problem:
        return StatusView(slip.problem, _accepted_bet(session, game), "alert")
    if slip.sending:
        return StatusView(_PLACE_YOUR_BETS, say("Sending…"), "turn")
    if session.bets:
        staked_cents = _staked_cents(session, game)
        aside_cents = game.cost(session.bets) - staked_cents
        accepted = say("{amount} accepted", amount=amount(staked_cents))
        aside = say("{amount} set aside", amount=amount(aside_cents)) if aside_cents else ""
        return StatusView(_PLACE_YOUR_BETS, joined("  ·  ", [accepted, aside]), "turn")
    return None


def _staked_cents(session: SeatSession, game: Game[Any]) -> int:
    """The accepted bets as the BET meter counts them, which is without what they set aside."""
    return sum(game.opening_stakes(session.bets).values())


def _accepted_bet(session: SeatSession, game: Game[Any]) -> str:
    if not session.bets:
        return say("No bet is placed.")
    return say("Your bet of {amount} stands.", amount=amount(_staked_cents(session, game)))


def _before_a_bet(session: SeatSession, status: Status, account: Account) -> StatusView:
    if account.adjusted_cents:
        text = say("A supervisor adjusted your credit by {amount}", amount=amount(account.adjusted_cents, signed=True))
        return StatusView(text, _PLACE_YOUR_BETS, "turn")
    if session.last_round and session.last_round.void:
        returned = say("Every stake has been returned. Place your bets.")
        return StatusView(say("The last round was void"), returned, "turn")
    if not account.credit_cents:
        return NO_CREDIT
    if status.closing:
        return StatusView(_PLACE_YOUR_BETS, say("Last round before the table closes."), "turn")
    if status.last_hand:
        return StatusView(_PLACE_YOUR_BETS, _LAST_HAND, "turn")
    return StatusView(_PLACE_YOUR_BETS, say("Choose a chip, then touch a spot."), "turn")


def _in_round(session: SeatSession, game: Game[Any], status: Status) -> StatusView:
    seat = session.seat
    verdict = _verdict(game, status, seat)
    if not seat or not seat.bets:
        return StatusView(verdict or say("A round is in play"), say("You can bet on the next one."))
    if sent := next((body for body in session.unanswered if isinstance(body, Decide)), None):
        return StatusView(action_title(sent.action.partition(":")[0]), say("Sending…"))
    if seat.prompt:
        if session.refusal and session.refusal.reason != Reason.LATE:
            text = refusal_text(session.refusal)
        else:
            text = design_of(game).questions.get(seat.prompt, say("Your turn"))
        autoplay = changed(str.lower, action_title(seat.autoplay()))
        return StatusView(text, say("If time runs out: {action}", action=autoplay), "turn")
    if status.phase == "result":
        return _result(seat.net_cents, verdict)
    if session.refusal:
        return StatusView(refusal_text(session.refusal), say("Autoplay decided for you."), "alert")
    if status.phase == "deciding":
        return StatusView(say("Waiting for the other players"))
    just_peeked = Peeked(False) in seat.felt.events[-3:]
    return StatusView(_DEALING, design_of(game).after_peek if just_peeked else "")


def _result(net_cents: int, verdict: str) -> StatusView:
    if net_cents > 0:
        return StatusView(say("You win {amount}", amount=amount(net_cents)), verdict, "win")
    if net_cents < 0:
        return StatusView(say("You lose {amount}", amount=amount(-net_cents)), verdict, "loss")
    return StatusView(say("You break even"), verdict)


def _for_onlookers(game: Game[Any], status: Status, seat: Seat[Any] | None) -> StatusView:
    match status.phase:
        case "betting":
            scoreboard_will_end = status.last_hand and design_of(game).scoreboard
            return StatusView(_PLACE_YOUR_BETS, _LAST_HAND if scoreboard_will_end else "", "turn")
        case "deciding":
            return StatusView(say("The players are deciding"))
        case "result":
            return StatusView(_verdict(game, status, seat) or say("The round is over"))
    return StatusView(_DEALING)
