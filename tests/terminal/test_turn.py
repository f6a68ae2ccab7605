"""What a person can type at the prompt, and what they are told when it will not do."""

import re

import pytest

from tests.support.terminal import cardshed, save_scene, saved_records, shiesta, swap

NINES = shiesta("2D 4H 9H 9S 10C KD|5C 6C|5D 6D", "8C", up="AS||")
EXCHANGE = shiesta("4H KS|5C|5D", up="6C AD||", phase="exchange")
STUCK = shiesta("4H|5C 6C|5D 6D", "8C")
FACE_UP = shiesta("|5C 6C|5D 6D", "8C", up="JH JS 4D||")
BLIND = shiesta("|5C 6C|5D 6D", "8C", down="4H KH||")
REDS = swap("red red-slap red-switch red-super blue swap|green green|purple purple")
SWAPPED = {**REDS, "moves": ["0 play swap"]}
SWITCHED = {**REDS, "moves": ["0 play red-switch"]}
PASSING = {**REDS, "moves": ["0 play red-super"]}
DRAWING = swap("blue-slap green-slap|green green|purple purple", draw="blue")


@pytest.fixture
def turn(data):
    """Type at a scene; get what was shown, and the moves that were made."""

    def run(scene, typed):
        save_scene(data, scene)
        shown = cardshed("play", "--resume", typed=typed + "\n").stdout
        (record,) = saved_records(data)
        return " ".join(shown.split()), record["moves"][len(scene["moves"]) :]

    return run


@pytest.mark.parametrize(
    ("scene", "typed", "move"),
    [
        (NINES, "2", "play 9H 9S"),
        (NINES, "੨", "play 9H 9S"),
        (NINES, "2d", "play 2D"),
        (NINES, "play 2", "play 2D"),
        (NINES, "9", "play 9H"),
        (NINES, "10", "play 10C"),
        (NINES, " 9,  9 ", "play 9H 9S"),
        (NINES, "9 9h", "play 9H 9S"),
        (NINES, "[9♠]", "play 9S"),
        (NINES, "King", "play KD"),
        (NINES, "ਬਾਦਸ਼ਾਹ", "play KD"),
        (EXCHANGE, "1", "ready"),
        (EXCHANGE, "ਤਿਆਰ", "ready"),
        (EXCHANGE, "k 6", "exchange KS 6C"),
        (EXCHANGE, "6 k", "exchange KS 6C"),
        (EXCHANGE, "exchange 4H AD", "exchange 4H AD"),
        (STUCK, "", "pickup"),
        (STUCK, "Pick up", "pickup"),
        (FACE_UP, "jj", "play JH JS"),
        (BLIND, "2", "flip 1"),
        (BLIND, "flip", "flip 0"),
        (REDS, "RED", "play red"),
        (REDS, "red slap", "play red-slap"),
        (REDS, "play red-slap", "play red-slap"),
        (REDS, "Switch Color", "play red-switch"),
        (REDS, "red Super Swap", "play red-super"),
        (REDS, "ਲਾਲ ਰੰਗ-ਬਦਲ", "play red-switch"),
        (REDS, "swap", "play swap"),
        (SWAPPED, "laddu", "with 2"),
        (SWITCHED, "green", "colour green"),
        (SWITCHED, "color blue", "colour blue"),
        (PASSING, "right", "pass right"),
        (DRAWING, "draw", "draw"),
    ],
)
def test_a_move_may_be_typed_as_people_say_it(turn, scene, typed, move):
    assert turn(scene, typed)[1][0] == f"0 {move}"


@pytest.mark.parametrize(
    ("scene", "typed", "cause"),
    [
        (NINES, "4h", "A 4 does not beat an 8."),
        (NINES, "9 9 9", "You do not have three 9s."),
        (NINES, "9 k", "must all be of one rank"),
        (NINES, "a", "Play the cards in your hand first."),
        (NINES, "pickup", "so you must play"),
        (NINES, "0", "There is no choice 0. Choose from 1 to 5."),
        (NINES, "99", "There is no choice 99."),
        (NINES, "[bold]x", "is not a choice, a card or a command"),
        (NINES, "play", "is not a choice, a card or a command"),
        (NINES, "", "Type the number of a choice"),
        (EXCHANGE, "k", "To exchange, name a card in your hand and one"),
        (EXCHANGE, "4 k", "You do not have KS face up."),
        (REDS, "blue", "The colour is red, so a blue card cannot go."),
        (REDS, "9", "There is no choice 9."),
        (REDS, "left", "There is nothing to choose now"),
        (SWAPPED, "you", "one of the other players"),
        (SWITCHED, "red", "must change the colour"),
        (DRAWING, "slap", "more than one colour"),
    ],
)
def test_a_mistake_is_explained_and_asked_again(turn, scene, typed, cause):
    shown, moves = turn(scene, typed)
    assert moves == []
    assert "1) " in shown.partition(cause)[2]


def test_a_card_that_looks_like_a_choice_is_pointed_out(turn):
    assert "“2d” is the card" in turn(NINES, "quit")[0]
    assert "is the card" not in turn(FACE_UP, "quit")[0]


def test_a_hint_names_a_choice_with_a_reason_and_makes_no_move(turn):
    shown, moves = turn(STUCK, "hint")
    assert "Hint: 1) Pick up the pile Nothing" in shown
    assert moves == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (shiesta("4H|5C|AD", down="2C|KC|"), shiesta("4H|AD|2C", down="KC|5C|")),
        (swap("red|blue|swap", draw="green"), swap("red|green|blue", draw="swap")),
    ],
)
def test_the_screen_does_not_depend_on_cards_that_the_player_cannot_see(turn, one, other):
    assert turn(one, "x")[0] == turn(other, "x")[0]


@pytest.mark.parametrize(
    ("scene", "typed", "told"),
    [
        (swap("red-slap red red|red green"), "slap", r"Slap\. \w+ had to take a red card from you"),
        (swap("red-slap red red|red green|red green"), "slap", r"By lot, \w+ had to take"),
        (swap("red-slap red red|red green"), "rules", "The other player takes one card"),
        (swap("blue|green"), "", "nothing to draw: pass 1\\) Pass"),
    ],
)
def test_the_terminal_says_what_really_happens(turn, scene, typed, told):
    shown, _ = turn(scene, typed)
    assert re.search(told, shown)
    assert "came last" not in shown


def test_marks_and_the_prompt_follow_the_house_rules(turn):
    scene = shiesta("5H 9H JH|5C 6C|5D 6D", "9C", seven="normal", lower=9, reverse="J")
    shown, _ = turn(scene, "")
    assert "│ 5♥ ││ 9♥ ││ J♥ │ ╰────╯╰─↓──╯╰─⇄──╯" in shown
    assert "↓ 9: go lower" in shown
    assert "7: go lower" not in shown
    assert "play a 9 or lower" in shown


@pytest.mark.parametrize("typed", ["j", "pick up j"])
def test_a_face_up_card_is_taken_up_with_the_pile(turn, typed):
    shown, moves = turn(shiesta("|5C 6C|5D 6D", "KC", up="JH 4D||", take_up=True), typed)
    assert moves[0] == "0 play JH"
    assert "You could not play, and took a jack with the pile." in shown
