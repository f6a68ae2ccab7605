"""Players who keep playing through any fault, and remember all that they were shown."""

import json
import queue
import random
import threading
import time
from bisect import bisect_left
from contextlib import suppress

import httpx
import msgspec
from websockets.exceptions import WebSocketException

from cardshed.games.record import open_record
from tests.support.client import Client, Closed
from tests.support.server import wait_until

PAUSE_SECONDS = 0.01  # before a move, to stay under a socket's rate
HARMLESS = {"stale", "game_on", "too_fast", "slap_late", "slap_early", "slap_locked", "not_stored"}


class Party:
    """One table. `urls` has an address for each person. The host deals until `finish`."""

    def __init__(self, code, urls, bots=0, tls=None, **settings):
        self.code, self.tls = code, tls
        self.dealing = True
        self.slapping = True
        self.records = {}  # by the version at which each game was seen to be over
        self.players = [Player(self, url, f"Player {n}") for n, url in enumerate(urls)]
        self._bots, self._settings = bots, settings

    def __enter__(self):
        host = self.players[0]
        for player in self.players:
            player.start()
            self.wait_for(lambda player=player: player.seen, "a player to join")
        for _ in range(self._bots):
            host.client.send("add_bot", level="medium")
        if self._settings:
            host.client.send("settings", **self._settings)
        host.client.send("start")
        self.wait_for(lambda: host.state["view"], "the deal")
        return self

    def __exit__(self, *_):
        for player in self.players:
            player.leaving = True
        for player in self.players:
            player.join()

    @property
    def version(self):
        """The latest that anyone has seen."""
        return max(player.state["version"] for player in self.players if player.seen)

    def wait_for(self, condition, what):
        def met():
            for player in self.players:
                if player.failure:
                    raise player.failure
            return condition()

        return wait_until(met, f"{what} at table {self.code}", seconds=150)

    def wait_for_play(self, changes=3):
        goal = self.version + changes
        self.wait_for(lambda: all(p.state["version"] >= goal for p in self.players), "more play")

    def finish(self):
        """Play the game out, then check all that was seen against the records."""
        self.dealing = False
        self.wait_for(
            lambda: self.version in self.records and all(p.is_done for p in self.players), "the end"
        )
        ends = sorted(self.records)
        for player in self.players:
            seen = [state for state in player.seen if state["view"]]
            for game, end in enumerate(ends):
                states = [state for state in seen if bisect_left(ends, state["version"]) == game]
                check_against_record(states, self.records[end])


def check_against_record(states, record):
    """The record is a whole legal game, and passes through one seat's states in their order."""
    match, moves = open_record(record)
    for state in states:
        while json.loads(msgspec.json.encode(match.view(state["seat"]))) != state["view"]:
            _, line = next(moves, (None, None))
            assert line, f"Lost: version {state['version']} is not in the record."
            match.play(line)
    for _, line in moves:
        match.play(line)
    assert match.state.over


class Player(threading.Thread):
    def __init__(self, party, url, name):
        super().__init__(name=name, daemon=True)
        self.url = url
        self.seen = []
        self.errors = []
        self.connections = 0
        self.awaiting_answer = False
        self.leaving = False
        self.failure = None
        self.client = None
        self._party = party
        self.token = None
        self._act_at = None

    @property
    def state(self):
        return self.seen[-1]

    @property
    def is_done(self):
        return self.state["over"] and self._act_at is None and not self.awaiting_answer

    def run(self):
        try:
            while not self.leaving:
                with suppress(Closed, OSError, WebSocketException, httpx.HTTPError):
                    self._stay_connected()
                time.sleep(0.05)
        except Exception as failure:
            self.failure = failure

    def _stay_connected(self):
        known = self._party.version if self.token else 0
        with Client(self.url, self._party.code, ssl=self._party.tls) as self.client:
            self.client.send("join", **{"token": self.token} if self.token else {"name": self.name})
            while not self.leaving and self.client.state is None:
                self._listen()
            assert self.state["version"] >= known, f"Lost: version {known} is gone."
            self.connections += 1
            self.token = self.client.token
            while not self.leaving:
                self._listen()
                if self._act_at and time.monotonic() >= self._act_at:
                    self._act(self.state)

    def _listen(self):
        try:
            message = self.client.receive(PAUSE_SECONDS if self._act_at else 0.2)
        except queue.Empty:
            return
        if message["type"] == "state":
            if self.seen and message["version"] == self.state["version"]:
                assert message["view"] == self.state["view"], "Lost: a version was written twice."
            self.seen.append(message)
            self.awaiting_answer = False
            has_choice = message["legal"] or message["race"] or message["over"]
            self._act_at = (
                (self._act_at or time.monotonic() + PAUSE_SECONDS) if has_choice else None
            )
        elif message["type"] == "error":
            assert message["code"] in HARMLESS, message
            self.errors.append(message)
            self.awaiting_answer = False
            if message["code"] in ("not_stored", "too_fast", "slap_locked"):
                self._act_at = time.monotonic() + 0.1

    def _act(self, state):
        party, version = self._party, state["version"]
        if state["race"]:
            if not party.slapping:
                return
            self.client.send("slap", version=version, reaction_ms=random.randrange(200, 600))
        elif state["legal"]:
            self.awaiting_answer = True
            self.client.move(max(state["legal"], key=_eagerness))
        elif state["over"] and state["you"] == state["table"]["host"]:
            party.records[version] = self._fetch_record()
            if party.dealing:
                self.awaiting_answer = True
                self.client.send("start")
        self._act_at = None

    def _fetch_record(self):
        url = f"{self.url}/api/tables/{self._party.code}/record"
        answer = httpx.get(url, verify=self._party.tls or False, trust_env=False, timeout=60)
        assert answer.status_code != 404, "Lost: the finished game has no record."
        return answer.raise_for_status().json()


def _eagerness(move):
    """Random, so that a lost move is not simply made again, but keen to shed cards."""
    return random.random() * 2 + (move == "ready") + len(move.split()) * move.startswith("play")
