"""The tabs of a seat that plays at several tables."""

from math import ceil
from typing import NamedTuple

from _livebank.wording import amount, joined, say
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession

from .meters import staked_cents
from .short_title import short_title
from .tone import Tone, net_tone, round_text


class TabView(NamedTuple):
    """The button that brings a table to the front. Its key is the table's id."""

    key: str
    game: str
    name: str  # with the stake
    detail: str  # what the table is doing, or the seat's result
    tone: Tone
    urgent: bool  # the player has a decision to make there
    front: bool


class SummonsView(NamedTuple):
    """Says that the player has a decision at the table `table`, which is not in front. It is hidden without one."""

    table: str = ""
    text: str = ""
    seconds: int = 0
    invitation: str = say("Touch here to go there")
    takes_status_line: bool = False  # it leaves the line to a decision at the table in front


def summons_view(front: Controls, waiting: Controls | None) -> SummonsView:
    """The summons to the table `waiting`."""
    if not waiting:
        return SummonsView()
    session = waiting.session
    return SummonsView(
        table=session.table,
        text=say("{table} is waiting for your decision", table=session.table_name),
        seconds=ceil(session.seconds_left or 0),
        takes_status_line=not front.session.offers(),
    )


def tab_view(controls: Controls, front: bool) -> TabView:
    """One table's tab."""
    session = controls.session
    staked = staked_cents(controls)
    stake = say("Bet {amount}", amount=amount(staked)) if staked else ""
    detail, tone = _state(session)
    return TabView(
        key=session.table,
        game=short_title(session.game.spec.title) if session.game else "",
        name=joined(" · ", [session.table_name or session.table, stake]),
        detail=detail,
        tone=tone,
        urgent=bool(session.offers()),
        front=front,
    )


def _state(session: SeatSession) -> tuple[str, Tone]:
    if session.needs_updating:
        return say("Needs updating"), "alert"
    if session.offers():
        return say("DECIDE: {seconds} s", seconds=ceil(session.seconds_left or 0)), "turn"
    if session.seat and session.seat.live:
        return say("In play"), "plain"
    if session.bets and not session.seat:
        return say("Bet placed"), "plain"
    last = session.last_round
    if not session.seat and last and last.void and last.bets:
        return say("Void"), "plain"
    seat = session.seat or (last.seat if last else None)
    if seat and seat.bets:
        return round_text(seat.results), net_tone(seat.net_cents)
    return (say("Wait"), "plain") if session.why_no_bets() else (say("Bet now"), "turn")
