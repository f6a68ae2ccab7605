"""Whatever is typed or loaded is either accepted or refused in words, and a refusal is harmless."""

import random
from copy import deepcopy
from functools import cache, reduce
from itertools import islice

import pytest

from cardshed.engine.refusal import Refusal
from cardshed.games.record import BadRecord, load_match
from cardshed.games.registry import GAMES
from cardshed.text.catalogue import LANGUAGES, explain
from tests.support.random_games import moves_of, played_out, random_lines, some_table
from tests.support.scenes import snapshot

ODD_WORDS = [
    *("", " ", "*", "-1", "+0", "00", "1.0", "1e3", "0x1", "1_0", "10", "99", "9" * 5000),
    *(str(2**31), str(2**63), str(2**64), "²", "٣", "੧", "１", "½"),
    *("\0", "\n", "\x1b[31m", "\u202e", "\ud800", "\ue000", "İ", "\u212aH", "♥", "9♥️", "🂡", "ਪੱਤਾ"),
    *("{ $given }", "{", "%s", "x" * 100_000, "play " * 3000, "9H " * 3000),
    *("10H", "AS", "0", "1", "2"),
]
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 0.5, float("nan"), float("inf"), 2**63, -(2**63), 10**5000),
    *([], [[]], [None], {}, {"": 0}, {"\ud800": 0}, {1: 2}, {10**5000: 0}, b"9H", ("9H",)),
    *(["9H"] * 5000, [["9H"]] * 5000, reduce(lambda inner, _: [inner], range(5000), [])),
]


@cache
def words_for(game):
    """The odd words, and words of the game's own moves and chance, some of them cut short."""
    chance = random.Random(game)
    moves = [chance.choice(alike) for alike in moves_of(game).values() for _ in range(3)]
    lines = [line for seed in range(4) for line in played_out(some_table(game, seed)).moves]
    outcomes = {line.split()[1] for line in lines if line.startswith("*")}
    own = sorted(outcomes.union(*map(str.split, moves)))
    return [*ODD_WORDS, *own, *(word[:-1] for word in own[::3])]


def assert_worded(refusal):
    for lang in LANGUAGES:
        sentence = explain(refusal, lang)
        assert sentence.isprintable()
        assert len(sentence) < 400


def garbled(line, odd, chance):
    words = line.split()
    for _ in range(chance.randint(1, 2)):
        place = chance.randint(0, len(words))
        replacement = chance.choice([[], [chance.choice(odd)], words[place - 1 : place + 1]])
        words[place : place + chance.randint(0, 1)] = replacement
    return chance.choice([" ", " ", " ", "\t", "\u3000", ""]).join(words)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_garbled_moves(game, seed):
    chance = random.Random(seed)
    match = some_table(game, seed)
    for line in islice(random_lines(match, seed), 150):
        before, twin = snapshot(match), match.copy()
        for _ in range(8):
            try:
                twin.play(garbled(line, words_for(game), chance))
            except Refusal as refusal:
                assert_worded(refusal)
            else:
                tidy = match.copy()
                tidy.play(twin.moves[-1])
                assert snapshot(tidy) == snapshot(twin)
                twin = match.copy()
        assert snapshot(twin) == before
        match.play(line)


def damaged(value, odd, chance):
    """A JSON value with one part dropped, renamed, repeated or replaced."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        return chance.choice(chance.choice([ODD_VALUES, odd]))
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    harm = chance.random()
    if harm < 0.1:
        del value[key]
    elif harm < 0.2 and isinstance(value, dict):
        value[chance.choice(odd)] = value.pop(key)
    elif harm < 0.2:
        value.append(value[key])
    else:
        value[key] = damaged(value[key], odd, chance)
    return value


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_damaged_records(game, seed):
    chance = random.Random(seed)
    match = some_table(game, seed)
    for line in islice(random_lines(match, seed), 10):
        match.play(line)
    record = match.record()
    untouched = deepcopy(record)
    for _ in range(500):
        try:
            loaded = load_match(damaged(record, words_for(game), chance))
        except BadRecord as error:
            assert_worded(error.refusal)
        else:
            assert snapshot(load_match(loaded.record())) == snapshot(loaded)
    assert record == untouched
