import asyncio
import json
import time
from unittest.mock import patch

import pytest

from cardshed.live.tables import Tables
from cardshed.store.errors import Damaged
from cardshed.store.opening import open_store
from cardshed.table import limits
from cardshed.table.refusal import RequestRefusal

DAY = 24 * 3600
JOIN = b'{"type": "join", "name": "Asha"}'


class Socket:
    def __init__(self):
        self.lang = "en"
        self.messages = asyncio.Queue()
        self.closed = None

    def send(self, message):
        self.messages.put_nowait(json.loads(message))

    def close(self, code):
        self.closed = code


def with_tables(test):
    def run(tmp_path):
        async def main():
            store = await open_store(tmp_path, None)
            tables = Tables(store)
            try:
                await test(tables, store)
            finally:
                await tables.close()
                await store.close()

        asyncio.run(main())

    return run


@with_tables
async def test_an_idle_table_leaves_memory_and_comes_back(tables, store):
    idle, used = [await tables.find(await tables.create("swap", None, None)) for _ in range(2)]
    used.attach(Socket())
    tables.let_go_of_idle(time.monotonic() + limits.IN_MEMORY_SECONDS + 1)
    assert list(tables.in_memory.values()) == [used]
    assert (await tables.find(idle.table.code)).table.game == "swap"


@with_tables
async def test_a_node_holds_only_so_many_tables(tables, store):
    first, second = [await tables.create("swap", None, None) for _ in range(2)]
    with patch.object(limits, "TABLES_IN_MEMORY", 1):
        await tables.find(first)
        with pytest.raises(RequestRefusal, match="too_many"):
            await tables.find(second)


@with_tables
async def test_sockets_that_arrive_together_get_one_copy(tables, store):
    code = await tables.create("swap", None, None)
    assert len(set(await asyncio.gather(*(tables.find(code) for _ in range(5))))) == 1


@with_tables
async def test_nobody_is_told_of_a_change_before_it_is_stored(tables, store):
    live, socket = await tables.find(await tables.create("swap", None, None)), Socket()
    append, heard_before = store.append, []

    async def watched_append(*change):
        await append(*change)
        heard_before.append(socket.messages.qsize())

    store.append = lambda *change: asyncio.create_task(watched_append(*change))
    live.attach(socket)
    await live.receive(socket, JOIN)
    assert (await socket.messages.get())["type"] == "joined"
    assert heard_before == [0]


@with_tables
async def test_draining_finishes_what_was_received(tables, store):
    live, socket = await tables.find(await tables.create("swap", None, None)), Socket()
    live.attach(socket)
    for message in (JOIN, b'{"type": "add_bot"}', b'{"type": "start"}'):
        await live.receive(socket, message)
    await tables.drain()
    assert (await store.latest_version(live.table.code), socket.closed) == (3, 1012)


@with_tables
async def test_a_running_server_counts_time_and_deletes_a_table_left_that_long(tables, store):
    code, started = await tables.create("swap", None, None), time.monotonic()
    with (
        patch.object(limits, "KEPT_DAYS", 0.05 / DAY),
        patch("cardshed.store.idle.TICK_SECONDS", 0.01),
        patch("cardshed.live.tables._SWEEP_SECONDS", 0.01),
    ):
        tables.start()
        while await store.latest_version(code) is not None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert time.monotonic() - started >= 0.05


@with_tables
async def test_a_wrong_clock_deletes_nothing(tables, store):
    now = time.time()
    for at_the_move, at_the_sweep in [(-31, 0), (0, 31), (-31, 31), (31, -31)]:
        with patch("time.time", return_value=now + at_the_move * DAY):
            code = await tables.create("swap", None, None)
            await tables.delete_old()
        with patch("time.time", return_value=now + at_the_sweep * DAY):
            await tables.delete_old()
        assert await store.latest_version(code) == 0


@with_tables
async def test_a_damaged_table_does_not_hide_the_stale_copies_after_it(tables, store):
    hurt, stale = [await tables.find(await tables.create("swap", None, None)) for _ in range(2)]
    for live in (hurt, stale):
        away = Socket()
        live.attach(away)
        await live.receive(away, JOIN)
        await away.messages.get()
        live.detach(away)
        live.attach(Socket())
    await store.append(stale.table.code, stale.table.version + 1, "another node's", False)
    latest_version = store.latest_version

    async def on_a_bad_page(code):
        if code == hurt.table.code:
            raise Damaged("invalid page")
        return await latest_version(code)

    store.shared, store.latest_version = True, on_a_bad_page
    await tables._check_split_tables()
    assert [socket.closed for socket in stale.sockets] == [1012]


@with_tables
async def test_a_lobby_stays_one_row_however_often_it_changes(tables, store):
    live, socket = await tables.find(await tables.create("swap", None, None)), Socket()
    live.attach(socket)
    for message in (JOIN, *(b'{"type": "rename", "name": "Asha %d"}' % n for n in range(4))):
        await live.receive(socket, message)
    await tables.drain()
    assert await store._reader.select("SELECT version FROM changes") == [(5,)]
