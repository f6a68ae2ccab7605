"""Running a plan: here, on this machine's cores or on a cluster, with the same games on each."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, closing, contextmanager

from cardshed.games.levels import make_bot
from cardshed.lab.batch import Batch, Submit, play_batch
from cardshed.lab.outputs import Outputs
from cardshed.lab.plan import SimulationFailed
from cardshed.lab.tally import Tally

Workers = AbstractContextManager[tuple[Submit, int]]  # the way to reach them, and their number

_BATCH_SECONDS = 0.2
_WORTH_A_POOL_SECONDS = 1.0
_BATCHES_PER_WORKER = 4  # under way at once: enough that one slow batch leaves nobody idle


def run(
    tally: Tally,
    jobs: int | None,
    scheduler: str | None,
    outputs: Outputs,
    progress: Callable[[int], None] = lambda games: None,
) -> None:
    """Play a tally's plan into it. If this is interrupted, the tally holds the games so far."""
    started = time.perf_counter()
    tally.plan = outputs.asked_of(tally.plan)
    with closing(_batches(tally, jobs or _cores(), scheduler)) as batches:
        for batch in batches:
            outputs.write(tally.plan, batch.records, batch.results)
            tally.add(batch)
            tally.seconds = time.perf_counter() - started
            progress(batch.lengths.total())


class _Backlog:
    """The games still to be played, handed out in batches that take a moment each."""

    def __init__(self, games: int) -> None:
        self.end = games  # no game is handed out from this one on
        self._next = 0
        self._timed_games = 0
        self._timed_seconds = 0.0

    @property
    def left(self) -> int:
        return self.end - self._next

    def take(self, shares: int = 1) -> range:
        """The next batch, which is at most one of that many shares of what is left."""
        in_a_moment = int(_BATCH_SECONDS * self._timed_games / (self._timed_seconds or 1))
        # The pace of a few games is trusted only so far.
        size = max(1, min(in_a_moment, 4 * self._timed_games, self.left // shares))
        self._next += size
        return range(self._next - size, self._next)

    def timed(self, batch: Batch) -> Batch:
        self._timed_games += batch.lengths.total()
        self._timed_seconds += batch.seconds
        return batch

    def is_worth_a_pool(self) -> bool:
        if self.left < 2 or self._timed_seconds < _BATCH_SECONDS / 10:
            return False
        return self.left * self._timed_seconds / self._timed_games > _WORTH_A_POOL_SECONDS


def _batches(tally: Tally, jobs: int, scheduler: str | None) -> Generator[Batch, None, None]:
    """All of a tally's games, in order. Each kind of worker is imported only if it is used."""
    plan = tally.plan
    backlog = _Backlog(plan.games)
    if scheduler is not None:
        from cardshed.lab.cluster import cluster

        yield from _shared_out(tally, backlog, cluster(scheduler, plan.is_guarded))
        return
    if plan.is_guarded:
        from cardshed.lab.guard import guarded_pool

        yield from _shared_out(tally, backlog, guarded_pool(min(jobs, plan.games)))
        return
    # One game of a bot that searches takes longer than starting a pool does.
    slow = plan.games > 1 and any(
        isinstance(bot, str) and make_bot(plan.game, bot).searches() for bot in plan.bots
    )
    while backlog.left and (jobs == 1 or not (slow or backlog.is_worth_a_pool())):
        yield backlog.timed(play_batch(plan, backlog.take()))
    if backlog.left:
        yield from _shared_out(tally, backlog, _pool(min(jobs, backlog.left)))


def _shared_out(tally: Tally, backlog: _Backlog, workers: Workers) -> Iterator[Batch]:
    with workers as (submit, count):
        under_way: deque[Future[Batch]] = deque()
        for plan, end in tally.stages():
            backlog.end = end
            while backlog.left or under_way:
                while backlog.left and len(under_way) < _BATCHES_PER_WORKER * count:
                    under_way.append(submit(plan, backlog.take(shares=2 * count)))
                yield backlog.timed(under_way.popleft().result())


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Submit, int]]:
    from cardshed.workers import WorkerLost, WorkerPool

    pool = WorkerPool(jobs)
    try:
        yield lambda *batch: pool.submit(lambda worker: worker.call(play_batch, *batch)), jobs
        pool.close(kill=False)
    except WorkerLost as error:
        raise SimulationFailed(
            "A worker process ended before its games did. With more than one job, a script must"
            ' call simulate under `if __name__ == "__main__":`, and its bots must be in a file.'
        ) from error
    finally:
        pool.close(kill=True)


def _cores() -> int:
    """The cores that this process may use, which in a container can be fewer than there are."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
