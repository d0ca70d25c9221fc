"""The pictures that both the real camera process and the floor's are given: cards that slide over a grainy felt."""

import threading
import time
from collections.abc import Iterator
from itertools import cycle

import av
import numpy as np

from hw_sim._harness.processes import ORDERS

WIDTH = 1280
HEIGHT = 720
FRAME_RATE = 30
REST = "rest"
FILM = "film"


def _frames() -> list[av.VideoFrame]:
    """A second of them, made beforehand. The grain is a sensor's, and makes the encoder use its whole bit rate."""
    random = np.random.default_rng(1)
    frames = []
    for number in range(FRAME_RATE):
        picture = random.integers(0, 12, (HEIGHT, WIDTH, 1), np.uint8) + np.array([14, 106, 68], np.uint8)
        for card in range(6):
            left = 60 + 170 * card + 6 * number
            top = 100 + 70 * card
            picture[top : top + 140, left : left + 100] = 240
            picture[top + 50 : top + 90, left + 30 : left + 70] = (200, 20, 20)
        frames.append(av.VideoFrame.from_ndarray(picture, "rgb24").reformat(format="yuv420p"))
    return frames


class Film:
    """For a child process. Its parent can tell it to `REST`, and to `FILM` again."""

    def __init__(self) -> None:
        self._frames = _frames()
        self._is_filming = threading.Event()
        self._is_filming.set()
        threading.Thread(target=self._obey_orders, daemon=True).start()

    def _obey_orders(self) -> None:
        while order := ORDERS.get():
            if order == FILM:
                self._is_filming.set()
            else:
                self._is_filming.clear()

    def frames(self) -> Iterator[av.VideoFrame]:
        """Each when it is due."""
        due_at = time.monotonic()
        for frame in cycle(self._frames):
            self._is_filming.wait()
            due_at = max(due_at + 1 / FRAME_RATE, time.monotonic())
            time.sleep(max(0, due_at - time.monotonic()))
            yield frame
