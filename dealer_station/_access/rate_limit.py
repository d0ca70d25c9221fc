"""How fast a key may send requests."""

_BURST_SECONDS = 2


class RateLimit:
    """Each key may send `per_second` requests a second, and two seconds' worth at once."""

    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._busy_until: dict[int, float] = {}  # by key: when all that it has sent would be done, at its rate

    def allows(self, key_id: int, now: float) -> bool:
        """Whether the key may send another request now. One that is allowed is counted."""
        busy_until = max(now, self._busy_until.get(key_id, now)) + 1 / self.per_second
        if busy_until > now + _BURST_SECONDS:
            return False
        self._busy_until[key_id] = busy_until
        return True
