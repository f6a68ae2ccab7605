"""Every sentence of advice is checked against the real position, secrets included."""

import pickle
from collections import Counter
from itertools import islice

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Illegal
from cardshed.games.coach import Advice, advise, explain_advice
from cardshed.games.shiesta.bots import hint_reasons as shiesta_reasons
from cardshed.games.swap.bots import hint_reasons as swap_reasons
from cardshed.games.swap.rules.cards import COLOUR_NAMES
from tests.support.bots import decisions, odd_game
from tests.support.claims import Claim, holds, reasons_in
from tests.support.random_games import dealt, played_out
from tests.support.scenes import play, shiesta, swap

REASONS = {"shiesta": shiesta_reasons.reason_for, "swap": swap_reasons.reason_for}


def test_whatever_the_move_the_reason_given_is_true():
    said = set()
    for game, players, seed in [(game, n, n) for game in REASONS for n in (2, 3, 4, 5)]:
        for match in (odd_game(game, players, seed), dealt(game, max(players, 3), seed)):
            for seat in decisions(match, seed=seed, most=130):
                choices = match.state.legal(seat)
                for choice in choices[:: 1 + len(choices) // 3]:
                    if found := REASONS[game](match.observe(seat), choice, seeded(0)):
                        reason, facts = found
                        move = match.write_choice(seat, choice)
                        claim = Claim(match, seat, move)
                        assert holds(claim, reason, facts), (reason, facts, move, match.summary())
                        advice = Advice(move, reason, facts)
                        assert explain_advice(advice, "pa") != explain_advice(advice, "en")
                        said.add(reason)
    rare = {"must-pass", "empty-hand", "slap-wins"}  # they have tests of their own
    assert said | rare == set().union(*map(reasons_in, (shiesta_reasons, swap_reasons)))


@pytest.mark.parametrize(("draw", "reason"), [("green", "must-draw"), ("", "must-pass")])
def test_nobody_is_advised_to_draw_when_there_is_nothing_to_draw(draw, reason):
    assert advise(swap("blue blue", draw=draw), 0, seeded(0)).reason == reason


@pytest.mark.parametrize(("hand", "reason"), [("red", "slap-wins"), ("blue blue", "slap")])
def test_a_slap_that_wins_is_said_to(hand, reason):
    assert advise(swap(f"red-slap {hand}"), 0, seeded(0)).reason == reason


@pytest.mark.parametrize("game", REASONS)
def test_advice_is_a_legal_move_that_can_be_sent_between_processes(game):
    match = dealt(game, 4, 2)
    for seat in islice(decisions(match), 0, None, 3):
        record = match.record()
        advice = advise(match, seat, seeded(0), seconds=0.002)
        assert advice.move in match.legal_moves(seat)
        if advice.reason in ("only-move", "about-equal", "clearly-best"):
            assert (advice.reason == "only-move") == (len(match.legal(seat)) == 1)
        assert pickle.loads(pickle.dumps(advice)) == advice
        assert explain_advice(advice, "pa").endswith(("।", "!"))
        assert match.record() == record


def test_advice_in_words():
    match = shiesta("5C KC | | QD QS JD", up="4D | 9S | 6D", down="6C | | 6H", pile="4C")
    advice = advise(match, 0, seeded(0), seconds=60)
    assert advice.move == "play KC"
    assert explain_advice(advice) == "None of the next player’s face-up cards goes on this."


def test_a_last_swap_is_not_called_a_win_where_it_loses():
    match = swap("swap", last_swap="swaps")
    assert explain_advice(advise(match, 0, seeded(0))) == "It is the only move you have."


def test_handing_over_an_empty_hand_is_not_praised():
    match = swap("swap | blue | green green", last_swap="swaps")
    play(match, "play swap")
    advice = advise(match, 0, seeded(0))
    assert explain_advice(advice).startswith("Whoever gets your empty hand wins")
    assert holds(Claim(match, 0, advice.move), advice.reason, advice.facts)


@pytest.mark.parametrize("hand", ["red swap", "red-switch red-super", "red-slap swap swap"])
def test_being_left_with_a_last_swap_that_loses_is_not_praised(hand):
    for rule, praised in (("wins", True), ("swaps", False)):
        match = swap(hand, last_swap=rule)
        card = match.state.legal(0)[0]
        assert bool(swap_reasons.reason_for(match.observe(0), card, seeded(0))) == praised


def test_a_last_swap_that_loses_is_never_advised_however_long_the_game():
    match = swap("swap", draw="blue blue", last_swap="swaps", may_draw=True)
    match.start.moves_made = match.state.moves_made = 500  # when `hard` sometimes moves at random
    found = {advise(match, 0, seeded(seed), seconds=0.002)[:2] for seed in range(24)}
    assert found == {("draw", "last-swap-loses")}


def test_choices_that_nothing_tells_apart_are_called_about_equal():
    match = swap("red-super blue | green", players=2)  # left and right are the same player
    play(match, "play red-super")
    assert advise(match, 0, seeded(0), seconds=0.02).reason == "about-equal"


def test_a_hint_takes_the_smallest_hand_or_says_that_another_is_clearly_better():
    reasons = Counter()
    for seed in range(6):
        match = dealt("swap", 6, seed)
        for seat in decisions(match, seed=seed, most=60):
            if match.legal_moves(seat)[0].startswith("with"):
                sizes = match.observe(seat).view()["hand_sizes"]
                advice = advise(match, seat, seeded(0), seconds=0.02)
                smallest = sizes[int(advice.move.split()[1])] == min(
                    sizes[:seat] + sizes[seat + 1 :]
                )
                assert smallest == (advice.reason != "not-obvious")
                reasons[advice.reason] += 1
    assert reasons.total() >= 20


def test_a_hint_plays_a_card_or_says_that_drawing_is_clearly_better():
    checked = 0
    for seed in range(6):
        match = swap(
            "red red blue green purple | red blue blue green | red green green purple",
            draw="purple blue green red " * 5,
            may_draw=True,
        )
        for seat in decisions(match, seed=seed, most=16):
            moves = match.legal_moves(seat)
            if "draw" in moves and any(move.split()[-1] in COLOUR_NAMES for move in moves):
                advice = advise(match, seat, seeded(seed), seconds=0.02)
                assert (advice.move == "draw") == (advice.reason == "not-obvious")
                checked += 1
    assert checked >= 20


def test_a_hint_says_so_when_it_passes_over_the_smallest_hand():
    match = swap("swap swap | blue | green green green", draw="purple " * 8)
    play(match, "play swap")  # the next player would go out with the other Swap
    advice = advise(match, 0, seeded(0), seconds=60)
    assert advice.move == "with 2"
    assert explain_advice(advice).startswith("It is not the obvious choice")


def test_there_is_no_advice_for_a_seat_with_no_move():
    match = swap("red red")
    play(match, "play red")
    with pytest.raises(Illegal, match="not-your-turn"):
        advise(match, 0, seeded(0))
    with pytest.raises(Illegal, match="game-over"):
        advise(played_out(dealt("swap", 3)), 0, seeded(0))
