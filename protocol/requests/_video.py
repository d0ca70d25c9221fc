"""A table's camera and its footage."""

from typing import Annotated

import msgspec
from msgspec import Meta

from ._fields import MAX_ITEMS, Number, Text, _Body


class CameraBeat(_Body, frozen=True, tag="CameraBeat"):
    """Says where a table's picture is sent from, and why there is none or it is not recorded, if so.

    A camera process sends it four times a second. The answer is `CameraOrders`.
    """

    port: Annotated[int, Meta(ge=0, le=65535)]
    trouble: Text = ""
    recording_trouble: Text = ""
    watchers: Number = 0
    keys_version: Text = ""  # that of the keys which the camera has
    host: Text = ""  # unless it is the station's


class Segment(msgspec.Struct, frozen=True):
    """A file of footage: the station's time at its first and last frames, and the hash of its bytes."""

    start_ms: Number
    end_ms: Number
    sha256: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Filmed(_Body, frozen=True, tag="Filmed"):
    """Puts the hashes of a table's segments in the journal, oldest first. A segment's first hash stands."""

    table: Text
    segments: Annotated[list[Segment], Meta(max_length=MAX_ITEMS)]


class HoldFootage(_Body, frozen=True, tag="HoldFootage"):
    """Keeps a round's footage, whatever its age, until `ReleaseFootage`. Needs a supervisor and a reason."""

    round: Number
    reason: Text


class ReleaseFootage(_Body, frozen=True, tag="ReleaseFootage"):
    """Lets a round's held footage be deleted in its turn. Needs a supervisor and a reason."""

    round: Number
    reason: Text
