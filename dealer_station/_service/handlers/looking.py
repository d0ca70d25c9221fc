"""Requests that change nothing: the table as it stands, and the past."""

from collections.abc import Callable
from functools import partial
from typing import cast

from dealer_station._books import history
from dealer_station._books.recall import recall
from dealer_station._books.summary import summary
from dealer_station._service.console_view import console_view
from dealer_station._storage import Archive
from protocol import requests
from protocol.replies import Answer, Staff

from .kinds import OPERATOR, SEAT, Context, Handlers

handlers = Handlers()


@handlers.query(requests.Ping, (*SEAT, "display"))
def ping(context: Context, request: requests.Ping) -> None:
    """It has no answer. Like every reply to a seat, its reply carries the seat's account."""


@handlers.query(requests.Join, (*SEAT, "display"))
def join(context: Context, request: requests.Join) -> Answer:
    return context.table.snapshot(context.sender.seat, context.now)


@handlers.query(requests.Look, OPERATOR)
def look(context: Context, request: requests.Look) -> Answer:
    return console_view(context.state, context.table, context.accounts, context.online(), context.now, context.now_ms)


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
