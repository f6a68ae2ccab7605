import copy
import pickle
import sys
from functools import partial

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

import cardshed
from cardshed.rl import env as turn_based_env
from cardshed.rl import gym_env, vector_env
from tests.support.library import GAMES

QUICK = {"rules": {"hand": 3}}
POWERS = {"hand": 3, "mirror": "J", "lower": "9", "skip": "8", "reverse": "Q", "take_up": True}


def any_legal(observation, rng):
    mask = observation["action_mask"]
    return (mask * (1 + rng.random(mask.shape))).argmax(-1)


def first_legal(observation):
    return observation["action_mask"].argmax(-1)


def finish(env, observation, choose=first_legal):
    while True:
        observation, reward, terminated, truncated, info = env.step(choose(observation))
        if terminated or truncated:
            return observation, reward, terminated, truncated, info
        assert (reward, info["winner"]) == (0, -1)


def same(one, other):
    return data_equivalence(one, other, exact=True)


def remembers(seat):
    assert seat.history()[0]["type"] == "deal"
    return seat.random.choice(seat.legal_moves())


def picks_up(seat):
    moves = seat.legal_moves()
    return "pickup" if "pickup" in moves else moves[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "rules"), [*((name, {}) for name in GAMES), ("shiesta", POWERS)])
def test_gymnasiums_own_check_passes(name, rules):
    check_env(gym_env(name, rules=rules))


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("shiesta", 4, {"opponents": "random"}),
        ("shiesta", 3, {"opponents": ["easy", "medium"], "preset": "palace"}),
        ("shiesta", 4, {"opponents": "medium", "rules": POWERS}),
        ("swap", 4, {"opponents": ["random", "easy", "medium"], **QUICK}),
        ("swap", 2, {"opponents": "hard:2", **QUICK}),
        ("swap", 3, {"opponents": [remembers, "medium"], **QUICK}),
    ],
)
def test_the_vector_environment_is_many_single_ones(name, players, options):
    ours = vector_env(name, 3, players, **options)
    theirs = SyncVectorEnv([partial(gym_env, name, players, **options)] * 3)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    rng, wins, forfeits = np.random.default_rng(1), 0, 0
    got, wanted = [ours.reset(seed=7)], [theirs.reset(seed=7)]
    for step in range(150):
        assert same(ours.action_masks(), np.array(theirs.call("action_masks")))
        actions = any_legal(got[-1][0], rng)
        if step == 5:
            actions[1] = got[-1][0]["action_mask"][1].argmin()
        got.append(ours.step(actions))
        wanted.append(theirs.step(actions))
        wins += (got[-1][-1]["winner"] >= 0).sum()
        forfeits += got[-1][-1]["illegal_action"].sum()
    for env, results in ((ours, got), (theirs, wanted)):
        mask = np.array([False, True, False])
        results.append(env.reset(seed=[None, 3, None], options={"reset_mask": mask})[0])
    assert same(got, wanted)  # only now, so that an array that was written again would show
    assert wins > 0
    assert forfeits == 1


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("shiesta", 3, {"preset": "palace", "rules": {"may_pick_up": False}}),
        ("shiesta", 4, {"rules": POWERS}),
        ("swap", 5, QUICK),
    ],
)
def test_playing_every_seat_is_the_turn_based_environment(name, players, options):
    envs = vector_env(name, 1, players, opponents=None, **options)
    env, rng, games = turn_based_env(name, players, **options), np.random.default_rng(2), 0
    observation, info = envs.reset(seed=4)
    env.reset(seed=4)
    while games < 2:
        seat = env.game.turn
        assert info["seat"] == [seat]
        assert same({key: rows[0] for key, rows in observation.items()}, env.last()[0])
        actions = any_legal(observation, rng)
        env.step(actions[0])
        observation, reward, terminated, truncated, info = envs.step(actions)
        assert info["rewards"].tolist() == [list(env.rewards.values())]
        assert (reward, terminated, truncated) == (info["rewards"][0, seat], env.game.over, False)
        if env.game.over:
            assert (info["winner"], info["seat"]) == (env.game.winner, seat)
            last = {key: rows[0] for key, rows in observation.items()}
            assert same(last, env.observe(f"player_{seat}"))
            env.reset()
            observation, *_, info = envs.step([-1])
            games += 1


