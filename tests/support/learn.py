"""Seeded games and house rules, for the tests of words, lessons and replays."""

import json
import random

from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.registry import rulebook
from tests.support.random_games import any_rulebook
from tests.support.staging import NAMES, Staged


def random_rulebook(game, seed):
    return any_rulebook(game, random.Random(seed))


def random_lines(match, seed):
    """The next line of a random game, for the caller to play, until the game is over."""
    dice = seeded(seed, 1)
    while not match.state.over:
        if match.chance_is_due():
            yield match.chance_line(dice)
        else:
            legal = match.all_legal()
            yield legal[dice.below(len(legal))]


def random_record(game, players, seed, rules=None):
    match = deal_match(rulebook(game, rules), players, seeded(seed))
    for line in random_lines(match, seed):
        match.play(line)
    return match.record()


class Played(Staged):
    """A table whose last finished game is a record's. Its rematch has just been dealt."""

    def __init__(self, server, record, names=NAMES, bots=None):
        seats = range(len(record["start"]["hands"]))
        self._finished = {
            "record": record,
            "names": [names[seat] for seat in seats],
            "avatars": list(seats),
            "bots": bots or [None for _ in seats],
        }
        super().__init__(server, record["start"], record["rules"])
        self.replay = f"{self.path}/replay"

    def _store(self, body):
        super()._store(json.dumps({**json.loads(body), "finished": self._finished}))
