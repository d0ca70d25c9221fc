"""The least that any camera must do, with none of Livebank's code: encode, and publish under CURVE."""

import struct
import sys
import time
from fractions import Fraction
from pathlib import Path

import av
import zmq

from .film import FRAME_RATE, HEIGHT, WIDTH, Film

CAPTURED_AT = struct.Struct("d")  # which comes before each frame's bytes


def main(address_file: Path, secret_key: str) -> None:
    film = Film()
    codec = av.CodecContext.create("libx264", "w")
    assert isinstance(codec, av.VideoCodecContext)
    codec.width = WIDTH
    codec.height = HEIGHT
    codec.pix_fmt = "yuv420p"
    codec.time_base = Fraction(1, FRAME_RATE)
    codec.bit_rate = 2_000_000
    codec.gop_size = FRAME_RATE
    codec.thread_type = "SLICE"
    codec.thread_count = 2
    codec.options = {"preset": "ultrafast", "tune": "zerolatency"}
    publisher = zmq.Context().socket(zmq.PUB)
    publisher.curve_server = True
    publisher.curve_secretkey = secret_key.encode()
    publisher.bind("tcp://127.0.0.1:0")
    address_file.with_suffix(".tmp").write_text(publisher.get_string(zmq.LAST_ENDPOINT))
    address_file.with_suffix(".tmp").rename(address_file)
    for number, frame in enumerate(film.frames()):
        captured_at = CAPTURED_AT.pack(time.monotonic())
        frame.pts = number
        for packet in codec.encode(frame):
            publisher.send(captured_at + bytes(packet))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
