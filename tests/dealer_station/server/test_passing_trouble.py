"""What comes and goes does not stop a station for good: ports, locks, file handles and a slip in a table file."""

import logging
import resource
import socket
import sqlite3
import sys
import urllib.request
from contextlib import ExitStack, closing, suppress

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from dealer_station._record.rows import BalanceRow
from dealer_station._server import waiting
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import Network, load_tables
from dealer_station._storage import CommitFailed, open_store
from dealer_station._upkeep.doctor import examine
from protocol import requests
from table_games import Refused
from tests.stores import on_chosen_store


def win_a_round(bank):
    bank.settle()
    bank.terminals[1].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")


class OnWaiting(logging.Handler):
    """Does something as soon as the station says that it is waiting."""

    def __init__(self, action):
        super().__init__()
        self.emit = lambda record: action()


@pytest.mark.parametrize("busy", ["port", "lock"])
def test_a_start_waits_for_a_busy_port_or_lock(busy, tmp_path, caplog, monkeypatch):
    folder = DataFolder(tmp_path)
    caplog.set_level(logging.INFO)
    with ExitStack() as held:
        port = 0
        if busy == "port":
            port = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        else:
            held.enter_context(folder.claimed())
        monkeypatch.setattr(waiting.log, "handlers", [OnWaiting(held.close)])
        waiting.wait_until_free(folder, Network(requests_port=0, broadcast_port=port))
        assert "Waiting" in caplog.text


def test_a_port_that_stays_busy_has_its_own_exit_status_and_leaves_no_record(tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "_PORT_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        keys = f'game = "casino-war"\nreader.port = "{tmp_path}/shoe"\nnetwork.requests_port = {port}\n'
        (tmp_path / "table.toml").write_text(keys)
        done = CliRunner().invoke(app, ["serve", "--data", str(on_chosen_store(tmp_path))])
    assert done.exit_code == 4
    assert f"cannot listen on 127.0.0.1 port {port}" in done.stderr
    assert not DataFolder(tmp_path).database.exists()


def test_the_doctor_tries_the_stations_ports_at_its_host_and_the_metrics_on_loopback(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        keys = f'game = "casino-war"\nreader.port = "{tmp_path}/shoe"\n[network]\nhost = "127.0.0.2"\n'
        (tmp_path / "table.toml").write_text(f"{keys}requests_port = {port}\nbroadcast_port = 0\nmetrics_port = {port}")
        findings = list(examine(DataFolder(tmp_path), load_tables([tmp_path / "table.toml"])))
    assert findings[-2:] == [
        (True, f"port {port}: free"),
        (False, f"port {port}: Address already in use (while attempting to bind on address ('127.0.0.1', {port}))"),
    ]


def test_play_goes_on_while_the_metrics_port_is_busy_and_takes_it_later(make_bank):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        bank = make_bank(network={"metrics_port": port})

    def metrics():
        with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}", timeout=5) as page:
            return page.read()

    assert b"livebank_reader_up" in bank.wait(metrics)


def test_a_restart_with_a_slip_in_the_table_file_plays_on_as_last_reloaded_and_says_so(bank):
    table = bank.folder.path / "table.toml"
    table.write_text(table.read_text() + '[rules]\nblackjack_pays = "6:5"\n')
    bank.command(requests.Reload(), supervised=True)
    bank.wait(lambda: bank.look().spec.rules["blackjack_pays"] == "6:5")
    bank.settle()
    bank.terminals[1].place_bets({"main": 10_00})
    bank.settle()
    good = table.read_text()
    table.write_text(good + "dekcs = 6\n")
    with pytest.raises(Refused, match="dekcs"):
        bank.command(requests.Reload(), supervised=True)
    for _ in range(2):
        bank.restart_station()
        bank.wait(lambda: bank.settle().reader.up)
        assert "rules.dekcs is not a known key" in bank.look().next_game.warning
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    win_a_round(bank)
    assert bank.credit(1) == 1024_00
    assert "Table 1 runs as it last did" in CliRunner().invoke(app, ["events", "--data", str(bank.folder.path)]).stdout
    table.write_text(good)
    bank.command(requests.Reload(), supervised=True)
    bank.wait(lambda: not bank.look().next_game.warning)


@pytest.mark.sqlite_only("it locks SQLite's file")
def test_a_locked_database_holds_play_and_then_lets_it_go_on(bank):
    with closing(sqlite3.connect(bank.folder.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        bank.terminals[1].place_bets({"main": 10_00})
        bank.wait(lambda: bank.terminals[2].trouble == "Play has stopped")
        assert not bank.terminals[1].bets
    bank.wait(lambda: bank.terminals[1].bets and bank.terminals[2].in_step)
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    assert bank.credit(1) == 1015_00
    assert "another program has locked station.db" in bank.station.log.read_text()


@pytest.mark.sqlite_only("it locks SQLite's file")
def test_a_commit_outlasts_another_programs_write_though_it_had_read_before_it(tmp_path):
    path = tmp_path / "station.db"
    with closing(open_store(path)) as store, closing(sqlite3.connect(path)) as other:
        assert store.balances() == {}
        other.execute("BEGIN IMMEDIATE")
        other.execute("PRAGMA user_version=1")
        store.keep_waiting = lambda seconds: other.commit() or True
        store.append([BalanceRow(f"seat:{seat}", 1) for seat in range(1, 2000)])
        other.execute("BEGIN IMMEDIATE")
        store.checkpoint()
        store.keep_waiting = lambda seconds: False
        with pytest.raises(CommitFailed, match="locked"):
            store.append([BalanceRow("seat:1", 5)])
        assert sum(store.balances().values()) == 1999


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit")
def test_a_station_with_no_file_handles_left_plays_on_and_refuses_only_what_needs_one(make_bank):
    bank = make_bank(currency="EUR")
    bank.start_terminal(1)
    bank.supervisor  # noqa: B018 (it enrols one)
    pid = bank.station.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (8, limits[1]))
    bank.command(requests.BuyIn(1, 100_00))
    bank.new_shoe()
    win_a_round(bank)
    bank.command(requests.BuyIn(1, 5_00))
    bank.command(requests.CashOut(1, 120_00))
    for needs_a_file in (requests.Recall(1), requests.Reload()):
        with pytest.raises(Refused):
            bank.command(needs_a_file, supervised=True)
    resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)
    assert bank.command(requests.Recall(1), supervised=True).answer
    bank.command(requests.Reload(), supervised=True)


def test_the_doctor_reports_a_table_file_that_was_added_while_the_station_runs(bank):
    keys = f'game = "casino-war"\nnumber = 2\ntest_data = true\nreader.port = "{bank.folder.path}/none"\n'
    (bank.folder.path / "table-2.toml").write_text(keys)
    findings = list(examine(bank.folder, load_tables(bank.folder.table_files())))
    assert (False, "table 2: the station is running without it; restart the station to add it") in findings
    assert (True, f"reader {bank.shoe.port}: connected to the station") in findings


@pytest.mark.parametrize(("host", "local"), [("::", "[::1]"), ("[::1]", "[::1]"), ("0.0.0.0", "127.0.0.1")])
def test_commands_find_a_station_at_the_loopback_address_of_its_kind(tmp_path, host, local):
    folder = DataFolder(tmp_path)
    with folder.claimed():
        folder.publish(host, (7450, 7451))
    assert folder.credentials("owner").requests_address == f"tcp://{local}:7450"
