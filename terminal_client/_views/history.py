"""The player's last rounds: each with its cards, and the reason for each result."""

from _livebank.errors import InvariantError
from _livebank.wording import say, sentence
from protocol.replies import PastRound, Rounds
from table_games import Refused, SettingsError
from table_games._games import build_game, explain

from .menu_keys import Page, Section, make_page
from .overlay import OverlayView
from .rows import RowView, wager_title
from .small_hands import HandView, hand_view
from .tone import net_text, net_tone, round_text


def history_page(answer: Rounds, four_colours: bool) -> Page:
    """A section for each round."""
    sections = [_section(past, four_colours) for past in answer.rounds]
    text = "" if sections else say("You have not played a round yet.")
    return make_page(OverlayView(say("My last rounds"), text, "history"), sections=sections)


def _section(past: PastRound, four_colours: bool) -> Section:
    rows = tuple(
        RowView(
            key=f"{past.table} {past.round} {number}",
            title=wager_title(result),
            value=net_text(result.net_cents),
            detail=sentence(explain(result)),
            tone=net_tone(result.net_cents),
        )
        for number, result in enumerate(past.explained_results())
    )
    return Section(
        title=say("Table {table}, round {n}", table=past.table, n=past.round),
        rows=rows,
        hands=_hands(past, four_colours),
        value=round_text(past.results),
        tone=net_tone(sum(result.net_cents for result in past.results)),
        detail=say(past.spec.title) if past.spec else "",
    )


def _hands(past: PastRound, four_colours: bool) -> tuple[HandView, ...]:
    """A past round's hands. There are none from an earlier station, or for a game that this version cannot play."""
    if not past.spec:
        return ()
    try:
        seat = build_game(past.spec).replay(past.bets, past.events, past.actions)
    except (SettingsError, ValueError, Refused, InvariantError):
        return ()
    return tuple(hand_view(str(at), hand, four_colours) for at, hand in enumerate(seat.hands()) if hand.cards)
