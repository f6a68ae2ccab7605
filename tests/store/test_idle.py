"""Tables go when running servers have seen them idle for long enough, and never sooner."""

import asyncio
import time

import pytest

from cardshed.store import idle
from cardshed.store.errors import Behind

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
MONTH = 30 * DAY


async def test_only_idle_tables_are_deleted(place, store, monkeypatch):
    monkeypatch.setattr(idle, "SWEEP_PAGE", 2)
    place.pass_uptime(5 * MONTH)
    for code in "ABCDE":
        await store.create(code, "lobby")
    assert await store.idle.delete(MONTH) == 0

    # A tick that ends just after a sweep adds time from before it.
    place.pass_uptime(MONTH + idle.TICK_SECONDS - 1)
    assert await store.idle.delete(MONTH) == 0

    await store.append("C", 1, "join", True, replaces_from=0)
    place.pass_uptime(1)
    assert await store.idle.delete(MONTH) == 4
    assert place.run("SELECT code FROM changes") == [("C",)]

    place.pass_uptime(29 * DAY)
    assert await store.idle.delete(MONTH) == 0
    place.pass_uptime(2 * DAY)
    assert await store.idle.delete(MONTH) == 1


async def test_released_tables_get_their_whole_time_across_restarts(place):
    await place.make_released([("BCDF", 0, True, "lobby")])
    place.run("UPDATE changes SET written_at = 100")
    deleted = []
    for days in (29, 2, 0):
        store = await place.open()
        deleted.append(await store.idle.delete(MONTH))
        await store.close()
        place.pass_uptime(days * DAY)
    assert deleted == [0, 0, 1]


async def test_several_nodes_count_the_same_time_once(place, store, monkeypatch):
    monkeypatch.setattr(idle, "TICK_SECONDS", 0.05)
    started = time.monotonic()
    nodes = [asyncio.create_task(store.idle.count_uptime()) for _ in range(8)]
    counted = 0
    while counted < 0.2:
        await asyncio.sleep(0.05)
        [(counted,)] = place.run("SELECT seconds FROM uptime")
        assert counted <= time.monotonic() - started
    for node in nodes:
        node.cancel()


async def test_the_next_table_with_a_code_owes_nothing_to_the_deleted_one(place, store):
    await store.create("BCDF", "old lobby")
    await store.append("BCDF", 1, "join", False)
    await store.idle.delete(DAY)
    place.pass_uptime(MONTH)
    await store.idle.delete(DAY)

    assert await store.create("BCDF", "new lobby")
    with pytest.raises(Behind):
        await store.append("BCDF", 2, "old move", False)
    await store.append("BCDF", 1, "join", False)
    assert await store.idle.delete(DAY) == 0


async def test_play_goes_on_during_a_sweep(place, store):
    await asyncio.gather(*(store.create(f"T{n}", "lobby") for n in range(50)))
    await store.idle.delete(DAY)
    place.pass_uptime(MONTH)
    await store.create("BCDF", "lobby")

    sweep = asyncio.create_task(store.idle.delete(DAY))
    left, version = set(), 0
    while not sweep.done():
        await store.append("BCDF", version := version + 1, "move", False)
        left.add(sum([await store.latest_version(code) is not None for code in ("T0", "T9")]))
    assert await sweep == 50
    assert 1 in left, "no move was stored between the first deletion and the last"


@pytest.mark.parametrize("place", ["postgres"], indirect=True)
async def test_nodes_that_sweep_together_delete_each_table_once(place, store):
    other = await place.open()
    await asyncio.gather(*(store.create(f"T{n}", "lobby") for n in range(20)))
    for expected in (0, 20):
        assert sum(await asyncio.gather(store.idle.delete(DAY), other.idle.delete(DAY))) == expected
        place.pass_uptime(MONTH)
    await other.close()
