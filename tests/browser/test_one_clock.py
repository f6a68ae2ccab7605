"""Every frame of a whole game shows one moment of it, judged by what the table sent.

CARDSHED_FILMS=20 plays twenty games at each table, in place of one.
"""

import os
from dataclasses import dataclass
from statistics import median

import pytest

from cardshed.games.registry import GAMES
from tests.support.browser import Visitors
from tests.support.motion import film

PILE_CARDS_SHOWN = 4
CHOICES = ("slap", "with", "colour", "switch", "pass")  # whose prompts end with them, for everyone
PARTS = ("prompt", "ring", "pile", "news", "lit", "spoken")
SEEDS = range(1, 1 + int(os.environ.get("CARDSHED_FILMS", 1)))
PALACE = {**GAMES["shiesta"].presets["palace"], "hand": 3}
# At the quick pace the page falls behind, and has to catch up.
TABLES = {
    "palace": {"game": "shiesta", "rules": PALACE, "bots": ["medium"] * 3, "pace": "quick"},
    "shiesta": {"game": "shiesta", "rules": {"hand": 3}, "bots": ["medium"] * 2},
    "swap": {"game": "swap", "rules": {}, "bots": ["medium"] * 3},
}


def at_rest(state):
    """What each part of the screen shows once a state has been reached."""
    view = state["view"]
    in_turn = view["ask"] not in (None, "exchange", "slap")
    return {
        "prompt": state["prompt"],
        "ring": [view["turn"]] if in_turn else [],
        "pile": view["pile"][-PILE_CARDS_SHOWN:],
        "lit": kinds(state, offered(state)),
    }


def offered(state):
    """The cards that make a move, and the moves that no card makes."""
    zones = [cards for cards in state["card_moves"].values() if isinstance(cards, dict)]
    cards = {card: moves for zone in zones for card, moves in zone.items() if moves}
    by_card = {move for moves in cards.values() for move in moves}
    return [*cards, *(move for move in state["legal"] if move not in by_card)]


def kinds(state, lit):
    """A stack in Shiesta shows one card of its rank."""
    shiesta = state["view"]["game"] == "shiesta"
    return {it[:-1] if shiesta and it[-1] in "CDHS" and " " not in it else it for it in lit}


def sentences(events):
    return [event["text"] for event in events if "text" in event and event["type"] != "end"]


def piles_through(before, event):
    """The piles that may be seen while an event is shown, and the pile after it."""
    cards = event.get("cards", [])
    match event["type"]:
        case "play":
            return [before], before + cards
        case "flip":  # it is not told until it has been turned over
            return [[*before, event["card"]]], [*before, event["card"]]
        case "pickup" | "burn" | "discard":
            return [before, before[: -len(cards)]], before[: -len(cards)]
        case "shuffle":
            return [before[-1:]], before[-1:]
        case "deal":
            return [[]], event["view"]["pile"]
    return [before], before


@dataclass
class Moment:
    """`state` has been reached, and the events of `coming` are being shown."""

    state: dict | None
    coming: dict | None
    piles: list
    told: list  # every sentence so far
    is_told: bool = False  # whether any of them is of `coming`

    def wrong_parts(self, frame):
        if self.state is None:
            truth = {"prompt": "…", "ring": [], "lit": set()}
        else:
            truth = at_rest(self.state)
        asked = self.state and (self.state["legal"] or self.state["view"]["ask"] in CHOICES)
        if self.coming and asked and not self._choices_stand():
            truth["lit"] = set()
            if self.coming["prompt"] != truth["prompt"]:
                truth["prompt"] = "…"
        # With a set lifted, its ways of being played take the place of the other buttons.
        lit = kinds(self.state or self.coming, frame["lit"])
        ways = {it for it in lit if it.startswith("play ")}
        lit = lit - ways | (truth["lit"] & {"pickup"} if ways else set())
        right = {
            "prompt": frame["prompt"] == truth["prompt"],
            "ring": frame["ring"] == truth["ring"],
            "pile": frame["pile"] in [pile[-PILE_CARDS_SHOWN:] for pile in self.piles],
            "lit": lit == truth["lit"],
            "news": self._is_news(frame["news"]),
            "spoken": frame["spoken"][-1] == self.told[-1]
            or (not self.is_told and frame["spoken"][-1] == self.state["prompt"]),
        }
        return [part for part in PARTS if not right[part]]

    def _choices_stand(self):
        mine = any(event.get("seat") == 0 for event in self.coming["events"][:1])
        return not mine and self.state["legal"] and self.coming["legal"] == self.state["legal"]

    def _is_news(self, news):
        view = (self.state or self.coming)["view"]
        if view["ask"] == "exchange" and news.startswith("To exchange"):
            return not view["ready"][0]
        return news.endswith(self.told[-1])


