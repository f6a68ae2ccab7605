"""Seeded whole games at a real table, and a page that is shown chosen moments of them."""

import json
import random
from typing import NamedTuple

from cardshed.engine.dice import seeded
from cardshed.games.coach import advise
from cardshed.games.record import load_match
from cardshed.table.events import CoachAnswered
from tests.support.playing import running, until
from tests.support.table import Room

ALIKE = ["Grandma", "Grandpa", "Grandad", "Granny", "Grant", "ਦਾਦੀ ਜੀ", "ਦਾਦਾ ਜੀ", "Grace"]
ALIKE += ["Graham", "Gran"]
LONG = ["Maximiliana Featherstonehaugh Jr", "Grandma Harjit Kaur Gill", "Grandma Harjit Kaur Mann"]
LONG += ["ਗੁਰਪ੍ਰੀਤ ਕੌਰ ਸੰਧੂ ਲੁਧਿਆਣੇ ਵਾਲੀ", "W" * 32, "عبد الرحمن!", "שרה 2", "ann", "👵🏽👴🏽", "山田太郎"]

HOARDED = 36  # cards that the viewer gathers before trying to win, so that large hands are seen

# The page's socket is fed by the test, and its animations take no time.
_PROJECTOR = """
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    window.feed = (data) => this.onmessage?.({ data });
    setTimeout(() => this.onopen?.());
    setInterval(() => feed('{"type": "ping", "id": 0}'), 1000);
  }
  send() {}
  close() {}
};
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames) { return animate.call(this, frames, 0); };
// Hints and race times stay for as long as it takes to measure them.
const later = setTimeout;
window.setTimeout = (task, ms) => (ms > 2000 ? 0 : later(task, ms));
"""
_PROMPT = r"(document.querySelector('.prompt')?.textContent ?? '').replace(/[\u2068\u2069]/g, '')"


class Moment(NamedTuple):
    kind: str
    before: dict  # the state that it followed
    state: dict
    hint: dict | None = None
    tap: str | None = None  # a card of the hand that makes several moves


def moments(game, names, seed, lang, **rules):
    """The hardest moment to draw of each kind that the first player meets in one whole game."""
    room, luck = Room(game, seed, **rules), random.Random(seed)
    guests = [room.join(name, lang=lang) for name in names]
    viewer, hardest, hoarding = guests[0], {}, True
    before = viewer.state
    assert viewer.send("start") is None
    for moves in range(100_000):
        state = viewer.state
        for kind, load, tap in _kinds(state):
            if kind not in hardest or load > hardest[kind][0]:
                hint = _hint(room, viewer) if kind == "hint" else None
                hardest[kind] = load, Moment(kind, before, state, hint, tap)
        if state["over"]:
            return [moment for _, moment in hardest.values()]
        before = state
        hoarding = hoarding and len(state["view"]["hand"]) < HOARDED and moves < 400
        _move_once(guests, luck, hoarding)
        room.wait(0.1)
    raise AssertionError("the game did not end")


def _kinds(state):
    """The kinds that a state is, each with how much it has to show."""
    view, legal = state["view"], state["legal"]
    told = sum(len(event.get("text") or "") for event in state["events"])
    cards = len(set(view["hand"]))
    if any(event["type"] == "race" for event in state["events"]):
        yield "race-times", told + cards, None
    if state["over"] or state["race"]:
        yield "result" if state["over"] else "race", cards, None
    elif not legal:
        yield "news", told, None
    else:
        yield f"ask-{view['ask']}", cards * 3 + len(state["prompt"]), None
        yield "hint", cards, None
        if not view["hand"]:
            yield "no-hand", len(state["prompt"]), None
        by_card = state["card_moves"].get("hand")
        for card, moves in by_card.items() if isinstance(by_card, dict) else ():
            if sum(move.startswith("play") for move in moves) > 1:
                yield "set", len(moves) * 100 + cards, card


def _hint(room, viewer):
    assert viewer.send("hint") is None
    job = room.jobs.pop()
    advice = advise(load_match(job.record), job.seat, seeded(0), seconds=0.01)
    room.handle(CoachAnswered(job, advice))
    return viewer.last("hint")


def _move_once(guests, luck, hoarding):
    for guest in guests:
        state = guest.state
        if state["race"]:
            if guest.slap(luck.randrange(200, 2500)) is None and not guest.state["race"]:
                continue
        elif legal := state["legal"]:
            gather = [move for move in legal if move in ("pickup", "draw")]
            shed = [move for move in legal if move not in gather and "exchange" not in move]
            wanted = gather if hoarding and guest is guests[0] else shed
            assert guest.move(luck.choice(wanted or legal)) is None
            return


class Projector:
    """The table's real page, which is sent a moment's messages."""

    def __init__(self, visit, server, game, lang):
        code = server.new_table(game)
        seated = f"""localStorage["cardshed:tokens:{code}"] = '["token"]'"""
        before = running(_PROJECTOR, f"if (location.host) {seated}")
        self.page = visit(f"/t/{code}", lang=lang, before=before)
        until(self.page, "Boolean(window.feed)")

    def show(self, moment):
        page = self.page
        if moment.before["view"]:
            self._feed({**moment.before, "events": [], "log": []})
        self._feed(moment.state)
        prompt = json.dumps(moment.state["prompt"])
        until(page, f"{_PROMPT}.includes({prompt})")
        if moment.state["legal"]:
            page.locator(".usable").first.wait_for()
        if moment.hint:
            self._feed(moment.hint)
            page.locator(".bubble").wait_for()
        if moment.tap:
            page.locator(f".hand [data-kind='{moment.tap[:-1]}']").dispatch_event("click")
            page.locator(".choices .primary").wait_for()
        if moment.state["over"]:
            page.locator(".outcome").wait_for()

    def _feed(self, message):
        self.page.evaluate("(data) => feed(data)", json.dumps(message))
