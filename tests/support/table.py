"""A table with a clock that the test turns and a list for its store, so nothing waits."""

import asyncio
import json
from unittest.mock import patch

from cardshed.engine.dice import seeded
from cardshed.engine.match import Match
from cardshed.store.opening import open_store
from cardshed.table import events, game_runner
from cardshed.table.lobby import new_room
from cardshed.table.stored_table import first_body, read_table
from cardshed.table.table import Table


class Guest:
    """One socket. Unless it is `silent` it stays open, but it answers pings only in `measure`."""

    def __init__(self, room):
        self.room = room
        self.inbox = []
        self.closed = None  # or the code with which the table closed it
        self.silent = False
        room.guests.append(self)
        room.handle(events.Opened(self, "en"))

    def send(self, type, **fields):
        """Returns the code of the error that it met, if any."""
        before = len(self.inbox)
        self.room.handle(events.Received(self, json.dumps({"type": type, **fields}).encode()))
        return next((m["code"] for m in self.inbox[before:] if m["type"] == "error"), None)

    def move(self, move):
        return self.send("move", version=self.state["version"], move=move)

    def slap(self, ms):
        return self.send("slap", version=self.state["version"], reaction_ms=ms)

    def measure(self, round_trip):
        """Answer the next seven pings, each after this long."""
        for _ in range(7):
            pinged = self.last("ping")
            while self.last("ping") is pinged:
                self.room.wait(self.room.wake_at - self.room.now)
            pinged = self.last("ping")
            self.room.wait(round_trip)
            self.send("pong", id=pinged["id"])

    def disconnect(self):
        self.room.guests.remove(self)
        self.room.handle(events.Closed(self))

    def last(self, *types):
        return next(message for message in reversed(self.inbox) if message["type"] in types)

    def events(self, type):
        states = [message for message in self.inbox if message["type"] == "state"]
        return [event for state in states for event in state["events"] if event["type"] == type]

    def person(self, name):
        return next(person for person in self.table["people"] if person["name"] == name)

    @property
    def state(self):
        return self.last("state")

    @property
    def table(self):
        return self.last("state", "table")["table"]

    @property
    def names(self):
        return [person["name"] for person in self.table["people"]]

    @property
    def id(self):
        return self.state["you"]

    @property
    def token(self):
        return self.last("joined")["token"]


class Room:
    def __init__(self, game, seed=0, **rules):
        self.now = 1000.0
        self.dice = seeded(seed)
        self.store_works = True
        self.store_waits = False  # until `finish_write`
        self.changes = [(0, first_body(new_room(game, rules, None)), True)]
        self._writes = [*self.changes]  # those that were replaced too
        self.restart()

    def restart(self):
        """Forget all that is not stored."""
        self.table = Table("BCDF", self.stored(), self.dice)
        self.guests = []
        self.jobs = []  # for bots and the coach; a test may answer them
        self.write = self.wake_at = None

    def handle(self, event):
        """Tell the table of an event, and do what it asks."""
        effects = self.table.handle(event, self.now)
        self.wake_at = effects.wake_at
        self.jobs += effects.jobs
        for guest, message in effects.send:
            guest.inbox.append(json.loads(message))
        if effects.store:
            assert self.write is None, "the table asked for two writes at once"
            self.write = effects.store
            if not self.store_waits:
                self.finish_write()
        for guest, code in effects.close:
            guest.closed = code
            guest.disconnect()

    def finish_write(self):
        write, self.write = self.write, None
        if self.store_works:
            if write.replaces_from is not None:
                self.changes = [row for row in self.changes if row[0] < write.replaces_from]
            self.changes.append((write.version, write.body, write.is_checkpoint))
            self._writes.append((*self.changes[-1], write.replaces_from))
        self.handle(events.Stored() if self.store_works else events.NotStored())

    def stored(self):
        """The table as the store has it."""
        return read_table([change[:2] for change in self._since_checkpoint()])

    def save(self, folder):
        """Put the table in a data folder, for a real server to find."""

        async def write():
            store = await open_store(folder, None)
            for change in self._writes:
                await store.append(self.table.code, *change)
            await store.close()

        asyncio.run(write())

    def join(self, name=None, **fields):
        guest = Guest(self)
        assert guest.send("join", name=name, **fields) is None
        return guest

    def seat(self, *names):
        return [self.join(name) for name in names]

    def watch(self, **fields):
        guest = Guest(self)
        guest.send("watch", **fields)
        return guest

    def stage(self, start):
        """Have the host deal a chosen start position."""
        host = next(guest for guest in self.guests if guest.id == guest.table["host"])
        with patch.object(
            game_runner, "deal_match", lambda book, *_: Match(book, book.read_position(start))
        ):
            assert host.send("start") is None

    def wait(self, seconds):
        end = self.now + seconds
        while self.wake_at is not None and self.wake_at <= end:
            self.now = max(self.now, self.wake_at)
            for guest in list(self.guests):
                if not guest.silent:
                    guest.send("pong", id=0)  # a sign of life that answers no ping
            self.handle(events.Timer())
        self.now = end

    def stall(self, seconds):
        """Time passes while the server is stopped. Its timer is the first thing that it notices."""
        self.now += seconds
        if self.wake_at <= self.now:
            self.handle(events.Timer())

    def play_out(self, *guests):
        """The guests make their first legal moves, and the bots theirs, to the end."""
        while not guests[0].state["over"]:
            for guest in guests:
                if guest.state["race"]:
                    guest.slap(300)
                elif guest.state["legal"]:
                    assert guest.move(guest.state["legal"][0]) is None
            self.wait(1)

    @property
    def moves(self):
        bodies = (json.loads(body) for _, body, _ in self._since_checkpoint())
        return [move for body in bodies for move in body.get("moves", [])]

    def _since_checkpoint(self):
        return self.changes[max(at for at, (*_, whole) in enumerate(self.changes) if whole) :]


def swap_start(*hands, top="red", draw="blue green"):
    return {
        "hands": [hand.split() for hand in hands],
        "draw": draw.split(),
        "pile": [top],
        "turn": 0,
        "colour": top,
    }


def shiesta_start(*hands, pile=""):
    rows = [[] for _ in hands]
    return {
        "hands": [hand.split() for hand in hands],
        "up": rows,
        "down": rows,
        "draw": [],
        "pile": pile.split(),
        "turn": 0,
        "direction": 1,
        "phase": "play",
    }
