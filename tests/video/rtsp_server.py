"""MediaMTX with only RTSP over TCP on loopback, and something that stands in for the camera behind it."""

import json
import os
import socket
import subprocess
import threading
import time
from contextlib import suppress

import av
import psutil

from tests.films import picture

# As a person would paste it. MediaMTX allows these characters in a password.
PASSWORD = "s3c@r#et&"
RATE = 20


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder):
        self.port = free_port()
        self.grey = 200
        self._folder = folder
        settings = dict.fromkeys(["api", "metrics", "pprof", "playback", "rtmp", "hls", "webrtc", "srt"], False) | {
            "rtspTransports": ["tcp"],
            "rtspAddress": f"127.0.0.1:{self.port}",
            "authInternalUsers": [
                {"user": "feeder", "pass": "feeder", "permissions": [{"action": "publish"}]},
                {"user": "admin", "pass": PASSWORD, "permissions": [{"action": "read"}]},
            ],
            "paths": {"table": {}},
        }
        (folder / "mediamtx.yml").write_text(json.dumps(settings))
        self._stopping = threading.Event()
        self._feeder = threading.Thread(target=self._feed, daemon=True)

    def url(self, password=PASSWORD, path="table"):
        return f"rtsp://admin:{password}@127.0.0.1:{self.port}/{path}"

    def start(self):
        with (self._folder / "mediamtx.log").open("ab") as log:
            command = [os.environ.get("MEDIAMTX", "mediamtx"), "mediamtx.yml"]
            self.process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)

    def listening_on(self):
        return [each.laddr for each in psutil.Process(self.process.pid).net_connections() if not each.raddr]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        self._feeder.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self.kill()
        self._feeder.join()

    def _feed(self):
        url = f"rtsp://feeder:feeder@127.0.0.1:{self.port}/table"
        while not self._stopping.wait(0.2):
            with suppress(av.FFmpegError), av.open(url, "w", "rtsp", options={"rtsp_transport": "tcp"}) as out:
                options = {"preset": "ultrafast", "tune": "zerolatency", "g": str(RATE // 2)}
                stream = out.add_stream("libx264", RATE, options, width=160, height=90)
                began = time.monotonic()
                number = 0
                while not self._stopping.wait(max(0, began + number / RATE - time.monotonic())):
                    frame = av.VideoFrame.from_ndarray(picture(self.grey, 160, 90), "rgb24")
                    frame.pts = number
                    out.mux(stream.encode(frame))
                    number += 1
