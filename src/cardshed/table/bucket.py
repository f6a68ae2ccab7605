"""A rate limit."""


class Bucket:
    """A token bucket."""

    __slots__ = ("_burst", "_filled_at", "_rate", "_tokens")

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._rate = per_second
        self._burst = self._tokens = burst
        self._filled_at = now

    def has_any(self, now: float) -> bool:
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return self._tokens >= 1

    def take(self, now: float) -> bool:
        if not self.has_any(now):
            return False
        self._tokens -= 1
        return True

    def owe(self, now: float, tokens: int = 1) -> None:
        """Take tokens even if there are none."""
        self.has_any(now)
        self._tokens -= tokens
