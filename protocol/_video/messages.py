"""What a viewer and a camera send each other, each as one MessagePack map. Unknown fields are ignored.

A viewer says `Watch` twice a second, and gets `Frame`s for as long as it does. Each `Watch` is answered by an `Echo`,
from which the viewer learns how old a frame can be without comparing times of day.
"""

import msgspec

WATCH_SECONDS = 0.5
MAX_WATCH_BYTES = 256


class _Message(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Watch(_Message, frozen=True, tag="Watch"):
    """Asks for the picture, at the full or the `lower` size."""

    asked_at: float  # by any clock of the viewer's, in seconds
    lower: bool = False


class Echo(_Message, frozen=True, tag="Echo"):
    """The answer to a `Watch`."""

    run: str  # of the camera process, whose steady clock means nothing to another
    asked_at: float
    answered_at: float  # by the camera's steady clock


class Frame(_Message, frozen=True, tag="Frame"):
    """One H.264 picture, in Annex B form. It can be decoded if it is a keyframe, or follows one with no gap."""

    run: str
    number: int  # each size counts its own
    captured_at: float  # by the camera's steady clock, which is `time.monotonic`
    at_ms: int  # the same moment, by the station's time of day
    data: bytes
    is_key: bool = False
    lower: bool = False


encode = msgspec.msgpack.Encoder().encode
decode_watch = msgspec.msgpack.Decoder(Watch).decode
decode_from_camera = msgspec.msgpack.Decoder(Echo | Frame).decode
