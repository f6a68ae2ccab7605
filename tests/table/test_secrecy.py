"""Rearrange the cards that a seat has not seen: nothing that it is sent may change.

What a seat has seen is worked out here from whole positions, with no help from the views.
"""

import copy
import random

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.match import Match, deal_match
from cardshed.engine.refusal import Refusal
from cardshed.games.record import open_record
from cardshed.games.registry import GAMES, rulebook
from cardshed.table import game_runner, outbox
from tests.support.random_games import any_rulebook
from tests.support.table import Room

TRIES = 25


def random_record(game, rng):
    """Part or all of a game, under house rules that are random half of the time."""
    book = any_rulebook(game, rng) if rng.random() < 0.5 else rulebook(game)
    dice = seeded(rng.randrange(10**9))
    match = deal_match(book, rng.randint(book.fewest_players, book.most_players), dice)
    length = rng.choice([8, 30, 60, 120])
    while not match.state.over and (len(match.moves) < length or match.chance_is_due()):
        if match.chance_is_due():
            match.settle(dice)
        else:
            legal = match.legal(match.state.actor())
            match.play(legal[0] if rng.random() < 0.5 else rng.choice(legal))
    return match.record()


def seen_at_a_real_table(record, seat):
    """Step by step. Raises a Refusal if the moves are not legal."""
    match, moves = open_record(record)
    position = record["start"]
    for _, line in moves:
        yield _visible(position, seat)
        mover, verb, *rest = line.split()
        if verb == "flip":
            yield position["down"][int(mover)][int(rest[0])]
        elif verb == "slap" and seat in (int(rest[0]), position["turn"]):
            yield rest[1]
        match.play(line)
        position = match.state.position()
    yield _visible(position, seat)


def _visible(position, seat):
    return {
        **position,
        "hands": [sorted(h) if s == seat else len(h) for s, h in enumerate(position["hands"])],
        "down": [len(row) for row in position.get("down", [])],
        "draw": len(position["draw"]),
    }


def with_cards_moved(record, rng):
    """Two cards change places in the deal or a shuffle, or another is taken after a Slap."""
    record = copy.deepcopy(record)
    start, moves = record["start"], record["moves"]
    chances = [index for index, line in enumerate(moves) if line.startswith("*")]
    if chances and rng.random() < 0.3:
        index = rng.choice(chances)
        words = moves[index].split()
        if words[1] == "slap":
            words[3] = rng.choice(rng.choice(start["hands"]))
        else:
            one, other = (rng.randrange(2, len(words)) for _ in range(2))
            words[one], words[other] = words[other], words[one]
        moves[index] = " ".join(words)
        return record
    heaps = [heap for heap in (*start["hands"], *start.get("down", []), start["draw"]) if heap]
    (one, i), (other, j) = ((h, rng.randrange(len(h))) for h in rng.choices(heaps, k=2))
    one[i], other[j] = other[j], one[i]
    return record


def rearranged(record, seat, rng):
    seen = list(seen_at_a_real_table(record, seat))
    for _ in range(TRIES):
        candidate = with_cards_moved(record, rng)
        try:
            if all(
                a == b for a, b in zip(seen_at_a_real_table(candidate, seat), seen, strict=True)
            ):
                record = candidate
        except Refusal:
            pass
    return record


def all_that_is_sent(record, seat, probes, monkeypatch):
    """To a seat, or a watcher: every state, the answer to each probe, and a reconnection."""
    moves = record["moves"]
    luck = iter([line for line in moves if line.startswith("*")])
    monkeypatch.setattr(game_runner, "deal_match", lambda *_: open_record(record)[0])
    monkeypatch.setattr(Match, "chance_line", lambda *_: next(luck))
    room = Room(record["game"], **record["rules"])
    guests = room.seat(*"ABCDEFGHIJ"[: len(record["start"]["hands"])])
    reader = room.watch() if seat is None else guests[seat]
    guests[0].send("start")
    for index, line in enumerate(moves):
        if index < len(room.moves):
            continue
        if line.startswith("*"):
            room.wait(10)
            continue
        if not reader.state["legal"]:
            reader.move(probes[index % len(probes)])
        assert guests[int(line[0])].move(line[2:]) is None
    assert room.moves == moves
    room.restart()
    again = room.watch() if seat is None else room.join(token=reader.token)
    sent = [message for message in reader.inbox + again.inbox if message["type"] != "joined"]
    return [{**message, "last_game": "last_game" in message} for message in sent]  # a random id


def leaks(game, seed, monkeypatch):
    """Whether what is sent changed; None if no unseen card could be moved."""
    rng = random.Random(seed)
    record = random_record(game, rng)
    seat = rng.choice([None, *range(len(record["start"]["hands"]))])
    other = rearranged(record, seat, rng)
    if other == record:
        return None
    probes = [f"play {card}" for hand in record["start"]["hands"] for card in hand]
    sent, other_sent = (all_that_is_sent(r, seat, probes, monkeypatch) for r in (record, other))
    return sent != other_sent


@pytest.mark.parametrize("batch", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_what_a_seat_is_sent_does_not_depend_on_cards_that_it_has_not_seen(
    game, batch, monkeypatch
):
    results = {seed: leaks(game, seed, monkeypatch) for seed in range(12 * batch, 12 * batch + 12)}
    assert [seed for seed, leaked in results.items() if leaked] == []
    assert list(results.values()).count(False) >= 9


@pytest.mark.parametrize("game", GAMES)
def test_the_check_catches_a_planted_leak(game, monkeypatch):
    honest = outbox.seat_state

    def leaky(match, *rest):
        return {**honest(match, *rest), "peek": match.summary()["position"]["hands"][-1][:1]}

    monkeypatch.setattr(outbox, "seat_state", leaky)
    assert any(leaks(game, seed, monkeypatch) for seed in range(12))
