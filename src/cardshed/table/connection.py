"""One socket, as the table sees it."""

from statistics import median_low
from typing import NamedTuple

from cardshed.table import limits
from cardshed.table.bucket import Bucket
from cardshed.table.events import Socket
from cardshed.table.refusal import RequestRefusal

_SAMPLES = 7
_FEWEST_SAMPLES = 3
_UNMEASURED_SECONDS = 0.6
_JITTER_FACTOR = 1.5
_DRAWING_SECONDS = 0.15  # from a message reaching a slow phone to its next frame
_MOST_ALLOWED_SECONDS = 1.2


class Claim(NamedTuple):
    """A request to have the place of someone who is away or has left."""

    number: int  # both screens show it, so that the host knows which device is asking
    person: int


class Connection:
    def __init__(self, socket: Socket, lang: str, now: float) -> None:
        self.socket = socket
        self.lang = lang
        self.token_hash: str | None = None
        self.person: int | None = None  # who holds that token
        self.watching = False  # true of a person's connection too: it is sent the states
        self.watches_for: int | None = None  # whose token let it in to watch
        self.claim: Claim | None = None
        self.shared: bool | None = None  # None until it says
        self.covered = False
        self.is_closing = False
        self.awaits_hint = False
        self.heard_at = now
        self.rate = Bucket(limits.MESSAGES_PER_SECOND, 3 * limits.MESSAGES_PER_SECOND, now)
        self.ignored = 0  # messages over the rate
        self._last_ping = 0
        self._pings: dict[int, float] = {}
        self._round_trips: list[float] = []

    def count_message(self, now: float) -> None:
        self.heard_at = now
        if not self.rate.take(now):
            self.ignored += 1
            raise RequestRefusal("too_fast")

    def ping(self, now: float) -> int:
        """The id of a ping that is being sent."""
        self._last_ping += 1
        self._pings[self._last_ping] = now
        self._pings.pop(self._last_ping - _SAMPLES, None)
        return self._last_ping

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
        """The seconds that this connection may add to a reaction.

        The lower median keeps one pong, held back during a race, from buying any time. Nor does
        answering no pings: the first is sent ahead of any state, so its pong precedes any slap.
        """
        trip = median_low(self._round_trips) if self._round_trips else 0
        return min(trip * _JITTER_FACTOR + _DRAWING_SECONDS, _MOST_ALLOWED_SECONDS)

    def extra_time(self) -> float:
        """The seconds that this connection adds to a deadline. Its first pong may be on its way."""
        return self.allowance() if self._round_trips else _UNMEASURED_SECONDS
