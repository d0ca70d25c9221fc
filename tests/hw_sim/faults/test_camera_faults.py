"""The checks that a chaos run makes of its camera, each against a planted fault."""

from contextlib import ExitStack
from random import Random

import pytest

from dealer_station._harness_door import Shelf
from hw_sim import Bank
from hw_sim._faults import camera_faults
from hw_sim._faults.totals import RunTotals
from protocol._video import viewer

pytest.importorskip("av")


def test_a_stale_picture_that_passes_for_live_and_changed_footage_are_both_found(monkeypatch):
    monkeypatch.setattr(camera_faults, "FAULTS", ["freeze_camera"])
    monkeypatch.setattr(viewer, "LIVE_SECONDS", 60)
    totals = RunTotals()
    with Bank({"game": "casino-war"} | camera_faults.camera_keys()) as bank, ExitStack() as stack:
        faults = camera_faults.CameraFaults(bank, stack, Random(1), totals)
        shelf = Shelf.of(bank.folder, "1", None)
        bank.wait(lambda: faults._findings and set(shelf.starts()) - set(shelf.starts(".pending")))
        changed = shelf.file(shelf.starts()[0])
        changed.write_bytes(changed.read_bytes() + b"more")
        faults.finish()
    assert totals.faults["freeze_camera"]
    assert totals.findings == [
        "a picture that was over a second old passed for a live one",
        f"the footage in {changed.name} does not match its hash",
    ]
