"""Authority is checked as the manual says. The expectations are read from the manual itself."""

import re
from pathlib import Path

import pytest

from dealer_station._service.handlers import HANDLERS
from protocol import requests
from table_games import Reason
from tests.rules.floor import KEYS, PIN
from tests.rules.samples import COMMANDS, REQUESTS, name_of, sample

DOCS = Path(__file__).parents[2] / "docs"

# Each column of the manual's table, as the key, the member of staff and the table of a request.
ASKERS = {
    "Owner's key, no PIN": ("owner", None, "2"),
    "Console with a dealer, no PIN": ("console", None, "1"),
    "Dealer": ("console", "Dee", "1"),
    "Dealer off shift": ("console", "Off", "1"),
    "Cashier": ("console", "Cas", "1"),
    "Supervisor": ("console", "Sue", "1"),
}


def table_in(page, first_heading):
    """A table's rows, each by its headings."""
    text = (DOCS / page).read_text(encoding="utf-8")
    lines = re.search(rf"^\| {first_heading} \|.*?\n(?!\|)", text, re.MULTILINE | re.DOTALL)[0].splitlines()
    headings, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def roles_that_may_send(kind):
    rows = [row for row in table_in("protocol.md", "Key's role") if f"`{name_of(kind)}`" in row["May send"]]
    assert rows, f"add {name_of(kind)} to the table of requests in docs/protocol.md"
    return {role for row in rows for role in row["Key's role"].split(", ")}


def is_forbidden(reply):
    return bool(reply.refusal) and reply.refusal.reason == Reason.FORBIDDEN


def all_that_matters(state):
    tables = [
        (table.phase, table.carry.round, table.carry.dealer, table.carry.paused) for table in state.tables.values()
    ]
    staff = [row[:3] for row in state.staff.by_name.values()]
    return repr((state.ledger.balances, state.keys.by_key, state.sittings, vars(state.cage), staff, tables))


@pytest.mark.parametrize("kind", REQUESTS, ids=name_of)
def test_each_kind_of_key_may_send_what_the_protocol_page_says_and_nothing_else(floor, kind):
    allowed = roles_that_may_send(kind)
    assert allowed <= KEYS.keys(), "add a key of the new role to KEYS and Floor in tests/rules/floor.py"
    for role in sorted(KEYS, key=allowed.__contains__):
        length = floor.state.seq
        reply = floor.reply_to(role, floor.request(sample(kind)))
        is_turned_away = is_forbidden(reply) and "key cannot send" in reply.refusal.message
        assert is_turned_away == (role not in allowed), role
        assert not is_turned_away or (floor.state.seq, reply.answer) == (length, None)


def test_a_key_that_is_unknown_or_revoked_is_told_nothing_and_changes_nothing(floor):
    floor.do(requests.Revoke(KEYS["console"]), role="owner")
    length = floor.state.seq
    for key in (KEYS["console"], "stranger".ljust(40)):
        assert floor.replies_to(key, *(floor.request(sample(kind)) for kind in REQUESTS)) == []
    assert floor.state.seq == length


@pytest.mark.parametrize("kind", [kind for kind in COMMANDS if "console" in HANDLERS[kind].senders], ids=name_of)
def test_an_operators_command_needs_the_staff_that_the_manual_says(floor, kind):
    rows = [row for row in table_in("defences.md", "Commands") if f"`{name_of(kind)}`" in row["Commands"]]
    assert len(rows) == 1, f"add {name_of(kind)} to one row under 'Who may give a command' in docs/defences.md"
    body = sample(kind)
    refused = [(role, floor.request(body, *who)) for name, (role, *who) in ASKERS.items() if not rows[0][name]]
    refused += [
        ("console", floor.request(body, None, table="2")),  # where nobody is signed in
        ("owner", floor.request(body, "Sue", pin=PIN[::-1])),
        ("owner", floor.request(body, "Gone")),
        ("owner", floor.request(body, "Nobody")),
    ]
    before = all_that_matters(floor.state)
    for role, request in refused:
        assert is_forbidden(floor.reply_to(role, request)), (role, request)
    assert all_that_matters(floor.state) == before
    for name, (role, *who) in ASKERS.items():
        if rows[0][name]:
            assert not is_forbidden(floor.reply_to(role, floor.request(body, *who))), name
