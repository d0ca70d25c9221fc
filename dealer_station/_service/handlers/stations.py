"""Handing the lead over to the standby."""

from dealer_station._service.leadership import HAND_OVER_SECONDS
from protocol import requests
from table_games import Reason, Refused

from .kinds import OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()


@handlers.command(requests.HandOver, OPERATOR, SUPERVISOR)
def hand_over(context: Context, request: requests.HandOver) -> Decision:
    leadership = context.leadership
    if leadership.warning:
        raise Refused(Reason.NOT_NOW, leadership.warning)

    def begin() -> None:
        leadership.hand_over_by = context.now + HAND_OVER_SECONDS

    return Decision(f"Station {leadership.name} is to hand over the lead", then=begin)
