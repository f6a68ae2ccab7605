"""One socket, as the table sees it."""

from statistics import median_low

from cardshed.text.catalogue import DEFAULT_LANGUAGE

_SAMPLES = 7
_FEWEST_SAMPLES = 3
_UNMEASURED_SECONDS = 0.6
_JITTER_FACTOR = 1.5
_DRAWING_SECONDS = 0.15  # from a message reaching a slow phone to its next frame
_MOST_ALLOWED_SECONDS = 1.2


class Connection:
    __slots__ = ("_pings", "_round_trips", "lang", "last_ping", "person", "watching")

    def __init__(self, lang: str = DEFAULT_LANGUAGE) -> None:
        self.lang = lang
        self.person: int | None = None
        self.watching = False  # true of a person's link too: it is sent the states
        self.last_ping = 0
        self._pings: dict[int, float] = {}
        self._round_trips: list[float] = []

    def ping(self, now: float) -> dict[str, object]:
        self.last_ping += 1
        self._pings[self.last_ping] = now
        self._pings.pop(self.last_ping - _SAMPLES, None)
        return {"type": "ping", "id": self.last_ping}

    def pong(self, ping: int, now: float) -> bool:
        """False if it answers no ping that is still open."""
        sent = self._pings.pop(ping, None)
        if sent is not None:
            self._round_trips = [*self._round_trips[1 - _SAMPLES :], now - sent]
        return sent is not None

    @property
    def is_measured(self) -> bool:
        return len(self._round_trips) >= _FEWEST_SAMPLES

    def allowance(self) -> float:
        """The seconds that this link may add to a reaction.

        The lower median keeps one pong, held back during a race, from buying any time. Nor does
        answering no pings: the first is sent ahead of any state, so its pong precedes any slap.
        """
        trip = median_low(self._round_trips) if self._round_trips else 0
        return min(trip * _JITTER_FACTOR + _DRAWING_SECONDS, _MOST_ALLOWED_SECONDS)

    def patience(self) -> float:
        """The seconds that this link adds to a deadline. Its first pong may be on its way."""
        return self.allowance() if self._round_trips else _UNMEASURED_SECONDS
