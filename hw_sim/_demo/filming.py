"""The demo's cameras, each a twin that films its table."""

import sys
import time
from typing import Any

from hw_sim._harness.bank import Bank

TWIN = "hw_sim._camera"

_MARGIN_SECONDS = 2.5  # a round's clip takes in the two seconds before it and after it


def camera_section(*, is_kept: bool) -> dict[str, Any]:
    """A table file's `[camera]`, small enough for a laptop that also runs the whole floor."""
    section = {"source": "twin", "size": "960x540", "frame_rate": 20, "bit_rate": "1 Mb/s", "leave_free": "1 GB"}
    return section if is_kept else section | {"max_disk": "200 MB"}


def start_filming(bank: Bank) -> None:
    """Return when every table has a picture. The cameras stop with the bank, before its station does."""
    for rig in bank.rigs:
        bank.rig = rig
        bank._start_camera(TWIN)


def film_the_margin(bank: Bank) -> None:
    """Let the cameras run for as long as a clip needs before or after its round. Say if any is not recording."""
    until = time.monotonic() + _MARGIN_SECONDS
    bank.wait(lambda: time.monotonic() > until)
    for rig in bank.rigs:
        bank.rig = rig
        camera = bank.look().camera
        if camera and (trouble := camera.trouble or camera.recording_trouble):
            print(f"Table {rig.id} is not being recorded: {trouble}", file=sys.stderr)
