"""The house rules that give a rank a power, and the others that came with them."""

import pytest

from cardshed.games.registry import rulebook
from cardshed.games.shiesta.rules.reasons import ShiestaWhy
from tests.support.scenes import cannot, legal, play, refused, shiesta, shows

ONE_OF_EACH = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"
READY = ("0 ready", "1 ready", "2 ready")


def ranks_on(pile, **rules):
    moves = legal(shiesta(ONE_OF_EACH, pile=pile, **rules))
    return " ".join(move.removeprefix("play ")[:-1] for move in moves)


@pytest.mark.parametrize(
    ("typed", "kept"), [(8, "8"), ("8", "8"), ("J", "J"), ("j", "J"), ("Jack", "J"), ("ace", "A")]
)
def test_a_rank_may_be_typed_in_any_way(typed, kept):
    assert rulebook("shiesta", {"reverse": typed}).rules == {"reverse": kept}


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"skip": 9, "reverse": 9}, "skip=9 and reverse=9 both give a 9"),
        ({"lower": "A", "mirror": "A"}, "mirror=A and lower=A both give an ace"),
        ({"eight_skips": True, "lower": 8}, "eight_skips=true and lower=8 both give an 8"),
        ({"skip": 3}, "three=pickup and skip=3 both give a 3"),
        ({"three": "mirror", "mirror": 3}, "three=mirror and mirror=3 both give a 3"),
        ({"lower": 7}, "seven=lower and lower=7 both give a 7"),
    ],
)
def test_two_powers_on_one_rank_are_refused_by_name(rules, named):
    reason, sentence = cannot(rulebook, "shiesta", rules)
    assert reason == ShiestaWhy.TWO_POWERS
    assert named in sentence
    rule, value = sentence.split("Change one of them: ")[1].split()[0].split("=")
    assert rulebook("shiesta", rules | {rule: value}).marks  # the advice works


@pytest.mark.parametrize("rank", [2, 10])
def test_a_rank_that_is_always_special_takes_no_power(rank):
    reason, sentence = cannot(rulebook, "shiesta", {"skip": rank})
    assert reason == ShiestaWhy.ALWAYS_SPECIAL
    assert f"skip cannot be {rank}: a {rank} is already special" in sentence


def test_marks_follow_the_powers():
    rules = {"three": "normal", "seven": "normal", "mirror": 8, "lower": 9, "skip": 3, "reverse": 7}
    assert rulebook("shiesta", rules).marks == {
        **{"2": "wild", "3": "skip", "7": "reverse"},
        **{"8": "mirror", "9": "lower", "10": "burn"},
    }


def test_a_mirror_of_any_rank_goes_on_anything_and_leaves_the_card_below_to_beat():
    game = shiesta("5H 4H | 6C QC AC", pile="KC", mirror=5)
    play(game, "play 5H")
    shows(game, pile="KC 5H", legal=["1 play AC"])


def test_two_ranks_of_mirror_are_both_seen_through():
    assert ranks_on("6C AC 3C", mirror="A", three="mirror") == "2 3 7 8 9 10 J Q K A"
    assert ranks_on("7C AC 3C", mirror="A", three="mirror") == "2 3 4 5 6 7 10 A"


def test_a_mirror_does_not_make_the_card_below_act_again():
    game = shiesta("5H 4H", pile="9C", mirror=5, reverse=9)
    play(game, "play 5H")
    shows(game, direction=1, turn=1)


@pytest.mark.parametrize("rule", ["mirror", "lower"])
def test_a_special_card_cannot_open_or_start_a_plain_pile(rule):
    assert legal(shiesta("4H 6H 9H", phase="opening", rules={rule: 4})) == ["play 6H"]
    assert legal(shiesta("4H 6H", plain_start="every", rules={rule: 4})) == ["play 6H"]


