"""When the table moves for a seat: a bot's pause, and a person's turn timer."""

from dataclasses import dataclass

from cardshed.engine.dice import Dice
from cardshed.table.events import BotJob
from cardshed.table.pace import pause_seconds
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

    def ends_at(self) -> float:
        return self.due + (_SECONDS_FOR_A_LATE_ANSWER if self.thinking else 0)


class Turns:
    def __init__(self, dice: Dice, pace: float) -> None:
        self.waits: dict[int, Wait] = {}
        self.timed_out: set[int] = set()  # the rest of such a seat's turn is played for it too
        self._dice = dice
        self._pace = pace

    def plan(
        self, seat: int, since: int, level: str | None, settings: Settings, events: int, now: float
    ) -> Wait | None:
        """Keep the seat's wait if nothing about it has changed. Returns it if it is new."""
        timer = settings.turn_seconds if level is None else 0
        wait = self.waits.get(seat)
        if wait is not None and (wait.since, wait.level, wait.timer) == (since, level, timer):
            return None
        if level is None and not timer:
            self.waits.pop(seat, None)
            return None
        seconds = timer or pause_seconds(settings.pace, events, self._dice) * self._pace
        wait = self.waits[seat] = Wait(since, level, timer, now + seconds)
        return wait

    def answer(self, job: BotJob, move: str | None) -> None:
        wait = self.waits.get(job.seat)
        if wait is not None and (wait.since, wait.level) == (job.since, job.level):
            wait.thinking, wait.answer = False, move

    def forget(self, seat: int) -> None:
        self.waits.pop(seat, None)
        self.timed_out.discard(seat)

    def clear(self) -> None:
        self.waits.clear()
        self.timed_out.clear()

    def scaled(self, ms: int) -> float:
        return ms / 1000 * self._pace

    def timer_ms(self, seat: int | None, now: float) -> int | None:
        wait = None if seat is None else self.waits.get(seat)
        return max(0, round((wait.due - now) * 1000)) if wait and wait.timer else None
