"""Handing the lead over to the standby, and letting go of a month that is in an archive."""

from functools import partial

from dealer_station._service.leadership import HAND_OVER_SECONDS
from dealer_station._service.packer import ArchiveOrder
from protocol import requests
from table_games import Reason, Refused

from .kinds import ADMISSION, OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()


@handlers.command(requests.HandOver, OPERATOR, SUPERVISOR)
def hand_over(context: Context, request: requests.HandOver) -> Decision:
    leadership = context.leadership
    if leadership.warning:
        raise Refused(Reason.NOT_NOW, leadership.warning)

    def begin() -> None:
        leadership.hand_over_by = context.now + HAND_OVER_SECONDS

    return Decision(f"Station {leadership.name} is to hand over the lead", then=begin)


@handlers.command(requests.Archived, ("owner",), ADMISSION, is_of_no_table=True)
def archived(context: Context, request: requests.Archived) -> Decision:
    order = ArchiveOrder(request.after, request.last, request.place)
    return Decision(f"The play of {request.month} goes to {request.place}", then=partial(context.packer.archive, order))
