"""A seed gives the games that it gave at the release."""

import pickle

import pytest

import cardshed.rl
from tests.release import probes
from tests.release.probes import GAMES, RELEASE, released


def case(name):
    setup = released("setups")[name]
    return setup, released("keys")[setup["game"]]


@pytest.mark.parametrize("name", released("games"))
def test_a_whole_game(name):
    assert probes.whole_game(*case(name)) == released("games")[name]


@pytest.mark.parametrize("name", released("simulations"))
def test_a_simulation_with_and_without_records(name, tmp_path):
    setup, keys = case(name)
    was, path = released("simulations")[name], tmp_path / "records.jsonl"
    assert probes.simulation(setup) == was["results"]
    assert probes.simulation(setup, path) == was["results"]
    assert probes.records_in(path, keys) == was["records"]


@pytest.mark.parametrize("game", GAMES)
def test_actions_keep_their_numbers(game):
    # Not even one more: a trained policy has the size of the action space built in.
    assert list(cardshed.rl.env(game).action_names) == released("actions")[game]


@pytest.mark.parametrize("name", released("episodes"))
def test_an_episode(name):
    assert probes.episode(released("setups")[name]) == released("episodes")[name]


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_game_loads_with_the_same_luck_to_come(name):
    game = pickle.loads((RELEASE / f"{name}.pickle").read_bytes())
    assert type(game) is cardshed.Game
    record = probes.known_record(probes.finish(game).record(), released("keys")[name])
    assert record == released("continued")[name]["pickled"]
