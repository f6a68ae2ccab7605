"""What a view asks of the player in turn, and the events that move no card."""

import pytest

from tests.support.scenes import play, shiesta, swap


@pytest.mark.parametrize(
    ("scene", "ask", "to_beat"),
    [
        ({"phase": "exchange"}, "exchange", None),
        ({"phase": "opening"}, "open", None),
        ({"phase": "opening", "plain_start": "never"}, "any", None),
        ({}, "any", None),
        ({"plain_start": "every"}, "normal", None),
        ({"pile": "2C", "plain_start": "every"}, "any", "2"),
        ({"pile": "9C"}, "higher", "9"),
        ({"pile": "9C", "equal": True}, "equal", "9"),
        ({"pile": "7C 3C", "three": "mirror"}, "lower", "7"),
        ({"pile": "7C", "seven": "normal"}, "higher", "7"),
        ({"pile": "9C", "hand": "", "down": "4H"}, "flip", "9"),
    ],
)
def test_what_shiesta_asks(scene, ask, to_beat):
    view = shiesta(**{"hand": "4H", **scene}).view(None)
    assert (view["ask"], view["to_beat"]) == (ask, to_beat)


@pytest.mark.parametrize(
    ("moves", "ask"),
    [
        ([], "play"),
        (["draw"], "drawn"),
        (["play swap"], "with"),
        (["play swap", "with 1"], "colour"),
        (["play red-switch"], "switch"),
        (["play red-super"], "pass"),
        (["play red-slap"], "slap"),
    ],
)
def test_what_swap_asks(moves, ask):
    game = swap("swap red-switch red-super red-slap", draw="red", may_draw=True)
    play(game, *moves)
    assert game.view(None)["ask"] == ask


@pytest.mark.parametrize(("scene", "card"), [(shiesta, "4H"), (swap, "red")])
def test_a_finished_game_asks_nothing(scene, card):
    game = scene(card)
    assert play(game, f"play {card}")[-1].seen_by(None) == {"type": "end", "winner": 0}
    assert game.view(0)["ask"] is None
    assert game.blocked_cards(1) == {}


def test_the_table_is_told_who_opens_who_is_out_and_who_is_skipped():
    game = shiesta("2H | 8C", phase="exchange", play_on=True, eight_skips=True)
    events = play(game, "0 ready", "1 ready", "2 ready", "play 8C")
    seen = [(event.public["type"], event.public["seat"]) for event in events[3:]]
    assert seen == [("open", 1), ("play", 1), ("out", 1), ("skip", 2)]
