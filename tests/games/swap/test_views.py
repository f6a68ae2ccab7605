"""What a seat sees of SWAP!: what it is asked, and what it is told."""

import pytest

from tests.support.follower import told
from tests.support.scenes import play, swap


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


def test_a_finished_game_asks_nothing():
    game = swap("red")
    assert play(game, "play red")[-1].seen_by(None) == {"type": "end", "winner": 0}
    assert game.view(0)["ask"] is None
    assert game.blocked_cards(1) == {}


def test_only_its_owner_sees_a_drawn_card():
    assert told(play(swap("blue", draw="green"), "draw"), "cards") == [["green"], None, None, None]


def test_after_a_swap_each_of_the_two_sees_only_their_new_hand():
    events = play(swap("swap red | blue | green"), "play swap", "with 2")
    assert told(events, "hand") == [["green"], None, ["red"], None]


def test_after_a_super_swap_each_sees_only_their_new_hand():
    events = play(swap("red-super red | blue | green"), "play red-super", "pass left")
    assert told(events, "hand") == [["green"], ["red"], ["blue"], None]


def test_only_its_old_and_new_owners_see_the_card_taken_after_a_slap():
    events = play(swap("red-slap blue green"), "play red-slap", "* slap 2 green")
    assert told(events, "cards") == [["green"], None, ["green"], None]


def test_nobody_sees_the_order_of_a_shuffle():
    events = play(swap("blue", pile="swap green red"), "draw", "* shuffle swap green")
    assert events[0].seen_by(0) == {"type": "shuffle", "count": 2}
