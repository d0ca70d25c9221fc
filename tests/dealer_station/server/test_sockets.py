"""What a real station keeps secret, and what it refuses of a seat, over its real sockets."""

import hashlib

import msgpack
import pytest
from msgspec.structs import replace

from _livebank.cards import STANDARD_DECK
from protocol import Credentials, Link, requests
from table_games import Dealt, Reason, Refused, Turned
from tests import sql


def link_for(bank, seat, **options):
    return Link(Credentials.load(bank.enrol(seat)), **options)


def bet(bank, cents=10_00):
    status = bank.look().status
    return requests.PlaceBets(status.round, {"main": cents}, status.rules)


def strings_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


def test_the_hole_card_is_in_no_byte_that_leaves_the_station_before_it_is_turned(bank):
    with link_for(bank, 1) as seat, Link(bank.folder.credentials("console"), subscribe=False) as console:
        assert seat.sockets[1].poll(20_000)
        bank.terminals[1].place_bets({"main": 10_00})
        bank.close_betting()
        bank.draw("9s", "Th", "7h", "Qc")
        bank.settle()
        frames = []
        for link, body in ((seat, requests.Join()), (console, requests.Look())):
            link.send(requests.Request(1, "id", body))
            frames.append(link.sockets[0].recv())
        while b"Asked" not in frames[-1] or len(frames) == 2:
            frames.append(seat.sockets[1].recv())
    data = bank.folder.path
    assert sql.select(data, "SELECT min(sealed) FROM journal WHERE kind = 'Heard'") == [(1,)]
    rows = sql.select(data, "SELECT outcome FROM journal UNION ALL SELECT input FROM journal WHERE sealed = 0")
    frames += [row[0] for row in rows]
    keys = [key for (key,) in sql.select(data, "SELECT key FROM clients")]
    events = bank.terminals[1].seat.felt.events
    [commitment] = [event.commitment for event in events if isinstance(event, Dealt) and not event.card]
    everything = b"".join(frames).replace(commitment, b"")
    assert b"\xa2Th" in everything
    assert b"\xa2Qc" not in everything
    # Keys and the temporary folder have random names, which can hold any two letters.
    random_names = {bank.shoe.port, *keys}
    texts = {text for frame in frames for text in strings_in(msgpack.unpackb(frame))} - random_names
    assert not [text for text in texts if "qc" in text.lower()]
    assert "Qc" not in bank.station.log.read_text()
    assert commitment not in {hashlib.sha256(card.encode()).digest() for card in STANDARD_DECK}

    bank.terminals[1].decide("stand")
    bank.settle()
    [turned] = [event for event in events if isinstance(event, Turned)]
    assert hashlib.sha256(turned.salt + b"Qc").digest() == commitment
    assert turned.salt not in everything


def test_late_second_and_unaffordable_requests_are_refused(bank):
    late = bet(bank)
    with link_for(bank, 3, subscribe=False) as link:

        def reason(body):
            with pytest.raises(Refused) as refused:
                link.call(body)
            return refused.value.reason

        assert reason(late) == Reason.NO_CREDIT
        bank.command(requests.BuyIn(3, 15_00))
        assert reason(replace(late, rules="other")) == Reason.VERSION
        link.call(late)
        bank.terminals[1].place_bets({"main": 10_00})
        bank.close_betting()
        assert reason(late) == Reason.LATE
        bank.draw("5s", "6h", "6c", "Qc")
        stand = requests.Decide(late.round, bank.look().status.prompt, "stand")
        assert reason(replace(stand, action="double")) == Reason.NO_CREDIT
        assert reason(replace(stand, action="split")) == Reason.NOT_OFFERED
        assert reason(replace(stand, prompt="0.1")) == Reason.LATE
        link.call(stand)
        assert reason(replace(stand, action="hit")) == Reason.REPEATED
    assert bank.credit(3) == 5_00


def test_a_second_wrong_report_locks_the_terminal_until_a_supervisor_unlocks_it(bank):
    bank.terminals[1].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    with link_for(bank, 1, subscribe=False) as link:
        replies = [link.call(requests.Report(1, {"main": 99_00})) for _ in range(2)]
        assert [(r.answer.wagers, bool(r.account.barred)) for r in replies] == [
            ({"main": 1500}, False),
            ({"main": 1500}, True),
        ]
        with pytest.raises(Refused, match="locked"):
            link.call(bet(bank))
        bank.command(requests.Unlock(1), supervised=True)
        assert link.call(bet(bank)).account.credit_cents == 1005_00
