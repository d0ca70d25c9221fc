"""A station in memory with a recorder on its clock, which the test feeds by hand."""

import io
import threading
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import av

from dealer_station._books.footage import hashed_segments, round_span
from dealer_station._camera import keeper
from dealer_station._camera.clip import write_clip
from dealer_station._camera.encoder import Encoder
from dealer_station._camera.recorder import Recorder
from dealer_station._camera.shelf import Shelf
from dealer_station._camera.station_time import StationTime
from protocol import requests
from tests.films import picture
from tests.virtual import Table

RATE = 5
CAMERA = {"source": "unused.mp4", "size": "64x48", "bit_rate": "20k", "frame_rate": RATE, "max_disk": "9 MB"}


def grey_at(seconds):
    return 20 + int(seconds) * 10 % 220


class Studio:
    def __init__(self, folder, monkeypatch, table=(), **settings):
        self.table = Table("casino-war", shoe={"shuffle": "continuous"}, camera=CAMERA, **dict(table))
        monkeypatch.setattr(keeper, "open_archive", lambda _: nullcontext(self.table.archive))
        self.camera = replace(self.table.station.tables["1"].config.camera, **settings)
        self.shelf = Shelf(folder / "video" / "table-1")
        self.clock = StationTime()
        self.set_clock_back(0)
        self.is_reporting = True
        self.restart()

    def set_clock_back(self, seconds):
        self.table._clock_error_seconds -= seconds
        self.clock.correct(self.table.station.clock.now_ms(), self.table.seconds(), self.table.seconds())
        self.clock.is_known = False  # so that only a test deletes by age

    def restart(self):
        """As after `kill -9`."""
        self.keeper = keeper.Keeper(self.shelf, self.camera, "1", Path())
        self.recorder = Recorder(self.shelf, self.keeper, self.camera, self.clock)
        self.encoder = Encoder(self.camera.full, RATE)

    def film(self, seconds):
        for _ in range(round(seconds * RATE)):
            self.table._now += 1 / RATE
            now = self.table.seconds()
            self.table.turn()
            for frame in self.encoder.encode(av.VideoFrame.from_ndarray(picture(grey_at(now)), "rgb24"), now):
                self.recorder.take(frame)
        self.report()

    def stop(self):
        (stopping := threading.Event()).set()
        self.recorder.run(stopping)
        self.report()

    def report(self):
        while self.is_reporting and self.recorder.closed:
            segment = self.recorder.closed.popleft()
            self.table.command(requests.Filmed("1", [requests.Segment(*segment)]))
            self.recorder.reported.append(segment.start_ms)
        self.recorder.remove_markers()

    def bet(self):
        self.table.bet(main=10)
        return self.table.session.status.round

    def play(self, seconds=3):
        number = self.bet()
        self.film(seconds)
        self.table.deal("Kh 2c")
        return number

    def clip(self, number):
        span = round_span(self.table.archive, "1", number)
        out = io.BytesIO()
        clip = write_clip(self.shelf, hashed_segments(self.table.archive, "1", span), span, out)
        out.seek(0)
        return clip, out
