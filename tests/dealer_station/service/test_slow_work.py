"""PIN checks and readings of the past run beside the loop, and each request has exactly one handler."""

import psutil
import pytest

from _livebank.errors import InvariantError
from dealer_station._access.staff import PIN_TRIES
from dealer_station._service import handlers, reception
from hw_sim._faults.virtual import OWNER, key_of
from protocol import requests
from protocol._client import decode_reply, encode
from table_games import Refused
from tests.virtual import Table

SAM = requests.Approval("Sam", "1234")


@pytest.fixture
def table():
    table = Table()
    table.command(requests.AddStaff(SAM.name, "supervisor", SAM.pin))
    return table


def send(table, id_, body, approval=None, key=OWNER):
    table.send(key, requests.Request(1, id_, body, approval=approval))


def answered(table):
    """Turn the loop with its workers held up. Returns each reply's id, with the reason of any refusal."""
    table.loop.turn()
    replies = [decode_reply(data) for _, data in table.network.replies]
    table.network.replies.clear()
    return [(reply.id, reply.refusal and reply.refusal.reason) for reply in replies]


def finished(table):
    table.workers.finish()
    return answered(table)


@pytest.mark.parametrize(
    ("body", "approval"),
    [(requests.BuyIn(2, 5_00), SAM), (requests.Recall(1), None), (requests.Chart(), None)],
    ids=["PIN", "recall", "chart"],
)
def test_a_bet_is_taken_while_slow_work_is_being_done(table, body, approval):
    send(table, "slow", body, approval)
    send(table, "bet", requests.PlaceBets(1, {"main": 10_00}, table.session.status.rules), key=key_of(1))
    send(table, "look", requests.Look())
    assert answered(table) == [("bet", None), ("look", None)]
    assert finished(table) == [("slow", None)]


def test_a_cashier_who_shares_a_key_with_the_console_that_is_closing_a_day_does_not_wait(table):
    table.skip(7 * 3600)
    send(table, "close", requests.CloseDay("1969-12-31"), SAM)
    table.loop.turn()
    counting = table.workers.held.pop()
    assert table.by("Sam", requests.BuyIn(1, 5_00)).cents == 5_00
    table.workers.held.append(counting)
    assert finished(table) == [("close", None)]


def test_a_connections_commands_keep_their_order(table):
    send(table, "pause", requests.Pause(), SAM)
    send(table, "resume", requests.Resume())
    assert answered(table) == []
    assert finished(table) == [("pause", None), ("resume", None)]
    assert not table.look().status.paused


def test_a_request_that_is_sent_again_while_its_pin_is_checked_is_carried_out_once(table):
    for _ in range(3):
        send(table, "buy-in", requests.BuyIn(1, 5_00), SAM)
        assert answered(table) == []
    assert finished(table) == [("buy-in", None)]
    assert table.credit() == 1005_00


def test_a_pin_that_is_changed_while_it_is_checked_approves_nothing(table):
    table.command(requests.Enrol("c" * 40))
    send(table, "change", requests.AddStaff(SAM.name, "supervisor", "9999"))
    send(table, "buy-in", requests.BuyIn(1, 5_00), SAM, key="c" * 40)
    assert answered(table) == []
    assert finished(table) + finished(table) == [("change", None), ("buy-in", "forbidden")]


def test_guesses_that_wait_together_are_all_counted(table):
    consoles = [str(number) * 40 for number in range(PIN_TRIES + 1)]
    for key in consoles:
        table.command(requests.Enrol(key))
    for key in consoles:
        send(
            table, "guess", requests.BuyIn(1, 5_00), SAM if key == consoles[-1] else requests.Approval("Sam", "0"), key
        )
    answered(table)
    assert [reason for _, reason in finished(table)] == ["forbidden"] * PIN_TRIES + ["locked"]


def test_a_key_that_is_revoked_while_it_waits_moves_no_money(table):
    table.command(requests.Enrol("c" * 40))
    send(table, "buy-in", requests.BuyIn(1, 5_00), SAM, key="c" * 40)
    send(table, "revoke", requests.Revoke("c" * 40))
    assert answered(table) + finished(table) == [("revoke", None)]
    assert table.credit() == 1000_00


def test_one_key_cannot_queue_work_without_end(table):
    for number in range(reception.MAX_WAITING_REQUESTS + 1):
        send(table, str(number), requests.Chart())
    assert answered(table) == [(str(reception.MAX_WAITING_REQUESTS), "too_fast")]


def test_slow_work_that_fails_is_a_refusal_and_play_goes_on(table, monkeypatch):
    monkeypatch.setattr(handlers.looking.history, "takings", lambda *_, **__: 1 / 0)
    assert table.refusal(requests.Chart(), supervised=False) == "That could not be done; the station's log says why"
    assert not table.bet(main=10)


def test_the_process_that_reads_the_past_is_replaced_if_it_dies_and_ends_with_the_station(bank):
    station = psutil.Process(bank.station.process.pid)
    others = set(station.children())
    bank.command(requests.Chart())
    [reader] = set(station.children()) - others
    reader.kill()
    bank.wait(lambda: reader.status() == psutil.STATUS_ZOMBIE)
    try:
        bank.command(requests.Chart())
    except Refused:  # it may not have been quite dead
        bank.command(requests.Chart())
    [reader] = set(station.children()) - others
    bank.station.kill()
    assert not [alive for alive in psutil.wait_procs([reader], 20)[1] if alive.status() != psutil.STATUS_ZOMBIE]


def test_a_request_with_no_handler_or_two_stops_the_start():
    complete = dict(handlers.HANDLERS)
    without_tip = {kind: handler for kind, handler in complete.items() if kind is not requests.Tip}
    for modules in ([without_tip], [complete, {requests.Tip: complete[requests.Tip]}]):
        with pytest.raises(InvariantError, match="unlike Tip"):
            handlers._one_for_each_request(*modules)


def test_a_reconnect_keeps_the_order_of_the_commands_that_wait(table):
    commands = [
        requests.Request(1, "pause", requests.Pause(), approval=SAM),
        requests.Request(1, "go", requests.Resume()),
    ]
    for route in (b"old", b"new"):
        for request in commands:
            table.network.waiting.append((route, OWNER, encode(request)))
            assert answered(table) == []
    assert finished(table) == [("pause", None), ("go", None)]


def test_readings_that_wait_do_not_keep_a_seat_from_betting(table):
    for number in range(reception.MAX_WAITING_REQUESTS):
        send(table, str(number), requests.History(), key=key_of(1))
    send(table, "bet", requests.PlaceBets(1, {"main": 10_00}, table.session.status.rules), key=key_of(1))
    assert answered(table) == [("bet", None)]


@pytest.mark.parametrize(("checking_seconds", "reason"), [(0.5, None), (2.2, "late")])
def test_a_void_that_came_in_time_beats_the_timer_unless_its_pin_takes_too_long(checking_seconds, reason):
    table = Table(timing={"result_seconds": 1})
    table.command(requests.AddStaff(SAM.name, "supervisor", SAM.pin))
    table.deal("As 9h Ks 9c")
    table._now = table.station.tables["1"].deadline - 0.02
    send(table, "void", requests.Void(1, "why"), SAM)
    answered(table)
    table._now += checking_seconds
    assert answered(table) + finished(table) == [("void", reason)]
