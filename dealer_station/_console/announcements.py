"""What the dealer says aloud."""

from collections.abc import Sequence

from _livebank.cards import rank_of
from protocol.replies import ConsoleView
from table_games import Asked, ShownHand
from table_games._engine import rank_name


def words_to_announce(view: ConsoleView, rows: Sequence[Sequence[ShownHand]], call: str = "") -> str:
    """`call` is the game's own wording for the cards so far, if it has one."""
    words = _words(view, [hand for row in rows for hand in row if hand.name], call)
    return f"Say: “{words}”" if words else ""


def _words(view: ConsoleView, named: Sequence[ShownHand], call: str) -> str:
    status = view.status
    if view.fault or status.paused:
        return "One moment, please. Your bets stand."
    if status.phase == "betting":
        last = "Last round. " if status.closing else "Last hand of the shoe. " if status.last_hand else ""
        return f"{last}Place your bets, please."
    if status.phase == "dealing" and not view.events:
        return "No more bets."
    if call:
        return call
    if status.phase == "deciding":
        return "Insurance is open." if view.events[-1] == Asked("insurance") else "Make your decisions, please."
    if status.phase == "result":
        # Seats have made different hands of the player's cards, so it is the dealer's that is called.
        dealers = [hand for hand in named if hand.place.startswith("dealer")]
        names = "; ".join(hand.name.lower() for hand in dealers or named)
        return f"Dealer has {names}." if dealers else f"{names.capitalize()}."
    if status.shown_card:
        return f"New shoe. The card shown is the {rank_name(rank_of(status.shown_card))}."
    return "New shoe." if status.phase in ("shuffle", "burn") else ""
