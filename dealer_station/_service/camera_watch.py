"""What the station knows of a table's camera, from the beats that its process sends. None of this is stored."""

import math
from collections.abc import Iterator

from _livebank.wording import say
from protocol.replies import CameraHealth, Video
from protocol.requests import CameraBeat

NO_VIDEO = say("Betting will open when the live video is back.")

_SILENT_SECONDS = 1.5  # a camera beats four times a second
_LASTING_SECONDS = 10  # a shorter trouble is not worth a significant event


class _Outage:
    """One kind of trouble, which is told of once when it has lasted, and once when it is over."""

    def __init__(self, begun: str, over: str) -> None:
        self._begun = begun
        self._over = over
        self._since: float | None = None
        self._is_told = False

    def news(self, trouble: str, now: float) -> Iterator[str]:
        if not trouble:
            self._since = None
            if self._is_told:
                self._is_told = False
                yield self._over
        elif self._since is None:
            self._since = now
        elif not self._is_told and now >= self._since + _LASTING_SECONDS:
            self._is_told = True
            yield f"{self._begun}: {trouble}"


class CameraWatch:
    """A camera that has fallen silent counts as having no picture."""

    def __init__(self) -> None:
        self._beat = CameraBeat(port=0)
        self._heard_at = -math.inf
        self._picture = _Outage("has no picture", "has a picture again")
        self._recording = _Outage("is not recording", "is recording again")

    def hear(self, beat: CameraBeat, now: float) -> None:
        """A standby's machine may film the table too. Screens stay with one process for as long as it has a picture."""
        if beat.host != self._beat.host and not self.health(now).trouble:
            return
        self._beat = beat
        self._heard_at = now

    def health(self, now: float) -> CameraHealth:
        if now > self._heard_at + _SILENT_SECONDS:
            return CameraHealth(trouble="its process is not running")
        return CameraHealth(self._beat.trouble, self._beat.recording_trouble, self._beat.watchers)

    def video(self, now: float, *, is_needed: bool) -> Video:
        """What the screens are told. `is_needed` says that the table would take no bet without a picture."""
        is_up = not self.health(now).trouble
        return Video(self._beat.port, is_up, awaited=is_needed and not is_up, host=self._beat.host)

    def news(self, now: float) -> Iterator[str]:
        """What has newly become worth a significant event, as the end of a sentence about the camera."""
        health = self.health(now)
        yield from self._picture.news(health.trouble, now)
        if not health.trouble:  # with no picture there is no telling whether it would be recorded
            yield from self._recording.news(health.recording_trouble, now)
