"""The station's definition of each request: who may send it, whose authority it needs, and what it does.

A new request is its message in `protocol.requests` and one handler in a module here. The station will not start if
a message has none.
"""

from typing import get_args

from _livebank.errors import InvariantError
from protocol import requests

from . import access, cage, cash, changes, dates, looking, printers, seat, table, upkeep, validators, video, vouchers
from .kinds import Handler


def _one_for_each_request(*modules: dict[type, Handler]) -> dict[type, Handler]:
    defined = [kind for handlers in modules for kind in handlers]
    if wrong := [kind.__name__ for kind in get_args(requests.Body) if defined.count(kind) != 1]:
        raise InvariantError(f"each request needs exactly one handler in {__name__}, unlike {', '.join(wrong)}")
    if unsendable := [kind.__name__ for kind in defined if kind not in get_args(requests.Body)]:
        raise InvariantError(f"{', '.join(unsendable)} has a handler, and is not in protocol.requests.Body")
    return {kind: handler for handlers in modules for kind, handler in handlers.items()}


_MODULES = (access, cage, cash, changes, dates, looking, printers, seat, table, upkeep, validators, video, vouchers)
HANDLERS = _one_for_each_request(*(module.handlers for module in _MODULES))
