"""Timing the slap race over a network, and the slaps that come when there is none."""

from dataclasses import dataclass, field
from math import inf

from cardshed.engine.dice import Dice
from cardshed.table.refusal import RequestRefusal
from cardshed.table.slap_judge import SlapLocks, last_to_slap

FASTEST_HUMAN_MS = 100
_LATE_SECONDS = 1.0  # a hand already on its way when the result shows is late, not early
_RETURN_SECONDS = 7.0  # for pages to come back to a race that is being run again


@dataclass
class Race:
    """Each seat's clock starts when the Slap is sent to it."""

    version: int
    seconds: int
    deadlines: dict[int, float]  # of the people who have yet to slap
    times: dict[int, int | None]  # of every racer; None is no slap
    bots_done: float
    shown: dict[int, float] = field(default_factory=dict)
    is_by_lot: bool = False  # after all, as someone turned out to be unable to see it

    def show(self, seat: int, allowance: float, now: float) -> bool:
        """Note that a seat is being sent the race. True if it may slap."""
        if seat not in self.deadlines or self.is_by_lot:
            return False
        if seat not in self.shown:
            self.shown[seat] = now
            self.deadlines[seat] = now + self.seconds + allowance
        return now < self.deadlines[seat]

    def slap(self, seat: int, claimed_ms: float, allowance: float, now: float) -> None:
        """Believe the player's own timing as far as our clock and their link leave room for it."""
        if self.deadlines.pop(seat, None) is None:
            return
        soonest_ms = (now - self.shown[seat] - allowance) * 1000
        believed = max(claimed_ms, soonest_ms, FASTEST_HUMAN_MS)
        self.times[seat] = round(believed) if believed <= self.seconds * 1000 else None

    def ends_at(self) -> float:
        return -inf if self.is_by_lot else max([self.bots_done, *self.deadlines.values()])

    def add_time(self, seconds: float) -> None:
        for moments in (self.deadlines, self.shown):
            for seat in moments:
                moments[seat] += seconds

    def loser(self, dice: Dice) -> int:
        return last_to_slap(self.times, dice)


class Slaps:
    def __init__(self) -> None:
        self.race: Race | None = None
        self._locks = SlapLocks()
        self._last_versions = range(0)
        self._last_ended = float("-inf")

    def start(
        self,
        version: int,
        seconds: int,
        people: list[int],
        bots_ms: dict[int, int],
        bots_done: float,
        again: bool,
        now: float,
    ) -> None:
        deadline = now + seconds + (_RETURN_SECONDS if again else 0)
        times: dict[int, int | None] = {**dict.fromkeys(people), **bots_ms}
        self.race = Race(version, seconds, dict.fromkeys(people, deadline), times, bots_done)

    def end(self, version: int, now: float) -> None:
        if self.race is not None:
            self._last_versions = range(self.race.version, version)
            self._last_ended = now
            self.race = None

    def slap(self, seat: int, version: int, ms: float, allowance: float, now: float) -> None:
        """Count a slap, or raise RequestRefusal to say why it did not count."""
        race = self.race
        if race is not None and version >= race.version:
            if seat not in race.times:
                raise RequestRefusal("not_racing")
            if self._locks.is_locked(seat, now):
                raise RequestRefusal("slap_locked")
            race.slap(seat, ms, allowance, now)
        elif version in self._last_versions or (
            version == self._last_versions.stop
            and now < self._last_ended + _LATE_SECONDS + allowance
        ):
            raise RequestRefusal("slap_late")
        else:
            self._locks.lock(seat, now)
            raise RequestRefusal("slap_early")
