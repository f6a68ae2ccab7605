"""The seeded dice, and the random choice of a move."""

from collections import Counter
from math import sqrt

import pytest

from cardshed.engine.dice import Dice, SystemDice, seeded
from tests.support.scenes import play, shiesta, swap


def assert_even(tally, outcomes):
    """Chi-squared within four standard deviations of its mean, on either side."""
    expected, freedom = tally.total() / outcomes, outcomes - 1
    assert len(tally) == outcomes
    chi_squared = sum((count - expected) ** 2 / expected for count in tally.values())
    assert abs(chi_squared - freedom) < 4 * sqrt(2 * freedom)


def shuffled(dice, count):
    cards = list(range(count))
    dice.shuffle(cards)
    return tuple(cards)


def test_every_order_is_as_likely_from_one_seed():
    dice = seeded(1)
    assert_even(Counter(shuffled(dice, 5) for _ in range(12_000)), 120)


def test_every_order_is_as_likely_over_neighbouring_seeds_and_streams():
    deals = (shuffled(seeded(seed, stream), 5) for seed in range(100) for stream in range(120))
    assert_even(Counter(deals), 120)


def test_dice_made_from_the_state_of_others_roll_on_alike():
    dice = seeded(10**40)
    shuffled(dice, 9)
    assert shuffled(Dice(dice.state), 52) == shuffled(dice, 52)


def test_the_systems_dice_cannot_be_foreseen():
    one, other = shuffled(SystemDice(), 52), shuffled(SystemDice(), 52)
    assert one != other
    assert sorted(one) == sorted(other)


def swapping():
    game = swap("swap red", players=6)
    play(game, "play swap")
    return game


@pytest.mark.parametrize(
    "game",
    [
        shiesta("2H 2S 4H 9C 9C 9H AC AS", pile="8C", decks=2, may_pick_up=True),
        shiesta(down="4H 5H 6H", pile="8C", may_pick_up=True),
        shiesta("2H 2S 9C AS", up="2C AH AC", phase="exchange"),
        swap("red red red red-super swap blue", draw="red", may_draw=True),
        swapping(),
    ],
)
def test_a_random_choice_is_uniform_over_the_legal_ones(game):
    dice, choices = seeded(1), game.state.legal(0)
    tally = Counter(game.observe(0).random_choice(dice) for _ in range(500 * len(choices)))
    assert sorted(tally) == sorted(choices)
    assert_even(tally, len(choices))
