"""Requests that change nothing: the table as it stands, and the past."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import cast

from msgspec.structs import replace

from dealer_station._books import history
from dealer_station._books.recall import recall
from dealer_station._books.summary import summary
from dealer_station._record.accounts import AccountKind
from dealer_station._service.console_view import console_view
from dealer_station._service.seat_lists import CAGE
from dealer_station._storage import Archive
from protocol import requests
from protocol.replies import Answer, CageView, Staff

from .kinds import OPERATOR, SEAT, Context, Handlers

handlers = Handlers()

_DAYS_LOOKED_BACK = 7


@handlers.query(requests.Ping, (*SEAT, *OPERATOR, "display", "pairing"))
def ping(context: Context, request: requests.Ping) -> None:
    """It has no answer. Like every reply to a seat, its reply carries the seat's account."""


@handlers.query(requests.Join, (*SEAT, "display"))
def join(context: Context, request: requests.Join) -> Answer:
    return context.table.snapshot(context.sender.seat, context.now)


@handlers.query(requests.Look, OPERATOR)
def look(context: Context, request: requests.Look) -> Answer:
    seats = context.seat_lists.listed(context.table.id, context.online(), request.since)
    view = console_view(context.state, context.table, seats, context.now, context.now_ms)
    return replace(view, stations=context.leadership.for_console())


@handlers.query(requests.LookAtCage, OPERATOR)
def look_at_cage(context: Context, request: requests.LookAtCage) -> Answer:
    state = context.state
    seats = context.seat_lists.listed(CAGE, context.online(), request.since)
    tips = (account for account in state.ledger.balances if account.kind is AccountKind.TIPS)
    return CageView(
        seats=seats.rows,
        seats_version=seats.version,
        only_changed_seats=seats.is_partial,
        currency=context.voice.currency,
        now_ms=max(context.now_ms, state.latest_ms),
        needs_drawers=context.cage.drawers,
        open_drawers=sorted(state.cage.open_drawers),
        tips={account.dealer: state.ledger.balance(account) for account in sorted(tips)},
        second_above=context.cage.second_person_above(),
        days_to_close=_days_to_close(context),
        stations=context.leadership.for_console(),
    )


def _days_to_close(context: Context) -> list[str]:
    today = context.day.date_at(context.now_ms)
    first = context.journal.store.entry(1)
    first_day = context.day.date_at(first.at_ms) if first else today
    days = (today - timedelta(days=ago) for ago in range(_DAYS_LOOKED_BACK, 0, -1))
    return [str(day) for day in days if day >= first_day and str(day) not in context.state.cage.closed_days]


@handlers.query(requests.Roster, OPERATOR)
def roster(context: Context, request: requests.Roster) -> Answer:
    return Staff([(member.name, cast(requests.StaffRole, member.role)) for member in context.state.staff.members()])


@handlers.query(requests.Identify, OPERATOR)
def identify(context: Context, request: requests.Identify) -> None:
    context.state.keys.require_terminal(request.seat)
    context.table.announce(context.now, identify_seat=request.seat)


@handlers.research(requests.History, SEAT)
def last_rounds(context: Context, request: requests.History) -> Callable[[Archive], Answer]:
    seat = context.sender.seat
    since_seq = context.state.sittings[seat].since_seq
    return partial(history.last_rounds, seat=seat, since_seq=since_seq, now_seq=context.state.seq)


@handlers.research(requests.Recall, OPERATOR)
def recall_round(context: Context, request: requests.Recall) -> Callable[[Archive], Answer]:
    return partial(recall, table_id=context.table.id, request=request, now_ms=context.now_ms)


@handlers.research(requests.Chart, OPERATOR)
def chart(context: Context, request: requests.Chart) -> Callable[[Archive], Answer]:
    return partial(history.takings, table_id=context.table.id, day=context.table.state.setup.day, now_ms=context.now_ms)


@handlers.research(requests.Summarise, OPERATOR)
def summarise(context: Context, request: requests.Summarise) -> Callable[[Archive], Answer]:
    context.past()  # the close that it follows may be in this very batch
    return partial(summary, table_id=context.table.id, day=context.table.state.setup.day, now_ms=context.now_ms)
