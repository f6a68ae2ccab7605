"""Every released name and house rule is kept for good. More may join them."""

import json

import pytest

import cardshed
from tests.release import probes
from tests.release.probes import GAMES, released


@pytest.fixture(scope="module")
def owners():
    return probes.owners()


@pytest.mark.parametrize("path", released("names"))
def test_a_name_is_kept(path, owners):
    was = released("names")[path]
    title, _, name = path.rpartition(".")
    thing = getattr(owners[title], name)
    assert name in getattr(owners[title], "__all__", [name])
    assert callable(thing) == was["callable"]
    if "bases" in was:
        assert set(was["bases"]) <= {base.__name__ for base in thing.__mro__}
    if "parameters" in was:
        old, now = was["parameters"], probes.parameters(thing)
        names = [each[0] for each in old]
        assert [each for each in now if each[0] in names] == old
        positional = [each for each in old if each[1] != "KEYWORD_ONLY"]
        assert now[: len(positional)] == positional
        for added, kind, default in now:
            assert added in names or default or kind.startswith("VAR_"), f"{added} is required"


@pytest.mark.parametrize(
    ("game", "rule"), [(game, rule) for game in GAMES for rule in released("rules")[game]]
)
def test_a_house_rule_keeps_its_default_and_values(game, rule):
    default, *others = released("rules")[game][rule]
    assert cardshed.Game(game, rules={rule: default}).rules == {}
    for value in others:
        for given in (value, str(value).lower()):
            # As JSON, because True == 1.
            chosen = cardshed.Game(game, rules={rule: given}).rules
            assert json.dumps(chosen) == json.dumps({rule: value})


def test_palace_sets_the_same_rules():
    assert cardshed.Game("shiesta", preset="palace").rules == released("presets")["palace"]
