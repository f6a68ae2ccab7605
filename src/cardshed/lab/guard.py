"""Playing guests that may hang or exit, in a process that is watched from outside.

Whole games are played in the worker, so a move costs no message. When a guest's move ends the
worker, or takes so long that we do, a new worker plays the batch again with that forfeit given.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from multiprocessing.sharedctypes import RawValue

from cardshed.lab.batch import Batch, Submit, play_batch
from cardshed.lab.forfeits import Cause, Forfeit, one_line
from cardshed.lab.plan import Plan, SimulationFailed, TournamentPlan
from cardshed.lab.steps import LOADING, Step, share_steps, step
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say
from cardshed.workers import Worker, WorkerLost, WorkerPool

LOAD_SECONDS = 60.0  # enough to import a large library from a cold disk
_LOOK_SECONDS = 0.05
_MOST_LOSSES = 3  # of a worker in one batch, outside any guest's move
_PR_SET_PDEATHSIG = 1
_starting = threading.Lock()


class GuardedWorker(Worker):
    """A call has no time limit, but each `step` in it has."""

    def __init__(self, background: bool = False) -> None:
        super().__init__(background)
        self._shared = RawValue(Step)
        self._late: Step | None = None  # a copy, since the step may end just as its time does
        self._prepare = partial(_prepare_for_guests, self._shared)

    @property
    def is_closed(self) -> bool:
        return self._killed

    @property
    def timed_out(self) -> bool:
        return self._late is not None

    @property
    def last_step(self) -> Step:
        """Where the process was when it was lost."""
        return self._late or self._shared

    def _answers_within(self, timeout: float | None) -> bool:
        # Waits are counted, and not read off a clock, so that a closed lid costs a bot nothing.
        count, waited = -1, 0.0
        while not super()._answers_within(_LOOK_SECONDS):
            if not self.is_running():
                return False  # a process that a guest forked is holding the pipe open
            now = Step.from_buffer_copy(self._shared)
            if now.count != count or not now.seconds:
                count, waited = now.count, 0.0
            elif (waited := waited + _LOOK_SECONDS) >= now.seconds:
                self._late = now
                return False
        return True

    def _start(self) -> None:
        self._shared.seconds, self._late = 0, None
        with _starting, _as_parent_of_guests():
            super()._start()


@contextmanager
def _as_parent_of_guests() -> Iterator[None]:
    process, hash_seed = multiprocessing.current_process(), os.environ.get("PYTHONHASHSEED")
    # A Dask worker is a daemon, which may have no children. Ours end with their parent anyway.
    was_daemon, process.daemon = process.daemon, False
    os.environ["PYTHONHASHSEED"] = "0"  # so that a set of moves has one order in every worker
    try:
        yield
    finally:
        process.daemon = was_daemon
        if hash_seed is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = hash_seed


def _prepare_for_guests(shared: Step) -> None:
    share_steps(shared)
    # Printing must neither spoil our output, nor fail or wait because of where that goes.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    sys.stdout, sys.stderr = (
        open(it, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        for it in (1, 2)
    )
    if sys.platform == "linux":
        # The thread that ends a worker with its parent cannot run while a guest hangs in C.
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


@contextmanager
def guarded_pool(jobs: int) -> Iterator[tuple[Submit, int]]:
    pool = WorkerPool(jobs, kind=GuardedWorker)
    try:
        yield lambda *batch: pool.submit(partial(play_guarded, *batch)), jobs
    finally:
        pool.close(kill=True)  # a guest's thread could keep a worker from ever ending by itself


def play_guarded(plan: Plan, numbers: range, worker: Worker) -> Batch:
    assert isinstance(plan, TournamentPlan)
    assert isinstance(worker, GuardedWorker)
    started, losses = time.perf_counter(), 0
    while True:
        try:
            batch = worker.call(_load_and_play, plan, numbers)
        except WorkerLost:
            last = worker.last_step
            if last.seconds and last.game != LOADING and not worker.is_closed:
                cause = Cause.TIMEOUT if worker.timed_out else Cause.EXITED
                forfeit = Forfeit(last.game, last.entrant, last.seat, last.move, cause)
                plan = replace(plan, stopped=(*plan.stopped, forfeit))
            elif (losses := losses + 1) == _MOST_LOSSES or worker.timed_out:
                raise SimulationFailed(_why_lost(plan, worker)) from None
        else:
            # Where guests hang, batches should be small, so that the waits are shared out.
            return replace(batch, seconds=time.perf_counter() - started) if plan.stopped else batch


def loading_failures(plan: TournamentPlan) -> list[str]:
    """Why each guest that cannot be imported cannot, so that all can be mended in one go."""
    guests = {bot: entrant for entrant, bot in enumerate(plan.bots) if not isinstance(bot, str)}

    def load_each(worker: Worker) -> list[str]:
        assert isinstance(worker, GuardedWorker)
        failures = []
        for entrant in guests.values():
            try:
                worker.call(_load, plan, [entrant], LOAD_SECONDS)
            except WorkerLost:
                failures.append(_why_lost(plan, worker))
            except Exception as error:
                failures.append(one_line(str(error)))
        return failures

    pool = WorkerPool(1, kind=GuardedWorker)
    try:
        return pool.submit(load_each).result()
    finally:
        pool.close(kill=True)


def _why_lost(plan: Plan, worker: GuardedWorker) -> str:
    last = worker.last_step
    if not last.seconds or last.game != LOADING:
        return "A worker process ended before its games did, and not in any bot's move."
    what = f"took over {last.seconds:g} s" if worker.timed_out else "ended the process"
    return f"The bot {plan.bots[last.entrant]} cannot be loaded: importing it {what}."


def _load_and_play(plan: TournamentPlan, numbers: range) -> Batch:
    _load(plan, list(range(len(plan.bots))), LOAD_SECONDS)
    for lang in (DEFAULT_LANGUAGE, plan.lang):  # or the first illegal move would be a slow one too
        say(lang, "lab-forfeits")
    return play_batch(plan, numbers)


def _load(plan: Plan, entrants: list[int], seconds: float) -> None:
    """Apart from any move, so that a slow import is no forfeit."""
    for entrant in entrants:
        if not isinstance(bot := plan.bots[entrant], str):
            with step(seconds, LOADING, entrant):
                bot.load()
