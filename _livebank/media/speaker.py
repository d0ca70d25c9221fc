"""The terminal's and the console's sounds: short tones that are worked out here, so there are no sound files."""

from array import array
from collections.abc import Generator, Sequence
from functools import cache
from math import exp, sin, tau
from typing import Literal

import miniaudio

Cue = Literal[
    "chip", "card", "turn", "elsewhere", "tick", "win", "big win", "huge win", "jackpot", "draw", "stop", "fault"
]

_RATE = 22_050
_RISE = ((523, 0.09), (659, 0.09), (784, 0.09))
_HIGH_RISE = ((1047, 0.09), (1319, 0.09), (1568, 0.09))
_COINS = ((2637, 0.05), (2093, 0.05), (3136, 0.06))
_FANFARE = ((784, 0.12), (784, 0.12), (784, 0.12), (1047, 0.4), (784, 0.14), (1319, 0.5))
# Each note's pitch in hertz, and its length in seconds. A loss has no sound, and so cannot be taken for a win.
_NOTES: dict[Cue, tuple[tuple[int, float], ...]] = {
    "chip": ((2100, 0.03), (1700, 0.04)),
    "card": ((320, 0.05),),
    "turn": ((660, 0.1), (880, 0.16)),
    "elsewhere": ((1319, 0.22), (988, 0.22), (1319, 0.4)),
    "tick": ((1500, 0.045),),
    "win": ((784, 0.08), (1047, 0.2)),
    "big win": (*_RISE, (1047, 0.12), (784, 0.09), (1047, 0.45)),
    "huge win": (*_RISE, *_HIGH_RISE, *_COINS * 3, (1568, 0.14), (2093, 0.6)),
    "jackpot": (*_FANFARE, *_RISE, *_HIGH_RISE, *_COINS * 8, *_FANFARE, (1568, 0.2), (2093, 0.9)),
    "draw": ((1175, 0.12),),
    "stop": ((440, 0.12), (330, 0.2)),
    "fault": ((950, 0.15), (700, 0.15)) * 2,
}


@cache
def samples(cue: Cue) -> "array[int]":
    """A cue's sound, as 16-bit mono samples."""
    sound = array("h")
    for pitch, seconds in _NOTES[cue]:
        sound += _note(pitch, int(seconds * _RATE))
    return sound


@cache
def _note(pitch: int, size: int) -> "array[int]":
    waves = (min(1, n / 60) * exp(-4 * n / size) * sin(tau * pitch * n / _RATE) for n in range(size))
    return array("h", (int(9000 * wave) for wave in waves))


class Speaker:
    """Plays cues. It is silent where the machine has no audio device, or `backends` is empty."""

    def __init__(self, backends: Sequence[miniaudio.Backend] | None = None) -> None:
        self.last: Cue | None = None
        self.waiting = array("h")
        self._device = None
        if backends is None or backends:
            try:
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=_RATE, buffersize_msec=30, backends=list(backends or ())
                )
            except miniaudio.MiniaudioError:
                return
            next(stream := self._stream())
            self._device.start(stream)

    def play(self, cue: Cue) -> None:
        """Start a cue, cutting short any that is still playing."""
        self.last = cue
        self.waiting = samples(cue)[:]

    def _stream(self) -> Generator["array[int]", int, None]:
        frames = yield array("h")
        while True:
            waiting = self.waiting
            chunk = waiting[:frames]
            del waiting[:frames]
            frames = yield chunk + array("h", bytes(2 * (frames - len(chunk))))

    def close(self) -> None:
        """Release the audio device."""
        if self._device:
            self._device.close()
