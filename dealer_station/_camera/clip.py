"""A round's footage as one MP4. The frames are copied and not encoded again, and each segment's hash is checked."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import BinaryIO, Literal, NamedTuple

import av

from dealer_station._books.footage import Hashed, Span

from .segments import MILLISECOND, Recorded, frames_in, packet_of
from .shelf import Shelf

_GAP_MS = 500  # with no frame, which counts as missing; the slowest frame rate has one every 200
_LAST_FRAME_MS = 40

Trouble = Literal["unrecorded", "deleted", "unreadable", "changed", "unhashed"]


class Flaw(NamedTuple):
    """A part of the round that is not in the clip, or that is there `unhashed`, with nothing to check it against."""

    from_ms: int
    to_ms: int
    trouble: Trouble


@dataclass
class Clip:
    """What was written. It keeps real time, so a moment is `at_ms - from_ms` into it, and a gap is a still picture."""

    span: Span  # that which was asked for
    from_ms: int = 0
    to_ms: int = 0
    frames: int = 0
    checked: list[Hashed] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)

    def seconds_into(self, at_ms: int) -> float | None:
        """Where a moment is in the clip, or `None` if it is not."""
        is_lost = any(flaw.from_ms < at_ms < flaw.to_ms and flaw.trouble != "unhashed" for flaw in self.flaws)
        return None if is_lost or not self.from_ms <= at_ms <= self.to_ms else (at_ms - self.from_ms) / 1000


def write_clip(shelf: Shelf, hashes: Mapping[int, Hashed], span: Span, out: BinaryIO) -> Clip:
    """Write what there is of a span, which may be nothing. A segment that has been changed is left out."""
    clip = Clip(span)
    shown: list[Span] = []
    frames = _within(_sound_frames(shelf, hashes, clip), span)
    if first := next(frames, None):
        # Frames before 0 are there for the decoder, and the MP4's edit list hides them.
        clip.from_ms = max(first.at_ms, span.from_ms)
        with av.open(out, "w", format="mp4") as container:
            stream = container.add_mux_stream("h264", width=first.size.width, height=first.size.height)
            stream.time_base = MILLISECOND
            for frame in chain([first], frames):
                packet = packet_of(frame.data, frame.is_key, frame.at_ms - clip.from_ms, stream)
                packet.duration = _LAST_FRAME_MS  # the others last until the next
                container.mux(packet)
                clip.frames += 1
                clip.to_ms = frame.at_ms
                is_joined = shown and frame.at_ms - shown[-1].to_ms <= _GAP_MS
                shown.append(Span(shown.pop().from_ms if is_joined else frame.at_ms, frame.at_ms))
    shown += (Span(flaw.from_ms, flaw.to_ms) for flaw in clip.flaws if flaw.trouble != "unhashed")
    clip.flaws = _joined(sorted([*clip.flaws, *_unrecorded(span, shown)]))
    return clip


def _sound_frames(shelf: Shelf, hashes: Mapping[int, Hashed], clip: Clip) -> Iterator[Recorded]:
    """The frames of each segment that is not known to be bad, noting in `clip` what was found of each."""
    span = clip.span

    def note(from_ms: int, to_ms: int, trouble: Trouble) -> None:
        if to_ms >= span.from_ms:
            clip.flaws.append(Flaw(max(from_ms, span.from_ms), min(to_ms, span.to_ms), trouble))

    for start_ms in sorted({*hashes, *shelf.starts_near(*span)}):
        hashed = hashes.get(start_ms)
        if hashed and hashed.end_ms < span.from_ms:
            continue
        try:
            data = shelf.file(start_ms).read_bytes()
        except OSError as error:
            if hashed:
                note(start_ms, hashed.end_ms, "deleted" if isinstance(error, FileNotFoundError) else "unreadable")
            continue
        if hashed and hashlib.sha256(data).hexdigest() != hashed.sha256:
            note(start_ms, hashed.end_ms, "changed")
            continue
        frames = list(frames_in(data, start_ms))
        if hashed:
            clip.checked.append(hashed)
        elif frames and any(
            other.start_ms <= frames[-1].at_ms and start_ms <= other.end_ms for other in hashes.values()
        ):
            continue  # a file that nobody vouches for must not take the place of one that the journal does
        elif frames:
            note(start_ms, frames[-1].at_ms, "unhashed")
        yield from frames


def _within(frames: Iterator[Recorded], span: Span) -> Iterator[Recorded]:
    """Those of the span, after any from the keyframe before it. Times that a clock's step has repeated are left out."""
    lead_in: list[Recorded] = []
    latest_ms = -1
    wants_key = True
    for frame in frames:
        wants_key = frame.at_ms <= latest_ms or (wants_key and not frame.is_key)
        if wants_key or frame.at_ms > span.to_ms:
            continue
        latest_ms = frame.at_ms
        if frame.is_key and (frame.at_ms <= span.from_ms or (lead_in and latest_ms - lead_in[-1].at_ms > _GAP_MS)):
            lead_in.clear()
        lead_in.append(frame)
        if frame.at_ms >= span.from_ms:
            yield from lead_in
            lead_in.clear()


def _unrecorded(span: Span, accounted: list[Span]) -> Iterator[Flaw]:
    reached_ms = span.from_ms
    for part in [*sorted(accounted), Span(span.to_ms, span.to_ms)]:
        if part.from_ms - reached_ms > _GAP_MS:
            yield Flaw(reached_ms, part.from_ms, "unrecorded")
        reached_ms = max(reached_ms, part.to_ms)


def _joined(flaws: list[Flaw]) -> list[Flaw]:
    joined: list[Flaw] = []
    for flaw in flaws:
        if joined and joined[-1].trouble == flaw.trouble and flaw.from_ms - joined[-1].to_ms <= _GAP_MS:
            flaw = flaw._replace(from_ms=joined.pop().from_ms)
        joined.append(flaw)
    return joined
