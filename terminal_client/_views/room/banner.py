"""What the top of the big screen says is happening."""

from typing import Any

from _livebank.wording import say, sentence
from protocol.replies import Status
from table_games import Game
from table_games._engine import Felt, Peeked, WheelLayout
from table_games._games import design_of, why_text
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.status_line import StatusView, why_no_play, why_out_of_step

from .watch import Watch


def banner_view(watch: Watch) -> StatusView:
    """The most pressing thing to say: about the connection, or else the table, or else the round."""
    session = watch.session
    status = session.status
    game = session.game
    if not (session.in_step and status and game):
        return StatusView(why_out_of_step(session), tone="alert")
    if pause := why_no_play(session, game, status):
        return pause._replace(detail="") if status.phase == "closed" else pause  # it has no credit to speak of
    felt = session.seat.felt if session.seat else Felt()
    match status.phase:
        case "betting":
            return StatusView(say("Place your bets"), _about_this_round(watch, game, status), "turn")
        case "deciding":
            return StatusView(say("The players are deciding"), _news(session, game, felt))
        case "result":
            return StatusView(_result(game, felt), _news(session, game, felt), "lit")
    headline = say("The dealer is dealing") if felt.events else say("No more bets")
    return StatusView(headline, _news(session, game, felt))


def _about_this_round(watch: Watch, game: Game[Any], status: Status) -> str:
    if watch.last_round and watch.last_round.void:
        return say("The last round was void")
    if status.closing:
        return say("Last round before the table closes.")
    return say("Last hand of the shoe.") if status.last_hand and design_of(game).scoreboard else ""


def _news(session: SeatSession, game: Game[Any], felt: Felt) -> str:
    if session.corrected:
        return say("A supervisor corrected a card.")
    return design_of(game).after_peek if Peeked(False) in felt.events[-2:] else ""


def _result(game: Game[Any], felt: Felt) -> str:
    design = design_of(game)
    if headline := design.headline or design.verdict:
        return headline(felt)
    if isinstance(design.layout, WheelLayout):
        return say("The winning number is {n}", n=game.outcome(felt))
    return sentence(why_text(game.outcome_why(felt)))
