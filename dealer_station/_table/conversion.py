"""Copies values between the working classes and the stored types of `_record`, field by field.

A field that either side lacks is left out or takes its default, so a test checks that each pair has the same fields.
"""

from typing import Any

import msgspec

import table_games
from dealer_station._record import carry as stored_carry
from dealer_station._record import inputs, outcomes
from dealer_station._record import setup as stored_setup
from protocol import replies
from shoe_reader import PlayReport, ShoeEvent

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
}
_WORKING_TYPES = {stored: working for working, stored in STORED_TYPES.items()}


def as_stored(value: object) -> Any:
    """The stored form of a working value. `None` stays `None`."""
    return None if value is None else msgspec.convert(value, STORED_TYPES[type(value)], from_attributes=True)


def as_working(value: object) -> Any:
    """The working form of a stored value. `None` stays `None`."""
    return None if value is None else msgspec.convert(value, _WORKING_TYPES[type(value)], from_attributes=True)


# Results are arrays, which msgspec does not convert by the names of their fields.


def stored_result(result: table_games.Result) -> outcomes.Result:
    return outcomes.Result(
        result.wager,
        result.stake_cents,
        result.net_cents,
        result.line,
        result.odds,
        result.hand,
        result.from_meter_cents,
    )


def working_result(result: outcomes.Result) -> table_games.Result:
    return table_games.Result(
        result.wager,
        result.stake_cents,
        result.net_cents,
        result.line,
        result.odds,
        result.hand,
        result.from_meter_cents,
    )


def same_outcome(replayed: outcomes.Outcome, stored: outcomes.Outcome) -> bool:
    """Whether a replay has given what was stored."""
    return replayed == stored
