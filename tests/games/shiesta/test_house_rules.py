"""Each house rule, and the places where two of them meet."""

import pytest

from cardshed.games.registry import rulebook
from tests.support.random_games import dealt
from tests.support.scenes import legal, play, shiesta, shows


def test_equal_lets_a_normal_card_go_on_its_own_rank():
    assert legal(shiesta(pile="9C", hand="8H 9H JH", equal=True)) == ["play 9H", "play JH"]


def test_a_7_that_does_not_reverse_still_asks_for_lower():
    game = shiesta("7H KH | 4C 9C", seven_reverses=False)
    play(game, "play 7H")
    shows(game, direction=1, legal=["1 play 4C"])


def test_no_10_on_a_7_but_on_all_else():
    assert legal(shiesta(pile="7C", hand="2H 10H", ten_on_seven=False)) == ["play 2H"]
    assert legal(shiesta(pile="AC", hand="10H", ten_on_seven=False)) == ["play 10H"]


def test_a_flipped_10_fails_on_a_7_when_it_may_not_follow():
    game = shiesta(pile="7C", down="10H", ten_on_seven=False)
    play(game, "flip 0")
    shows(game, hand="7C 10H")


@pytest.mark.parametrize("place", ["hand", "up"])
def test_plain_start_every_starts_later_piles_with_any_normal_card(place):
    game = shiesta(**{place: "2H 5H KH"}, plain_start="every")
    assert legal(game) == ["play 5H", "play KH"]


def test_plain_start_every_still_opens_with_the_lowest():
    assert legal(shiesta("2H 5H KH", phase="opening", plain_start="every")) == ["play 5H"]


def test_plain_start_every_excuses_a_player_with_no_normal_card_to_play():
    assert legal(shiesta("2H 7H", up="5H", plain_start="every")) == ["play 2H", "play 7H"]


def test_plain_start_every_excuses_a_blind_flip():
    game = shiesta(down="2H 5H", plain_start="every")
    play(game, "flip 0")
    shows(game, pile="2H")


@pytest.mark.parametrize("hand", ["2H 7H", "2H 5H KH"])
def test_plain_start_never_lets_seat_0_open_with_any_card(hand):
    game = shiesta(hand, phase="exchange", plain_start="never")
    play(game, "0 ready", "1 ready", "2 ready")
    assert game.all_legal() == [f"0 play {card}" for card in hand.split()]


def test_a_mirror_goes_on_anything_and_leaves_the_card_below_to_beat():
    game = shiesta(pile="KC", hand="3H 4H | 3C 4C | 5D AD", three="mirror")
    play(game, "play 3H", "play 3C")
    shows(game, pile="KC 3H 3C", legal=["2 play AD"])


def test_a_mirror_on_a_7_asks_for_lower_without_reversing():
    game = shiesta(pile="7C", hand="3H 4H | 4C 9C", three="mirror")
    play(game, "play 3H")
    shows(game, direction=1, legal=["1 play 4C"])


def test_a_mirror_on_an_8_does_not_skip():
    game = shiesta(pile="8C", hand="3H 4H", three="mirror", eight_skips=True)
    play(game, "play 3H")
    shows(game, turn=1)


def test_any_card_follows_a_mirror_with_nothing_below():
    assert legal(shiesta(pile="3C", hand="4H 7H", three="mirror")) == ["play 4H", "play 7H"]


def test_a_mirror_is_not_a_normal_card_to_open_with():
    assert legal(shiesta("3H 5H", phase="opening", three="mirror")) == ["play 5H"]


@pytest.mark.parametrize(
    ("top", "fits"), [("2C", True), ("7C", True), ("3C", False), ("4C", False)]
)
def test_a_normal_3_is_the_lowest(top, fits):
    assert legal(shiesta(pile=top, hand="3H", three="normal")) == ["play 3H" if fits else "pickup"]


def test_a_normal_3_opens_and_does_nothing():
    game = shiesta("3H 4H | 4C 7C", phase="opening", three="normal")
    assert legal(game) == ["play 3H"]
    play(game, "play 3H")
    shows(game, pile="3H", legal=["1 play 4C", "1 play 7C"])


