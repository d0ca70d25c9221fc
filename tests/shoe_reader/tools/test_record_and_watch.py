"""`shoe-reader record` and `watch`, on a live port."""

import json
import signal
import subprocess
from contextlib import closing, contextmanager

import pytest

from hw_sim._devices.cables import PtyCable
from hw_sim._devices.shoes import SimulatedShoe
from shoe_reader import ReaderSettings
from shoe_reader._capture import header_line, load_capture
from shoe_reader._tools.record import record_port
from table_games import load_game
from tests.commands import command, run


@contextmanager
def running(*arguments):
    with subprocess.Popen(command("shoe-reader", *arguments), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(process, text):
    assert any(text in line for line in process.stdout), f"it never said {text}"


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -9)])
def test_a_recording_goes_through_an_unplug_and_outlasts_any_ending(number, status, tmp_path):
    out = tmp_path / "recording"
    with (
        closing(SimulatedShoe("line", PtyCable(tmp_path / "shoe"))) as shoe,
        running("record", shoe.port, "--protocol", "line", "--out", out) as record,
    ):
        wait_for(record, "connected")
        shoe.cable.write(b"As\n")
        wait_for(record, "card As")
        shoe.unplug()
        wait_for(record, "disconnected")
        shoe.plug()
        wait_for(record, "connected")
        shoe.cable.write(b"Kd\n")
        wait_for(record, "card Kd")
        record.send_signal(number)
        assert record.wait() == status
    pieces = list(load_capture(out).pieces)
    assert b"".join(piece.data or f"({piece.link})".encode() for piece in pieces) == (
        b"(connected)As\n(disconnected)(connected)Kd\n"
    )
    assert pieces[0].seconds < pieces[-1].seconds


def test_record_names_the_right_protocol(tmp_path):
    with (
        closing(SimulatedShoe("angel-eye", PtyCable(tmp_path / "shoe"))) as shoe,
        running("record", shoe.port, "--out", tmp_path / "recording") as record,
    ):
        wait_for(record, "connected")
        shoe.draw("As")
        wait_for(record, "use --protocol angel-eye")


def test_record_stops_after_its_seconds_and_will_not_overwrite(tmp_path):
    out = tmp_path / "recording"
    arguments = ("record", tmp_path / "shoe", "--out", out, "--seconds", 0.001)
    first = run("shoe-reader", *arguments)
    assert (first.returncode, first.stdout.splitlines()[-1][:19]) == (0, "Recorded 0 bytes in")
    recorded = out.read_bytes()
    second = run("shoe-reader", *arguments)
    assert (second.returncode, second.stderr) == (2, f"{out} already exists; give --out a new name\n")
    assert out.read_bytes() == recorded


def test_record_stops_when_its_file_is_full(tmp_path, capsys):
    settings = ReaderSettings(port=str(tmp_path / "shoe"))
    record_port(settings, tmp_path / "recording", seconds=200, full_bytes=len(header_line(settings)) + 1)
    assert "The recording is full" in capsys.readouterr().out
    assert [piece.link for piece in load_capture(tmp_path / "recording").pieces] == ["disconnected"]


def test_watch_shows_positions_as_json(tmp_path):
    with (
        closing(SimulatedShoe("angel-eye", PtyCable(tmp_path / "shoe"), load_game("baccarat").spec)) as shoe,
        running("watch", shoe.port, "--protocol", "angel-eye", "--game", "baccarat", "--json") as watch,
    ):
        assert watch.stdout.readline() == '{"event":"connected"}\n'
        shoe.draw("As")
        assert json.loads(watch.stdout.readline()) == {"event": "drawn", "place": "player", "number": 1}