@pytest.mark.parametrize("name", GAMES)
def test_the_agent_sits_anywhere_and_is_rewarded_for_winning(name):
    env, seats, rewards = gym_env(name, 3, opponents="random", **QUICK), set(), set()
    for seed in range(12):
        observation, info = env.reset(seed=seed)
        assert (
            env.game.record()["start"]
            == cardshed.Game(name, 3, seed=seed, **QUICK).record()["start"]
        )
        assert env.game.turn == info["seat"]
        observation, reward, terminated, truncated, info = finish(env, observation)
        assert (terminated, truncated, info["winner"]) == (True, False, env.game.winner)
        assert reward == (1 if info["winner"] == info["seat"] else -0.5)
        assert not observation["action_mask"].any()
        seats.add(info["seat"])
        rewards.add(reward)
    assert (seats, rewards) == ({0, 1, 2}, {1, -0.5})


def test_a_game_that_ends_before_the_agent_moves_is_dealt_again():
    env = gym_env("swap", 10, opponents="random", **QUICK)
    observation, info = env.reset(seed=13)
    first_deal = cardshed.Game("swap", 10, seed=13, **QUICK).record()["start"]
    assert env.game.record()["start"] != first_deal
    assert observation["action_mask"].any()
    assert env.game.turn == info["seat"]


def test_opponents_sit_from_the_agents_left():
    sat = {}

    def noting(label, seat):
        sat[label] = seat.number
        return seat.legal_moves()[0]

    env = gym_env("swap", 3, opponents=[partial(noting, "left"), partial(noting, "right")])
    *_, info = finish(env, env.reset(seed=1)[0])
    assert sat == {"left": (info["seat"] + 1) % 3, "right": (info["seat"] + 2) % 3}


def test_the_move_limit_truncates():
    rules = {"may_pick_up": True}
    env = gym_env("shiesta", 3, opponents=picks_up, rules=rules)
    envs = vector_env("shiesta", 1, 3, opponents=None, rules=rules)
    pickup = env.action_names.index("pickup")

    def choose(observation):
        return np.where(observation["action_mask"][..., pickup], pickup, first_legal(observation))

    for each in (env, envs):
        _, reward, terminated, truncated, info = finish(each, each.reset(seed=1)[0], choose)
        assert (reward, terminated, truncated, info["winner"]) == (0, False, True, -1)


