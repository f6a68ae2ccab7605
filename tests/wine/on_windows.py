"""Run by scripts/wine, and not by scripts/test. Cardshed is on Windows; its clients are not."""

import json
import os
import random
import re
import shutil
import signal
import socket
import struct
import subprocess
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.server import Server, wait_until

SOURCE = Path(__file__).parents[2] / "src"
PYTHON = ["wine", os.environ["CARDSHED_WINDOWS_PYTHON"]]
# Or the app that scripts/bundle made.
APP = os.environ.get("CARDSHED_WINDOWS_APP")
CARDSHED = ["wine", APP] if APP else [*PYTHON, "-m", "cardshed"]

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    folder = tmp_path / "ਖੇਡਾਂ 100% #1"
    monkeypatch.setenv("PYTHONPATH", f"Z:{SOURCE}")
    monkeypatch.setenv("CARDSHED_DATA", f"Z:{folder}")
    monkeypatch.setenv("CARDSHED_BOT_PACE", "0")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    return folder


def run(*arguments, given=b"", program=CARDSHED):
    done = subprocess.run([*program, *arguments], input=given, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout.decode()


class WindowsServer(Server):
    def start(self):
        self.process = subprocess.Popen(
            [*CARDSHED, "--no-browser", "--host", "127.0.0.1", "--port", str(self.port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,  # Wine's Python cannot start with a Linux file here
            stderr=subprocess.STDOUT,
        )
        self._lines = []
        threading.Thread(target=self._lines.extend, args=[self.process.stdout], daemon=True).start()
        wait_until(lambda: "Ctrl-C" in self.output() or not self.running, "the server to start")
        assert self.running, self.output()
        self.port = int(re.findall(r"127\.0\.0\.1:(\d+)", self.output())[-1])
        return self

    def output(self):
        return b"".join(self._lines).decode()

    def stop(self):
        """By Ctrl-C, having said nothing since its welcome."""
        self.process.send_signal(signal.SIGINT)
        try:
            assert self.process.wait(30) == 0
        finally:
            self.kill()
        assert self.output().splitlines()[2:] == []


def reset(raw):
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    raw.close()


def reset_some(server, code):
    """As it opens, after a request, and as a WebSocket."""
    upgrade = (
        f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n"
    )
    for request in ("", "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", upgrade):
        raw = socket.create_connection(("127.0.0.1", server.port))
        raw.sendall(request.encode())
        if request == upgrade:
            assert raw.recv(100).startswith(b"HTTP/1.1 101")
        reset(raw)


def play(server, code, player, moves):
    """That many moves, or to the end. Connections are reset before each."""
    for _ in range(moves):
        state = player.until_state(lambda it: it["over"] or it["legal"] or it["race"])
        if state["over"]:
            return
        reset_some(server, code)
        if state["race"]:
            player.send("slap", version=state["version"], reaction_ms=300)
            player.until("state", lambda it: not it["race"])
            continue
        player.send("hint")
        while (answer := player.receive())["type"] != "hint" and answer.get("code") != "no_hint":
            assert answer["type"] != "error", answer
        version = player.state["version"]
        player.move(answer.get("move") or player.state["legal"][0])  # a worker may be starting
        player.until("state", lambda it, version=version: it["version"] > version)


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_a_whole_game_with_hard_bots_hints_resets_a_kill_and_a_backup(data, game):
    with WindowsServer(data) as server:
        code = server.new_table(game)
        asha = Client(server.url, code).join("ਆਸ਼ਾ")
        for _ in range(2):
            asha.ask("add_bot", level="hard")
        asha.ask("start")
        play(server, code, asha, 3)
        assert "Copied 1 table" in run("backup", "copy.sqlite3")
        assert server.output().splitlines()[2:] == []
        server.kill()
        server.start()
        again = Client(server.url, code).join(token=asha.token)
        assert again.state["version"] >= asha.state["version"]
        play(server, code, again, 2000)
        assert again.state["over"]
        assert any(message["type"] == "hint" for message in again.seen)
        record = server.request("GET", f"/api/tables/{code}/record").content
    assert '"over": true' in run("replay", "-", "--json", given=record)


def test_more_sockets_than_the_selector_loop_takes_and_the_pages(data):
    with WindowsServer(data) as server, ExitStack() as idle:
        for _ in range(700):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        page = server.request("GET", f"/t/{server.new_table('swap')}").text
        files = set(re.findall(r'"(/static/[^"]+\.js)"', page))
        types = {server.request("GET", file).headers["content-type"] for file in files}
        assert types == {"text/javascript; charset=utf-8"}


def test_a_second_server_names_the_port_or_the_first(data):
    with WindowsServer(data) as server:
        second = [*CARDSHED, "--no-browser", "--host", "127.0.0.1", "--port", str(server.port)]
        for extra, cause in ([], b"already running at"), (["--data", "other"], b"already in use"):
            assert cause in subprocess.run(second + extra, input=b"", capture_output=True).stderr


def test_a_backup_to_a_share_and_back(data, tmp_path):
    share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/localhost/share")  # a local folder
    share.mkdir(parents=True, exist_ok=True)
    target = rf"\\localhost\share\{tmp_path.parent.name}\copy.sqlite3"
    with WindowsServer(data) as server:
        server.new_table("swap")
    assert "Copied 1 table" in run("backup", target)
    assert "Copied 1 table" in run("backup", "restored\\", "--database", target)
    shutil.rmtree(share)


def test_simulate_gives_the_same_games_on_two_jobs():
    for jobs in "12":
        simulate = "simulate", "swap", "--games", "200", "--seed", "1", "--lang", "pa"
        run(*simulate, "--jobs", jobs, "--records", f"{jobs}.jsonl", "--report", "report.html")
    assert Path("1.jsonl").read_bytes() == Path("2.jsonl").read_bytes()
    assert len([json.loads(line) for line in Path("2.jsonl").read_bytes().splitlines()]) == 200


def test_a_tournament_goes_on_past_bots_that_hang_exit_and_print():
    shutil.copy(SOURCE.parent / "tests" / "support" / "class_bots.py", "mine.py")
    bots = "mine:hangs_in_c,mine:dies,mine:careless,easy"
    tournament = "tournament", "swap", "--games", "12", "--seed", "1", "--bots", bots, "--json"
    one, two = (run(*tournament, "--move-seconds", "2", "--jobs", jobs) for jobs in "12")
    assert one == two
    causes = [[it["cause"] for it in bot["causes"]] for bot in json.loads(one)["standings"]]
    assert causes == [["timeout", "withdrawn"], ["exited", "withdrawn"], [], []]


def test_a_reader_that_goes_away_is_no_error():
    run("simulate", "swap", "--games", "50", "--records", "games.jsonl")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*CARDSHED, "replay", "games.jsonl"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(("game", "encoding"), [("shiesta", "utf-8"), ("swap", "utf-16")])
def test_the_terminal_game_in_punjabi_through_pipes_saved_and_resumed(data, game, encoding):
    quit = "ਬੰਦ\r\n".encode(encoding)
    said = run("play", game, "--seed", "3", "--lang", "pa", "--name", "ਆਸ਼ਾ", given=quit)
    assert "> ਬੰਦ" in said
    assert "??" not in said
    assert len(list(data.glob("saved/*.json"))) == 1
    choices = "".join(f"{random.Random(turn).choice('1112')}\r\n" for turn in range(3000))
    run("play", "--resume", given=f"ready\r\n{choices}".encode(encoding))
    assert list(data.glob("saved/*.json")) == []


@pytest.mark.skipif(bool(APP), reason="needs Python")
def test_the_display_language_is_found_and_sleep_can_be_held_off(monkeypatch):
    monkeypatch.setenv("LC_ALL", "pa_IN.UTF-8")  # which Wine makes the display language
    code = """
import os, wakepy
from cardshed.cli.options import chosen_language
for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
    os.environ.pop(name, None)
with wakepy.keep.running() as mode:
    print(chosen_language(None), mode.active)
"""
    assert run("-c", code, program=PYTHON).split() == ["pa", "True"]
