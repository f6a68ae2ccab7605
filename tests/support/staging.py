"""Games in a chosen position on a real server, put there through its database."""

import json
import sqlite3
import time
from contextlib import closing

import msgspec

from cardshed.engine.dice import Dice
from cardshed.engine.match import deal_match
from cardshed.games.registry import rulebook
from cardshed.store.opening import FILE_NAME
from cardshed.table.codes import new_code
from cardshed.table.room import Person, Room, Settings, hash_token
from cardshed.table.stored_table import Change
from tests.support.client import Client

NAMES = ["Asha", "ਗੁਰਪ੍ਰੀਤ", "Sam", "ਮੀਰਾ", "Leo", "ਦਾਦੀ", "Noor", "Kim", "Maximiliana", "ਜੀਤ"]


def shiesta(hands, up=None, down=None, pile="", draw="", turn=0, phase="play"):
    """A position. Each string is some cards; `up` and `down` map seats to theirs."""
    seats = range(len(hands))
    return {
        "hands": [hand.split() for hand in hands],
        "up": [(up or {}).get(seat, "").split() for seat in seats],
        "down": [(down or {}).get(seat, "").split() for seat in seats],
        "draw": draw.split(),
        "pile": pile.split(),
        "turn": turn,
        "direction": 1,
        "phase": phase,
    }


def swap(hands, pile="red", draw="", turn=0):
    return {
        "hands": [hand.split() for hand in hands],
        "draw": draw.split(),
        "pile": pile.split(),
        "turn": turn,
        "colour": pile.split()[-1].split("-")[0],
    }


def crowded(game):
    """The most players, and forty cards of every kind in seat 0's hand: (position, rules)."""
    rules = {"decks": 2, "hand": 3} if game == "shiesta" else {"hand": 3}
    book = rulebook(game, rules)
    start = deal_match(book, book.most_players, Dice(4)).record()["start"]
    spare = start["draw"] + start["hands"][0] + [hand.pop() for hand in start["hands"][1:]]
    kind = (lambda card: card[:-1]) if game == "shiesta" else str
    every_kind = list({kind(card): card for card in spare}.values())
    for card in every_kind:
        spare.remove(card)
    start["hands"][0] = every_kind + [spare.pop() for _ in range(40 - len(every_kind))]
    start["draw"] = spare
    if game == "shiesta":
        start.update(phase="play", pile=[next(card for card in spare if card[0] in "4568")])
        spare.remove(start["pile"][0])
    return start, rules


class Staged:
    """Seat 0 is the host. Every seat is a person's, but for those named in `bots`."""

    def __init__(self, server, start, rules=None, bots=(), scores=(), shared=(), **settings):
        self.server = server
        self.code = new_code()
        self._clients = []
        seats = range(len(start["hands"]))
        people = tuple(
            Person(seat + 1, str(bots.index(seat) + 1), seat, bot="medium")
            if seat in bots
            else Person(
                seat + 1,
                NAMES[seat],
                seat,
                hash_token(self.token(seat)),
                score=dict(enumerate(scores)).get(seat, 0),
                shared=seat in shared,
            )
            for seat in seats
        )
        room = Room(
            "shiesta" if "up" in start else "swap",
            rules or {},
            people,
            seats=tuple(person.id for person in people),
            host=1,
            settings=Settings(**{"slap_seconds": 30, **settings}),
            next_id=len(people) + 1,
        )
        self._store(msgspec.json.encode(Change(room, start)).decode())
        self.path = f"/t/{self.code}"

    def token(self, seat):
        return f"token-of-seat-{seat}"

    def remembering(self, *seats):
        """A script that gives a browser these seats, the first time that it runs."""
        key, tokens = f"cardshed:tokens:{self.code}", json.dumps([self.token(s) for s in seats])
        return (
            f"if (location.host && !localStorage.staged) localStorage[{key!r}] = {tokens!r};"
            "if (location.host) localStorage.staged = true;"
        )

    def open(self, visit, *seats, before=None, **options):
        """The table's page, on a device that holds these seats."""

        def prepare(page):
            page.add_init_script(self.remembering(*seats))
            if before:
                before(page)

        page = visit(self.path, before=prepare, server=self.server, **options)
        page.locator(".prompt").wait_for()
        return page

    def client(self, seat, **fields):
        """A seat played over a bare socket."""
        client = Client(self.server.url, self.code).join(token=self.token(seat), **fields)
        self._clients.append(client)
        return client

    def close(self):
        for client in self._clients:
            client.close()

    def _store(self, body):
        with closing(sqlite3.connect(self.server.data / FILE_NAME, timeout=30)) as database:
            while database.execute("SELECT 1 FROM tables WHERE code = ?", [self.code]).fetchone():
                self.code = new_code()
            row = (self.code, time.time(), body)
            database.execute("INSERT INTO changes VALUES (?, 0, 1, ?, ?)", row)
            database.commit()
