"""The lessons' scripts hold together, whatever the learner chooses."""

import pytest

from cardshed.games.registry import GAMES
from cardshed.web.game_files import LESSONS
from cardshed.web.learn.scene import SLAP, SceneRunner


def endings(game, scene, moves=()):
    """Every way through a scene: the learner's moves, and the game that they lead to."""
    runner = SceneRunner(game, scene)
    list(runner.run(moves))
    if runner.task is None:
        yield runner.match
        return
    choices = [SLAP] if runner.task.wanted == SLAP else runner.wanted_moves()
    assert choices, f"{runner.task} cannot be done"
    if choices == [SLAP]:
        assert 0 in runner.match.state.racers()
    for move in choices:
        yield from endings(game, scene, (*moves, move))


def everything_seen(game):
    return [
        event.public
        for scene in LESSONS[game]
        for match in endings(game, scene)
        for event in match.history()
    ]


def test_every_game_has_a_lesson():
    assert LESSONS.keys() == GAMES.keys()


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_ends_with_the_learner_winning(game):
    assert {match.winner() for match in endings(game, LESSONS[game][-1])} == {0}


def test_shiesta_covers_the_special_cards_the_exchange_and_the_three_rows():
    mine = [event for event in everything_seen("shiesta") if event.get("seat") == 0]
    plays = [event for event in mine if event["type"] == "play"]
    assert {play["cards"][0][:-1] for play in plays} >= {"2", "3", "7", "10"}
    assert {play["from"] for play in plays} == {"hand", "up"}
    assert any(len(play["cards"]) > 1 for play in plays)
    kinds = {"exchange", "open", "draw", "pickup", "reverse", "burn", "discard", "flip"}
    assert {event["type"] for event in mine} >= kinds


def test_swap_covers_every_action_card_and_the_slap_from_both_sides():
    seen = everything_seen("swap")
    assert {event["type"] for event in seen} >= {"draw", "colour", "swap", "pass", "slap"}
    played = {event["cards"][0].split("-")[-1] for event in seen if event["type"] == "play"}
    assert played >= {"swap", "switch", "super", "slap"}
    assert {event["other"] for event in seen if event["type"] == "slap"} == {0, 1}
