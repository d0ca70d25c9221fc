"""What the dealer says aloud."""

from typing import Any

from _livebank.cards import rank_of
from protocol.replies import ConsoleView
from table_games import Asked, Game, Seat
from table_games._engine import rank_name


def words_to_announce(view: ConsoleView, onlooker: Seat[Any] | None = None) -> str:
    """The line to say now, or nothing. `onlooker` is a seat with no bets that has followed the round."""
    words = _words(view, onlooker)
    return f"Say: “{words}”" if words else ""


def _words(view: ConsoleView, onlooker: Seat[Any] | None) -> str:
    status = view.status
    if view.fault or status.paused:
        return "One moment, please. Your bets stand."
    if status.phase == "betting":
        last = "Last round. " if status.closing else "Last hand of the shoe. " if status.last_hand else ""
        return f"{last}Place your bets, please."
    if status.phase == "dealing" and not view.events:
        return "No more bets."
    if onlooker and (call := _games_call(status.phase, onlooker)):
        return call
    if status.shown_card:
        return f"New shoe. The card shown is the {rank_name(rank_of(status.shown_card))}."
    return "New shoe." if status.phase in ("shuffle", "burn") else ""


def _games_call(phase: str, onlooker: Seat[Any]) -> str:
    game: Game[Any] = onlooker.game
    felt = onlooker.felt
    if call := game.announcement(felt):
        return call
    if phase == "deciding":
        asked = next(event for event in reversed(felt.events) if isinstance(event, Asked))
        return game.prompt_call(asked.prompt)
    return game.result_call(felt) if phase == "result" else ""
