"""A table with a clock that the test turns and a list for its store, so nothing waits."""

import asyncio

import msgspec

from cardshed.engine.dice import seeded
from cardshed.engine.match import Match
from cardshed.store.opening import open_store
from cardshed.table.connection import Connection
from cardshed.table.lobby import new_room, seated_for_deal
from cardshed.table.messages import read_message
from cardshed.table.proposal import Proposal
from cardshed.table.stored_table import Draft, first_body, read_table
from cardshed.table.table import Table


class Guest:
    """One socket."""

    def __init__(self, room):
        self.room = room
        self.link = Connection()
        self.inbox = []
        self.closed = False
        room.guests[self.link] = self
        room.table.attach(self.link)

    def send(self, type, **fields):
        """Returns the code of the error that it met, if any."""
        before = len(self.inbox)
        message = read_message(msgspec.json.encode({"type": type, **fields}))
        self.room.settle(self.room.table.receive(self.link, message, self.room.now))
        return next((m["code"] for m in self.inbox[before:] if m["type"] == "error"), None)

    def move(self, move):
        return self.send("move", version=self.state["version"], move=move)

    def slap(self, ms):
        return self.send("slap", version=self.state["version"], reaction_ms=ms)

    def measure(self, round_trip):
        for _ in range(7):
            self.link.pong(self.link.ping(self.room.now - round_trip)["id"], self.room.now)

    def disconnect(self):
        self.room.table.detach(self.link, self.room.now)
        del self.room.guests[self.link]
        self.room.settle(None)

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
        self.changes = [(0, first_body(new_room(game, rules, None)), True)]
        self.restart()

    def restart(self):
        """Forget all that is not stored."""
        last = max(version for version, _, checkpoint in self.changes if checkpoint)
        ledger = read_table([change[:2] for change in self.changes[last:]])
        self.table = Table("BCDF", ledger, self.dice)
        self.guests = {}

    def save(self, folder):
        """Put the table in a data folder, for a real server to find."""

        async def write():
            store = await open_store(folder, None)
            for change in self.changes:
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
        """Deal a chosen start position."""
        room = seated_for_deal(self.table.ledger.room)
        book = room.rulebook()
        self.settle(Proposal(Draft(room, Match(book, book.read_position(start)), deals=True)))

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.table.next_wake()) is not None and due <= end:
            self.now = max(self.now, due)
            self.settle(self.table.wake(self.now))
        self.now = end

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
        return self.table.ledger.match.moves

    def settle(self, outcome):
        if isinstance(outcome, Proposal) and self.store_works:
            draft, ledger = outcome.draft, self.table.ledger
            self.changes.append((ledger.version + 1, ledger.body(draft), draft.is_checkpoint))
            self.table.stored(outcome, self.now)
        elif isinstance(outcome, Proposal):
            self.table.not_stored(outcome, self.now)
        for link, message in self.table.post.take():
            if message is None:
                self.guests[link].closed = True
            else:
                self.guests[link].inbox.append(msgspec.json.decode(msgspec.json.encode(message)))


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
