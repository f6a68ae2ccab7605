"""A pool of processes. Unlike the standard library's, it can end one worker and carry on."""

import ctypes
import itertools
import multiprocessing
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, TypeVar

from cardshed import local_build

T = TypeVar("T")

_SPAWN = multiprocessing.get_context("spawn")  # the one way that every system has
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_starting = threading.Lock()


class WorkerLost(Exception):
    """The process could not start, or ended or was ended before it answered."""


class Worker:
    """One process, started when first needed and again after it ends."""

    _prepare: Callable[[], None] | None = None  # for a subclass: what each process does first

    def __init__(self, background: bool) -> None:
        self._background = background
        self._process: multiprocessing.context.SpawnProcess | None = None
        self._killed = False
        self._has_build = False

    def is_running(self) -> bool:
        return self._process is not None and self._process.is_alive()

    def call(self, function: Callable[..., T], *args: object, timeout: float | None = None) -> T:
        """Run a function in the process, which is ended if it takes longer than `timeout`."""
        try:
            if not self.is_running():
                self._start()
            self._pipe.send((function, args))
            if not self._answers_within(timeout):
                raise TimeoutError
            result: T
            result, error, trace = self._pipe.recv()
        except (EOFError, OSError) as cause:
            self.stop(timeout=0)
            raise WorkerLost from cause
        if error is not None:
            raise error from RuntimeError(f"In the worker:\n{trace}")
        return result

    def stop(self, timeout: float | None = None) -> None:
        """Let the process exit by itself, which closes its files, or else kill it."""
        if process := self._process:
            self._pipe.close()
            process.join(timeout)
            process.kill()
            if self._background and sys.platform != "win32" and process.pid:
                with suppress(OSError):  # its group, which has whatever a user's bot has started
                    os.killpg(process.pid, signal.SIGKILL)
            process.join()
            self._process = None

    def stop_for_new_build(self) -> None:
        """So that a table's bots reach their full strength once `scripts/play` has compiled."""
        if self._background and not self._has_build and local_build.is_made():
            self.stop()

    def kill(self) -> None:
        """End the process for good. This is the one method that any thread may call."""
        with _starting:
            self._killed = True
            if process := self._process:
                process.kill()

    def _answers_within(self, timeout: float | None) -> bool:
        return self._pipe.poll(timeout)

    def _start(self) -> None:
        self.stop()
        self._has_build = local_build.is_made()
        self._pipe, theirs = _SPAWN.Pipe()
        background = self._background
        arguments = (theirs, background, self._prepare)
        process = _SPAWN.Process(target=_serve, args=arguments, daemon=background)
        with theirs, _starting, _without_our_script() if background else nullcontext():
            if self._killed:
                raise WorkerLost
            if sys.platform != "win32":
                # It inherits this thread's mask, so Ctrl-C cannot catch it while it imports.
                resource_tracker.ensure_running()  # first, as starting the tracker clears the mask
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            process.start()
            self._process = process


class WorkerPool:
    """Workers ignore Ctrl-C, and end with this process however it ends.

    `background` workers have a low priority, and do not import this process's script or folder.
    """

    def __init__(self, size: int, *, background: bool = False, kind: type[Worker] = Worker) -> None:
        self.size = size
        self._workers = [kind(background) for _ in range(size)]
        self._idle = list(self._workers)  # a stack, so that no more start than are needed
        self._threads = ThreadPoolExecutor(size)
        self._queue: queue.PriorityQueue[tuple[int, int, Any, Future[Any]]] = queue.PriorityQueue()
        self._numbers = itertools.count()

    def submit(self, job: Callable[[Worker], T], priority: int = 0) -> Future[T]:
        """Run a job on a thread, with a worker to itself. The lowest `priority` goes first."""
        future: Future[T] = Future()
        self._queue.put((priority, next(self._numbers), job, future))
        self._threads.submit(self._run_next)
        return future

    def waiting(self) -> int:
        return self._queue.qsize()

    def close(self, *, kill: bool) -> None:
        """Wait for the jobs and the workers to end. With `kill`, their calls raise WorkerLost."""
        if kill:
            for worker in self._workers:
                worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.stop()

    def _run_next(self) -> None:
        _, _, job, future = self._queue.get()
        if future.set_running_or_notify_cancel():
            worker = self._idle.pop()
            try:
                worker.stop_for_new_build()
                future.set_result(job(worker))
            except BaseException as error:
                future.set_exception(error)
            self._idle.append(worker)


@contextmanager
def _without_our_script() -> Iterator[None]:
    """A spawned process would run the main script again, and import from the current folder."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    was_safe = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        sys.modules["__main__"], os.environ["PYTHONSAFEPATH"] = main, was_safe


def _serve(pipe: Connection, background: bool, prepare: Callable[[], None] | None) -> None:
    """The worker's own side."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if background:
        _move_to_background()
    if prepare:
        prepare()
    with suppress(EOFError, OSError):
        while True:
            function, args = pipe.recv()
            try:
                answer: object = (function(*args), None, "")
            except BaseException as error:
                answer = (None, error, traceback.format_exc())
            with suppress(OSError, ValueError):
                print(end="", flush=True)  # or a kill would lose what the function printed
            pipe.send(answer)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _move_to_background() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.setpgid(0, 0)  # so that a signal to the parent's group leaves it to finish its work
            os.nice(_NICENESS)
