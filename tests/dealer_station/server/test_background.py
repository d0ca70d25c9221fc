"""The process that reads the past, and the writer's housekeeping."""

import signal
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from dealer_station._record.rows import BalanceRow
from dealer_station._server import background
from dealer_station._service.workers import LongReading
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import Archive, open_store
from tests.dealer_station.server import slow_readings
from tests.stores import on_chosen_store


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(on_chosen_store(tmp_path))
    open_store(folder.database).close()
    return folder


def test_a_reading_that_hangs_fails_and_the_next_has_a_new_process(folder, monkeypatch):
    with closing(background.Background(folder, lambda: None)) as workers:
        assert workers.read(Archive.balances).result() == {}
        workers._reader._process.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(EOFError):
            patch.setattr(workers._reader, "_seconds", 0.1)
            workers.read(Archive.balances).result()
        assert workers.read(Archive.balances).result() == {}


def test_a_long_reading_may_outlast_the_silence_that_ends_a_process_which_stands_still(folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    with closing(background.Background(folder, lambda: None)) as workers:
        reader = workers._long_reader
        assert reader.read(slow_readings.taking(0)).result() == 0  # so the process has started
        monkeypatch.setattr(background, "_SILENT_SECONDS", 4)
        assert reader.read(slow_readings.taking(4.5)).result() == 4.5
        monkeypatch.setattr(background, "_SILENT_SECONDS", 0.1)
        reader._process.send_signal(signal.SIGSTOP)
        with pytest.raises(EOFError):
            workers.read(LongReading(Archive.balances)).result(60)


def test_a_long_reading_holds_up_no_other(folder):
    with closing(background.Background(folder, lambda: None)) as workers:
        may_begin = Event()
        workers._long_reader._thread.submit(may_begin.wait, 200)
        long = workers.read(LongReading(Archive.balances))
        assert (workers.read(Archive.balances).result(), long.done()) == ({}, False)
        may_begin.set()
        assert long.result() == {}


def test_a_checkpoint_may_follow_a_read(folder):
    with closing(open_store(folder.database)) as store:
        store.append(BalanceRow(f"seat:{seat}", 1) for seat in range(1001))
        store.balances()
        store.checkpoint()
        assert len(store.balances()) == 1001
