"""Drives one table on the event loop: tells it what happens, and does what it asks."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from msgspec.json import encode

from cardshed.games.levels import LEVELS
from cardshed.live.bot_pool import BotPool
from cardshed.live.guest_pool import GuestPool
from cardshed.store.errors import Behind, Damaged, Unavailable
from cardshed.store.store import Store
from cardshed.table import events
from cardshed.table.messages import asks_to_enter
from cardshed.table.refusal import RequestRefusal
from cardshed.table.table import Table

_RECONNECT = 1012
_SOONEST_WAKE_SECONDS = 0.002  # timers may fire a little early

_log = logging.getLogger("cardshed")


class Socket(Protocol):
    """Neither call may wait, so that no reader can slow its table."""

    lang: str

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass
class Services:
    """What all the tables of a node share."""

    store: Store
    bot_pool: BotPool
    guest_pool: GuestPool
    counts: Counter[str] = field(default_factory=Counter)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)  # the loop holds tasks only weakly
        task.add_done_callback(self.tasks.discard)


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.sockets: set[Socket] = set()
        self.last_used = time.monotonic()
        self.writing: asyncio.Future[None] | None = None
        self.dropped = False
        self._services = services
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: float | None = None
        self._draining = False

    def attach(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self._handle(events.Opened(socket, socket.lang))
        if self.dropped:
            socket.close(_RECONNECT)

    def detach(self, socket: Socket) -> None:
        self.last_used = time.monotonic()
        self.sockets.remove(socket)
        self._handle(events.Closed(socket))

    async def receive(self, socket: Socket, data: bytes) -> None:
        try:
            if self._services.store.shared and asks_to_enter(data):
                await self.check_current()
        except Unavailable:
            socket.send(encode(RequestRefusal("not_stored").message(socket.lang)))
            socket.close(_RECONNECT)
        else:
            self._handle(events.Received(socket, data))

    def tell(self, deletion: events.Deletion) -> None:
        self._handle(deletion)

    async def check_current(self) -> None:
        """Drop this copy if another node has written the table since. Raises Unavailable."""
        known = self.table.version
        try:
            latest = await self._services.store.latest_version(self.table.code)
        except Damaged:  # loading it again will say so
            self.drop()
            return
        # A write of our own may have landed before the table has been told.
        if latest is None or not known <= latest <= self.table.version + bool(self.writing):
            self._services.counts["tables_behind"] += 1
            self.drop()

    def drop(self) -> None:
        """Stop for good. The players reconnect, to a copy that is loaded afresh."""
        self.dropped = True
        self._set_timer(None)
        for socket in self.sockets:
            socket.close(_RECONNECT)

    async def drain(self) -> None:
        """Take no more, finish what has been taken, and stop."""
        self._draining = True
        while self.writing is not None:
            await asyncio.wait([self.writing])
        self.drop()

    def _handle(self, event: events.TableEvent) -> None:
        if self.dropped or (self._draining and isinstance(event, events.Received | events.Timer)):
            return
        try:
            effects = self.table.handle(event, time.monotonic())
        except Exception as error:
            self._fail(error)
            return
        for socket, message in effects.send:
            socket.send(message)
        for socket, close_code in effects.close:
            socket.close(close_code)
        if (write := effects.store) is not None:
            store, code = self._services.store, self.table.code
            self.writing = store.append(
                code,
                write.version,
                write.body,
                write.is_checkpoint,
                write.replaces_from,
                write.edit,
            )
            self.writing.add_done_callback(partial(self._written, write))
        for job in effects.jobs:
            self._services.spawn(self._think(job))
        self._set_timer(effects.wake_at)

    def _written(self, write: events.Write, outcome: asyncio.Future[None]) -> None:
        self.writing, counts = None, self._services.counts
        match outcome.exception():
            case None:
                counts["changes"] += 1
                counts["moves"] += write.moves
                self._handle(events.Stored())
            case Unavailable() as error:
                _log.warning("a change to table %s was not stored: %s", self.table.code, error)
                counts["store_failures"] += 1
                self._handle(events.NotStored())
            case Behind():
                counts["tables_behind"] += 1
                self.drop()
            case error:
                self._fail(error)

    async def _think(self, job: events.BotJob | events.HintJob) -> None:
        pool = self._services.bot_pool
        if isinstance(job, events.HintJob):
            self._handle(events.CoachAnswered(job, await pool.hint(job.record, job.seat)))
        elif job.level in LEVELS:
            self._handle(events.BotAnswered(job, await pool.move(job.record, job.seat, job.level)))
        else:
            guests = self._services.guest_pool
            move = await guests.move(job.record, job.seat, job.level, self.table.code)
            self._handle(events.BotAnswered(job, move))

    def _fail(self, error: BaseException) -> None:
        _log.error("table %s failed, and will be loaded again", self.table.code, exc_info=error)
        self.drop()

    def _set_timer(self, wake_at: float | None) -> None:
        if wake_at == self._wake_at:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._wake_at = None, wake_at
        if wake_at is not None:
            delay = max(wake_at - time.monotonic(), _SOONEST_WAKE_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._timer = self._wake_at = None
        self._handle(events.Timer())