def moments(states):
    """All that the game passed through, in order, each with the number of states that it needs."""
    reached, told = None, []
    for number, state in enumerate(states, 1):
        pile = reached["view"]["pile"] if reached else []
        if reached:
            yield number, Moment(reached, state, [pile], told)
        events, times = state["events"], []
        if events and events[0]["type"] == "race":  # its outcome is told first
            events, times = events[1:], sentences(events[:1])
        for event in events:
            piles, pile = piles_through(pile, event)
            told, times = [*told, *sentences([event]), *times], []
            yield number, Moment(reached, state, piles, told, is_told=True)
        reached = state
        yield number, Moment(state, None, [state["view"]["pile"]], told)


def first_fault(states, frames):
    """Time runs forward, no further than has been sent, and has caught up when nothing moves."""
    timeline, place = list(moments(states)), 0
    for frame in frames:
        options = []
        for index in range(place, len(timeline)):
            number, moment = timeline[index]
            if number > frame["delivered"]:
                break
            is_newest = not moment.coming and number == frame["delivered"]
            if moment.coming if frame["moving"] else is_newest:
                options.append((moment.wrong_parts(frame), index))
        wrong, place = min(options, key=lambda option: len(option[0]))
        if wrong:
            return wrong, frame
    return None


@pytest.fixture(scope="module")
def films(browser, server):
    visitors, made = Visitors(browser, server), {}

    def get(name, seed):
        if (name, seed) not in made:
            made[name, seed] = film(visitors, server, seed=seed, **TABLES[name])
        return made[name, seed]

    yield get
    visitors.close()
    assert visitors.errors == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES)
def test_every_frame_of_a_game_shows_one_moment(films, table, seed):
    made = films(table, seed)
    assert first_fault(made.states, made.frames) is None
    assert made.frames[-1]["prompt"] == made.states[-1]["prompt"]


def test_those_games_have_every_kind_of_scene(films):
    events = [event for table in TABLES for it in films(table, 1).states for event in it["events"]]
    wanted = "exchange flip pickup burn discard reverse out swap pass colour race slap draw"
    assert {event["type"] for event in events} >= set(wanted.split())
    assert {event["fits"] for event in events if "fits" in event} == {True, False}


@pytest.mark.parametrize("part", PARTS)
def test_a_part_that_runs_ahead_of_the_others_is_caught(films, part):
    made = films("palace", 1)
    last = {frame["delivered"]: frame[part] for frame in made.frames}
    hasty = [{**frame, part: last[frame["delivered"]]} for frame in made.frames]
    assert first_fault(made.states, hasty)[0] == [part]


def test_what_happened_to_the_player_is_still_in_the_news_when_their_turn_comes(films):
    outlasted = 0
    for made in (films("shiesta", 1), films("swap", 1)):
        news = {it["delivered"]: it["news"] for it in made.frames if not it["moving"]}
        happened = None
        for number, state in enumerate(made.states, 1):
            events = state["events"]
            if events[0].get("seat") == 0:
                happened = None
                continue
            for event in events:
                if "text" in event and (0 in map(event.get, ("seat", "other")) or "hand" in event):
                    happened = event
            if happened and state["legal"]:
                assert happened["text"] in news[number]
                outlasted += happened not in events
    assert outlasted


def test_the_cards_hurry_when_the_player_is_wanted(films):
    """A card takes 320 ms to the pile, unless it is the last thing before the player's turn."""
    made = films("swap", 1)
    flights = {True: [], False: []}
    for number, state in enumerate(made.states, 1):
        frames = [frame for frame in made.frames if frame["delivered"] == number]
        landed = [frame["at"] for frame in frames if not frame["moving"]]
        if [event["type"] for event in state["events"]] == ["play"] and landed:
            flights[bool(state["legal"])].append(landed[0] - frames[0]["at"])
    assert median(flights[True]) == pytest.approx(median(flights[False]) / 2)
