"""What a seat sees of Shiesta: what it is asked, and what it is told."""

import pytest

from tests.support.follower import told
from tests.support.scenes import play, shiesta
from tests.support.zones import face_down_zones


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


def test_a_finished_game_asks_nothing():
    game = shiesta("4H")
    assert play(game, "play 4H")[-1].seen_by(None) == {"type": "end", "winner": 0}
    assert game.view(0)["ask"] is None
    assert game.blocked_cards(1) == {}


def test_the_table_is_told_who_opens_who_is_out_and_who_is_skipped():
    game = shiesta("2H | 8C", phase="exchange", play_on=True, eight_skips=True)
    events = play(game, "0 ready", "1 ready", "2 ready", "play 8C")
    seen = [(event.public["type"], event.public["seat"]) for event in events[3:]]
    assert seen == [("open", 1), ("play", 1), ("out", 1), ("skip", 2)]


def test_only_its_owner_sees_a_drawn_card():
    assert told(play(shiesta("4H", draw="9C"), "play 4H"), "cards") == [["9C"], None, None, None]


def test_a_flipped_card_is_turned_over_for_all_to_see():
    assert told(play(shiesta(down="4H 5H"), "flip 1"), "card") == ["5H"] * 4


def test_there_are_no_moves_to_see_from_a_seat_that_is_not_there():
    game = shiesta("4H | 5H | 6H", up="KC | KD | KH", phase="exchange")
    assert game.observe(None).legal() == game.legal(-1) == game.legal(3) == []


def test_the_face_down_rows_and_the_draw_pile_are_among_the_secrets():
    assert face_down_zones(shiesta("4H")) == ["down", "draw"]
