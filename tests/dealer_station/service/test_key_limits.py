"""A key that is past a limit is refused, an event says so, and the other keys play on."""

import msgpack
import pytest
from msgspec.structs import replace

from dealer_station._books.verify import verify
from dealer_station._record.rows import JournalRow
from dealer_station._service import key_limits, reception
from hw_sim._faults.virtual import key_of
from protocol import requests
from protocol._client import decode_reply, encode
from tests.virtual import Table

RATE = 50
CONSOLE = "c" * 40


@pytest.fixture
def table():
    return Table(network={"requests_per_second": RATE})


def reasons(table, key, messages):
    """Send the messages at one instant. Returns each reply's id, with the reason of any refusal."""
    table.network.waiting += [(b"test", key, data) for data in messages]
    while table.network.waiting:
        table.loop.turn()
    replies = [decode_reply(data) for route, data in table.network.replies if route == b"test"]
    table.network.replies.clear()
    return [(reply.id, reply.refusal and reply.refusal.reason) for reply in replies]


def events(table):
    return [row.note for row in table.store.every(JournalRow) if row.kind == "OverLimit"]


def journal_bytes(table):
    return sum(len(row.input) + len(row.outcome) + len(row.hash) for row in table.store.every(JournalRow))


def pings(count):
    return [encode(requests.Request(1, "ping", requests.Ping()))] * count


def test_a_long_request_counts_as_several_and_one_past_the_rate_is_not_decoded(table, monkeypatch):
    decoded = []
    decode = reception.decode_request
    monkeypatch.setattr(reception, "decode_request", lambda data: decoded.append(data) or decode(data))
    nested = msgpack.packb({"v": 1, "extra": [[[]] * 250] * 63, "id": "a", "body": {"type": "Ping"}})
    assert reasons(table, key_of(1), [nested] * 50) == [("a", None)] * 4 + [("a", "too_fast")] * 46
    assert len(decoded) == 4
    assert not table.bet(seat=2, main=10)
    assert table.credit(2) == 990_00


@pytest.mark.parametrize(
    "data", [b"", b"\xc1", b"\x91" * 5000, b"\x81\xa1x" + b"\x91" * 16_000, bytes(60_000)], ids=len
)
def test_bytes_that_are_no_request_are_held_to_the_rate_too(table, data):
    answers = reasons(table, key_of(1), [data] * 3 * RATE)
    assert (answers[0], answers[-1]) == (("", "malformed"), ("", "too_fast"))


def test_an_event_names_the_key_once_a_minute_and_the_journal_still_verifies(table):
    for _ in range(3):
        reasons(table, key_of(1), pings(3 * RATE))
        table.skip(key_limits.REPORT_SECONDS * 0.6)
    assert events(table) == ["Over a limit: the terminal of seat 1 sent more than 50 requests a second"] * 2
    assert verify(table.store, table.seal).records == table.station.state.seq
    table.crash()
    table.run(5)
    assert not table.bet(main=10)


def test_a_key_that_is_past_two_limits_in_one_minute_has_an_event_for_each(table):
    reasons(table, key_of(1), pings(3 * RATE))
    table.loop._reception.limits._journal.charge(table.station.state.keys.by_key[key_of(1)].id, table.seconds(), 3600)
    table.skip(5)
    table.ask(1, requests.Call())
    assert [event.split(" sent ")[1] for event in events(table)] == [
        "more than 50 requests a second",
        "more commands than the journal takes from one key",
    ]


@pytest.mark.parametrize(
    "body",
    [requests.PlaceBets(999, {f"{number}".ljust(190): 1 for number in range(80)}, ""), requests.Call()],
    ids=["refused", "carried out"],
)
def test_one_key_cannot_make_the_journal_grow_faster_than_its_share(table, body):
    before = journal_bytes(table)
    seconds = 60
    for second in range(seconds):
        sent = [encode(requests.Request(1, f"{second} {number}", body)) for number in range(RATE - 2)]
        answers = reasons(table, key_of(1), sent)
        table._now += 1
    assert answers[-1][1] == "too_fast"
    assert journal_bytes(table) - before < 5000 * (120 + seconds) + 16 * 1024
    assert events(table)
    table.run(5)
    assert not table.bet(seat=2, main=10)
    assert table.credit(2) == 990_00


def test_a_player_who_never_stops_tapping_meets_no_limit(table):
    bet = requests.PlaceBets(999, {"main": 10_00, "lucky_lucky": 5_00}, table.session.status.rules)
    for second in range(300):
        sent = [encode(requests.Request(1, f"{second:016} {tap}", bet)) for tap in range(8)]
        assert "too_fast" not in dict(reasons(table, key_of(1), sent)).values()
        table._now += 1
    assert not events(table)


def test_one_keys_slow_work_does_not_queue_ahead_of_anothers(table):
    table.command(requests.AddStaff("Sam", "supervisor", "1234"))
    table.command(requests.Enrol(CONSOLE))
    buy_in = requests.Request(1, "", requests.BuyIn(1, 1_00), approval=requests.Approval("Sam", "1234"))
    for number in range(3):
        table.send(key_of(1), requests.Request(1, str(number), requests.History()))
        table.network.waiting.append((b"%d" % number, CONSOLE, encode(replace(buy_in, id=str(number)))))
    table.send(key_of(2), requests.Request(1, "other", requests.History()))
    table.loop.turn()
    assert len(table.workers.held) == 3
    while table.workers.held:
        table.workers.finish()
        table.loop.turn()
    assert len([data for _, data in table.network.replies if not decode_reply(data).refusal]) == 7
    assert table.credit() == 1003_00
