import asyncio
import signal
from contextlib import suppress

import pytest

from cardshed.store.errors import Behind, Unavailable, UnusableDatabase
from cardshed.store.opening import open_store
from cardshed.store.postgres_database import PostgresDatabase
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio


@pytest.fixture
def place(new_place):
    return new_place("postgres")


async def test_nodes_start_together_and_each_version_goes_to_one_of_them(place):
    place.run(f"ALTER DATABASE {name(place)} SET default_transaction_isolation = serializable")
    nodes = await asyncio.gather(*(place.open() for _ in range(4)))
    codes = [f"T{n}" for n in range(100)]
    await asyncio.gather(*(nodes[0].create(code, "lobby") for code in codes))

    writes = [(n, code) for n in range(4) for code in (codes if n % 2 else codes[::-1])]
    outcomes = await asyncio.gather(
        *(nodes[n].append(code, 1, f"node {n}", False) for n, code in writes),
        return_exceptions=True,
    )

    assert {type(outcome) for outcome in outcomes if outcome} == {Behind}
    told = [(code, f"node {n}") for (n, code), no in zip(writes, outcomes, strict=True) if not no]
    assert sorted(told) == sorted(place.run("SELECT code, body FROM changes WHERE version = 1"))
    assert len(told) == len(codes)
    await asyncio.gather(*(node.close() for node in nodes))


def name(place):
    return place.url.rpartition("/")[2]


async def test_a_restart_between_two_calls_goes_unnoticed(postgres, store):
    await store.create("BCDF", "lobby")
    await store.load("BCDF")
    postgres.stop()
    postgres.start()
    await store.append("BCDF", 1, "move", False)
    assert await store.latest_version("BCDF") == 1


async def test_a_crash_loses_nothing_even_where_commits_are_set_not_to_wait(postgres, place):
    place.run(f"ALTER DATABASE {name(place)} SET synchronous_commit = off")
    store = await place.open()
    await store.create("BCDF", "lobby")
    await store.append("BCDF", 1, "move", False)
    postgres.stop(signal.SIGQUIT)
    try:
        for call in (store.append("BCDF", 2, "refused", False), store.load("BCDF")):
            with pytest.raises(Unavailable) as fault:
                await call
            assert postgres.password not in str(fault.value)
    finally:
        postgres.start()
    assert await store.load("BCDF") == [(0, "lobby"), (1, "move")]
    await store.close()


async def test_a_frozen_server_is_given_up_on(postgres, store):
    await store.create("BCDF", "lobby")
    await store.load("BCDF")
    with postgres.frozen():
        # One wait for each of these reads would outlast the test's time-out.
        calls = [store.append("BCDF", 1, "move", False), *(store.load("BCDF") for _ in range(200))]
        faults = await asyncio.gather(*calls, return_exceptions=True)
    assert {type(fault) for fault in faults} == {Unavailable}

    with suppress(Behind):  # the write may have landed as the server woke
        await store.append("BCDF", 1, "move", False)
    assert await store.load("BCDF") == [(0, "lobby"), (1, "move")]


class LossyLink:
    """A proxy that lets one write commit, and then cuts the link in place of its answer."""

    def __init__(self, port):
        self.port, self.armed, self.cuts = port, False, 0

    async def carry(self, node_in, node_out):
        database_in, database_out = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(self.pipe(node_in, database_out), self.pipe(database_in, node_out))

    async def pipe(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.armed and b"INSERT 0 1" in data:
                    self.armed, self.cuts = False, self.cuts + 1
                    break
                writer.write(data)
        writer.close()


async def test_a_write_whose_answer_is_lost_is_found_and_counts_once(postgres, place):
    link = LossyLink(postgres.port)
    async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        store = await open_store(None, place.url.replace(f":{postgres.port}/", f":{port}/"))
        await store.create("BCDF", "lobby")
        link.armed = True
        await store.append("BCDF", 1, "move", False)
        assert link.cuts == 1
        assert await store.load("BCDF") == [(0, "lobby"), (1, "move")]
        await store.close()


async def test_a_write_that_another_node_made_while_the_link_was_down_is_not_ours(place, store):
    await store.create("BCDF", "lobby")
    place.run(
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
        " WHERE application_name = 'cardshed' AND datname = current_database()"
    )
    place.run("INSERT INTO changes VALUES ('BCDF', 1, false, 0, 'move')")
    with pytest.raises(Behind):
        await store.append("BCDF", 1, "move", False)


async def test_a_sweep_spares_a_table_that_another_node_is_writing(place, store):
    await store.create("BCDF", "lobby")
    await store.idle.delete(200)
    place.pass_uptime(3600)
    with place.connect() as other:
        other.execute("BEGIN; INSERT INTO changes VALUES ('BCDF', 1, false, 300, 'move')")
        sweep = asyncio.create_task(store.idle.delete(200))
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        await asyncio.to_thread(
            wait_until, lambda: sweep.done() or other.execute(waiting).fetchall(), "the sweep"
        )
        other.execute("COMMIT")
    with suppress(Unavailable):  # on a slow machine it stops waiting first
        await sweep
    assert await store.latest_version("BCDF") == 1


def test_a_wrong_password_is_refused_and_not_shown(postgres, place):
    with pytest.raises(UnusableDatabase, match="password authentication failed") as refusal:
        PostgresDatabase(place.url.replace(postgres.password, "hunter2")).claim()
    assert name(place) in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


async def test_other_programs_tables_are_left_alone(place):
    place.run("CREATE TABLE public.changes (note text)")
    place.run("CREATE SCHEMA cardshed; CREATE TABLE cardshed.recipes (name text)")
    with pytest.raises(UnusableDatabase, match="another program's"):
        await place.open()

    place.run("DROP TABLE recipes")
    store = await place.open()
    assert await store.create("BCDF", "lobby")
    await store.close()
    assert place.run("SELECT * FROM public.changes") == []


def test_a_database_that_cannot_hold_gurmukhi_is_refused(postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(UnusableDatabase, match="LATIN1"):
        PostgresDatabase(url).claim()