@pytest.mark.parametrize("rule", ["skip", "reverse"])
def test_a_card_that_skips_or_reverses_is_still_normal(rule):
    assert legal(shiesta("4H 6H", phase="opening", rules={rule: 4})) == ["play 4H"]
    assert ranks_on("9C", rules={rule: 9}) == ranks_on("9C") == "2 3 10 J Q K A"


@pytest.mark.parametrize(
    ("pile", "rules", "ranks"),
    [
        ("8C", {"lower": 9}, "2 3 9 10 J Q K A"),
        ("JC", {"lower": 9}, "2 3 10 Q K A"),
        ("7C", {"lower": 9}, "2 3 4 5 6 7 10"),
        ("9C", {"lower": 9}, "2 3 4 5 6 7 8 9 10"),
        ("5C", {"lower": 5}, "2 3 4 5 10"),
        ("7C", {"lower": 5}, "2 3 4 5 6 7 10"),
        ("5C", {"lower": 5, "mirror": "K"}, "2 3 4 5 10 K"),
        ("3C", {"lower": 3, "three": "normal"}, "2 3 10"),
        ("QC", {"lower": "Q", "ten_on_seven": False}, "2 3 4 5 6 7 8 9 J Q"),
        ("9C", {"lower": 9, "ten_on_seven": False, "seven": "normal"}, "2 3 4 5 6 7 8 9"),
    ],
)
def test_where_a_lower_card_goes_and_what_follows_it(pile, rules, ranks):
    assert ranks_on(pile, **rules) == ranks


def test_a_lower_card_leaves_the_direction_alone_and_is_named_in_refusals():
    game = shiesta("9H KH | 4C 10C JC", lower=9, ten_on_seven=False)
    play(game, "play 9H")
    shows(game, direction=1, legal=["1 play 4C"])
    assert refused(game, "play JC")[1] == "After a 9 you must go lower, and a jack is higher."
    assert refused(game, "play 10C")[1] == "By the house rules, a 10 cannot follow a 9."


def test_ten_on_seven_counts_while_any_rank_is_lower():
    rules = {"ten_on_seven": False, "seven": "normal"}
    assert "ten_on_seven" not in rulebook("shiesta", rules).effective_rules
    assert "ten_on_seven" in rulebook("shiesta", {**rules, "lower": 9}).effective_rules


@pytest.mark.parametrize(
    ("cards", "turn"), [("5C", 2), ("5C 5D", 3), ("5C 5D 5H 5S", 0), ("8C", 1)]
)
def test_each_skip_card_skips_one_player_up_to_all_the_others(cards, turn):
    game = shiesta(f"{cards} KH", players=4, skip=5)
    play(game, f"play {cards}")
    shows(game, turn=turn)


@pytest.mark.parametrize(("skip", "card"), [(8, "8C"), (5, "8C"), (5, "5C")])
def test_skip_and_eight_skips_go_together(skip, card):
    game = shiesta(f"{card} KH", players=4, skip=skip, eight_skips=True)
    play(game, f"play {card}")
    shows(game, turn=2)


@pytest.mark.parametrize("cards", ["JC", "JC JD"])
def test_a_set_of_reverse_cards_changes_the_direction_once(cards):
    game = shiesta(f"{cards} KH", players=4, reverse="J")
    play(game, f"play {cards}")
    shows(game, direction=-1, turn=3)


@pytest.mark.parametrize(("rule", "turn"), [("skip", 2), ("reverse", 3)])
def test_a_flipped_card_has_its_power(rule, turn):
    game = shiesta(down="9H 4H", pile="5C", players=4, rules={rule: 9})
    play(game, "flip 0")
    shows(game, turn=turn)


@pytest.mark.parametrize("rule", ["mirror", "lower", "skip", "reverse", "two_replays"])
def test_four_that_burn_lose_their_power(rule):
    rank, value = ("2", True) if rule == "two_replays" else ("9", 9)
    four = " ".join(rank + suit for suit in "CDHS")
    game = shiesta(f"{four} KH", pile="5C", four_burns=True, rules={rule: value})
    play(game, f"play {four}")
    shows(game, pile="", turn=1, direction=1)


