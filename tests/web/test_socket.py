import json
import random
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from cardshed.table import limits
from tests.support.client import Client, Closed
from tests.support.server import Server, wait_until
from tests.support.table import Room


def until_closed(client):
    with pytest.raises(Closed) as closed:  # noqa: PT012  (it is the loop that ends in one)
        while True:
            client.receive()
    return closed.value.code


class RawSocket(socket.socket):
    """A WebSocket that reads nothing after its handshake, and sends whatever frames it is given."""

    def __init__(self, server, code):
        super().__init__()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.connect(("127.0.0.1", server.port))
        self.frames = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/tables/{code}/socket"))
        self.frames.send_request(self.frames.connect())
        self.flush()
        while not self.frames.events_received():
            self.frames.receive_data(self.recv(4096))

    def flush(self):
        """False once the server has dropped it."""
        try:
            self.sendall(b"".join(self.frames.data_to_send()))
        except ConnectionError:
            return False
        return True

    def say(self, **message):
        self.frames.send_text(json.dumps(message).encode())
        self.flush()


def deaf_player(server, code):
    raw = RawSocket(server, code)
    raw.say(type="join", name="Deaf")
    return raw


def test_a_reload_and_a_restart_return_a_player_to_their_seat(tmp_path):
    with Server(tmp_path) as server:
        code = server.new_table("shiesta")
        guests = [Client(server.url, code).join(name) for name in ("Asha", "Sam", "Kim")]
        guests[0].send("start")
        before = [guest.until_state(lambda state: state["view"]) for guest in guests]
        assert server.stop() == 0
        assert [until_closed(guest) for guest in guests] == [1012] * 3
        server.start()
        for guest, state in zip(guests, before, strict=True):
            with Client(server.url, code).join(token=guest.token) as again:
                for field in ("version", "seat", "view", "legal"):
                    assert again.state[field] == state[field]


def test_whoever_is_removed_is_told_not_to_come_back(server):
    code = server.new_table("swap")
    with Client(server.url, code).join("Asha") as asha, Client(server.url, code).join("Sam") as sam:
        asha.send("remove", person=sam.state["you"])
        assert until_closed(sam) == 4403


def test_a_socket_that_looks_open_but_is_dead_is_marked_away_and_a_bot_plays(tmp_path):
    quick = {"PING_SECONDS": 0.1, "SILENT_SECONDS": 3, "GRACE_SECONDS": 0.2}
    with Server(tmp_path, limits=quick) as server:
        code = server.new_table("swap")
        with Client(server.url, code).join("Asha") as asha, deaf_player(server, code):
            people = asha.until("table", lambda m: m["table"]["people"][1]["minded"])["table"][
                "people"
            ]
    assert [person["away"] for person in people] == [False, True]


def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(tmp_path):
    roomy = {"MESSAGES_PER_SECOND": 10**6, "QUEUED_PER_TABLE": 10**6, "SILENT_SECONDS": 600}
    with Server(
        tmp_path, limits={**roomy, "UNSENT_BYTES": 100_000, "CLOSING_SECONDS": 0.2}
    ) as server:
        code = server.new_table("swap")
        asha = Client(server.url, code).join("Asha")
        raw = deaf_player(server, code)
        asha.until("state")
        while not any(m["type"] == "table" for m in asha.seen):
            for _ in range(40):
                raw.say(type="language", lang="pa")  # each is answered by a state
            asha.send("rename", name="Asha")
            asha.until("state")
        assert asha.ask("add_bot")["table"]["people"][1]["away"]
        held = psutil.Process(server.process.pid).net_connections
        wait_until(lambda: raw.getsockname() not in [tuple(c.raddr) for c in held()], "the drop")
        raw.close()


def test_a_client_that_pings_and_never_reads_the_pongs_is_dropped(server):
    with RawSocket(server, server.new_table("swap")) as raw:
        for _ in range(500):  # 60 MB of pongs in all
            for _ in range(1000):
                raw.frames.send_ping(b"x" * 120)
            if not raw.flush():
                return
    pytest.fail("the server kept every pong")


def test_a_message_counts_if_it_comes_in_fragments_or_with_the_close(server):
    code = server.new_table("swap")
    with Client(server.url, code).join("Asha") as asha, RawSocket(server, code) as raw:
        raw.frames.send_text(b'{"type": "join", ', fin=False)
        raw.frames.send_ping(b"")
        raw.frames.send_continuation(b'"name": "Sam"}', fin=True)
        raw.frames.send_close(1000)
        raw.flush()
        assert asha.until("state")["table"]["people"][1]["name"] == "Sam"


def test_bytes_that_are_not_utf8_are_an_error_and_a_broken_frame_closes_the_socket(server):
    code, broken = server.new_table("swap"), b'{"type": "join", "name": "\xff"}'
    with Client(server.url, code) as client:
        client.socket.send(broken)
        assert client.receive()["code"] == "bad_message"
        client.socket.socket.sendall(b"\xff" * 20)
        assert until_closed(client) in (1002, 1009, 1006)
    with Client(server.url, code) as client:
        client.socket.send(broken, text=True)
        assert until_closed(client) == 1007  # as RFC 6455 requires
    assert "Traceback" not in server.output()


