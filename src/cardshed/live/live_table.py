"""A table at work: one thing at a time, and each change stored before anyone is told of it."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from cardshed.engine.event import Json
from cardshed.games.coach import explain_advice
from cardshed.live.bot_pool import BotPool
from cardshed.store.store import Behind, Store, Unavailable
from cardshed.table import limits, messages
from cardshed.table.connection import Connection
from cardshed.table.game_runner import BotQuestion
from cardshed.table.proposal import Proposal
from cardshed.table.refusal import RequestRefusal
from cardshed.table.table import HintQuestion, Table

REMOVED = 4403
RECONNECT = 1012
_SOONEST_WAKE_SECONDS = 0.002  # timers may fire a little early

_log = logging.getLogger("cardshed")

Job = Callable[[], Coroutine[None, None, None]]


class Socket(Protocol):
    """Neither call may wait, so that no reader can slow its table."""

    link: Connection

    def send(self, message: Json) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass
class Services:
    """What all the tables of a node share."""

    store: Store
    bot_pool: BotPool
    counts: Counter[str] = field(default_factory=Counter)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)  # the loop holds tasks only weakly
        task.add_done_callback(self.tasks.discard)
        return task


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.sockets: dict[Connection, Socket] = {}
        self.last_used = time.monotonic()
        self.dropped = False
        self._services = services
        self._jobs: deque[Job] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: float | None = None
        self._hinting: set[Connection] = set()
        self._writing = False
        self._draining = False

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def attach(self, socket: Socket) -> None:
        if self.dropped:
            socket.close(RECONNECT)
            return
        self.sockets[socket.link] = socket
        self.table.attach(socket.link)

    def detach(self, socket: Socket) -> None:
        self.last_used = time.monotonic()
        if self.sockets.pop(socket.link, None) is not None:
            self._queue(partial(self._detach, socket.link))

    def receive(self, socket: Socket, message: messages.Message, now: float) -> None:
        if len(self._jobs) >= limits.QUEUED_PER_TABLE:
            raise RequestRefusal("too_fast")
        self._queue(partial(self._receive, socket.link, message, now))

    async def check_current(self) -> None:
        """Drop this copy if another node has written the table since. Raises Unavailable."""
        known = self.table.ledger.version
        latest = await self._services.store.latest_version(self.table.code)
        # A write of our own may be on its way to being entered.
        if latest is None or not known <= latest <= self.table.ledger.version + self._writing:
            self._services.counts["tables_behind"] += 1
            self.drop()

    def drop(self) -> None:
        """Stop for good. The players reconnect, to a copy that is loaded afresh."""
        self.dropped = True
        self._jobs.clear()
        self._set_timer(None)
        for socket in list(self.sockets.values()):
            socket.close(RECONNECT)

    async def drain(self) -> None:
        """Take no more, finish what has been taken, and stop."""
        self._draining = True
        if self._worker is not None:
            await self._worker
        self.drop()

    def _queue(self, job: Job) -> None:
        if self.dropped or self._draining:
            return
        self._jobs.append(job)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._jobs:
                await self._jobs.popleft()()
                self._deliver()
            self._set_timer(None if self.dropped else self.table.next_wake())
        except Exception:
            _log.exception("table %s failed, and will be loaded again", self.table.code)
            self.drop()
        finally:
            self._worker = None

    async def _detach(self, link: Connection) -> None:
        self.table.detach(link, time.monotonic())

    async def _receive(self, link: Connection, message: messages.Message, now: float) -> None:
        if self._services.store.shared and isinstance(message, messages.Join | messages.Watch):
            try:
                await self.check_current()
            except Unavailable:
                self.table.post.deny(link, RequestRefusal("not_stored"))
                self._deliver()
                self._close(link, RECONNECT)
                return
        outcome = None if self.dropped else self.table.receive(link, message, now)
        if isinstance(outcome, Proposal):
            await self._commit(outcome)
        elif outcome is not None and link not in self._hinting:
            self._hinting.add(link)
            self._services.spawn(self._hint(link, outcome))

    async def _wake(self) -> None:
        proposal = self.table.wake(time.monotonic())
        if proposal is not None:
            await self._commit(proposal)

    async def _commit(self, proposal: Proposal) -> None:
        table, counts, draft = self.table, self._services.counts, proposal.draft
        version, body = table.ledger.version + 1, table.ledger.body(draft)
        self._writing = True
        try:
            await self._services.store.append(table.code, version, body, draft.is_checkpoint)
        except Behind:
            counts["tables_behind"] += 1
            self.drop()
        except Unavailable as error:
            _log.warning("a change to table %s was not stored: %s", table.code, error)
            counts["store_failures"] += 1
            table.not_stored(proposal, time.monotonic())
        else:
            counts["changes"] += 1
            counts["moves"] += len(draft.moves)
            table.stored(proposal, time.monotonic())
        finally:
            self._writing = False

    def _deliver(self) -> None:
        for link, message in self.table.post.take():
            if message is None:
                self._close(link, REMOVED)
            elif link in self.sockets:
                self.sockets[link].send(message)
        while self.table.play.questions:
            self._services.spawn(self._think(self.table.play.questions.pop()))

    def _close(self, link: Connection, code: int) -> None:
        if link in self.sockets:
            self.sockets[link].close(code)

    async def _think(self, question: BotQuestion) -> None:
        bot_pool = self._services.bot_pool
        question.answer(await bot_pool.move(question.record, question.seat, question.level))
        self._queue(self._wake)

    async def _hint(self, link: Connection, question: HintQuestion) -> None:
        try:
            advice = await self._services.bot_pool.hint(question.record, question.seat)
        finally:
            self._hinting.discard(link)
        if link not in self.sockets:
            return
        if advice is None:
            self.sockets[link].send(RequestRefusal("no_hint", why="busy").message(link.lang))
            return
        text = explain_advice(advice, link.lang)
        self.sockets[link].send(
            {"type": "hint", "version": question.version, "move": advice.move, "text": text}
        )

    def _set_timer(self, wake_at: float | None) -> None:
        if wake_at == self._wake_at:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._wake_at = None, wake_at
        if wake_at is not None:
            delay = max(wake_at - time.monotonic(), _SOONEST_WAKE_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = self._wake_at = None
        self._queue(self._wake)
