"""The deal, a turn, and the action cards."""

from collections import Counter

import pytest

from cardshed.engine.dice import seeded
from tests.support.random_games import dealt
from tests.support.scenes import legal, play, shows, swap

COLOURS = ["blue", "green", "purple", "red"]


def turning_up(card):
    deals = (dealt("swap", 4, seed) for seed in range(1000))
    return next(game for game in deals if game.record()["start"]["pile"] == [card])


@pytest.mark.parametrize("players", [2, 4, 10])
def test_each_gets_ten_of_the_104_cards_and_one_is_turned_up(players):
    start = dealt("swap", players).record()["start"]
    assert [len(hand) for hand in start["hands"]] == [10] * players
    assert len(start["pile"]) == 1
    kinds = {"": 12, "-slap": 4, "-switch": 4, "-super": 2}
    deck = {colour + kind: copies for colour in COLOURS for kind, copies in kinds.items()}
    heaps = [*start["hands"], start["draw"], start["pile"]]
    assert Counter(card for heap in heaps for card in heap) == {**deck, "swap": 16}


def test_if_a_swap_is_turned_up_the_dealer_names_the_colour_and_seat_0_starts():
    game = turning_up("swap")
    hands = game.summary()["position"]["hands"]
    shows(game, colour=None, turn=3, legal=[f"3 colour {colour}" for colour in COLOURS])
    play(game, "colour green")
    shows(game, colour="green", turn=0, hands=hands)


@pytest.mark.parametrize("card", ["blue", "blue-slap", "blue-switch", "blue-super"])
def test_of_any_other_card_turned_up_only_the_colour_counts(card):
    game = turning_up(card)
    shows(game, colour="blue", turn=0)
    assert game.view(0)["ask"] == "play"


def test_play_one_card_of_the_current_colour_or_a_swap_and_who_can_play_must():
    reds = "red red red-slap red-switch red-super"
    game = swap(f"{reds} blue blue-slap blue-switch blue-super swap", draw="green")
    cards = ["red", "red-slap", "red-switch", "red-super", "swap"]
    assert legal(game) == [f"play {card}" for card in cards]


def test_play_goes_clockwise():
    game = swap("red red | red blue | red blue")
    play(game, "0 play red", "1 play red", "2 play red")
    shows(game, hand="red | blue | blue", pile="red red red red", turn=0)


def test_who_cannot_play_draws_one_card_and_keeps_it_if_it_does_not_fit():
    game = swap("blue", draw="red green")
    assert legal(game) == ["draw"]
    play(game, "draw")
    shows(game, hand="blue green", draw="red", turn=1)


@pytest.mark.parametrize("card", ["red", "red-slap", "swap"])
def test_a_drawn_card_that_fits_must_be_played_at_once(card):
    game = swap("blue", draw=card)
    play(game, "draw")
    assert game.all_legal() == [f"0 play {card}"]
    play(game, f"play {card}")
    shows(game, hand="blue", pile=f"red {card}")


def test_all_of_the_pile_but_its_top_is_shuffled_to_draw_from():
    game = swap("blue", pile="green swap red")
    play(game, "draw")
    assert game.chance_is_due()
    assert game.all_legal() == game.state.racers() == []
    play(game, "* shuffle swap green")
    shows(game, hand="blue green", draw="swap", pile="red", turn=1)


def test_the_pile_is_not_shuffled_until_someone_must_draw():
    game = swap("blue", pile="red red", draw="green")
    play(game, "draw")
    shows(game, draw="", pile="red red", legal=["1 draw"])


def test_with_still_nothing_to_draw_the_turn_passes():
    game = swap("blue")
    play(game, "draw")
    shows(game, hand="blue", pile="red", turn=1)


def test_a_swap_goes_on_a_swap():
    assert legal(swap("swap red", pile="swap", colour="blue")) == ["play swap"]


def test_a_swap_exchanges_hands_with_another_player_and_then_names_any_colour():
    game = swap("blue | swap red red | green", turn=1)
    play(game, "play swap")
    assert game.all_legal() == ["1 with 0", "1 with 2"]
    play(game, "with 2")
    shows(game, hand="blue | green | red red", legal=[f"1 colour {name}" for name in COLOURS])
    play(game, "colour red")
    shows(game, colour="red", turn=2)


def test_a_swap_is_never_played_out_of_turn():
    assert legal(swap("red | swap"), 1) == []


def test_a_switch_color_must_name_another_colour():
    game = swap("red-switch blue")
    play(game, "play red-switch")
    assert legal(game) == ["colour blue", "colour green", "colour purple"]
    play(game, "colour green")
    shows(game, colour="green", turn=1)


def test_a_switch_color_goes_on_another_only_with_the_colour_that_was_named():
    game = swap("red-switch green-switch blue-switch", pile="red red-switch", colour="green")
    assert legal(game) == ["play green-switch"]


@pytest.mark.parametrize(
    ("way", "hands"),
    [("left", "green | red | blue blue"), ("right", "blue blue | green | red")],
)
def test_a_super_swap_passes_every_hand_one_seat_and_play_stays_clockwise(way, hands):
    game = swap("red-super red | blue blue | green")
    play(game, "play red-super")
    assert legal(game) == ["pass left", "pass right"]
    play(game, f"pass {way}")
    shows(game, hand=hands, turn=1, colour="red")


def test_a_slap_goes_only_on_its_own_colour_a_slap_included():
    assert legal(swap("red-slap blue-slap", pile="red-slap")) == ["play red-slap"]


def test_every_other_player_races_and_the_last_takes_a_card_from_the_slaps_player():
    game = swap("blue | red-slap green blue | red | purple", turn=1)
    assert game.state.racers() == []
    play(game, "play red-slap")
    assert game.state.racers() == [0, 2, 3]
    assert game.all_legal() == []
    play(game, "* slap 3 green")
    shows(game, hand="blue | blue | red | green purple", turn=2)


def test_the_card_is_taken_blind_and_a_lot_is_fair():
    game = swap("red-slap blue green green green", players=4)
    play(game, "play red-slap")
    dice = seeded(1)
    outcomes = Counter(game.chance_line(dice) for _ in range(2400))
    expected = {
        f"* slap {seat} {card}": share
        for seat in (1, 2, 3)
        for card, share in [("blue", 200), ("green", 600)]
    }
    assert outcomes == pytest.approx(expected, abs=60)


def test_whoever_lost_the_race_takes_the_card():
    game = swap("red-slap green green", players=4)
    play(game, "play red-slap")
    assert {game.chance_line(seeded(seed), loser=2) for seed in range(9)} == {"* slap 2 green"}


def test_with_two_players_the_other_takes_the_card_without_a_race():
    game = swap("red-slap green green | blue", players=2)
    play(game, "play red-slap")
    assert game.state.racers() == []
    game.settle(seeded(0))
    shows(game, hand="green | blue green")


def test_if_the_card_taken_was_its_owners_last_they_win():
    game = swap("red-slap green")
    play(game, "play red-slap", "* slap 2 green")
    shows(game, over=True, winner=0)


@pytest.mark.parametrize("card", ["red", "swap", "red-slap", "red-switch", "red-super"])
def test_a_last_card_wins_at_once_and_does_not_act(card):
    game = swap(f"{card} | blue | green")
    play(game, f"play {card}")
    shows(game, over=True, winner=0, hand="| blue | green", colour="red", legal=[])
    assert not game.chance_is_due()
