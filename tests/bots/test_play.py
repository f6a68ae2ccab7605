"""How each level plays, in scenes and over many games."""

import time
from itertools import count

import pytest

from cardshed.bots.bot import play_out
from cardshed.engine.dice import seeded
from cardshed.games.levels import make_bot
from tests.support.bots import decisions, move_of
from tests.support.random_games import dealt
from tests.support.scenes import play, shiesta, swap


def moves_of(level, match, seeds=12):
    return {move_of(level, match, seed) for seed in range(seeds)}


def results(game, level, against, games):
    """Whether one bot won, game by game, among three of another level."""
    bot, other = make_bot(game, level), make_bot(game, against)
    for seed in range(games):
        match, seat = dealt(game, 4, seed), seed % 4
        if bot.searches():
            match.keep_history()
        bots = [bot if place == seat else other for place in range(4)]
        play_out(match.state, bots, seeded(seed, 1))
        yield match.winner() == seat


def share_won(game, level, against, games):
    return sum(results(game, level, against, games)) / games


def beats_medium(game, level):
    """Wald's sequential test. A bot that wins only its even share passes once in 100 at most."""
    even, better, odds = 0.25, 0.32, 1.0
    for won in results(game, level, "medium", 3000):
        odds *= better / even if won else (1 - better) / (1 - even)
        if not 1 / 100 < odds < 100:
            break
    return odds >= 100


def test_medium_puts_its_best_three_cards_face_up():
    match = shiesta("2C 4D AH 9S 10C", up="5C 3D 6H", phase="exchange")
    while (move := move_of("medium", match)) != "ready":
        play(match, move)
    assert sorted(match.view(0)["up"][0]) == ["10C", "2C", "3D"]


def test_medium_plays_all_of_its_lowest_rank_that_fits():
    assert moves_of("medium", shiesta("4C 9H 9S KC 2D", pile="8C")) == {"play 9H 9S"}


def test_medium_spends_a_wild_card_singly_when_nothing_else_fits():
    assert moves_of("medium", shiesta("4C 2H 2S 3C", pile="8C")) == {"play 2H"}


def test_medium_swaps_only_for_a_smaller_hand_and_names_its_longest_colour():
    assert moves_of("medium", swap("swap red red")) == {"play red"}
    match = swap("swap red red red red red | blue blue blue blue | green green purple")
    for expected in ("play swap", "with 2", "colour green"):
        assert moves_of("medium", match) == {expected}
        play(match, expected)


def test_easy_overlooks_pairs_but_never_springs_a_3_by_choice():
    moves = moves_of("easy", shiesta("9H 9S KC 3D | 4C", pile="8C"), seeds=40)
    assert moves == {"play 9H 9S", "play 9H", "play KC"}


def test_easy_leaves_the_leader_alone():
    match = swap("swap red red red | blue | green green")
    play(match, "play swap")
    assert moves_of("easy", match) == {"with 2"}


def test_hard_blocks_a_last_face_up_card():
    match = shiesta("5C KC | | QD QS JD", up="4D | 9S | 6D", down="6C | | 6H", pile="4C")
    assert moves_of("medium", match) == {"play 5C"}
    assert moves_of("hard:400", match, seeds=3) == {"play KC"}


def test_hard_names_the_colour_that_a_hand_it_held_lacks():
    match = swap("swap blue | blue blue blue green | red red red red red", draw="purple " * 8)
    play(match, "play swap", "with 1")
    assert moves_of("medium", match) == {"colour blue"}
    assert "colour blue" not in moves_of("hard:60", match, seeds=3)


@pytest.mark.parametrize("level", ["hard:1", "hard:100"])
@pytest.mark.parametrize("rules", [{}, {"may_draw": True, "switch_wild": True}])
def test_hard_goes_out_by_a_slap_when_it_can(level, rules):
    match = swap("red red-slap | red | blue blue", draw="purple " * 8, **rules)
    assert moves_of(level, match, seeds=4) == {"play red-slap"}


