"""Two real stations on one PostgreSQL database."""

import socket
import subprocess
from contextlib import closing
from urllib.request import urlopen

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import PostgresUrl
from hw_sim import Bank
from hw_sim._harness.postgres import PostgresServer
from hw_sim._harness.processes import Child
from hw_sim._harness.two_stations import TwoStations
from protocol import Credentials, Link, requests
from protocol._client import KeyFile
from table_games import Refused
from tests.commands import command, run

WAR = {"game": "casino-war", "shoe": {"burn_cards": 0}}
BLACKJACK = {"game": "gameace-blackjack", "shoe": {"burn_cards": 0}, "timing": {"decision_seconds": 600}}


def bet(bank, seat):
    terminal = bank.terminals[seat]
    bank.settle()
    terminal.place_bets({bank.game.wagers()[0]: 10_00})
    bank.settle()
    return terminal


def wait_for_leader(bank, machine):
    bank.wait(lambda: bank.leader is machine and bank.look().reader.up, "the takeover")


def test_a_round_goes_on_at_the_standby_with_its_bets_hidden_card_and_full_window(postgres):
    with TwoStations(postgres, BLACKJACK) as bank:
        first, second = bank.machines
        key = bank.enrol(1, 100_00)
        paired = Credentials.load(key)
        Credentials(*paired.stations[0], paired.station_key, paired.keys).save(key)  # as before there was a standby
        bank._crowd.seat(1, KeyFile.open(key), "1")
        bank.new_shoe()
        terminal = bet(bank, 1)
        assert Credentials.load(key) == paired
        bank.close_betting()
        bank.draw("Ts", "9d", "Th", "8c")
        before = bank.settle()
        assert None in (card for _, card in before.cards) and terminal.offers()

        first.station.kill()
        wait_for_leader(bank, second)
        view = bank.settle()
        assert (view.fault.kind, view.cards) == ("check_felt", before.cards)
        bank.wait(lambda: bank.stations().warning == "There is no standby", "the warning")
        bank.command(requests.Remedy(view.fault.id, "confirm"))
        assert bank.settle().status.window_ms == 600_000 and terminal.seconds_left > 550
        terminal.decide("stand")
        bank.wait(lambda: terminal.credit_cents == 110_00, "the win")

        # A command on the dead machine's folder finds the other too.
        assert "$110.00" in run("dealer-station", "seats", "--data", first.folder.path).stdout
        assert run("dealer-station", "verify", "--data", second.folder.path).returncode == 0


@pytest.mark.parametrize("after", [False, True])
def test_a_buy_in_that_is_cut_off_in_its_commit_is_made_once(postgres, after):
    with TwoStations(postgres, WAR) as bank:
        bank.enrol(1)
        bank.machines[0].line.cut_at((b"BuyIn",), after=after)
        reply = bank.command(requests.BuyIn(1, 50_00))
        assert (reply.repeat, bank.credit(1), bank.leader) == (after, 50_00, bank.machines[1])


def test_a_hand_over_waits_for_every_table_and_shows_no_fault(postgres):
    with TwoStations(postgres, WAR, WAR) as bank:
        first, second = bank.machines
        for seat in (2, 1):
            bank.rig = bank.rigs[seat - 1]
            bank.start_terminal(seat, 100_00)
            bank.new_shoe()
        playing, waiting = bank.terminals[1], bank.terminals[2]
        bank.wait(lambda: playing.in_step and waiting.in_step)
        playing.place_bets({bank.game.wagers()[0]: 10_00})
        bank.wait(lambda: not playing.unanswered)
        who = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin)
        line = command("dealer-station", "hand-over", *who, "--data", second.folder.path)
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as asking:
            bank.wait(lambda: bank.stations().handing_over, "the request")
            waiting.place_bets({bank.game.wagers()[0]: 10_00})
            assert bank.wait(lambda: waiting.refusal).message == "Betting will open in a moment"
            bank.command(requests.CloseBetting(playing.status.round))
            assert bank.leader is first
            bank.draw("Ks", "2d")
            wait_for_leader(bank, second)
            assert asking.communicate(timeout=30)[0].endswith("127.0.0.2 leads\n")
        for rig in reversed(bank.rigs):
            bank.rig = rig
            assert bank.look().fault is None
        assert bank.credit(1) == 110_00
        bank.wait(lambda: bank.stations().standbys == [first.host], "the old leader to stand by")


