"""From pictures to H.264 frames that can be sent at once."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import av
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from dealer_station._setup.camera_settings import Quality, Size

from .shots import Shot

KEYFRAME_SECONDS = 1.0


class Encoded(NamedTuple):
    """One frame. A keyframe carries all that a decoder needs to start."""

    data: bytes
    is_key: bool
    number: int
    size: Size
    captured_at: float


def frame_of(shot: Shot) -> av.VideoFrame:
    if isinstance(shot.picture, av.VideoFrame):
        return shot.picture
    return av.VideoFrame.from_ndarray(shot.picture, "bgra" if shot.picture.shape[2] == 4 else "rgb24")


def still_of(shot: Shot, codec_name: str, pixel_format: str) -> bytes:
    """The picture as a file, such as a PNG."""
    frame = frame_of(shot).reformat(format=pixel_format)
    codec = av.CodecContext.create(codec_name, "w")
    assert isinstance(codec, av.VideoCodecContext)
    codec.width = frame.width
    codec.height = frame.height
    codec.pix_fmt = pixel_format
    codec.time_base = Fraction(1)
    codec.options = {"qmax": "3"}
    return b"".join(map(bytes, [*codec.encode(frame), *codec.encode(None)]))


def fitted(frame: av.VideoFrame, within: Size) -> Size:
    """The frame's size, made smaller in proportion if it must be. H.264 needs even numbers."""
    scale = min(1, within.width / frame.width, within.height / frame.height)
    return Size(max(2, round(frame.width * scale) // 2 * 2), max(2, round(frame.height * scale) // 2 * 2))


class Encoder:
    """Encodes at one quality. Each picture gives its frame at once, and there is a keyframe each second."""

    def __init__(self, quality: Quality, frame_rate: int) -> None:
        self._quality = quality
        self._frame_rate = frame_rate
        self._scaler = VideoReformatter()
        self._codec: av.VideoCodecContext | None = None
        self._number = 0
        self._key_at = 0.0

    def reset(self) -> None:
        """Let go of the codec. The next picture is a keyframe."""
        self._codec = None

    def scaled(self, frame: av.VideoFrame) -> av.VideoFrame:
        """The frame as it is encoded: at this size, and in the colours that a decoder assumes."""
        size = fitted(frame, self._quality.size)
        return self._scaler.reformat(
            frame, *size, "yuv420p", dst_colorspace=Colorspace.ITU601, dst_color_range=ColorRange.MPEG, threads=1
        )

    def encode(self, frame: av.VideoFrame, captured_at: float) -> Iterator[Encoded]:
        frame = self.scaled(frame)
        size = Size(frame.width, frame.height)
        is_key = captured_at >= self._key_at + KEYFRAME_SECONDS - 0.5 / self._frame_rate
        if not self._codec or (self._codec.width, self._codec.height) != size:
            self._codec = self._new_codec(size)
            is_key = True
        if is_key:
            self._key_at = captured_at
        self._number += 1
        frame.pts = self._number
        frame.time_base = Fraction(1, self._frame_rate)
        frame.pict_type = PictureType.I if is_key else PictureType.NONE
        for packet in self._codec.encode(frame):
            yield Encoded(bytes(packet), packet.is_keyframe, self._number, size, captured_at)

    def _new_codec(self, size: Size) -> av.VideoCodecContext:
        bit_rate = self._quality.bit_rate
        codec = av.CodecContext.create("libx264", "w")
        assert isinstance(codec, av.VideoCodecContext)
        codec.width, codec.height = size
        codec.pix_fmt = "yuv420p"
        codec.time_base = Fraction(1, self._frame_rate)
        codec.framerate = Fraction(self._frame_rate)
        codec.bit_rate = bit_rate
        codec.thread_type = "SLICE"
        codec.thread_count = 2
        codec.options = {
            "preset": "ultrafast",
            "tune": "zerolatency",  # x264 otherwise holds back a second of frames
            "forced-idr": "1",
            "maxrate": str(bit_rate),
            "bufsize": str(bit_rate // 2),
            "colorspace": "smpte170m",  # or a browser guesses from the size
        }
        return codec
