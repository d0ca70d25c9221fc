"""`dealer-station archive`, at a running station with a month behind it."""

import time
from contextlib import ExitStack
from datetime import UTC, datetime

import tomli_w

from dealer_station._service import packer
from dealer_station._service.clock import Clock
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import END, open_archive
from hw_sim._bench.books import _SUPERVISOR, Floor, _History
from hw_sim._bench.table import TABLE
from hw_sim._harness.bank import harness_table
from hw_sim._harness.processes import Child
from protocol import requests
from tests.commands import run


def test_a_closed_month_leaves_the_database_and_still_verifies_and_is_recalled(tmp_path, monkeypatch):
    folder = DataFolder(tmp_path / "data")
    monkeypatch.setattr(packer, "RECORDS_A_PACK", 40)
    monkeypatch.setattr(packer, "LATEST_RECORDS_UNPACKED", 1)
    began = datetime(2025, 1, 29, 12, tzinfo=UTC).timestamp() - time.monotonic()
    monkeypatch.setattr(Clock.__init__, "__defaults__", (time.monotonic, lambda: began + time.monotonic()))
    with ExitStack() as stack:
        history = _History(folder, Floor(seats=3, rounds_a_day=6), stack)
        history._player.command(requests.CloseDay("2025-01-29"), _SUPERVISOR)
        for _ in ("30 January", "31 January"):
            history.play_day()
            history.close_day()
        history.play_day()
    (folder.path / "table.toml").write_text(tomli_w.dumps(harness_table(TABLE)))

    def station(*arguments):
        done = run("dealer-station", *arguments, "--data", folder.path)
        return done.returncode, done.stdout + done.stderr

    def archived():
        with open_archive(folder.database) as archive:
            return {
                (pack.place, archive.packs.with_data(pack).data) for pack in archive.packs.between(0, END) if pack.place
            }

    recalled = station("recall", "--round", 2)
    with Child("dealer_station", "serve", "--data", folder.path, log=tmp_path / "log") as running:
        while not folder.address_file.exists():
            running.require_running("the station")
            time.sleep(0.05)
        assert station("archive", "--month", "2025-02", "--to", tmp_path) == (
            2,
            "the gaming day 2025-02-01 is not closed; run dealer-station close-day first\n",
        )
        status, output = station("archive", "--month", " 2025-1", "--to", tmp_path / "a")
        assert status == 0, output
        assert archived() == {(f"{tmp_path}/a/livebank-2025-01.zip", b"")}
        (tmp_path / "a").rename(tmp_path / "b")
        assert station("archive", "--month", "2025-01", "--to", tmp_path / "b")[0] == 0
    assert (station("recall", "--round", 2), station("verify")[0]) == (recalled, 0)
