"""What a device may say aloud depends only on what a watcher sees."""

import json
import random
from collections import defaultdict

import pytest

from cardshed.games.registry import GAMES
from cardshed.text.catalogue import LANGUAGES
from tests.support.table import Room

MOST_MOVES = 400


def whole_game(game, lang, seed):
    """Pairs of states: the first player's, and a watcher's of the same moment."""
    rng = random.Random(seed)
    room = Room(game, seed)
    guests = [room.join(name, lang=lang) for name in "ABC"]
    watcher = room.watch(lang=lang)
    guests[0].send("start")
    for _ in range(MOST_MOVES):
        if watcher.state["over"]:
            break
        for guest in guests:
            if guest.state["race"]:
                guest.slap(rng.randrange(200, 900))
            elif legal := guest.state["legal"]:
                guest.move(legal[0] if rng.random() < 0.8 else rng.choice(legal))
        room.wait(1)
    watched = {state["version"]: state for state in dealt_states(watcher)}
    return [(state, watched[state["version"]]) for state in dealt_states(guests[0])]


def dealt_states(guest):
    return [message for message in guest.inbox if message.get("view")]


def giveaways(pairs, event_key, prompt_key):
    """Sentences that differ between moments that look alike to a watcher."""
    heard = defaultdict(set)
    for own, watched in pairs:
        for event, seen in zip(own["events"], watched["events"], strict=True):
            heard[json.dumps(seen)].add(event.get(event_key, event.get("text")))
        if own["legal"]:
            wanted = [watched["view"].get(field) for field in ("ask", "to_beat", "colour")]
            heard[json.dumps(wanted)].add(own[prompt_key])
    return [sentences for sentences in heard.values() if len(sentences) > 1]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_what_is_spoken_gives_no_card_away_though_what_is_written_does(game, lang):
    pairs = [pair for seed in range(2) for pair in whole_game(game, lang, seed)]
    assert any(own["over"] for own, _ in pairs)
    assert giveaways(pairs, "aloud", "prompt_aloud") == []
    assert giveaways(pairs, "text", "prompt") != []