def test_whoever_plays_2s_draws_and_plays_once_more():
    game = shiesta("2C 2D", pile="AC", draw="4C 5C", two_replays=True)
    play(game, "play 2C 2D")
    shows(game, legal=["0 play 4C", "0 play 5C"])
    play(game, "play 4C")
    shows(game, turn=1)


def test_a_last_2_gives_no_turn_to_a_player_who_is_out():
    game = shiesta("2C", two_replays=True, play_on=True)
    play(game, "play 2C")
    shows(game, places=[0], turn=1)


@pytest.mark.parametrize("may_pick_up", [False, True])
def test_with_no_face_up_card_that_fits_some_are_taken_up_with_the_pile(may_pick_up):
    game = shiesta(up="5C 5D 9H", pile="KC", take_up=True, may_pick_up=may_pick_up)
    assert legal(game) == ["play 5C", "play 5C 5D", "play 9H"]
    assert refused(game, "pickup")[0] == ShiestaWhy.MUST_TAKE_UP
    play(game, "play 5C 5D")
    shows(game, hand="5C 5D KC", up="9H", pile="", turn=1)


@pytest.mark.parametrize("rule", ["skip", "reverse"])
def test_cards_taken_up_neither_act_nor_burn_nor_win(rule):
    game = shiesta(up="9H 9S", pile="9C 9D", take_up=True, four_burns=True, rules={rule: 9})
    play(game, "play 9H 9S")
    shows(game, hand="9C 9D 9H 9S", over=False, turn=1, direction=1)


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ({"up": "5C AH"}, ["play AH"]),
        ({"up": "5C AH", "may_pick_up": True}, ["play AH", "pickup"]),
        ({"hand": "4C", "up": "5C"}, ["pickup"]),
        ({"down": "5C"}, ["flip 0"]),
    ],
)
def test_take_up_changes_no_other_turn(cards, moves):
    assert legal(shiesta(pile="KC", take_up=True, **cards)) == moves


@pytest.mark.parametrize(
    ("hands", "rules", "first"),
    [
        ("6H KH | 9C 2C | 5D 3D", {}, ["2 play 5D"]),
        ("6H KH | 5C 2C | 5D 3D", {}, ["1 play 5C"]),
        ("6H KH | 5C 2C | 5D 3D", {"three": "normal"}, ["2 play 3D"]),
        ("6H KH | 5C 2C | 5D 3D", {"mirror": 5}, ["0 play 6H"]),
        ("6H KH | 5C 2C | 5D 3D", {"plain_start": "never"}, ["1 play 2C", "1 play 5C"]),
        ("2H 7H | 3C | 10D", {}, ["0 play 2H", "0 play 7H"]),
    ],
)
def test_the_lowest_normal_card_in_a_hand_opens(hands, rules, first):
    game = shiesta(hands, up="4C | 4D | 4H", phase="exchange", opener="lowest", **rules)
    play(game, *READY)
    assert game.all_legal() == first


def test_the_opener_is_found_after_the_exchange():
    game = shiesta("5H | 9C | 6D", up="KH | 4C | KD", phase="exchange", opener="lowest")
    play(game, "1 exchange 9C 4C", *READY)
    assert game.all_legal() == ["1 play 4C"]


def test_palace_plus():
    extras = {"three": "mirror", "seven": "lower", "seven_reverses": False, "eight_skips": True}
    extras |= {"take_up": True, "opener": "lowest"}
    plus = rulebook("shiesta", preset="palace-plus")
    assert plus.values == rulebook("shiesta", preset="palace").values | extras
    hands = "7H 8H KH | 3C 9C | 4D 6D 8D"
    game = shiesta(hands, phase="exchange", preset="palace-plus")
    play(game, *READY, "2 play 4D", "0 play 7H", "1 play 3C")
    shows(game, legal=["2 play 6D", "2 pickup"])
    play(game, "2 play 6D", "0 play 8H")
    shows(game, turn=2)