def test_a_masked_action_loses():
    env = gym_env("swap")
    env.reset(seed=1)
    observation, *outcome, info = env.step(env.action_names.index("with +5"))
    assert (outcome, info["illegal_action"], info["winner"]) == ([-1 / 3, True, False], True, -1)
    assert not observation["action_mask"].any()
    with pytest.raises(ResetNeeded):
        env.step(0)

    envs = vector_env("shiesta", 1, 3, opponents=None)
    envs.reset(seed=1)
    assert envs.step([0])[-1]["rewards"].tolist() == [[-0.5, 0, 0]]


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([108, 278], cardshed.IllegalMoveError, "no action 278, as given for game 1"),
        ([108, -1], cardshed.IllegalMoveError, "no action -1"),
        (np.array([108, 2**64 - 1], np.uint64), cardshed.IllegalMoveError, "from 0 to 277"),
        ([108, 108.0], TypeError, "whole number"),
        ([108, None], TypeError, "whole number"),
    ],
)
def test_what_is_no_action_is_refused_and_changes_nothing(actions, error, words):
    envs, twin, env = vector_env("shiesta", 2), vector_env("shiesta", 2), gym_env("shiesta")
    for each in (envs, twin, env):
        with pytest.raises(ResetNeeded):
            each.step(actions)
        each.reset(seed=1)
    with pytest.raises(error, match=words):
        envs.step(actions)
    with pytest.raises(ValueError, match=r"shape \(2,\), not \(1, 2\)"):
        envs.step([actions])
    with pytest.raises(error):
        env.step(actions[1])
    assert same(envs.step([108, 108]), twin.step([108, 108]))
    assert not env.step(108)[2]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: gym_env("swap", opponents=None), "use vector_env"),
        (lambda: gym_env("swap", opponents="mediun"), "medium"),
        (lambda: gym_env("swap", render_mode="human"), "render_mode"),
        (lambda: gym_env("shiesta", 2), "heads_up"),
        (lambda: vector_env("swap", 2, opponents=["easy", "easy"]), "3 other seats and 2"),
        (lambda: vector_env("swap", 2, opponents=[]), "3 other seats and 0"),
        (lambda: vector_env("swap", 0), "num_envs"),
        (lambda: vector_env("swap", 10**9), "num_envs"),
        (lambda: vector_env("swap", 2).reset(seed=[1]), "2 games and 1 seeds"),
    ],
)
def test_a_bad_setup_is_refused(make, words):
    with pytest.raises(cardshed.SetupError, match=words):
        make()


def test_an_opponent_that_fails_is_named_and_the_games_need_a_reset():
    def stubborn(seat):
        return "ready"

    envs = vector_env("shiesta", 2, opponents=stubborn)
    with pytest.raises(cardshed.IllegalMoveError, match="opponent stubborn chose 'ready'"):  # noqa: PT012
        observation, _ = envs.reset(seed=1)
        for _ in range(2):
            observation, *_ = envs.step(first_legal(observation))
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])


def test_gymnasiums_vector_wrappers_work():
    envs = wrappers.RecordEpisodeStatistics(vector_env("swap", 4, 2, **QUICK))
    wrapped = wrappers.DictInfoToList(
        wrappers.NormalizeObservation(wrappers.FlattenObservation(envs))
    )
    wrapped.reset(seed=1)
    endings = []
    for _ in range(40):
        *_, infos = wrapped.step(envs.unwrapped.action_masks().argmax(1))
        endings += [info for info in infos if "episode" in info]
    assert {(it["episode"]["r"], it["winner"] == it["seat"]) for it in endings} == {
        (1, True),
        (-1, False),
    }


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_in_the_same_way(twin_of):
    frozen = gym_env("swap").bot(first_legal)
    env = twin_of(gym_env("swap", opponents=["easy", frozen, "random"], **QUICK))
    observation, _ = env.reset(seed=np.int64(3))
    twin = twin_of(env)
    assert same(finish(env, observation), finish(twin, observation))
    assert same(env.reset(), twin.reset())


@pytest.mark.parametrize("make", [turn_based_env, gym_env, partial(vector_env, num_envs=1)])
@pytest.mark.parametrize(("name", "players"), [("swap", 3), ("shiesta", 4)])
def test_a_policy_is_refused_at_a_table_that_it_was_not_made_for(make, name, players):
    bot = make("swap").bot(first_legal)
    with pytest.raises(cardshed.SetupError, match=f"swap with 4 players.* {name} with {players}"):
        cardshed.Game(name, players).hint(bot)


def test_a_model_is_refused_where_a_policy_is_wanted():
    with pytest.raises(TypeError, match="function from an observation"):
        gym_env("swap").bot(object())


@pytest.mark.parametrize("make", [gym_env, partial(vector_env, num_envs=1)])
def test_without_the_extra_the_error_says_how_to_get_it(make, monkeypatch):
    for module in ("gym_environment", "vector_environment"):
        monkeypatch.delitem(sys.modules, f"cardshed.rl.{module}", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match=r'numpy is not installed.*pip install "\.\[rl\]"'):
        make("swap")
