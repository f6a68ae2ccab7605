"""Each house rule, and the places where two of them meet."""

import pytest

from cardshed.engine.dice import seeded
from tests.support.random_games import dealt
from tests.support.scenes import legal, play, shows, swap


def test_may_draw_instead_of_playing():
    game = swap("red", draw="blue", may_draw=True)
    assert legal(game) == ["play red", "draw"]
    play(game, "draw")
    shows(game, hand="blue red", turn=1)


def test_a_fitting_card_drawn_by_choice_must_be_played():
    game = swap("red", draw="blue red-slap", may_draw=True)
    play(game, "draw")
    assert legal(game) == legal(game.copy()) == ["play red-slap"]


def test_may_draw_only_while_there_is_a_card_to_draw():
    assert legal(swap("red", pile="red", may_draw=True)) == ["play red"]
    assert legal(swap("red", pile="red red", may_draw=True)) == ["play red", "draw"]


def test_a_wild_switch_goes_on_any_colour_and_must_change_the_current_one():
    game = swap("blue-switch blue-slap", switch_wild=True)
    assert legal(game) == ["play blue-switch"]
    play(game, "play blue-switch")
    assert legal(game) == ["colour blue", "colour green", "colour purple"]


def test_a_wild_switch_that_is_drawn_must_be_played():
    game = swap("blue", draw="green-switch", switch_wild=True)
    play(game, "draw")
    assert game.all_legal() == ["0 play green-switch"]


def test_a_last_swap_that_is_carried_out_hands_over_the_win():
    game = swap("swap | blue | green", last_swap="swaps")
    play(game, "play swap")
    shows(game, over=False)
    play(game, "with 2")
    shows(game, hand="green | blue |", winner=2, legal=[])


@pytest.mark.parametrize(("way", "winner"), [("left", 1), ("right", 2)])
def test_a_last_super_swap_that_is_carried_out_hands_over_the_win(way, winner):
    game = swap("red-super", last_swap="swaps")
    play(game, "play red-super", f"pass {way}")
    shows(game, winner=winner)


@pytest.mark.parametrize("card", ["red", "red-slap", "red-switch"])
def test_other_last_cards_still_win(card):
    game = swap(card, last_swap="swaps")
    play(game, f"play {card}")
    shows(game, winner=0)


def test_a_slap_by_lot_has_no_race():
    game = swap("red-slap green green", slap="lot")
    play(game, "play red-slap")
    assert game.state.racers() == []
    game.settle(seeded(0))
    shows(game, hand="green", turn=1)


@pytest.mark.parametrize("held", range(3, 11))
def test_the_size_of_a_hand(held):
    assert dealt("swap", 10, hand=held).view(None)["hand_sizes"] == [held] * 10
