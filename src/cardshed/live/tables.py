"""The tables of one node: made, loaded on demand, and let go when idle."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import suppress

from cardshed.engine.dice import SystemDice
from cardshed.live.analyses import Analyses
from cardshed.live.archive import Archive, ask_to_delete, refusing
from cardshed.live.bot_pool import BotPool
from cardshed.live.guest_pool import GuestPool
from cardshed.live.live_table import LiveTable, Services
from cardshed.store.errors import Damaged, Unavailable
from cardshed.store.history import Edit, PractiseFrom
from cardshed.store.store import Store
from cardshed.table import limits
from cardshed.table.codes import new_code
from cardshed.table.kept_game import KeptGame
from cardshed.table.lobby import new_room
from cardshed.table.practice import practice_body
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import new_token
from cardshed.table.stored_table import StoredTable, first_body, read_table
from cardshed.table.table import Table

_ROUND_SECONDS = 1
_SWEEP_SECONDS = 3600
_CODE_TRIES = 50

_log = logging.getLogger("cardshed")


class Tables:
    def __init__(
        self,
        store: Store,
        pace: float = 1.0,
        bot_pool: BotPool | None = None,
        keep_days: int | None = None,
        guest_pool: GuestPool | None = None,
    ) -> None:
        """With no `keep_days`, a table that has a finished game is kept for ever."""
        self.services = Services(store, bot_pool or BotPool(), guest_pool or GuestPool())
        self.analyses = Analyses(self.services.bot_pool)
        self.archive = Archive(store)
        self.in_memory: dict[str, LiveTable] = {}
        self.draining = False
        self._pace = pace
        self._keep_days = keep_days
        self._dice = SystemDice()
        self._deleting = asyncio.Lock()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    def start(self) -> None:
        self.services.spawn(self._make_rounds())
        self.services.spawn(self.services.store.idle.count_uptime())
        self.services.spawn(self._sweep())

    async def create(
        self, game: str, rules: Mapping[str, object] | None, preset: str | None
    ) -> str:
        return await self._create(first_body(new_room(game, rules, preset)))

    async def practise(self, game: KeptGame, seat: int, after: int, lang: str) -> tuple[str, str]:
        """A table that takes up a game after that many moves: its code, and the seat's token."""
        token = new_token()
        edit = Edit(PractiseFrom(game.id))
        return await self._create(practice_body(game, seat, after, token, lang), edit), token

    async def _create(self, body: str, edit: Edit | None = None) -> str:
        try:
            for tries in range(_CODE_TRIES):
                code = new_code(tries)
                if await self.services.store.create(code, body, edit):
                    self.services.counts["tables_created"] += 1
                    return code
        except Unavailable as error:
            _log.warning("a new table was not stored: %s", error)
            raise RequestRefusal("not_stored") from None
        raise RequestRefusal("too_many", what="tables")

    async def find(self, code: str) -> LiveTable:
        """A current copy of a table. Raises RequestRefusal."""
        try:
            live = self.in_memory.get(code)
            if live is not None and not live.dropped and self.services.store.shared:
                await live.check_current()
                live = self.in_memory.get(code)
            if live is None or live.dropped:
                if code not in self._loading:
                    self._loading[code] = asyncio.create_task(self._load(code))
                live = await asyncio.shield(self._loading[code])
        except Unavailable as error:
            _log.warning("table %s was not loaded: %s", code, error)
            raise RequestRefusal("not_stored") from None
        live.last_used = time.monotonic()
        return live

    async def peek(self, code: str) -> StoredTable | None:
        """A table to read, which is not kept in memory for it. Raises RequestRefusal."""
        store, live = self.services.store, self.in_memory.get(code)
        if live is not None and not live.dropped and not store.shared:
            return live.table.stored
        with refusing():
            try:
                changes = await store.load(code)
                return read_table(changes) if changes else None
            except Damaged:
                return None

    async def delete(self, live: LiveTable, token_hash: str, game_id: str | None) -> None:
        """For a table's owner: one of its games, or else all of it. Raises RequestRefusal."""
        game = None
        async with self._deleting:  # so that a second tap finds the game gone
            if game_id is not None:
                code, game, _ = await self.archive.find(game_id)
                if code != live.table.code:
                    raise RequestRefusal("no_such_game")
            await ask_to_delete(live, token_hash, game)
        if game is None:
            live.drop()
        with suppress(Unavailable):
            for other in list(self.in_memory.values()):
                if other.table.room.practice:
                    await other.check_current()
        self.let_go_of_idle(time.monotonic())
        self.analyses.clear()
        await self.services.store.scrub()

    async def drain(self) -> None:
        """Store and announce every move already received, then send the players elsewhere."""
        self.draining = True
        await asyncio.gather(*(live.drain() for live in self.in_memory.values()))

    async def close(self) -> None:
        await self.drain()
        for task in list(self.services.tasks):
            task.cancel()
        self.services.bot_pool.close()

    def let_go_of_idle(self, now: float) -> None:
        for code, live in list(self.in_memory.items()):
            idle = not live.sockets and now - live.last_used > limits.IN_MEMORY_SECONDS
            if live.dropped or (idle and not live.writing):
                live.drop()
                del self.in_memory[code]

    async def delete_old(self) -> None:
        store, days = self.services.store, self._keep_days or limits.KEPT_DAYS
        if deleted := await store.idle.delete(days * 24 * 3600, keep_games=not self._keep_days):
            _log.info("deleted %d tables idle for %d days", deleted, days)
        if deleted or store.needs_scrub:
            await store.scrub()

    async def _load(self, code: str) -> LiveTable:
        try:
            if self.draining or len(self.in_memory) >= limits.TABLES_IN_MEMORY:
                raise RequestRefusal("too_many", what="tables")
            changes = await self.services.store.load(code)
            if not changes:
                raise RequestRefusal("no_table", given=code)
            guests = self.services.guest_pool.names
            table = Table(code, read_table(changes), self._dice, self._pace, guests)
        except Damaged as error:
            _log.error("table %s is damaged: %s", code, error)
            raise RequestRefusal("damaged_table") from None
        finally:
            del self._loading[code]
        live = self.in_memory[code] = LiveTable(table, self.services)
        return live

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            self.let_go_of_idle(time.monotonic())
            if self.services.store.shared:
                await self._check_split_tables()

    async def _check_split_tables(self) -> None:
        """Whoever seems to be away may be playing on another node."""
        with suppress(Unavailable):
            for live in list(self.in_memory.values()):
                if live.sockets and not live.table.everyone_is_here:
                    await live.check_current()

    async def _sweep(self) -> None:
        while True:
            with suppress(Unavailable):
                await self.delete_old()
            await asyncio.sleep(_SWEEP_SECONDS)
