"""How fast a key may use something up."""


class RateLimit:
    """A leaky bucket for each key, which holds `burst_seconds`.

    A use is charged in seconds: at 50 requests a second, one request costs 0.02.
    """

    def __init__(self, burst_seconds: float) -> None:
        self._burst_seconds = burst_seconds
        self._busy_until: dict[int, float] = {}  # by key: when all that it has used would be made up, at its rate

    def has_room(self, key_id: int, now: float) -> bool:
        """Whether the key has any allowance left. One use may overdraw it, so that no use is too large to be made."""
        return self._busy_until.get(key_id, now) < now + self._burst_seconds

    def charge(self, key_id: int, now: float, seconds: float) -> None:
        self._busy_until[key_id] = max(now, self._busy_until.get(key_id, now)) + seconds

    def allows(self, key_id: int, now: float, seconds: float) -> bool:
        """Charge the key and return True, if it has room."""
        if has_room := self.has_room(key_id, now):
            self.charge(key_id, now, seconds)
        return has_room
