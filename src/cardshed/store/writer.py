"""One thread that commits whatever changes are waiting as one group."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardshed.store.database import LARGEST_GROUP, Connection, Row
from cardshed.store.errors import Damaged, Unavailable

_GATHER_SECONDS = 0.016

Chore = Callable[[Connection], object]
_Job = tuple[asyncio.Future[Any], Row | Chore]
_Outcome = tuple[asyncio.Future[Any], object]  # a result, or an exception


class Writer:
    """A group costs one statement, one flush to disk and one hand-off each way."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="store-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Row | Chore) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if self._closed:
            future.set_exception(Unavailable("the database has been closed"))
        else:
            self._jobs.put((future, work))
        return future

    async def close(self) -> None:
        """Finish what was submitted, then close the connection."""
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        closing, earlier = False, set[str]()
        while not closing:
            taken = [self._jobs.get()]
            while not self._jobs.empty():
                taken.append(self._jobs.get())
            closing = taken[-1] is None
            outcomes = self._work_through([job for job in taken if job])
            with suppress(RuntimeError):  # the loop has ended, so nobody waits
                self._loop.call_soon_threadsafe(_settle, outcomes)
            # Larger groups cost less a move. A table that plays alone is never kept waiting.
            tables = {job[1].code for job in taken if job and isinstance(job[1], Row)}
            if len(tables | earlier) > 1:
                time.sleep(_GATHER_SECONDS)
            earlier = tables
        self._connection.close()

    def _work_through(self, jobs: list[_Job]) -> list[_Outcome]:
        rows = [(future, work) for future, work in jobs if isinstance(work, Row)]
        chores = [(future, work) for future, work in jobs if not isinstance(work, Row)]
        outcomes: list[_Outcome] = []
        try:
            for start in range(0, len(rows), LARGEST_GROUP):
                self._insert(rows[start : start + LARGEST_GROUP], outcomes)
            for future, chore in chores:
                outcomes.append((future, self._attempt(chore)))
        except Unavailable as fault:
            # The rest would each wait out the same fault in turn, so they fail with it now.
            rest = [*rows, *chores][len(outcomes) :]
            outcomes += [(future, Unavailable(str(fault))) for future, _ in rest]
        return outcomes

    def _insert(
        self, group: list[tuple[asyncio.Future[Any], Row]], outcomes: list[_Outcome]
    ) -> None:
        """Halve a group that fails until the row at fault stands alone."""
        error = self._attempt(lambda connection: connection.insert([row for _, row in group]))
        if error is None or len(group) == 1:
            outcomes += [(future, error) for future, _ in group]
        else:
            self._insert(group[: len(group) // 2], outcomes)
            self._insert(group[len(group) // 2 :], outcomes)

    def _attempt(self, chore: Chore) -> object:
        """Return the result, or an error that is the chore's own. Raise the whole database's."""
        try:
            return chore(self._connection)
        except Damaged as error:
            return error
        except Unavailable:
            raise
        except Exception as error:
            return error


def _settle(outcomes: list[_Outcome]) -> None:
    for future, outcome in outcomes:
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
