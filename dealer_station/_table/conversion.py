"""Copies values between the working classes and the stored types of `_record`, field by field.

A field that either side lacks is left out or takes its default, so a test checks that each pair has the same fields.
"""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

import table_games
from dealer_station._record import carry as stored_carry
from dealer_station._record import inputs, outcomes
from dealer_station._record import setup as stored_setup
from dealer_station._record.v1_lines import why_from_line
from protocol import replies
from shoe_reader import PlayReport, ShoeEvent
from table_games._engine import Why

from .carry import Carry
from .setup import Setup

STORED_TYPES: dict[type, type] = {
    Setup: stored_setup.Setup,
    Carry: stored_carry.Carry,
    ShoeEvent: inputs.ShoeEvent,
    PlayReport: inputs.PlayReport,
    table_games.Dealt: outcomes.Dealt,
    table_games.Turned: outcomes.Turned,
    table_games.Peeked: outcomes.Peeked,
    table_games.Asked: outcomes.Asked,
    table_games.Closed: outcomes.Closed,
    table_games.Ended: outcomes.Ended,
    replies.Refusal: outcomes.Refusal,
    replies.Finished: outcomes.Finished,
    replies.Settled: outcomes.Settled,
    replies.Changes: outcomes.Changes,
    replies.Voucher: outcomes.Voucher,
    replies.Paid: outcomes.Paid,
    replies.DrawerCount: outcomes.DrawerCount,
    replies.BoxCount: outcomes.BoxCount,
}
_WORKING_TYPES = {stored: working for working, stored in STORED_TYPES.items()}


def as_stored(value: object) -> Any:
    """The stored form of a working value. `None` stays `None`."""
    return None if value is None else msgspec.convert(value, STORED_TYPES[type(value)], from_attributes=True)


def as_working(value: object) -> Any:
    """The working form of a stored value. `None` stays `None`."""
    if isinstance(value, outcomes.Finished):
        return replies.Finished(value.round, value.void, value.outcome, why_of(value) if value.outcome else None)
    return None if value is None else msgspec.convert(value, _WORKING_TYPES[type(value)], from_attributes=True)


# Results and their reasons are arrays, which msgspec does not convert by the names of their fields.


def stored_result(result: table_games.Result) -> outcomes.Result:
    return outcomes.Result(
        result.wager,
        result.stake_cents,
        result.net_cents,
        result.line,
        result.odds,
        result.hand,
        result.from_meter_cents,
        stored_why(result.why) if result.line else None,
    )


def working_result(result: outcomes.Result) -> table_games.Result:
    """The result as the wire has it, without its reason in parts; `why_of` gives that."""
    return table_games.Result(
        result.wager,
        result.stake_cents,
        result.net_cents,
        result.line,
        result.odds,
        result.hand,
        result.from_meter_cents,
    )


@lru_cache(1024)
def stored_why(why: Why) -> outcomes.Why:
    """The stored form of a reason. Many seats share each one."""
    return outcomes.Why(why.name, tuple(map(stored_why, why.parts)))


def why_of(stored: outcomes.Result | outcomes.Finished) -> Why:
    """The reason for a stored result, or for a round's outcome, in a record of any format."""
    line = stored.line if isinstance(stored, outcomes.Result) else stored.outcome
    return _working_why(stored.why or why_from_line(line))


def _working_why(why: outcomes.Why) -> Why:
    return Why(why.name, tuple(map(_working_why, why.parts)))


def same_outcome(replayed: outcomes.Outcome, stored: outcomes.Outcome) -> bool:
    """Whether a replay has given what was stored. A `why` is only wording, and older records have none."""
    return replayed == stored or _without_whys(replayed) == _without_whys(stored)


def _without_whys(outcome: outcomes.Outcome) -> outcomes.Outcome:
    seats = [replace(seat, results=[replace(result, why=None) for result in seat.results]) for seat in outcome.seats]
    finished = replace(outcome.finished, why=None) if outcome.finished else None
    return replace(outcome, seats=seats, finished=finished)
