"""What a station asks of SQLite does not grow with what is stored."""

import sqlite3
import time
from contextlib import contextmanager

import pytest

from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._service.workers import AtOnce
from dealer_station._setup.data_folder import DataFolder
from hw_sim._bench.in_process import CONFIGS
from hw_sim._bench.stored import fill
from hw_sim._faults.virtual import key_of
from protocol import requests
from protocol._client import encode, request_ids

pytestmark = pytest.mark.sqlite_only


def watch_connections(monkeypatch, watch):
    connect = sqlite3.connect

    def connect_and_watch(*arguments, **options):
        watch(connection := connect(*arguments, **options))
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_and_watch)


def test_a_restart_reads_no_more_of_a_long_history_than_of_a_short_one(tmp_path, monkeypatch):
    folders = [DataFolder(tmp_path / name) for name in ("short", "long")]
    for folder, rounds in zip(folders, (60, 600), strict=True):
        fill(folder, rounds)
    steps = []
    watch_connections(monkeypatch, lambda connection: connection.set_progress_handler(lambda: steps.append(1), 1))
    counts = []
    for folder in folders:
        steps.clear()
        with open_station(CONFIGS, folder):
            counts.append(len(steps))
    assert 1000 < counts[1] < 1.2 * counts[0]


@contextmanager
def sender(folder):
    with open_station(CONFIGS, folder) as station:
        reception = Reception(station, AtOnce(station.journal.store), 1000)

        def send(key, request_id, body):
            reception.receive(b"", key, encode(requests.Request(requests.VERSION, request_id, body)))
            [(_, reply)] = station.commit().replies
            assert not reply.refusal
            return reply

        yield send


def test_one_keys_high_id_costs_no_other_key_a_query_after_a_restart(tmp_path, monkeypatch):
    folder = DataFolder(tmp_path)
    ids = request_ids()
    a_minute_ago = f"{int(time.time()) - 60:x}"
    uuid = "f81d4fae-7dec-41d0-a765-00a0c91e6bf6"
    with sender(folder) as send:
        owner = folder.own_keys("owner").public
        send(owner, f"{a_minute_ago}1", requests.Enrol(key_of(1), 1))
        send(key_of(1), f"{a_minute_ago}2", requests.Call())
        send(owner, uuid, requests.BuyIn(1, 10_00))
    statements = []
    watch_connections(monkeypatch, lambda connection: connection.set_trace_callback(statements.append))
    with sender(folder) as send:
        assert send(owner, uuid, requests.BuyIn(1, 10_00)).repeat
        assert send(owner, f"{a_minute_ago}1", requests.Enrol(key_of(1), 1)).repeat
        assert send(key_of(1), f"{a_minute_ago}2", requests.Call()).repeat
        statements.clear()
        assert not send(key_of(1), next(ids), requests.Call()).repeat
        assert not [statement for statement in statements if statement.startswith("SELECT")]