def test_play_holds_with_a_message_while_the_database_is_away(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def metrics():
        with urlopen(f"http://127.0.0.1:{port}/metrics") as page:
            return page.read().decode().splitlines()

    table = WAR | {"network": {"metrics_port": port}}
    with PostgresServer() as server, Bank(table, data=tmp_path, database=server.new_database()) as bank:
        terminal = bank.start_terminal(1, 100_00)
        bank.new_shoe()
        bet(bank, 1)
        with pytest.raises(Refused, match="There is no standby"):
            bank.command(requests.HandOver(), supervised=True)
        assert {"livebank_leader 1.0", "livebank_standbys 0.0", "livebank_database_up 1.0"} <= set(metrics())
        with closing(Link(bank.enrol_display())) as link:
            server.crash()
            [notice, *_] = bank.wait(lambda: [update.halted for update in link.receive() if update.halted], "a notice")
        assert notice.startswith("Play is held: the database cannot be used")
        bank.wait(terminal.why_no_bets, "the terminal to lock")
        assert {"livebank_leader 0.0", "livebank_database_up 0.0"} <= set(metrics())

        server.start()
        bank.close_betting()
        bank.wait(lambda: bank.look().reader.up and not bank.look().fault)
        bank.draw("Ks", "2d")
        bank.wait(lambda: terminal.credit_cents == 110_00, "the win")
        assert server.password not in bank.station.log.read_text()


def test_a_leader_that_cannot_read_its_address_file_plays_on_and_finds_its_standby(postgres):
    with TwoStations(postgres, WAR) as bank:
        bank.folder.address_file.write_text("{")
        bank.machines[1].station.kill()
        bank.wait(lambda: bank.stations().warning == "There is no standby", "the warning")
        bank.machines[1].station.start()
        bank.wait_for_standby()
        assert bank.leader is bank.machines[0]


def test_doctor_says_whether_the_standby_could_take_over(postgres):
    def failures(machine):
        lines = run("dealer-station", "doctor", "--data", machine.folder.path).stdout.splitlines()
        assert any("takeover" in line for line in lines)
        return [line for line in lines if line.startswith("FAIL")]

    with TwoStations(postgres, WAR) as bank:
        second = bank.machines[1]
        assert failures(second) == []
        bank.new_shoe()  # the leader still has the reader

        table_file = second.folder.path / "table.toml"
        table_file.write_text(f'name = "Other"\n{table_file.read_text()}')
        bank.wait(lambda: bank.stations().warning == "The standby 127.0.0.2 has other table files", "the warning")
        second.station.kill()
        assert failures(second) == [
            "FAIL takeover: this station is not running; run dealer-station serve",
            "FAIL takeover: 127.0.0.1 has other table files",
        ]

        second.folder.key_file("seal").write_bytes(bytes(32))
        refused = run("dealer-station", "serve", "--data", second.folder.path)
        assert (refused.returncode, "seal.key: is not this database's" in refused.stderr) == (2, True)


def test_the_standby_command_writes_a_private_folder_whose_station_takes_over(tmp_path, postgres):
    second = tmp_path / "second"
    with Bank(WAR, database=postgres.new_database()) as bank:
        bank.enrol(1, 100_00)
        done = run("dealer-station", "standby", "--host", "127.0.0.2", "--out", second, "--data", bank.folder.path)
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout == (
            f"Wrote {second}, which holds secrets. Move it to 127.0.0.2, and there run: "
            "dealer-station serve --data second\n"
        )
        assert [path for path in (second, *second.rglob("*")) if path.stat().st_mode & 0o077] == []
        moved = second.rename(tmp_path / "moved")
        with Child("dealer_station", "serve", "--data", moved, log=tmp_path / "log"):
            stations = bank.wait(lambda: (seen := bank.look().stations) and seen.standbys and seen, "the standby")
            assert (stations.standbys, stations.warning) == (["127.0.0.2"], "")
            bank.station.kill()
            with Link(bank.folder.credentials("owner"), subscribe=False) as link:
                view = link.call(requests.Look(), seconds=60).answer
            assert (view.stations.leader, view.seats[0].credit_cents) == ("127.0.0.2", 100_00)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--host", "127.0.0.1"), "this station's own address"),
        (("--host", "10.0.0.6:7450"), "with no port"),
        (("--host", "0.0.0.0"), "one machine's address"),
    ],
)
def test_a_standby_needs_an_address_of_its_own(tmp_path, postgres, arguments, complaint):
    DataFolder(tmp_path).use_postgres(PostgresUrl.parse(postgres.new_database(), "test"))
    (tmp_path / "table.toml").write_text('game = "casino-war"\n[reader]\nport = "socket://127.0.0.1:9"\n')
    done = CliRunner().invoke(app, ["standby", *arguments, "--out", f"{tmp_path}/out", "--data", str(tmp_path)])
    assert (done.exit_code, complaint in done.output, (tmp_path / "out").exists()) == (2, True, False)
