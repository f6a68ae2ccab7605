"""`Seat.sample`."""

import pickle
import random
from collections import Counter

import pytest

from cardshed import Game, SetupError, simulate
from cardshed.engine.dice import seeded
from cardshed.games import sampling
from cardshed.games.swap.bots import memory
from tests.support.random_games import random_rules
from tests.support.terminal import shiesta, swap

TABLES = [("shiesta", n) for n in (2, 3, 4, 5, 8)] + [("swap", n) for n in (2, 3, 4, 6)]


def moments(game, seed, every):
    """Play at random, in any order of seats, and stop at the start, now and then, and the end."""
    chance = random.Random(seed)
    yield chance.randrange(game.players)
    while not game.over and len(game.moves) < 150:
        seat = chance.choice([at for at in range(game.players) if game.legal_moves(at)])
        game.play(game.hint(chance.choice(["medium", "medium", "random"]), seat), seat)
        if game.over or not chance.randrange(every):
            yield chance.randrange(game.players)


def known_to(game, seat):
    return game.view(seat), game.legal_moves(seat), game.history(seat), game.turn, game.winner


def has_lost_track(game, seat):
    """Only SWAP!'s inference can."""
    observation, dice = game._match.observe(seat), seeded(len(game.moves))
    return game.name == "swap" and memory.SwapMemory(observation, dice).lost_track


def played_out(game):
    while not game.over:
        game.play(game.hint())
    return game.record()


def samples(game, seat, count):
    seat = game.seat(seat)
    seat.random.seed(1)
    return [seat.sample() for _ in range(count)]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_seat_cannot_tell_a_sample_from_the_game_nor_the_game_from_another(name, players):
    for seed in range(3):
        game = Game(name, players, seed=seed, rules=random_rules(name, players, seed))
        for seat in moments(game, seed, every=15):
            before = game.record()
            [sample] = samples(game, seat, 1)
            assert game.record() == before
            if len(sample.moves) < len(game.moves):
                assert has_lost_track(game, seat)
                assert known_to(sample, seat)[:2] == known_to(game, seat)[:2]
                continue
            assert known_to(sample, seat) == known_to(game, seat)
            # The sample is a second game that looks the same, with other cards hidden.
            assert samples(sample, seat, 1)[0].record() == sample.record() != before


def test_neither_the_hidden_cards_nor_the_luck_to_come_reach_a_sample():
    one = swap("red-slap blue|green green|swap purple", draw="red blue-slap")
    other = swap("red-slap blue|swap swap|red-super blue", draw="green purple-switch")
    first, second = (
        [played_out(it) for it in samples(Game.from_record(record, seed=seed), 0, 5)]
        for record, seed in ((one, 1), (other, 2))
    )
    assert first == second
    assert len({str(record["start"]) for record in first}) == 5


def test_a_sample_follows_from_the_state_of_the_seats_random_alone():
    seat = Game("shiesta", seed=1).seat(2)
    seat.sample()
    state = seat.random.getstate()
    first, second = seat.sample(), seat.sample()
    seat.random.setstate(state)
    assert seat.sample().record() == first.record() != second.record()


def test_what_was_picked_up_is_held_and_what_would_have_fitted_is_not():
    record = shiesta("QH 4C|5C 6C|KD KC", moves=["0 play QH", "1 pickup"])
    hands = [sample.view(1)["hand"] for sample in samples(Game.from_record(record), 0, 60)]
    assert all("QH" in hand for hand in hands)
    assert {card[:-1] for hand in hands for card in hand} == set("456789JQ")


def test_every_unseen_card_is_about_as_likely():
    game = Game.from_record(swap("red|blue blue blue blue blue"))
    held = Counter(card for it in samples(game, 0, 200) for card in it.view(1)["hand"])
    assert len(held) == 17
    assert held["swap"] / 1000 == pytest.approx(16 / 102, abs=0.04)


@pytest.mark.parametrize("moves", [["0 draw"], ["0 draw", "0 play red-slap", "* slap 1 blue"]])
def test_it_works_while_another_seat_is_in_the_middle_of_things(moves):
    game = Game.from_record(swap("blue blue|green|green", draw="red-slap", moves=moves))
    assert all(known_to(it, 2) == known_to(game, 2) for it in samples(game, 2, 10))


def test_it_works_when_the_opener_shows_that_nobody_has_a_normal_card():
    game = Game.from_record(shiesta("2C 2D|3C 3D 7C 7D 7H|10C 10D 10H", phase="opening"))
    for seat in (0, 1):
        assert all(known_to(it, seat) == known_to(game, seat) for it in samples(game, seat, 3))
    game.play("play 2C")
    assert all(known_to(it, 2) == known_to(game, 2) for it in samples(game, 2, 3))


def test_a_sample_is_an_ordinary_game_for_every_seat():
    game = Game("swap", 3, seed=2)
    for _ in range(25):
        game.play(game.hint())
    sample = game.seat((game.turn + 1) % 3).sample()
    assert sample.hint("hard:10") in sample.legal_moves()
    assert str(Game.from_record(sample.record())) == str(sample)
    assert played_out(pickle.loads(pickle.dumps(sample))) == played_out(sample.copy())


def test_where_the_inference_fails_a_sample_starts_later_and_keeps_the_view():
    shortened = 0
    for seed in range(3):
        game = Game("swap", 10, seed=seed)  # a long game at a full table, with many unseen Slaps
        while not game.over and len(game.moves) < 250:
            game.play(game.hint("random"))
        for seat in range(0, 10, 2):
            [sample] = samples(game, seat, 1)
            assert known_to(sample, seat)[:2] == known_to(game, seat)[:2]
            assert Game.from_record(sample.record()).view(seat) == game.view(seat)
            since = sample.history(seat)[1:]
            assert since == game.history(seat)[len(game.history(seat)) - len(since) :]
            shortened += len(sample.moves) < len(game.moves)
    assert shortened


def test_in_a_simulation_it_keeps_up_with_the_game_and_infers_once_a_move(monkeypatch):
    made, seen = [], []
    monkeypatch.setattr(
        "cardshed.api.seat.Sampler", lambda *given: made.append(1) or sampling.Sampler(*given)
    )

    def bot(seat):
        seen.append([seat.sample().view(seat.number) == seat.view() for _ in range(2)])
        return seat.hint()

    simulate("swap", bots=[bot, "medium"], games=2, seed=1)
    assert seen == [[True, True]] * len(made)


def test_a_game_with_no_inference_says_so(monkeypatch):
    monkeypatch.setattr(sampling, "part", lambda game, module: None)
    with pytest.raises(SetupError, match="swap cannot be sampled"):
        Game("swap").seat(0).sample()
