"""Firefox, driven by WebDriver BiDi, for which it needs no driver."""

import json
import os
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from tests.support.playing import AUTOPILOT
from tests.support.server import wait_until

PREFERENCES = {
    # It has no business beyond the test's own server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._sent = 0
        self.errors = []
        self.command("session.new", capabilities={})
        self.command("session.subscribe", events=["log.entryAdded"])
        self.tab = self.command("browsingContext.create", type="tab")["context"]

    def command(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != self._sent:
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self.command(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"].get("value")

    def wait_for(self, selector):
        there = f"document.querySelector({selector!r}) !== null"
        wait_until(lambda: self.evaluate(there) or self.errors, selector, seconds=150)
        assert self.errors == []


@pytest.fixture
def firefox(tmp_path):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items())
    (tmp_path / "user.js").write_text("\n".join(lines))
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    env = {**os.environ, "HOME": str(tmp_path)}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(
                f"{address}/session", proxy=None, max_size=None, open_timeout=60
            ) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_whole_game_in_firefox(firefox, server):
    code = server.new_table("swap", rules={"hand": 3})
    tab, phone = firefox.tab, {"width": 390, "height": 844}
    firefox.command("browsingContext.setViewport", context=tab, viewport=phone)
    address = f"{server.url}/t/{code}#bots"
    firefox.command("browsingContext.navigate", context=tab, url=address, wait="complete")
    firefox.wait_for(".prompt")
    firefox.evaluate(AUTOPILOT)
    firefox.wait_for(".outcome")

    moves = server.request("GET", f"/api/tables/{code}/record").json()["moves"]
    assert any(move.startswith("0 ") for move in moves)
