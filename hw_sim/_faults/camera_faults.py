"""The first table's camera in a chaos run, which fails in one way after another while play goes on.

The run's own audit shows that none of this changed anything at the table. This adds what must hold of the video.
"""

import hashlib
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle
from random import Random
from typing import Any

from dealer_station._harness_door import END, Shelf, Span, hashed_segments, open_archive
from hw_sim._harness.bank import Bank
from protocol._video import Viewer, has_video

from .host import FREE_DISK, LIMIT_FILES
from .totals import RunTotals

FRAME_RATE = 10
UNPLUG = "unplug"
FAULTS = ("kill_camera", "freeze_camera", "unplug_camera", "fill_video_disk", "stall_viewer")

_PLUG_IN = "plug in"
_STALE_SECONDS = 1.0
_CHECK_SECONDS = 0.05


def camera_keys() -> dict[str, Any]:
    """What to add to the first table's keys. Without the video extra, a run has no camera."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]  # a fixed one, at which the viewers find each new process
    camera = {"source": "simulated", "size": "64x36", "bit_rate": "20k", "frame_rate": FRAME_RATE, "port": port}
    return {"camera": camera} if has_video() else {}


class CameraFaults:
    """Causes the camera's faults in turn, each once the picture is live. It has a thread, since play does not wait."""

    def __init__(self, bank: Bank, stack: ExitStack, random: Random, totals: RunTotals) -> None:
        self._bank = bank
        self._random = random
        self._totals = totals
        self._caused: list[str] = []
        self._findings: set[str] = set()
        self._stopping = threading.Event()
        self._is_stalling = threading.Lock()
        self._camera = bank._start_camera("hw_sim._faults.unsteady_camera")
        video = bank.look().status.video
        self._viewer = stack.enter_context(Viewer(bank.enrol_display()))
        self._stalling_viewer = stack.enter_context(Viewer(bank.enrol_display(), self._wait_while_stalling))
        for viewer in (self._viewer, self._stalling_viewer):
            viewer.watch(video.port if video else 0)
        self._thread = threading.Thread(target=self._cause_faults)
        self._thread.start()
        stack.callback(self._stop)

    def _wait_while_stalling(self) -> None:
        with self._is_stalling:
            pass

    def _cause_faults(self) -> None:
        for fault in cycle(self._random.sample(FAULTS, len(FAULTS))):
            while not self._stopping.is_set() and not self._viewer.is_live:
                self._watch_for(_CHECK_SECONDS)
            self._watch_for(self._random.uniform(0.2, 2))
            if self._stopping.is_set() or not self._camera.running:
                return
            self._caused.append(fault)
            with self._failing(fault):
                self._watch_for(self._random.uniform(1.2, 3))

    @contextmanager
    def _failing(self, fault: str) -> Iterator[None]:
        camera = self._camera
        if fault == "kill_camera":
            camera.kill()
            yield
            camera.start()
        elif fault == "freeze_camera":
            camera.process.send_signal(signal.SIGSTOP)
            yield
            camera.process.send_signal(signal.SIGCONT)
        elif fault == "stall_viewer":
            with self._is_stalling:
                yield
        else:
            camera.tell(UNPLUG if fault == "unplug_camera" else LIMIT_FILES)
            yield
            camera.tell(_PLUG_IN if fault == "unplug_camera" else FREE_DISK)

    def _watch_for(self, seconds: float) -> None:
        """Wait, and note any stale picture that passes for live. The camera shares this machine's steady clock."""
        until = time.monotonic() + seconds
        while time.monotonic() < until and not self._stopping.wait(_CHECK_SECONDS):
            for viewer in (self._viewer, self._stalling_viewer):
                now = time.monotonic()
                if viewer.is_live and (picture := viewer.picture) and now > picture.captured_at + _STALE_SECONDS:
                    self._findings.add("a picture that was over a second old passed for a live one")

    def _stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def finish(self) -> None:
        """Mend the last fault, and check the camera and its footage. The station must be running. Raises `Stuck`."""
        self._stop()
        self._totals.faults.update(self._caused)
        self._totals.findings += self._findings
        mended_at = time.monotonic()

        def is_back() -> bool:
            self._camera.require_running("the camera")
            pictures = (viewer.picture for viewer in (self._viewer, self._stalling_viewer))
            if not all(picture and picture.captured_at > mended_at for picture in pictures):
                return False
            self._bank.rig = self._bank.rigs[0]
            health = self._bank.look().camera
            return health is not None and not health.trouble and not health.recording_trouble

        self._bank.wait(is_back, "the picture and the recording to come back")
        self._bank.wait(self._hashes, "any footage to be hashed")
        self._camera.stop()
        if "Traceback" in self._camera.log.read_text(errors="replace"):
            self._totals.findings.append(f"the camera left a traceback: {self._camera.last_words()}")
        self._totals.findings += self._wrong_footage()

    def _hashes(self) -> dict[int, str]:
        with open_archive(self._bank.folder.database) as archive:
            return {start: hashed.sha256 for start, hashed in hashed_segments(archive, "1", Span(0, END)).items()}

    def _wrong_footage(self) -> Iterator[str]:
        """A finding for each segment that is not as hashed. One may have gone, if the clock jumped past its time."""
        shelf = Shelf.of(self._bank.folder, "1", None)
        hashes = self._hashes()
        pending = shelf.starts(".pending")
        for start_ms in shelf.starts():
            path = shelf.file(start_ms)
            if start_ms in hashes and hashlib.sha256(path.read_bytes()).hexdigest() != hashes[start_ms]:
                yield f"the footage in {path.name} does not match its hash"
            elif start_ms not in hashes and start_ms not in pending:
                yield f"the footage in {path.name} has no hash, and will never get one"
