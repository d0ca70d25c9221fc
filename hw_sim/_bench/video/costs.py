"""What video costs a terminal, the camera's machine and the cards."""

import os
import time
from contextlib import ExitStack

import msgspec
import psutil

from hw_sim._bench import latency
from hw_sim._bench.rows import Figures
from hw_sim._bench.running import cpu_percent
from hw_sim._bench.table import CREDIT_CENTS, command_all
from hw_sim._harness.bank import Bank
from hw_sim._harness.processes import Child
from protocol import Credentials, KeyPair, requests

from .table import CAMERA_MODULE, FILMED_TABLE

AUDIENCE = 100

_SETTLING_SECONDS = 2.0  # in which a keyframe comes, and buffers fill


class _Audience:
    """Viewers in a process of their own. They are all being sent the full picture when this returns."""

    def __init__(self, bank: Bank, stack: ExitStack) -> None:
        video = bank.look().status.video
        address = f"tcp://127.0.0.1:{video.port if video else 0}"
        station_key = bank.folder.station_keys().public
        everyone = [Credentials(address, address, station_key, KeyPair.generate()) for _ in range(AUDIENCE)]
        command_all(bank, [requests.Enrol(viewer.keys.public, display=True) for viewer in everyone])
        path = bank.folder.path / "audience.json"
        path.write_bytes(msgspec.json.encode(everyone))
        self._count_file = path.with_suffix(".count")
        stack.enter_context(Child(f"{__package__}.audience_process", path, log=path.with_suffix(".log")))
        _wait_for_watchers(bank, AUDIENCE)

    def received(self) -> tuple[float, int]:
        """A recent moment, and how many bytes had come by then."""
        at, count = self._count_file.read_text().split()
        return float(at), int(count)


def _wait_for_watchers(bank: Bank, count: int) -> None:
    bank.wait(lambda: (camera := bank.look().camera) and camera.watchers == count, f"{count} viewers")
    time.sleep(_SETTLING_SECONDS)


def _usage(name: str, child: Child, seconds: float) -> Figures:
    child.require_running(name)
    process = psutil.Process(child.process.pid)
    percent = cpu_percent(process, lambda: time.sleep(seconds))
    return {f"{name}_cpu_percent": percent, f"{name}_mb": process.memory_info().rss / 1e6}


def of_processes(seconds: float) -> Figures:
    """The shares of a core and the memory of a real terminal and of the camera, each over so many seconds."""
    figures: Figures = {}
    with Bank(FILMED_TABLE) as bank, ExitStack() as stack:
        camera = bank._start_camera(CAMERA_MODULE)
        figures |= _usage("camera_with_no_viewer", camera, seconds)
        for seat, size in enumerate(("off", "lower", "full"), 1):
            arguments = ("--key", bank.enrol(seat, CREDIT_CENTS), "--geometry", "1280x720", "--video", size)
            offscreen = {"QT_QPA_PLATFORM": "offscreen"} | os.environ
            with Child("terminal_client", *arguments, log=bank.folder.path / "seat.log", env=offscreen) as terminal:
                bank.wait(lambda: bank.look().seats[-1].online, "the terminal")
                _wait_for_watchers(bank, size != "off")
                figures |= _usage(f"terminal_with_video_{size}", terminal, seconds)
            _wait_for_watchers(bank, 0)
        audience = _Audience(bank, stack)
        from_at, before = audience.received()
        figures |= _usage(f"camera_with_{AUDIENCE}_viewers", camera, seconds)
        to_at, after = audience.received()
        figures[f"megabits_a_second_to_{AUDIENCE}_viewers"] = 8 * (after - before) / (to_at - from_at) / 1e6
    return figures


def to_the_cards(rounds: int) -> Figures:
    """`card_to_terminals` for a bank of 100, without a camera and with one that records and sends to as many."""

    def film(bank: Bank, stack: ExitStack) -> None:
        bank._start_camera(CAMERA_MODULE)
        _Audience(bank, stack)

    figures: Figures = {}
    for name, prepare in (("without", None), ("with", film)):
        row = latency.cards_at_one_table(AUDIENCE, rounds, prepare, FILMED_TABLE).figures()
        figures |= {f"card_to_terminals_{name}_video_{key}": row[key] for key in ("p50_ms", "p99_ms", "floor_p50_ms")}
    return figures
