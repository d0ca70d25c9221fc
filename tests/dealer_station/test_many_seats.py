"""The short cuts that a large bank needs leave every promise standing."""

from contextlib import ExitStack
from itertools import islice

import msgspec
import pytest

from dealer_station._books.recall import recall
from dealer_station._books.verify import verify
from dealer_station._server.announcer import Announcer
from dealer_station._server.loop import _Server
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import schema
from dealer_station._storage.seal import Seal
from hw_sim._bench.in_process import CONFIGS, Driver
from hw_sim._faults.virtual import key_of
from protocol import requests
from protocol._client import encode
from tests.virtual import Table

NATURAL = "As 9h Ks 9c"


def tip(table, *ids):
    for id_ in ids:
        table.station.receive(b"", key_of(1), encode(requests.Request(1, id_, requests.Tip(1_00))))
    return [reply.repeat for _, reply in table.station.commit().replies]


@pytest.mark.parametrize("ids", [("x", "y", "z"), ("z", "y", "x"), ("y", "0", "z"), ("é", "z", "\U0001f0a1")])
def test_a_repeat_is_known_in_whatever_order_the_ids_come(ids):
    table = Table()
    assert tip(table, *ids, *ids) == [False] * 3 + [True] * 3
    assert tip(table, *ids) == [True] * 3
    table.crash()
    assert tip(table, *ids, "w") == [True, True, True, False]
    assert table.credit() == 996_00


def test_a_seats_rounds_are_found_across_eras(monkeypatch):
    monkeypatch.setattr(schema, "RECORDS_AN_ERA", 4)
    table = Table(shoe={"shuffle": "continuous"})
    for number in range(1, 16):
        table.bet(1 + (number in (3, 14)), main=10)
        table.deal(NATURAL)
    histories = [[past.round for past in table.ask(seat, requests.History()).answer.rounds] for seat in (1, 2, 3)]
    assert histories == [[15, 13, 12, 11, 10, 9, 8, 7, 6, 5], [14, 3], []]
    assert recall(table.archive, "1", requests.Recall(seat=2), 0).round == 14
    assert verify(table.archive, Seal(bytes(32))).rounds == 15


def test_the_start_of_the_clock_waits_for_the_replies_but_keeps_its_place_and_its_time():
    table, sent = Table(timing={"betting_seconds": 15}), []
    announcer, running, now = Announcer(table.station, sent.append), table.station.tables["1"], table.seconds()
    announcer.beat(now)
    assert [update.heartbeat for update in sent] == [True]
    table.bet(main=10)
    started = running.update(now)
    announcer.announce(started, now)
    announcer.beat(now)
    assert len(sent) == 1 and announcer.wake_at < now + 0.01
    announcer.beat(now + 0.5)
    assert sent[1] == msgspec.structs.replace(started, remaining_ms=14_500)

    announcer.announce(started, now + 0.6)
    table.deal("As")
    announcer.announce(running.update(now), now + 0.6)
    assert [update.status.phase for update in sent[2:]] == ["betting", "dealing"]
    announcer.beat(now + 1.5)
    assert len(sent) == 4  # a table that has just spoken needs no heartbeat


def test_the_cut_card_is_reached_by_a_card_burnt_during_betting():
    table = Table("lucky-stiff-blackjack", rules={"decks": 1}, shoe={"burn_cards": 0, "penetration": 0.11})
    table.bet(main=10)
    for card in ("2c", "3c", "4c", "5c", "6c", "7c"):
        table.shoe.draw(card)
        table.command(requests.Remedy(table.look().fault.id, "burn"))
    assert table.look().status.last_hand


def test_bets_that_wait_behind_a_full_batch_when_time_is_up_are_taken(tmp_path):
    with ExitStack() as stack:
        server = _Server(CONFIGS, folder := DataFolder(tmp_path), stack)
        Driver(server._station, folder.own_keys("owner").public, seats=400)
        table = server._station.tables["1"]
        bet = encode(requests.Request(1, "z", requests.PlaceBets(1, {"main": 5_00}, table.status.rules)))
        waiting = iter([(b"", key_of(seat), bet) for seat in range(1, 401)])
        server._station.receive(*next(waiting))
        server._listener.requests, table.deadline = lambda most: islice(waiting, most), 0.001
        server._turn([server._listener.router])
        assert (table.status.phase, len(table.play.bets)) == ("dealing", 400)
