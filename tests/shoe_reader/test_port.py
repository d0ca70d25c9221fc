"""A port that looks connected is alive, is the station's alone, and is understood."""

import os
import queue
import resource
import socket
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from hw_sim._devices.cables import PtyCable, SocketCable
from hw_sim._devices.catalogue import twin_of
from shoe_reader import ReaderSettings, ShoePort, _stray
from shoe_reader._drivers import BUILT_IN
from shoe_reader._stray import NOT_UNDERSTOOD, StrayWatch
from tests.accounts import start_unprivileged

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's ports")

HOLD_THE_PORT = """
reader = ReaderSettings(port=sys.argv[1])
ShoePort(reader, reader.decoder(), lambda events: print(events[0].event, flush=True))
sys.stdin.read()
"""
OPEN_THE_PORT = """
for _ in sys.stdin:
    try:
        os.close(os.open(sys.argv[1], os.O_RDONLY | os.O_NOCTTY))
        print("opened", flush=True)
    except OSError as error:
        print(error.strerror, flush=True)
"""


def listen(stack, port):
    reads = queue.SimpleQueue()
    reader = ReaderSettings(port=port, protocol="line")
    stack.enter_context(closing(ShoePort(reader, reader.decoder(), reads.put)))
    assert reads.get(timeout=20)[0].event == "connected"
    return reads


def test_a_device_server_is_probed_while_it_is_silent():
    with socket.create_server(("127.0.0.1", 0)) as server, ExitStack() as stack:
        port = server.getsockname()[1]
        listen(stack, f"socket://127.0.0.1:{port}")
        rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
        [timer] = [row[5] for row in rows if row[2].endswith(f":{port:04X}") and row[3] == "01"]
    kind, ticks = timer.split(":")
    assert kind == "02"
    assert int(ticks, 16) <= 2 * os.sysconf("SC_CLK_TCK")


def test_a_second_program_is_refused_the_port_until_the_first_is_killed(tmp_path):
    with ExitStack() as stack:
        cable = PtyCable(tmp_path / "shoe")
        stack.callback(cable.unplug)
        device = Path(cable.port).resolve()
        device.chmod(0o666)
        other = stack.enter_context(start_unprivileged("", OPEN_THE_PORT, device))
        holding = f"from shoe_reader import ReaderSettings, ShoePort\n{HOLD_THE_PORT}"
        holder = stack.enter_context(start_unprivileged(holding, "", device))

        def try_to_open():
            print(file=other.stdin, flush=True)
            return other.stdout.readline().strip()

        assert holder.stdout.readline() == "connected\n"
        assert try_to_open() == "Device or resource busy"
        holder.kill()
        give_up = time.monotonic() + 20
        while try_to_open() == "Device or resource busy":
            assert time.monotonic() < give_up
        assert try_to_open() == "opened"


@pytest.mark.parametrize("kind", ["pty", "socket"])
def test_a_port_is_read_though_a_thousand_other_files_are_open(kind, tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        cable = PtyCable(tmp_path / "shoe") if kind == "pty" else SocketCable()
        stack.callback(cable.unplug)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        for _ in range(1024):
            stack.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        reads = listen(stack, cable.port)
        cable.write(b"As\n")
        assert reads.get(timeout=20)[0].card == "As"


def test_a_scanner_with_no_line_end_brings_a_notice(tmp_path, monkeypatch):
    monkeypatch.setattr(_stray, "_PATIENCE_SECONDS", 0)
    with ExitStack() as stack:
        cable = PtyCable(tmp_path / "shoe")
        stack.callback(cable.unplug)
        reads = listen(stack, cable.port)
        cable.write(b"As")
        assert reads.get(timeout=20) == [NOT_UNDERSTOOD]


@pytest.mark.parametrize("chosen", [driver.name for driver in BUILT_IN])
@pytest.mark.parametrize("sent", [driver.name for driver in BUILT_IN])
def test_a_card_in_any_protocol_brings_an_event_or_else_one_notice(sent, chosen):
    decoder = ReaderSettings(port="", protocol=chosen).decoder()
    watch = StrayWatch(decoder)
    events = decoder.feed(twin_of(sent).card("As"))
    notices = watch.notices(events, 0) + watch.notices([], 3) + watch.notices([], 6)
    assert events or notices == [NOT_UNDERSTOOD]
    assert sent != chosen or not notices
