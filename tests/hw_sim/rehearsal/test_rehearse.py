"""`hw-sim rehearse`, run as a person runs it."""

import os
import re
import select
import signal
import socket
import subprocess
from contextlib import ExitStack

import pytest

from dealer_station._setup.table_file import load_tables
from hw_sim._rehearsal.scratch_floor import scratch_floor
from table_games import load_game
from tests.commands import command, run

READER = '[reader]\nport = "no-such-port"\n'

HIGH_LIMITS = """\ufeffGame = "GameAce Blackjack"
Name = "Salon"
Currency = "eur"
[Limits]
Main = { min = 50000.00, max = "1,000,000" }
[Reader]
Port = "socket://127.0.0.1:%(reader)d"
[Timing]
Betting-Seconds = 3600
Decision-Seconds = 3600
Result-Seconds = 0
[RISK]
Max-Payout = 1000000
Mid-Shoe-Entry = false
[Cage]
Drawers = true
Second-For-Buy-In-Above = 100
[Day]
Cut-Off = 07:30:00
Zone = "europe/paris"
[Network]
Requests-Port = %(requests)d
Broadcast-Port = %(broadcast)d
Metrics-Port = %(metrics)d
"""
CODED = """game = "mystery-card-roulette"
number = 12
[reader]
port = "no-such-port"
protocol = "LINE"
codes = "maps/codes.toml"
[timing]
result_seconds = 3600
[Camera]
source = "no-such-film.mp4"
betting_needs_video = true
port = 7612
"""
FOLLOWED = """game = "baccarat"
number = 3
[reader]
port = "no-such-shoe"
protocol = "Angel Eye"
[shoe]
penetration = 0.1
[timing]
confirm_results = true
[money]
hand_pay_above = 0
"""


def write_floor(folder, ports):
    (folder / "maps").mkdir(parents=True)
    codes = (f'"X{number}y" = "{card}"' for number, card in enumerate(load_game("mystery-card-roulette").deck()))
    (folder / "maps" / "codes.toml").write_text("\n".join(("[codes]", *codes)))
    (folder / "table.toml").write_text(HIGH_LIMITS % ports, encoding="utf-8")
    (folder / "table-3.toml").write_text(FOLLOWED)
    (folder / "table-wheel.toml").write_text(CODED)
    (folder / "station.db").write_text("A rehearsal that opened this would fail.")


def stamps(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_ctime_ns) for path in (folder, *folder.rglob("*"))}


def test_a_floor_is_played_without_touching_its_folder_its_reader_or_its_ports(tmp_path):
    with ExitStack() as stack:
        names = ("reader", "requests", "broadcast", "metrics")
        taken = {name: stack.enter_context(socket.create_server(("127.0.0.1", 0))) for name in names}
        write_floor(tmp_path / "floor", {name: server.getsockname()[1] for name, server in taken.items()})
        before = stamps(tmp_path / "floor")
        done = run("hw-sim", "rehearse", "--data", "floor", "--headless", "--rounds", 10, cwd=tmp_path)
        called, _, _ = select.select(taken.values(), [], [], 0)
    assert (done.returncode, done.stderr, called) == (0, "", [])
    assert stamps(tmp_path / "floor") == before
    for name in ("Salon", "Table 3", "Table 12"):
        assert re.findall(rf"^Round (\d+) at {name}:", done.stdout, re.MULTILINE) == list(map(str, range(1, 11)))
    salon, baccarat, roulette = done.stdout.splitlines()[-3:]
    assert re.match(r"  Salon, GameAce Live Blackjack, bee reader: 10 rounds, house [-+]?€", salon)
    assert "Baccarat, angel-eye reader: 10 rounds" in baccarat
    assert "line reader: 10 rounds" in roulette


def test_the_scratch_copy_differs_only_in_its_labels_its_cage_its_camera_its_reader_port_and_its_network(tmp_path):
    write_floor(tmp_path, {"reader": 1, "requests": 2, "broadcast": 3, "metrics": 4})
    with scratch_floor(tmp_path) as floor, floor.running() as bank:
        copies = load_tables([floor.folder / name for name in ("table.toml", "table-3.toml", "table-12.toml")])
        assert bank.rigs[2].shoe.twin.card("00") == b"X1y\r\n"
    assert not floor.folder.exists()
    for table, copy in zip(floor.tables, copies, strict=True):
        real = table.config.setup
        differences = [key for key in real.__struct_fields__ if getattr(real, key) != getattr(copy.setup, key)]
        assert differences == ["name", "test_data", "notice", "cage"]
        assert copy.setup.name.startswith("REHEARSAL")
        assert copy.camera is None
        assert (copy.id, copy.reader.protocol) == (table.config.id, table.config.reader.protocol)
        assert (copy.network.host, copy.network.requests_port, copy.network.metrics_port) == ("127.0.0.1", 0, 0)


def test_a_mistake_in_a_table_file_gets_the_stations_own_message(hw_sim, tmp_path):
    (tmp_path / "table.toml").write_text(f'game = "spanish-21"\nrules.decks = 3\n{READER}')
    rehearsed = hw_sim("rehearse", "--data", tmp_path, "--headless")
    served = run("dealer-station", "serve", "--data", tmp_path)
    assert (rehearsed.returncode, rehearsed.stderr) == (2, served.stderr)
    assert rehearsed.stderr.startswith(f"{tmp_path / 'table.toml'}: rules.decks is 3")


@pytest.mark.parametrize(
    ("setting", "why"),
    [("paytables.tie.tie = 12", "would stay closed: "), ("risk.max_payout = 1", "refuses even the least bet: ")],
)
def test_a_table_that_nobody_could_play_at_is_named_and_fails(hw_sim, tmp_path, setting, why):
    (tmp_path / "table.toml").write_text(f'game = "baccarat"\n{setting}\n{READER}')
    done = hw_sim("rehearse", "--data", tmp_path, "--headless")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{tmp_path / 'table.toml'}: Table 1 {why}")


def test_ctrl_c_ends_every_process_of_a_rehearsal_with_windows(tmp_path):
    (tmp_path / "table.toml").write_text(f'game = "casino-war"\n{READER}')
    arguments = command("hw-sim", "rehearse", "--data", tmp_path)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(arguments, start_new_session=True, **pipes) as rehearsal:
        assert "Close a window to stop" in rehearsal.stdout.readline()
        assert "Dealer: Trainee, PIN" in rehearsal.stdout.readline()
        os.killpg(rehearsal.pid, signal.SIGINT)
        assert (rehearsal.stderr.read(), rehearsal.wait()) == ("", 0)
    with pytest.raises(ProcessLookupError):
        os.killpg(rehearsal.pid, 0)
