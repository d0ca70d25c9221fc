"""From a camera's frames to pixels. This needs PyAV."""

from collections.abc import Sequence

import av
from av.video.reformatter import VideoReformatter

from .messages import Frame


class Decoder:
    """Decodes H.264. After a gap it waits for a keyframe, since a lost frame raises no error and smears the image."""

    def __init__(self) -> None:
        self._codec: av.VideoCodecContext | None = None
        self._stream: tuple[str, bool] | None = None
        self._next_number = 0
        self._scaler = VideoReformatter()

    def newest(self, frames: Sequence[Frame]) -> tuple[Frame, av.VideoFrame] | None:
        """The last of the frames that can be decoded. Those before the last keyframe are skipped."""
        start = max((index for index, frame in enumerate(frames) if frame.is_key), default=0)
        found = None
        for frame in frames[start:]:
            if decoded := self._decode(frame):
                found = (frame, decoded)
        return found

    def _decode(self, frame: Frame) -> av.VideoFrame | None:
        stream = (frame.run, frame.lower)
        if stream != self._stream or (frame.number != self._next_number and not frame.is_key):
            self._codec = None
        if not self._codec and frame.is_key:
            self._codec = av.CodecContext.create("h264", "r")
            self._codec.thread_count = 1  # more would each hold a frame back
            self._stream = stream
        if not self._codec:
            return None
        self._next_number = frame.number + 1
        try:
            return next(reversed(self._codec.decode(av.Packet(frame.data))), None)
        except av.FFmpegError:
            self._codec = None
            return None

    def pixels(self, decoded: av.VideoFrame, fit: tuple[int, int] | None) -> tuple[int, int, int, bytes]:
        """The width, height, bytes a line and BGRA bytes of a picture, made as large as will go into `fit`."""
        scale = min(fit[0] / decoded.width, fit[1] / decoded.height) if fit else 1
        width = max(2, round(decoded.width * scale))
        height = max(2, round(decoded.height * scale))
        plane = self._scaler.reformat(decoded, width, height, "bgra", threads=1).planes[0]
        return width, height, plane.line_size, bytes(plane)
