"""When the table moves for a seat: a bot's pause, and a person's turn timer."""

from dataclasses import dataclass

from cardshed.engine.dice import Dice
from cardshed.games.levels import LEVELS
from cardshed.table.events import BotJob
from cardshed.table.limits import COVERED_SECONDS, GUEST_WAIT_SECONDS
from cardshed.table.pace import LastMove, pause_seconds
from cardshed.table.room import Settings

_SECONDS_FOR_A_LATE_ANSWER = 1.5


@dataclass
class Wait:
    """A seat that may move, and when it will be moved for."""

    since: int  # the version that gave the seat its present choices
    level: str | None  # the bot that plays it; None for a person under the timer
    timer: int
    due: float
    thinking: bool = False
    answer: str | None = None
    covered_since: float | None = None
    cover_seconds: float = COVERED_SECONDS  # for which a cover may yet stop this clock

    def ends_at(self) -> float:
        if self.covered_since is not None:
            return self.due + self.cover_seconds
        if not self.thinking:
            return self.due
        longer = 0 if self.level in LEVELS else GUEST_WAIT_SECONDS
        return self.due + _SECONDS_FOR_A_LATE_ANSWER + longer

    def stopped_for(self, now: float) -> float:
        since = self.covered_since
        return 0 if since is None else min(now - since, self.cover_seconds)


class Turns:
    def __init__(self, dice: Dice, pace: float) -> None:
        self.waits: dict[int, Wait] = {}
        self.reset: set[int] = set()  # the seats whose clocks are not as they were last told
        self._dice = dice
        self._pace = pace

    def plan(
        self,
        seat: int,
        since: int,
        level: str | None,
        searches: bool,
        settings: Settings,
        last: LastMove,
        now: float,
    ) -> Wait | None:
        """Keep the seat's wait if nothing about it has changed. Returns it if it is new."""
        timer = settings.turn_seconds if level is None else 0
        wait = self.waits.get(seat)
        if wait is not None and (wait.since, wait.level, wait.timer) == (since, level, timer):
            return None
        if level is None and not timer:
            self.waits.pop(seat, None)
            return None
        seconds = timer or pause_seconds(settings.pace, last, searches, self._dice) * self._pace
        wait = self.waits[seat] = Wait(since, level, timer, now + seconds)
        return wait

    def answer(self, job: BotJob, move: str | None) -> None:
        wait = self.waits.get(job.seat)
        if wait is not None and (wait.since, wait.level) == (job.since, job.level):
            wait.thinking, wait.answer = False, move

    def cover(self, seat: int, is_covered: bool, now: float) -> None:
        wait = self.waits.get(seat)
        if wait is None or not wait.timer or is_covered == (wait.covered_since is not None):
            return
        stopped = wait.stopped_for(now)
        wait.due += stopped
        wait.cover_seconds -= stopped
        wait.covered_since = now if is_covered else None
        if not is_covered:
            self.reset.add(seat)

    def add_time(self, seconds: float, now: float) -> None:
        """To each person's clock, up to a whole turn."""
        for seat, wait in self.waits.items():
            if wait.timer:
                wait.due = min(wait.due + seconds, now + wait.timer - wait.stopped_for(now))
                self.reset.add(seat)

    def scaled(self, ms: int) -> float:
        return ms / 1000 * self._pace

    def timer_ms(self, seat: int | None, now: float) -> int | None:
        wait = None if seat is None else self.waits.get(seat)
        if wait is None or not wait.timer:
            return None
        return max(0, round((wait.due + wait.stopped_for(now) - now) * 1000))
