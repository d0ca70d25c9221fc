"""The one line that always says what is happening."""

from typing import NamedTuple

from _livebank.money import show_money
from _livebank.wording import say
from protocol.replies import Status
from protocol.requests import Decide
from table_games import Reason
from table_games._engine import Peeked
from table_games._games import action_title
from terminal_client._session.bet_slip import BetSlip
from terminal_client._session.seat_session import SeatSession

from .felts import felt_of

_QUESTIONS = {
    "insurance": say("The dealer shows an ace. Insurance?"),
    "roof": say("Raise the Roof: raise or check?"),
    "war": say("A tie. Go to war?"),
    "set": say("Touch the two cards for your low hand"),
}


class Line(NamedTuple):
    text: str
    detail: str = ""
    tone: str = "plain"


def status_line(session: SeatSession, slip: BetSlip) -> Line:
    status = session.status
    if not session.in_step or not status:
        silence = say("Connection lost. Reconnecting…") if status else say("Connecting to the table…")
        return Line(say(session.trouble) if session.trouble else silence, _what_stands(session), "alert")
    if status.phase == "closed":
        return Line(say("This table is closed"), say("Your credit is safe. Cash out from the menu."))
    if status.hold:
        return Line(say(status.hold), tone="alert")
    if status.paused:
        return Line(say("The table is paused"), say("Your bet stands.") if session.bets else "", "alert")
    if status.phase == "shuffle":
        return Line(say("The dealer is shuffling a new shoe"))
    if status.phase == "burn":
        return Line(say("The dealer is burning"), _cards_to_burn(session))
    if not session.account:
        return _for_onlookers(session, status)
    line = _betting(session, slip) if status.phase == "betting" else _in_round(session, status.phase)
    return line._replace(detail=f"{say('A supervisor corrected a card.')} {line.detail}") if session.corrected else line


def _what_stands(session: SeatSession) -> str:
    if not (session.bets and session.game):
        return ""
    if felt_of(session.game).two_sides:
        return say("Your bet stands.")
    return say("Your bet stands, and autoplay decides for you.")


def _cards_to_burn(session: SeatSession) -> str:
    """Where the card that is shown after a shuffle says how many are burnt."""
    shown = session.status.shown_card if session.status else None
    count = session.game.ritual.burn_after_shown if session.game else None
    return say("Cards to burn after the one shown: {n}", n=count(shown)) if shown and count else ""


def _verdict(session: SeatSession) -> str:
    """Who won, once the round has its result, in a game that has one winner for the whole table."""
    if session.game and session.seat and session.status and session.status.phase == "result":
        return felt_of(session.game).verdict(session.seat.felt)
    return ""


def _betting(session: SeatSession, slip: BetSlip) -> Line:
    if why_not := session.why_no_bets():
        due = session.account.hand_pay_cents if session.account else 0
        return Line(why_not, show_money(due) if due else "", "alert")
    accepted = show_money(session.game.cost(session.bets)) if session.game and session.bets else ""
    if slip.problem:
        return Line(
            slip.problem,
            say("Your bet of {amount} stands.", amount=accepted) if accepted else say("No bet is placed."),
            "alert",
        )
    if slip.sending:
        return Line(say("Place your bets"), say("Sending…"), "turn")
    if accepted:
        return Line(say("Place your bets"), say("{amount} accepted", amount=accepted), "turn")
    if session.account and (adjusted := session.account.adjusted_cents):
        text = say("A supervisor adjusted your credit by {amount}", amount=show_money(adjusted, signed=True))
        return Line(text, say("Place your bets"), "turn")
    if session.last_round and session.last_round.void:
        return Line(say("The last round was void"), say("Every stake has been returned. Place your bets."), "turn")
    if not session.credit_cents:
        return Line(say("Ask the dealer to buy in"))
    last = say("Last hand of the shoe.") if session.status and session.status.last_hand else ""
    last = say("Last round before the table closes.") if session.status and session.status.closing else last
    return Line(say("Place your bets"), last or say("Choose a chip, then touch a spot."), "turn")


def _in_round(session: SeatSession, phase: str) -> Line:
    seat = session.seat
    if not seat or not seat.bets:
        return Line(_verdict(session) or say("A round is in play"), say("You can bet on the next one."))
    if sent := next((body for body in session.unanswered if isinstance(body, Decide)), None):
        return Line(action_title(sent.action.partition(":")[0]), say("Sending…"))
    if seat.prompt:
        text = say(session.refusal.message) if session.refusal and session.refusal.reason != Reason.LATE else ""
        text = text or (say(_QUESTIONS[seat.prompt]) if seat.prompt in _QUESTIONS else say("Your turn"))
        return Line(text, say("If time runs out: {action}", action=action_title(seat.autoplay()).lower()), "turn")
    if phase == "result":
        net = seat.net_cents
        if net > 0:
            return Line(say("You win {amount}", amount=show_money(net)), _verdict(session), "win")
        if net < 0:
            return Line(say("You lose {amount}", amount=show_money(-net)), _verdict(session), "loss")
        return Line(say("You break even"), _verdict(session))
    if session.refusal:
        return Line(say(session.refusal.message), say("Autoplay decided for you."), "alert")
    if phase == "deciding":
        return Line(say("Waiting for the other players"))
    return Line(
        say("The dealer is dealing"), say("No dealer blackjack.") if Peeked(False) in seat.felt.events[-3:] else ""
    )


def _for_onlookers(session: SeatSession, status: Status) -> Line:
    phase = status.phase
    if phase == "betting":
        roads_will_end = status.last_hand and session.game and felt_of(session.game).roads
        return Line(say("Place your bets"), say("Last hand of the shoe.") if roads_will_end else "", "turn")
    if verdict := _verdict(session):
        return Line(verdict)
    return Line(
        {"deciding": say("The players are deciding"), "result": say("The round is over")}.get(
            phase, say("The dealer is dealing")
        )
    )