@pytest.mark.parametrize(
    ("match", "move"),
    [
        (swap("red red-slap | red | blue blue", draw="purple " * 8), "play red-slap"),
        (shiesta("9H 9S | 4C 5C", pile="8C"), "play 9H 9S"),
    ],
)
def test_hard_varies_its_play_in_a_long_game_but_never_passes_up_a_win(match, move):
    match.state.moves_made = 400
    assert moves_of("hard:20", match, seeds=60) == {move}


def test_hard_hands_over_a_long_game_only_once_it_seems_endless():
    match = swap("swap blue | green green", players=2, draw="purple " * 8)
    match.keep_history()
    play(match, "play swap", "with 1")
    for moves, gives_way in ((400, False), (1200, True)):
        match.state.moves_made = moves
        assert ("colour blue" in moves_of("hard:20", match, seeds=150)) == gives_way


def test_hard_plays_out_a_swap_with_one_player_however_the_unseen_cards_lie():
    match = swap("swap red red | blue blue green | purple swap red | green green red-slap")
    match.keep_history()
    dice = seeded(0)
    decision = make_bot("swap", "hard").decision(match.observe(0), dice)
    partners = set()
    for _ in range(30):
        world = decision.sample(dice)
        given = world.hands[0]
        decision.carry_out(world, match.rulebook.parse("play swap").move)
        partners.add(world.hands.index(given))
    assert len(partners) == 1
    assert partners != {0}


@pytest.mark.parametrize(("hand", "may"), [("swap red blue", False), ("swap red-super blue", True)])
def test_hard_thinks_of_drawing_by_choice_only_to_keep_its_hand(hand, may):
    match = swap(hand, draw="purple " * 8, may_draw=True)
    match.keep_history()
    decision = make_bot("swap", "hard").decision(match.observe(0), seeded(0))
    assert ("draw" in [match.write_choice(0, plan) for plan in decision.plans()]) == may
    assert decision.plans_to_advise() == decision.all_plans()  # or a review could fault a hint


def test_hard_gives_credit_for_the_cards_that_a_move_would_show_it():
    match = swap("swap green blue | swap red green | green red red red | green red red")
    match.keep_history()
    play(match, "play swap", "with 1", "colour green", "play green", "play green", "play green")
    decision = make_bot("swap", "hard").decision(match.observe(0), seeded(0))
    bonus = {match.write_choice(0, plan): decision.bonus(plan) for plan in decision.plans()}
    assert bonus["play green"] == 0
    play(match, "play swap")
    decision = make_bot("swap", "hard").decision(match.observe(0), seeded(0))
    known, unknown, smaller = map(decision.bonus, decision.plans())
    assert unknown > smaller > known == 0
    assert bonus["play swap"] in (known, unknown, smaller)


def test_hard_exchanges_without_dithering():
    for seed in range(4):
        match = dealt("shiesta", 3, seed)
        for _ in decisions(match, ["hard:16"], seed):
            if match.view(0)["phase"] != "exchange":
                break
        assert max(player.exchanges for player in match.state.seats) <= 3


@pytest.mark.parametrize("game", ["shiesta", "swap"])
@pytest.mark.parametrize("seconds", [0.05, 0.2])
def test_hard_thinks_until_its_time_is_up_and_no_longer(game, seconds, monkeypatch):
    match = dealt(game, 4, 1)
    seat = match.state.actor()
    assert len(match.legal(seat)) > 1
    # It looks at the clock once for each deal that it tries, and each look takes a millisecond.
    looks = count()
    monkeypatch.setattr(time, "monotonic", lambda: 1 + next(looks) / 1000)
    move = make_bot(game, "hard:20000", seconds).move(match, seat, seeded(0))
    assert move in match.legal_moves(seat)
    assert next(looks) / 1000 == pytest.approx(seconds, abs=0.005)


@pytest.mark.parametrize(("game", "expected"), [("shiesta", 0.63), ("swap", 0.38)])
def test_medium_beats_random(game, expected):
    assert share_won(game, "medium", "random", 400) == pytest.approx(expected, abs=0.07)


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_easy_wins_clearly_less_than_medium(game):
    assert 0.08 < share_won(game, "easy", "medium", 400) < 0.21


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_hard_beats_medium_even_with_no_time_to_search(game):
    assert beats_medium(game, "hard:1")
    assert not beats_medium(game, "medium")
