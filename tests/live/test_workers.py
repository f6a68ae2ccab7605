"""The pool that the server and the simulator share, through real processes."""

import os
import threading
import time

import pytest

from cardshed.workers import WorkerLost, WorkerPool


@pytest.fixture
def pool():
    pool = WorkerPool(2)
    yield pool
    pool.close(kill=True)


def test_a_call_that_hangs_ends_only_its_own_worker(pool):
    both = threading.Barrier(2, timeout=60)

    def keeps_its_process(worker, hangs):
        before = worker.call(os.getpid)
        both.wait()
        if hangs:
            with pytest.raises(WorkerLost):
                worker.call(time.sleep, 1000, timeout=0.01)
        both.wait()
        return worker.call(os.getpid) == before

    hung = pool.submit(lambda worker: keeps_its_process(worker, hangs=True))
    other = pool.submit(lambda worker: keeps_its_process(worker, hangs=False))
    assert (hung.result(), other.result()) == (False, True)


def test_an_error_comes_back_with_its_traceback(pool):
    error = pool.submit(lambda worker: worker.call(int, "seven")).exception()
    assert isinstance(error, ValueError)
    assert "Traceback" in str(error.__cause__)