def test_a_normal_7_opens_and_neither_rule_on_7s_applies():
    game = shiesta("7H 8H | 6C 7C 8C 10C", phase="opening", seven="normal", ten_on_seven=False)
    assert legal(game) == ["play 7H"]
    play(game, "play 7H")
    shows(game, direction=1, legal=["1 play 8C", "1 play 10C"])


@pytest.mark.parametrize(("card", "rule"), [("3", "three"), ("7", "seven")])
def test_equal_covers_a_rank_made_normal(card, rule):
    game = shiesta(pile=f"{card}C", hand=f"{card}H", equal=True, **{rule: "normal"})
    assert legal(game) == [f"play {card}H"]


@pytest.mark.parametrize(
    ("eights", "turn"), [("8C", 2), ("8C 8D", 3), ("8C 8D 8H", 0), ("8C 8D 8H 8S", 0)]
)
def test_each_8_skips_one_player_up_to_all_the_others(eights, turn):
    game = shiesta(f"{eights} KH", players=4, eight_skips=True)
    play(game, f"play {eights}")
    shows(game, turn=turn)


def test_8s_skip_in_the_direction_of_play():
    game = shiesta("8H KH", players=5, direction=-1, eight_skips=True)
    play(game, "play 8H")
    shows(game, turn=3)


@pytest.mark.parametrize("rank", ["9", "2", "3", "7", "8"])
def test_four_of_a_rank_remove_the_pile_and_do_nothing_else(rank):
    four = " ".join(rank + suit for suit in "CDHS")
    game = shiesta(pile="5C", hand=f"{four} KH | 4C", four_burns=True, eight_skips=True)
    play(game, f"play {four}")
    shows(game, hand="KH | 4C", pile="", turn=1, direction=1)


def test_four_burn_over_several_turns():
    game = shiesta(pile="9C", hand="9D KH | 9H 9S KC", four_burns=True, equal=True)
    play(game, "play 9D", "play 9H 9S")
    shows(game, pile="", turn=2)


def test_more_than_four_burn():
    game = shiesta(pile="2C 2D 2H", hand="2H 2S KH", four_burns=True, decks=2)
    play(game, "play 2H 2S")
    shows(game, pile="")


@pytest.mark.parametrize("pile", ["9C 9D 3C 9H", "9C 9D 9H 3C", "9C 2C 9D 9H"])
def test_a_broken_run_does_not_burn(pile):
    game = shiesta(pile=pile, hand="9S KH", four_burns=True, equal=True, three="mirror")
    play(game, "play 9S")
    shows(game, pile=f"{pile} 9S")


def test_a_flipped_fourth_burns_only_if_it_fits():
    for equal, hand in [(True, ""), (False, "9C 9D 9H 9S")]:
        game = shiesta(pile="9C 9D 9H", down="9S 4H", four_burns=True, equal=equal)
        play(game, "flip 0")
        shows(game, pile="", hand=hand)


@pytest.mark.parametrize("cards", ["10H", "9C 9D 9H 9S"])
def test_whoever_burns_draws_and_plays_again(cards):
    game = shiesta(pile="5C", hand=cards, draw="4C", burn_replays=True, four_burns=True)
    play(game, f"play {cards}")
    shows(game, pile="", legal=["0 play 4C"])


def test_handing_the_pile_over_is_no_burn():
    game = shiesta(pile="5C", hand="3H KH", burn_replays=True)
    play(game, "play 3H")
    shows(game, turn=2)


def test_may_pick_up_instead_of_playing():
    game = shiesta(pile="5C", hand="9H", may_pick_up=True)
    assert legal(game) == ["play 9H", "pickup"]
    play(game, "pickup")
    shows(game, hand="5C 9H", turn=1)


def test_may_pick_up_instead_of_flipping():
    game = shiesta(pile="5C", down="9H", may_pick_up=True)
    assert legal(game) == ["flip 0", "pickup"]
    play(game, "pickup")
    shows(game, hand="5C", down="9H")


def test_an_empty_pile_cannot_be_picked_up():
    assert legal(shiesta("9H", may_pick_up=True)) == ["play 9H"]


@pytest.mark.parametrize(
    ("players", "rules", "held"),
    [(5, {"hand": 3}, 3), (3, {"hand": 4}, 4), (4, {"hand": 5}, 5), (5, {"decks": 2}, 5)],
)
def test_the_size_of_a_hand_at_the_deal_and_when_drawing(players, rules, held):
    assert dealt("shiesta", players, **rules).view(None)["hand_sizes"] == [held] * players
    game = shiesta("4H", draw="5C 5D 5H 5S 6C 6D", players=players, rules=rules)
    play(game, "play 4H")
    assert game.view(None)["hand_sizes"][0] == held


