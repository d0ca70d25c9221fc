"""The one line that always says what is happening."""

from typing import NamedTuple

from protocol.requests import Decide
from table_games import Reason, show_money
from table_games.events import Peeked
from table_games.names import action_title

from ..bet_slip import BetSlip
from ..session import SeatSession

_QUESTIONS = {
    "insurance": "The dealer shows an ace. Insurance?",
    "roof": "Raise the Roof: raise or check?",
    "war": "A tie. Go to war?",
    "set": "Touch the two cards for your low hand",
}


class Line(NamedTuple):
    text: str
    detail: str = ""
    tone: str = "plain"


def status_line(session: SeatSession, slip: BetSlip) -> Line:
    status = session.status
    if not session.in_step or not status:
        stands = "Your bet stands, and autoplay decides for you." if session.bets else ""
        silence = "Connection lost. Reconnecting…" if status else "Connecting to the table…"
        return Line(session.trouble or silence, stands, "alert")
    if status.phase == "closed":
        return Line("This table is closed", "Your credit is safe. Cash out from the menu.")
    if status.hold:
        return Line(status.hold, tone="alert")
    if status.paused:
        return Line("The table is paused", "Your bet stands." if session.bets else "", "alert")
    if status.phase in ("shuffle", "burn"):
        return Line("The dealer is shuffling a new shoe" if status.phase == "shuffle" else "The dealer is burning")
    line = _betting(session, slip) if status.phase == "betting" else _in_round(session, status.phase)
    return line._replace(detail=f"A supervisor corrected a card. {line.detail}") if session.corrected else line


def _betting(session: SeatSession, slip: BetSlip) -> Line:
    if why_not := session.why_no_bets():
        return Line(why_not, tone="alert")
    accepted = show_money(session.game.cost(session.bets)) if session.game and session.bets else ""
    if slip.problem:
        return Line(slip.problem, f"Your bet of {accepted} stands." if accepted else "No bet is placed.", "alert")
    if slip.sending:
        return Line("Place your bets", "Sending…", "turn")
    if accepted:
        return Line("Place your bets", f"{accepted} accepted", "turn")
    if session.last_round and session.last_round.void:
        return Line("The last round was void", "Every stake has been returned. Place your bets.", "turn")
    if not session.credit_cents:
        return Line("Ask the dealer to buy in")
    last = "Last hand of the shoe. " if session.status and session.status.last_hand else ""
    last = "Last round before the table closes. " if session.status and session.status.closing else last
    return Line("Place your bets", f"{last}Choose a chip, then touch a spot.", "turn")


def _in_round(session: SeatSession, phase: str) -> Line:
    seat = session.seat
    if not seat or not seat.bets:
        return Line("A round is in play", "You can bet on the next one.")
    if sent := next((body for body in session.unanswered if isinstance(body, Decide)), None):
        return Line(action_title(sent.action.partition(":")[0]), "Sending…")
    if seat.prompt:
        text = session.refusal.message if session.refusal and session.refusal.reason != Reason.LATE else ""
        text = text or _QUESTIONS.get(seat.prompt, "Your turn")
        return Line(text, f"If time runs out: {action_title(seat.autoplay()).lower()}", "turn")
    if phase == "result":
        net = seat.net_cents
        if net:
            return Line(f"You {'win' if net > 0 else 'lose'} {show_money(abs(net))}", tone="win" if net > 0 else "loss")
        return Line("You break even")
    if session.refusal:
        return Line(session.refusal.message, "Autoplay decided for you.", "alert")
    if phase == "deciding":
        return Line("Waiting for the other players")
    return Line("The dealer is dealing", "No dealer blackjack." if Peeked(False) in seat.felt.events[-3:] else "")
