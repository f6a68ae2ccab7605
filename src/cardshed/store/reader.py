"""One thread that runs queries, so that none waits for a write to reach the disk."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cardshed.store.database import Connection
from cardshed.store.errors import Damaged, Unavailable


class Reader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "store-reader")
        self._closed = False
        self._fault = ""
        self._fault_at = float("-inf")

    async def select(self, sql: str, *values: object) -> list[Any]:
        if self._closed:
            raise Unavailable("the database has been closed")
        return await asyncio.wrap_future(
            self._thread.submit(self._select, time.monotonic(), sql, values)
        )

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._thread.shutdown)
        self._connection.close()

    def _select(self, asked_at: float, sql: str, values: tuple[object, ...]) -> list[Any]:
        if asked_at < self._fault_at:  # it queued behind a fault, and would wait it out again
            raise Unavailable(self._fault)
        try:
            return self._connection.select(sql, *values)
        except Damaged:
            raise
        except Unavailable as fault:
            self._fault, self._fault_at = str(fault), time.monotonic()
            raise
