"""No request, carried out or refused, can grow the journal past its key's limit.

A key is charged at least what its request stores, and one with nothing left stores nothing.
"""

import pytest

from dealer_station._service.handlers import HANDLERS
from dealer_station._service.handlers.kinds import TableCommand
from table_games import Reason
from tests.rules.floor import KEYS
from tests.rules.samples import COMMANDS, REQUESTS, largest, name_of, sample, with_each_text_at_its_longest

A_NUMBER = 8  # bytes, at most


def limited_roles(kind):
    return [role for role in HANDLERS[kind].senders if role != "owner"]


def bytes_stored(rows, kind):
    """What a table does next is its play, which no key can hurry. So its outcome counts only if it is a refusal."""
    total = 0
    for row in rows:
        is_play = isinstance(HANDLERS[kind], TableCommand) and b"refusal" not in row.outcome
        for value in row._replace(outcome=b"") if is_play else row:
            total += len(value.encode() if isinstance(value, str) else value) if hasattr(value, "__len__") else A_NUMBER
    return total


def sent_and_charged(floor, role, request):
    """The bytes that a request stored, and those that it cost its key."""
    limits = floor.loop._reception.limits
    charges = []
    limits._journal.charge = lambda _, now, seconds: charges.append(seconds)
    length = floor.state.seq
    floor.reply_to(role, request)
    rows = [row for row in floor.store.entries(length) if row.request_id]
    rate = limits._journal_rate * limits._shares(floor.state.keys.by_key[KEYS[role]])
    return bytes_stored(rows, type(request.body)), round(sum(charges) * rate)


@pytest.mark.parametrize("kind", COMMANDS, ids=name_of)
def test_a_key_is_charged_at_least_what_its_command_stores(one_floor, kind):
    floor = one_floor
    for role in limited_roles(kind):
        acceptable = floor.start_over().acceptable(kind, role).body
        before = floor.state.seq
        for body in (largest(kind), *with_each_text_at_its_longest(acceptable), acceptable):
            if any(b"refusal" not in row.outcome for row in floor.store.entries(before)):
                floor.start_over().acceptable(kind, role)  # the last was carried out
                before = floor.state.seq
            stored, charged = sent_and_charged(floor, role, floor.request(body, None if role == "seat" else "Sue"))
            assert stored <= charged, f"{name_of(kind)} from a {role}"


def test_a_key_that_has_used_its_share_stores_nothing_whatever_it_sends(floor):
    limits = floor.loop._reception.limits
    for role, key in KEYS.items():
        if role != "owner":
            limits._journal.charge(floor.state.keys.by_key[key].id, floor.seconds(), 3600)
    length = floor.state.seq
    for kind in REQUESTS:
        for role in limited_roles(kind):
            reply = floor.reply_to(role, floor.request(sample(kind)))
            assert (kind in COMMANDS) == (bool(reply.refusal) and reply.refusal.reason == Reason.TOO_FAST), kind
    assert [row.kind for row in floor.store.entries(length)] == ["OverLimit"] * 3  # one event for each key
