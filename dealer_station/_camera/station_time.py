"""The station's time of day, as the camera process keeps it."""

import time

_SLACK_SECONDS = 0.02


class StationTime:
    """Gives this machine's time until the station answers, and then the station's, run on by the steady clock."""

    def __init__(self) -> None:
        self.is_known = False
        self._lead = time.time() - time.monotonic()

    def at_ms(self, steady_seconds: float) -> int:
        """The time of day at a reading of `time.monotonic`."""
        return round((steady_seconds + self._lead) * 1000)

    def now_ms(self) -> int:
        return self.at_ms(time.monotonic())

    def correct(self, station_ms: int, asked_at: float, answered_at: float) -> None:
        """The station read its clock between those two moments. A time that fits that is left alone."""
        least = station_ms / 1000 - answered_at
        most = station_ms / 1000 - asked_at
        if not least - _SLACK_SECONDS <= self._lead <= most + _SLACK_SECONDS:
            self._lead = (least + most) / 2
        self.is_known = True
