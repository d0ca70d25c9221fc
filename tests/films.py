"""Tiny video for tests."""

import av
import numpy as np


def picture(grey, width=64, height=48):
    return np.full((height, width, 3), grey, np.uint8)


def write_film(path, greys=(200,) * 10, rate=10):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", rate, width=64, height=48)
        for grey in greys:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture(grey), "rgb24")))
        container.mux(stream.encode(None))
    return path


def shown(file):
    """The time and the grey of each frame that a player would show."""
    with av.open(file, "r") as container:
        return [(frame.time, int(frame.to_ndarray(format="rgb24")[0, 0, 0])) for frame in container.decode(video=0)]
