"""Tries the app that `scripts/bundle` wrote, with no Python on its path. Needs `websockets`.

Usage: check_app.py DIR
"""

import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(CHECKOUT))
from tests.support.client import Client  # noqa: E402

APP = Path(sys.argv[1], "cardshed").resolve()
PROGRAM = APP / ("cardshed.exe" if os.name == "nt" else "cardshed")
GAMES = [path.parent.name for path in CHECKOUT.glob("src/cardshed/games/*/__init__.py")]
SCRATCH = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
HOME = Path(SCRATCH.name)
ENVIRONMENT = {
    **{name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ},
    "PATH": str(HOME),
    "HOME": str(HOME),
    "CARDSHED_DATA": str(HOME / "data"),
    "CARDSHED_HOST": "127.0.0.1",
    "CARDSHED_PORT": "0",
    "CARDSHED_BOT_PACE": "0",
}


def run(*arguments, program=PROGRAM, status=0, **settings):
    """Returns all that it printed."""
    with started(*arguments, program=program, **settings) as (process, printed):
        assert process.wait(120) == status, printed()
        return printed()


@contextmanager
def started(*arguments, program=PROGRAM, **settings):
    handle, log = tempfile.mkstemp(dir=HOME)
    streams = {"stdin": subprocess.DEVNULL, "stdout": handle, "stderr": handle}
    env = ENVIRONMENT | settings
    with subprocess.Popen([program, *arguments], cwd=HOME, env=env, **streams) as process:
        try:
            yield process, lambda: Path(log).read_text(encoding="utf-8", errors="replace")
        finally:
            process.terminate()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def fetch(url, body=None, lang="en"):
    with build_opener(ProxyHandler({})).open(Request(url, body, {"Accept-Language": lang})) as page:
        return page.read().decode()


def check_commands():
    assert sum(path.lstat().st_size for path in APP.rglob("*")) < 60e6
    assert "(compiled)" in run("--version")
    licences = (APP / "LICENCES.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("PYTHON SOFTWARE FOUNDATION", "cardshed", "uvicorn"))
    (HOME / "mine.py").write_text("def first(seat):\n    return seat.legal_moves()[0]\n")
    for game in GAMES:
        bots = ["--players", "3", "--bots", "hard:5,medium,mine:first", "--jobs", "2"]
        files = ["--records", "games.jsonl", "--report", "report.html"]
        run("simulate", game, "--games", "4", *bots, *files)
        assert "<svg" in (HOME / "report.html").read_text(encoding="utf-8")
        assert run("replay", "games.jsonl", "--json").count('"over"') == 4
    ranked = run("tournament", GAMES[0], "--games", "6", *bots, "--report", "ranked.html", "--json")
    assert ranked.count('"forfeits": 0') == 3, ranked
    for lacking in (
        run("serve", "--database", "postgresql://127.0.0.1/none", status=1),
        run("simulate", GAMES[0], "--scheduler", "inproc://none", status=1),
    ):
        assert "this app does not have" in lacking, lacking


def check_table():
    with started("--no-browser") as (_, printed):
        url = wait_for(lambda: re.search(r"http://\S+(?=\s)", printed()))[0]
        assert re.search("[ਅ-ਹ]{3}", fetch(url, lang="pa"))
        for game in GAMES:
            code = json.loads(fetch(f"{url}/api/tables", b'{"game": "%b"}' % game.encode()))["code"]
            files = re.findall(r'"(/static/[^"]+)"', fetch(f"{url}/t/{code}"))
            assert files
            assert all(fetch(url + file) for file in files)
            with Client(url, code) as player:
                play(player.join("Nani", lang="pa"))
        assert "Traceback" not in printed(), printed()


def play(player):
    player.ask("add_bot", level="hard")
    player.ask("add_bot", level="easy")
    player.ask("start")
    hints = 0
    message = player.state
    while not message.get("over"):
        if message["type"] == "hint":
            assert re.search("[ਅ-ਹ]", message["text"]), message
            hints += 1
        if message is player.state and player.state.get("race"):
            player.send("slap", version=player.state["version"], reaction_ms=200)
        elif player.state.get("legal"):
            if message["type"] == "state" and not hints:
                player.send("hint")
            else:
                player.move(random.choice(player.state["legal"]))
        message = player.receive()
    assert hints, "only a worker can give one"


def check_double_click_on_linux():
    """Shell scripts stand in for the desktop's terminal and browser."""
    opened, windows = HOME / "opened", HOME / "windows"
    opened.touch()

    def install(name, script):
        (HOME / name).write_text(f"#!/bin/sh\n{script}\n")
        (HOME / name).chmod(0o755)

    def page(number):
        lines = wait_for(lambda: opened.read_text().splitlines()[number - 1 :])
        url, libraries = lines[0].split()
        assert libraries == "/the/users/own"
        return url

    install("browser", f'echo "$1 $LD_LIBRARY_PATH" >>{opened}')
    desktop = {"DISPLAY": "none", "BROWSER": "browser", "LD_LIBRARY_PATH": "/the/users/own"}
    with started(**desktop) as (server, _):  # there is no terminal
        assert "Cardshed" in fetch(page(1))
        run(**desktop)
        assert page(2) == page(1)
        run(program=APP / "stop-cardshed")
        assert server.wait(60) == 0

    run(**desktop, CARDSHED_DATA=str(opened), status=1)
    assert "is a file, not a folder" in fetch(page(3))

    install("x-terminal-emulator", "exit 1")
    install("xterm", f'shift; "$@" | /bin/cat >>{windows} &')
    run(**desktop)
    server = int(wait_for(lambda: page(4) and (HOME / "data" / "app.pid").read_text()))
    try:
        wait_for(lambda: "Close it to stop" in windows.read_text())
    finally:
        os.kill(server, signal.SIGHUP)  # as closing the window does
    wait_for(lambda: not (HOME / "data" / "cardshed.sqlite3-wal").exists())


check_commands()
check_table()
if sys.platform == "linux":
    check_double_click_on_linux()
print("The app works.")
