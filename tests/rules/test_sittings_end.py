"""A player's things end with their sitting: the next player is told just what one at a fresh seat is."""

import msgspec
import pytest

from dealer_station._service.handlers import HANDLERS
from hw_sim._faults.virtual import key_of
from protocol import requests
from tests.rules.floor import require_carried_out
from tests.rules.samples import COMMANDS, REQUESTS, name_of, sample

FRESH_SEAT = 5
ABOUT_A_SEAT = [kind for kind in COMMANDS if "seat" in (*HANDLERS[kind].senders, *kind.__struct_fields__)]
QUESTIONS = [kind for kind in REQUESTS if kind not in COMMANDS and "seat" in HANDLERS[kind].senders]
NOT_THE_PLAYERS = {"seat": 0, "sitting": 0, "devices": None}  # the last is the state of the seat's hardware


def cashes_out(floor, credit_cents):
    floor.do(requests.CashOut(1, credit_cents), role="console")


def walks_away_with_nothing(floor, credit_cents):
    if credit_cents:
        floor.do(requests.Tip(credit_cents))


def told(floor, seat):
    replies = floor.replies_to(key_of(seat), *(floor.request(sample(kind), None) for kind in QUESTIONS))
    assert len(replies) == len(QUESTIONS)
    return [(each.refusal, each.answer, msgspec.structs.replace(each.account, **NOT_THE_PLAYERS)) for each in replies]


@pytest.mark.parametrize("leaves", [cashes_out, walks_away_with_nothing])
@pytest.mark.parametrize("kind", ABOUT_A_SEAT, ids=name_of)
def test_nothing_that_was_done_in_a_sitting_shows_in_the_next(floor, kind, leaves):
    role = HANDLERS[kind].senders[0]
    request = floor.acceptable(kind, role)
    require_carried_out(request, floor.reply_to(role, request))
    if floor.state.staked(1):
        floor.do(requests.Void(2, "why"))
    if intent := floor.state.cage.validator(1).intent:
        floor.do(requests.NoteReturned(intent))
    leaves(floor, floor.state.ledger.credit(1))
    floor.do(requests.Enrol(key_of(FRESH_SEAT), FRESH_SEAT))
    for seat in (1, FRESH_SEAT):
        floor.do(requests.BuyIn(seat, 50_00))
    floor.skip(61)  # past any time limit
    assert told(floor, 1) == told(floor, FRESH_SEAT)


def test_a_seat_is_told_of_an_adjustment_through_a_restart_and_until_it_bets(floor):
    floor.do(requests.Adjust(1, 1, -5_00, "why"))
    for told_cents in (-5_00, 0):
        assert floor.do(requests.Ping()).account.adjusted_cents == told_cents
        floor.crash()
        assert floor.do(requests.Ping()).account.adjusted_cents == told_cents
        floor.play()
