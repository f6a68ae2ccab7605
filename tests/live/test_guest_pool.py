"""A user's bot at a table, through real processes."""

import asyncio
import sys
from contextlib import closing

import psutil
import pytest

from cardshed.api.entrants import FunctionBot
from cardshed.live.bot_pool import BotPool
from cardshed.live.guest_pool import GuestPool
from cardshed.table import limits
from tests.support.client import Client
from tests.support.own_bots import OwnBots
from tests.support.server import Server, wait_until
from tests.support.terminal import cardshed, swap

PATIENT = {"GUEST_MOVE_SECONDS": 60, "GUEST_WAIT_SECONDS": 120}  # for a busy machine


@pytest.fixture
def mine(tmp_path, monkeypatch):
    return OwnBots(tmp_path, monkeypatch)


@pytest.fixture
def pool(mine, monkeypatch):
    for name, seconds in PATIENT.items():
        monkeypatch.setattr(limits, name, seconds)
    pool = GuestPool([FunctionBot(mine("by_first_card"))])
    pool.start()
    yield pool
    pool.close()


def holding(card):
    return swap(f"{card} {card}|red red", pile=card.split("-")[0])


def ask(pool, card):
    return pool.move(holding(card), 0, pool.names[0], "BCDF")


def have_ended(pids):
    def has_ended(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, pids))


def test_each_failure_is_logged_and_the_bot_is_asked_again(pool, mine, caplog, monkeypatch):
    failures = {
        "blue": "raised Own: oops",
        "green": "chose 7.",
        "red-slap": "chose 'play swap'.",
        "blue-slap": "raised SystemExit: 3",
        "purple-slap": "raised EOFError",
        "green-slap": "ended its process",
    }
    for card, why in failures.items():
        assert asyncio.run(ask(pool, card)) is None
        assert (
            f"BCDF, medium makes this move for seat 0. The bot {pool.names[0]} {why}"
            in (caplog.messages[-1])
        )
    assert asyncio.run(ask(pool, "red")) == "play red"
    assert len(caplog.messages) == len(failures)
    assert mine.module not in sys.modules

    monkeypatch.setattr(limits, "GUEST_MOVE_SECONDS", 0.3)
    assert asyncio.run(ask(pool, "purple")) is None
    assert "took more than 0.3 s" in caplog.messages[-1]
    wait_until(lambda: have_ended(mine.stuck()), "the bot to be ended")


def test_explaining_a_bad_move_loads_nothing_in_the_bots_time(mine, caplog, monkeypatch):
    """On a busy machine that made it a late move. Here any loading ends the process."""
    for name, seconds in PATIENT.items():
        monkeypatch.setattr(limits, name, seconds)
    with closing(GuestPool([FunctionBot(mine("nonsense_and_no_more_loading"))])) as pool:
        pool.start()
        assert asyncio.run(ask(pool, "red")) is None
    assert "chose 'dance'. “dance” is not a move" in caplog.messages[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups")
def test_a_hung_bot_holds_up_nobody_and_ends_with_the_pool(pool, mine):
    async def scene():
        ours = BotPool(workers=1, timeout=60)
        hung = asyncio.ensure_future(ask(pool, "purple"))
        await asyncio.to_thread(wait_until, lambda: len(mine.stuck()) == 2)
        try:
            assert await ask(pool, "red") == "play red"
            assert await ours.move(holding("red"), 0, "hard") == "play red"
            assert (await ours.hint(holding("red"), 0)).move == "play red"
            assert not hung.done()
        finally:
            ours.close()
            pool.close()
        assert await hung is None

    asyncio.run(scene())
    wait_until(lambda: have_ended(mine.stuck()), "the bot and its own process to end")


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("absent:bot", "No module named 'absent'"), ("hard", "--bot takes MODULE:FUNCTION")],
)
def test_a_bad_name_stops_the_server_before_it_starts(bot, cause, mine, tmp_path):
    result = cardshed("serve", "--host", "127.0.0.1", "--data", tmp_path / "data", "--bot", bot)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "data").exists()


def play_on(client, moves):
    for _ in range(moves):
        version = client.until_state(lambda state: state["legal"])["version"]
        client.send("move", version=version, move=client.state["legal"][0])
        client.until("state", lambda state, version=version: state["version"] > version)


def test_an_offered_bot_plays_and_its_table_outlasts_the_offer(mine, tmp_path):
    offered = [mine("last"), mine("raises")]
    server = Server(tmp_path / "data", "--bot", offered[0], "--bot", offered[1], limits=PATIENT)
    with server:
        code = server.new_table("shiesta", rules={"hand": 3})
        with Client(server.url, code) as host:
            host.join("Asha")
            assert host.state["table"]["offered_bots"] == offered
            host.send("add_bot", level=mine("nonsense"))
            assert host.until("error")["code"] == "bad_level"
            for name in offered:
                host.ask("add_bot", level=name)
            assert [it["bot"] for it in host.state["table"]["people"]] == [None, *offered]
            host.ask("start")
            host.move("ready")
            # `last` makes every exchange that it may, which no level does.
            host.until_state(lambda state: state["view"]["phase"] != "exchange")
            events = [it for state in host.seen for it in state.get("events", [])]
            assert sum(it["type"] == "exchange" for it in events) >= 50
            assert f"The bot {offered[1]} raised Own: oops" in server.output()

    (tmp_path / "imported").unlink()
    server.arguments = []
    with server, Client(server.url, code) as back:
        back.join(token=host.token)
        play_on(back, 3)
        assert back.state["table"]["offered_bots"] == []
        back.send("abandon")
        back.until_state(lambda state: state["view"] is None)
        back.send("add_bot", level=offered[0])
        assert back.until("error")["code"] == "bad_level"
        back.ask("start")
        back.move("ready")
        back.until_state(lambda state: state["view"]["phase"] != "exchange")
        assert server.output().count(f"'{offered[0]}' is not offered") == 1
    assert not mine.imported


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="The bot calls the C library's sleep")
def test_a_bot_stuck_in_c_does_not_outlive_a_killed_server(mine, tmp_path):
    with Server(tmp_path / "data", "--bot", mine("holds_the_gil")) as server:
        with Client(server.url, server.new_table("shiesta", rules={"heads_up": True})) as host:
            host.join("Asha")
            host.ask("add_bot", level=mine("holds_the_gil"))
            host.ask("start")
            wait_until(mine.stuck, "the bot to hang")
            server.kill()
        wait_until(lambda: have_ended(mine.stuck()), "the bot to end")
