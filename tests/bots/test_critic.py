"""The critic's packed sums are the network's plain arithmetic, and its guesses mean something."""

import json
import math

import pytest

from cardshed.bots.critic import CERTAIN, ONE, Critic
from cardshed.engine.dice import seeded
from cardshed.games.levels import make_bot
from cardshed.games.registry import FOLDER
from tests.support.bots import TABLES, decisions, odd_game
from tests.support.random_games import dealt


def plainly(learnt, features):
    rows = [learnt["features"][str(each)] for each in features if str(each) in learnt["features"]]
    levels = [min(max(sum(unit) / ONE, 0), 1) for unit in zip(*rows, strict=True)]
    odds = sum(level**2 * out / ONE for level, out in zip(levels, learnt["outputs"], strict=True))
    return CERTAIN / (1 + math.exp(-odds))


def policy_of(match):
    observation = match.observe(match.state.actor())
    return make_bot(match.rulebook.name, "hard").decision(observation, seeded(0)).policy


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_no_unit_spills_into_the_next_at_any_table(game, players):
    learnt = json.loads((FOLDER / game / "bots" / "policy.json").read_bytes())
    match = odd_game(game, players, players)
    match.keep_history()
    policy = policy_of(match)
    checked = 0
    for seat in decisions(match, seed=1, most=60):
        before = match.state.position()
        features = policy.features(match.state, seat)
        expected = plainly(learnt, features)
        assert policy.critic.win_chance(features) == pytest.approx(expected, abs=0.51)
        assert match.state.position() == before
        checked += 1
    assert checked


@pytest.mark.parametrize("players", [2, 3, 5, 10])
def test_a_forecast_leaves_the_game_alone_and_owes_nothing_to_the_draw_pile(players):
    for seed in range(4):
        match = odd_game("swap", players, seed)
        match.keep_history()
        policy = policy_of(match)
        for seat in decisions(match, seed=seed, most=80):
            world, moves = match.state.copy(), match.state.legal(seat)
            scores = [policy.score(world, seat, move) for move in moves]
            assert world.position() == match.state.position()
            assert all(0 <= score <= CERTAIN for score in scores)
            world.shuffle_unseen(seeded(seed))
            assert [policy.score(world, seat, move) for move in moves] == scores


def test_a_feature_that_training_never_met_counts_for_nothing():
    critic = Critic({3: [ONE, -ONE]}, [2 * ONE, ONE])
    assert critic.win_chance([3]) == critic.win_chance([1, 3, 99]) == 881
    assert critic.win_chance([99]) == 500


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_late_in_a_game_it_favours_the_player_who_goes_on_to_win(game):
    winners, losers = [], []
    for seed in range(40):
        match = dealt(game, 4, seed)
        match.keep_history()
        policy, guesses = policy_of(match), {}
        for seat in decisions(match, ["medium"], seed):
            if match.state.first_out() < 0 and match.view(seat)["ask"] in (
                "play",
                "normal",
                "higher",
                "any",
            ):
                guesses[seat] = policy.judge(match.state, seat)
        for seat, guess in guesses.items():
            (winners if seat == match.winner() else losers).append(guess)
    assert sum(winners) / len(winners) > 2 * sum(losers) / len(losers)
