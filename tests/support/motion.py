"""A seeded game on the real page, against a real table whose clock is turned by hand."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

from tests.support.playing import until
from tests.support.table import Guest, Room

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
THINKING_SECONDS = 2
SLAP_SECONDS = 0.6


@dataclass
class Film:
    states: list  # all that the table sent, from the deal on
    frames: list  # all that the page showed
    seconds: float = 0  # from the deal to the result
    own_seconds: float = 0  # in which the player was thinking or slapping
    withheld_seconds: float = 0  # in which the table wanted the player and the page did not


class _Player(Guest):
    def __init__(self, room):
        super().__init__(room)
        self._passed_on = 0

    def news(self):
        """The messages that the page has yet to be given, each with its time in ms."""
        new, self._passed_on = self.inbox[self._passed_on :], len(self.inbox)
        return [(self.room.now * 1000, it) for it in new if it["type"] != "ping"]

    def wait(self, until):
        """The messages from now until a time, or with None until the player is wanted."""
        room, messages = self.room, self.news()
        while room.now < until if until else not self._is_wanted():
            room.wait(min(room.wake_at, until or room.wake_at) - room.now)
            messages += self.news()
        return messages

    def _is_wanted(self):
        return self.state["legal"] or self.state["race"] or self.state["over"]


def film(visit, server, game, seed, bots, rules=None, **settings):
    """One person plays a whole game by tapping. `server` only serves the page."""
    room, luck = Room(game, seed, **(rules or {})), random.Random(seed)
    player = _Player(room)
    assert player.send("join", name="Asha") is None
    for level in bots:
        assert player.send("add_bot", level=level) is None
    assert player.send("settings", **settings) is None
    page = _open(visit, server, game, player)

    assert player.send("start") is None
    dealt, made, messages = room.now, Film([], []), []
    while True:
        messages += player.wait(None)
        asked = page.evaluate("(messages) => motion.untilAsked(messages)", messages) / 1000
        made.withheld_seconds += max(0, asked - room.now)
        if player.state["over"]:
            break
        if player.state["race"]:
            messages = _slap(player, asked)
            made.own_seconds += SLAP_SECONDS
            continue
        due = asked + THINKING_SECONDS
        taps = [(luck.random(), luck.random()) for _ in range(20)]
        sent = page.evaluate("(a) => motion.tap(...a)", [player.wait(due), due * 1000, taps])
        assert player.send(**sent) is None
        made.own_seconds += THINKING_SECONDS
        messages = []
    made.seconds = asked - dealt
    made.states = [message for message in player.inbox if message.get("view")]
    made.frames = json.loads(page.evaluate("JSON.stringify(motion.frames)"))
    page.close()
    return made


def _open(visit, server, game, player):
    code = server.new_table(game)
    seat = f"localStorage['cardshed:tokens:{code}'] = {json.dumps([player.token])!r};"
    script = f"if (location.host) {{{seat}{SCRIPT}}}"
    page = visit(f"/t/{code}", motion=True, before=lambda page: page.add_init_script(script))
    page.evaluate("(messages) => motion.deliver(messages)", player.news())
    until(page, f"await (await import('/static/board/load_drawing.js')).loadDrawing({game!r}) && 1")
    return page


def _slap(player, shown):
    messages, version = player.wait(shown + SLAP_SECONDS), player.state["version"]
    assert player.slap(SLAP_SECONDS * 1000) is None
    while player.state["version"] == version:
        messages += player.wait(player.room.wake_at)
    return messages
