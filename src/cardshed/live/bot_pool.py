"""Thinking that is too slow for the event loop, done by processes of low priority."""

import asyncio
import contextlib
import hashlib
import itertools
import logging
import math
import os
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from cardshed.bots.win_probability import (
    WinCounts,
    WinProbability,
    chart,
    points_to_judge,
    worth_another_look,
)
from cardshed.engine.event import Json
from cardshed.games.coach import Advice
from cardshed.live import thinking
from cardshed.live.worker import Worker, WorkerLost

__all__ = ["Advice", "BotPool", "WinProbability"]

Answer = TypeVar("Answer")

_MOVE, _HINT, _CHART, _STOP = range(4)  # the most urgent first
_MOST_WORKERS = 4
_LONGEST_THOUGHT = 0.4
_THINKING_SHARE = 0.6  # of a question's time; the rest is for overheads and late arrivals
_SPARE_SECONDS = 0.25  # so that the last of a long queue is not late
_STUCK_SECONDS = 30
_HINT_PATIENCE = 3  # as multiples of a move's
_CHART_PATIENCE = 25
_CHART_SLICES = 40  # each short enough not to hold up a move
_SLICE_SECONDS = 0.12
_CHARTS_AT_ONCE = 2
_CHARTS_KEPT = 32

_log = logging.getLogger(__name__)


@dataclass(order=True)
class _Job:
    urgency: int
    number: int
    deadline: float = field(compare=False, default=0)
    task: Callable[..., object] | None = field(compare=False, default=None)
    arguments: tuple[object, ...] = field(compare=False, default=())
    answer: Future[Any] = field(compare=False, default_factory=Future)


class BotPool:
    """Answers None to a question that cannot be answered in time. Belongs to one event loop."""

    def __init__(self, workers: int | None = None, patience: float = 0.95) -> None:
        """`patience` is the seconds that a move may take, its time in the queue included."""
        self._most_workers = workers or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._patience = patience
        self._workers: list[Worker] = []
        self._jobs: queue.PriorityQueue[_Job] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._unanswered = 0
        self._charts: dict[bytes, WinProbability] = {}
        self._charting: dict[bytes, asyncio.Task[WinProbability | None]] = {}
        self._closed = False

    async def move(self, record: Json, seat: int, level: str) -> str | None:
        """A bot's move, without the seat."""
        return await self._ask(_MOVE, self._patience, thinking.choose_move, record, seat, level)

    async def hint(self, record: Json, seat: int) -> Advice | None:
        patience = _HINT_PATIENCE * self._patience
        return await self._ask(_HINT, patience, thinking.give_advice, record, seat)

    async def chances(self, record: Json) -> WinProbability | None:
        """Each seat's chance of winning through a game. All who ask at once share the work."""
        key = hashlib.blake2b(msgspec.json.encode(record)).digest()
        if key in self._charts:
            return self._charts[key]
        if key not in self._charting:
            if len(self._charting) >= _CHARTS_AT_ONCE:
                return None
            self._charting[key] = asyncio.create_task(self._chart(key, record))
            self._charting[key].add_done_callback(lambda _: self._charting.pop(key))
        return await asyncio.shield(self._charting[key])

    def close(self) -> None:
        """End the processes. Questions still open, and any later, are answered with None."""
        self._closed = True
        for worker in self._workers:
            self._jobs.put(_Job(_STOP, next(self._numbers)))
            worker.kill()

    async def _chart(self, key: bytes, record: Json) -> WinProbability | None:
        deadline = time.monotonic() + _CHART_PATIENCE * self._patience

        async def tally(points: list[int]) -> list[WinCounts] | None:
            patience = deadline - time.monotonic()
            return await self._ask(_CHART, patience, thinking.judge_points, record, points)

        points = points_to_judge(len(record["moves"]))
        step = math.ceil(len(points) / _CHART_SLICES)
        tallies: list[WinCounts] = []
        for first in range(0, len(points), step):
            if (some := await tally(points[first : first + step])) is None:
                return None
            tallies += some
        for place in worth_another_look(tallies):
            if more := await tally([points[place]]):
                tallies[place] = more[0]
        if len(self._charts) >= _CHARTS_KEPT:
            del self._charts[next(iter(self._charts))]
        self._charts[key] = chart(points, tallies)
        return self._charts[key]

    async def _ask(
        self, urgency: int, patience: float, task: Callable[..., Answer], *arguments: object
    ) -> Answer | None:
        if self._closed:
            return None
        job = _Job(urgency, next(self._numbers), time.monotonic() + patience, task, arguments)
        self._jobs.put(job)
        self._unanswered += 1
        try:
            if len(self._workers) < min(self._unanswered, self._most_workers):
                self._hire()
            answer: Answer | None = await asyncio.wait_for(
                asyncio.wrap_future(job.answer), patience
            )
        except TimeoutError:
            return None
        finally:
            self._unanswered -= 1
        return answer

    def _hire(self) -> None:
        worker = Worker(_STUCK_SECONDS * max(1, self._patience))
        self._workers.append(worker)
        threading.Thread(target=self._tend, args=(worker,), name="thinker", daemon=True).start()

    # Each worker has a thread that does its blocking.

    def _tend(self, worker: Worker) -> None:
        while (job := self._jobs.get()).task is not None:
            if job.answer.set_running_or_notify_cancel():
                job.answer.set_result(self._put_to(worker, job))
        worker.stop()

    def _put_to(self, worker: Worker, job: _Job) -> object:
        if self._closed:
            return None
        with contextlib.suppress(WorkerLost):
            worker.start()
            return worker.ask((job.task, self._seconds_for(job), job.arguments))
        if not self._closed:
            _log.warning("A bot's process ended unexpectedly; another will be started.")
        return None

    def _seconds_for(self, job: _Job) -> float:
        """The time to think, which shrinks so that those still queueing get a share."""
        if job.urgency == _CHART:
            return _SLICE_SECONDS
        left = min(job.deadline - time.monotonic(), self._patience) - _SPARE_SECONDS
        share = _THINKING_SHARE * left / (1 + self._jobs.qsize() / len(self._workers))
        return min(share, _LONGEST_THOUGHT)