def test_a_new_connection_is_measured_without_waiting_for_the_regular_pings(tmp_path):
    with Server(tmp_path, limits={"PING_SECONDS": 600}) as server:
        address = f"ws://127.0.0.1:{server.port}/api/tables/{server.new_table('swap')}/socket"
        with connect(address, proxy=None) as connection:
            connection.send(json.dumps({"type": "watch"}))
            pings = (m["id"] for m in map(json.loads, connection) if m["type"] == "ping")
            for expected in (1, 2, 3):
                assert next(pings) == expected
                connection.send(json.dumps({"type": "pong", "id": expected}))


def test_retelling_a_long_game_uses_up_the_rate_sooner(tmp_path):
    room = Room("shiesta")
    guests = room.seat("Asha", "Sam", "Kim")
    guests[0].send("start")
    for guest in guests:
        for _ in range(40):
            guest.move(next(move for move in guest.state["legal"] if move != "ready"))
    room.save(tmp_path)
    with (
        Server(tmp_path, limits={"MESSAGES_PER_SECOND": 2}) as server,
        Client(server.url, room.table.code) as watcher,
    ):
        for _ in range(6):  # as many as a burst of other messages
            watcher.send("watch")
        answers = [watcher.receive() for _ in range(6)]
    assert "too_fast" in [answer.get("code") for answer in answers]


def test_a_large_message_is_refused_and_a_huge_one_closes_the_socket(server):
    with Client(server.url, server.new_table("swap")) as client:
        client.send("join", name="x" * limits.MESSAGE_BYTES)
        assert client.receive()["code"] == "too_large"
        client.join("Asha")
        client.send("join", name="x" * 20 * limits.MESSAGE_BYTES)
        assert until_closed(client) in (1009, 1006)


def test_a_burst_is_let_through_and_a_flood_is_refused_then_closed(tmp_path):
    with Server(tmp_path, limits={"MESSAGES_PER_SECOND": 20}) as server:
        client = Client(server.url, server.new_table("swap"))
        for _ in range(3000):
            client.send("start")
        assert until_closed(client) in (1008, 1006)
    codes = [message["code"] for message in client.seen if message["type"] == "error"]
    assert codes.count("not_joined") >= 60
    assert "too_fast" in codes


@pytest.mark.parametrize("limit", ["SOCKETS_PER_ADDRESS", "SOCKETS"])
def test_too_many_sockets_are_refused_until_one_closes(tmp_path, limit):
    with Server(tmp_path, limits={limit: 2}) as server:
        code = server.new_table("swap")
        asha, sam = (Client(server.url, code).join(name) for name in ("Asha", "Sam"))
        third = Client(server.url, code)
        assert (third.receive()["code"], until_closed(third)) == ("too_many", 1013)
        sam.close()
        asha.until("table")

        def let_in():
            with Client(server.url, code) as client:
                client.send("watch")
                return client.receive()["type"] == "state"

        assert wait_until(let_in)


def mangled(rng):
    junk = [None, True, -1, 2**70, 1e308, "", "\x00", "ਪ" * 50, [], {}, [[[[]]]], {"a": {}}, "9H"]
    message = rng.choice(
        [
            {"type": "move", "version": rng.randrange(9), "move": "play 9H 9H 9H"},
            {"type": "slap", "version": 3, "reaction_ms": 200},
            {"type": "join", "token": "x"},
            {"type": "remove", "person": 99},
            {"type": "choose_game", "game": "swap", "rules": {"hand": 3}},
            {"type": "hand_seat", "person": 1, "to": 1},
            {"type": "add_bot", "level": "easy"},
        ]
    )
    message[rng.choice(list(message))] = rng.choice(junk)
    data = json.dumps(message, ensure_ascii=rng.random() < 0.5).encode()
    if rng.random() < 0.4:
        at = rng.randrange(len(data))
        data = (
            data[:at] + rng.choice([b"", b"\xff", b'"\\ud800', b"[" * 3000, b"\\"]) + data[at + 1 :]
        )
    return data if rng.random() < 0.3 else data.decode(errors="replace")


@pytest.mark.parametrize("seed", range(3))
def test_fuzzed_messages_each_get_an_error_and_change_nothing(server, seed):
    rng, code = random.Random(seed), server.new_table("shiesta")
    asha, *others = (Client(server.url, code).join(name) for name in ("Asha", "Sam", "Kim"))
    asha.send("start")
    before = asha.until_state(lambda state: state["view"])
    for _ in range(250):
        asha.socket.send(data := mangled(rng))
        assert asha.receive()["type"] == "error", data
    after = asha.ask("language", lang="en")
    assert (after["version"], after["view"]) == (before["version"], before["view"])
    for client in (asha, *others):
        client.close()


def test_the_bot_in_the_docs_plays_game_after_game_and_leaves_when_stopped(server):
    page = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    code = server.new_table("swap", rules={"hand": 3})
    # A job that a shell started in the background ignores it.
    heed_ctrl_c = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    command = [sys.executable, "-c", heed_ctrl_c + source, f"127.0.0.1:{server.port}", code]
    with Client(server.url, code).join("Asha") as asha:
        bot = subprocess.Popen(command)
        try:
            asha.until("state")
            for _ in range(2):
                state = asha.ask("start")
                while not state["over"]:
                    if state["legal"]:
                        asha.move(random.choice(state["legal"]))  # first choices go in circles
                    state = asha.until("state")
            bot.send_signal(signal.SIGINT)
            assert bot.wait(60) == 0
        finally:
            bot.kill()
        assert asha.until("state")["table"]["people"][1]["left"]