def test_two_decks_seat_eight():
    assert dealt("shiesta", 8, decks=2).view(None)["draw_size"] == 104 - 8 * 11


def test_two_decks_let_a_card_be_played_twice():
    game = shiesta("9H 9H 9S KH", decks=2)
    assert legal(game) == ["play 9H", "play 9H 9H", "play 9H 9H 9S", "play KH"]
    play(game, "play 9S 9H")
    shows(game, hand="9H KH")


def test_all_eight_of_a_rank_make_one_set():
    eight = "AC AC AD AD AH AH AS AS"
    game = shiesta(eight, decks=2)
    assert legal(game)[-1] == f"play {eight}"
    play(game, f"play {eight}")
    shows(game, winner=0)


@pytest.mark.parametrize(("card", "turn"), [("7H", 1), ("3H", 0), ("8H", 0)])
def test_heads_up(card, turn):
    game = shiesta(pile="5C", hand=f"{card} KH", players=2, heads_up=True, eight_skips=True)
    play(game, f"play {card}")
    shows(game, turn=turn)


def test_play_goes_on_until_one_is_left_and_the_first_out_wins():
    game = shiesta("4H 9H KH | 5C | 6D JD | 8S QS", play_on=True)
    play(game, "play 4H", "play 5C")
    shows(game, over=False, winner=None, places=[1])
    play(game, "play 6D", "play 8S", "0 play 9H", "2 play JD", "play QS")
    shows(game, over=True, winner=1, places=[1, 2, 3])


def test_there_are_no_places_without_play_on():
    assert "places" not in shiesta("4H").summary()


@pytest.mark.parametrize(
    ("card", "then"),
    [
        ("10H", {"pile": "", "turn": 1}),  # and whoever is out does not play again
        ("7H", {"direction": -1, "turn": 2}),
        ("3H", {"hand": "| 4C 5C", "turn": 2}),
        ("8H", {"turn": 2}),
    ],
)
def test_with_play_on_a_last_card_acts(card, then):
    rules = {"play_on": True, "burn_replays": True, "eight_skips": True}
    game = shiesta(pile="5C", hand=f"{card} | 4C", rules=rules)
    play(game, f"play {card}")
    shows(game, **then)


def test_with_play_on_the_card_that_ends_the_game_does_not_act():
    game = shiesta("4H | 10C", play_on=True)
    play(game, "play 4H", "play 10C")
    shows(game, over=True, winner=0, pile="4H 10C")


def test_a_3_and_an_8_pass_over_whoever_is_out():
    rules = {"play_on": True, "eight_skips": True}
    game = shiesta("3H KH | 4C | 5D KD | 6S 8S KS", turn=1, rules=rules)
    play(game, "play 4C", "play 5D", "play 6S", "0 play 3H")
    shows(game, hand="KH | | 4C 5D 6S KD", turn=3)
    play(game, "play 8S")
    shows(game, turn=2)


def test_8s_skip_only_the_others_who_are_still_in():
    game = shiesta("4H | 8C 8D 8H KC", players=4, play_on=True, eight_skips=True)
    play(game, "play 4H", "play 8C 8D 8H")
    shows(game, turn=1)


def test_last_8s_that_skip_everyone_bring_the_turn_round_to_the_next_player():
    game = shiesta("8C 8D 8H", play_on=True, eight_skips=True)
    play(game, "play 8C 8D 8H")
    shows(game, turn=1)


def test_palace():
    assert rulebook("shiesta", preset="palace").rules == {
        **dict.fromkeys(["equal", "four_burns", "burn_replays", "may_pick_up"], True),
        **{"heads_up": True, "play_on": True, "hand": 3},
        **{"three": "normal", "seven": "normal", "plain_start": "never"},
    }
    game = shiesta(pile="7C 7D", hand="3H 7H 7S", draw="4C 5C 6C", players=2, preset="palace")
    assert legal(game) == ["play 7H", "play 7H 7S", "pickup"]
    play(game, "play 7H 7S")
    shows(game, hand="3H 5C 6C", pile="", turn=0)
