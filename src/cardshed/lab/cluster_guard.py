"""On a Dask worker: the guarded processes of each run, which are kept from batch to batch."""

import os
import threading
from collections import deque
from functools import partial

from cardshed.lab.batch import Batch
from cardshed.lab.guard import GuardedWorker, play_guarded
from cardshed.lab.plan import Plan, SimulationFailed
from cardshed.workers import WorkerPool

_IDLE_SECONDS = 60  # after which a run is taken to have been killed


class _Run:
    def __init__(self) -> None:
        self.pool = WorkerPool(os.cpu_count() or 1, kind=GuardedWorker)  # each starts when needed
        self.batches = 0  # under way
        self.expiry: threading.Timer | None = None


_runs: dict[str, _Run] = {}
_ended: deque[str] = deque(maxlen=100)  # since a batch can still arrive after its run's end
_lock = threading.Lock()


def play(name: str, plan: Plan, numbers: range) -> Batch:
    with _lock:
        if name in _ended:
            raise SimulationFailed("The run has ended.")
        run = _runs[name] = _runs.get(name) or _Run()
        run.batches += 1
        if run.expiry:
            run.expiry.cancel()
        batch = run.pool.submit(partial(play_guarded, plan, numbers))
    try:
        return batch.result()
    finally:
        with _lock:
            run.batches -= 1
            if not run.batches and name in _runs:
                run.expiry = threading.Timer(_IDLE_SECONDS, _close, [name, True])
                run.expiry.daemon = True
                run.expiry.start()


def end(name: str) -> None:
    _ended.append(name)
    _close(name, only_if_idle=False)


def _close(name: str, only_if_idle: bool) -> None:
    with _lock:
        run = _runs.get(name)
        if run is None or (only_if_idle and run.batches):
            return
        del _runs[name]
    if run.expiry:
        run.expiry.cancel()
    run.pool.close(kill=True)
