"""Scripts written for the released commands still work."""

import json

import pytest

import cardshed
from tests.release import probes
from tests.release.probes import GAMES, command, released


def like(now, was):
    """`now`, without the fields that `was` lacks, at any depth."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: like(now[key], was[key]) for key in was if key in now}
    return now


@pytest.mark.parametrize("name", released("usage"))
def test_a_command_keeps_its_arguments_flags_and_variables(name):
    was, now = released("usage")[name], probes.usage(name)
    assert like(now["flags"], was["flags"]) == was["flags"]
    assert not [flag for flag, about in now["flags"].items() if about["required"]]
    count = len(was["arguments"])
    assert now["arguments"][:count] == was["arguments"]
    assert not [word for word, required in now["arguments"][count:] if required]


def test_version():
    assert command("--version").startswith(f"cardshed {cardshed.__version__} ")


def test_flags_with_no_command_go_to_serve():
    assert "--trust-proxy" in command("--no-browser", "--help")


@pytest.mark.parametrize("game", GAMES)
def test_simulate_json(game):
    run = released("runs")[game]
    now, was = json.loads(command(*run["arguments"].split())), run["json"]
    assert ("compare" in now) == ("compare" in was)
    for new, old in [(now, was), *([(now["compare"], was["compare"])] if "compare" in was else [])]:
        assert isinstance(new["seconds"], float)
        assert new["rules"] == old["rules"]
        new["seconds"] = old["seconds"]
    assert like(now, was) == was


def test_replay_json():
    answers = released("answers")
    lines = command("replay", "-", "--json", typed=answers["input"], status=1).splitlines()
    *good, broken = map(json.loads, lines)
    *were, was_broken = answers["replay"]
    assert [like(now, was) for now, was in zip(good, were, strict=True)] == were
    assert broken["error"]["move"] == was_broken["error"]["move"]
    assert broken["error"]["message"].startswith(f"Line {len(lines)}")


def test_hint():
    answers = released("answers")
    hints = command("hint", "-", "--bot", "easy", "--seed", 3, typed=answers["input"], status=1)
    assert hints.splitlines() == answers["hint"]


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_carries_on_as_it_would_have(game, tmp_path):
    was = released("continued")[game]["saved"]
    assert len(was["moves"]) > len(released(f"{game}-saved")["moves"]) > 0
    assert like(probes.resumed(game, tmp_path), was) == was
