"""The worlds that the hard bot imagines agree with all that its seat has seen."""

from collections import Counter
from itertools import islice

import pytest

from cardshed.engine.dice import seeded
from cardshed.games.shiesta.bots.memory import ShiestaMemory
from cardshed.games.shiesta.rules.cards import rank_of, read_card
from cardshed.games.swap.bots.memory import SwapMemory
from tests.support.bots import TABLES, decisions, odd_game
from tests.support.random_games import dealt
from tests.support.scenes import play, shiesta, swap

MEMORIES = {"shiesta": ShiestaMemory, "swap": SwapMemory}


def sampled(match, seat=0, worlds=60):
    match.keep_history()
    dice = seeded(4)
    memory = MEMORIES[match.rulebook.name](match.observe(seat), dice)
    return [memory.sample(dice).position() for _ in range(worlds)]


def ranks_held(positions, seat):
    return {card[:-1] for position in positions for card in position["hands"][seat]}


def cards_in(position):
    heaps = [*position["hands"], *position.get("up", []), *position.get("down", [])]
    return Counter(card for heap in [*heaps, position["draw"], position["pile"]] for card in heap)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_sampled_worlds_agree_with_the_table_and_the_history(game, players):
    for seed in range(3):
        match = odd_game(game, players, seed)
        book, dice = match.rulebook, seeded(seed)
        for seat in islice(decisions(match, seed=seed, most=150), 0, None, 7):
            observation = match.observe(seat)
            memory = MEMORIES[game](observation, dice)
            for _ in range(2):
                world = memory.sample(dice)
                position = world.position()
                assert world.view(seat) == observation.view()
                assert world.legal(seat) == observation.legal()
                assert cards_in(position) == cards_in(match.summary()["position"])
                if game == "shiesta":
                    check_shiesta_backwards(position["hands"], observation.history(), book)
                elif not memory.lost_track:
                    check_swap_backwards(position["hands"], observation.history(), seat)


def check_shiesta_backwards(hands, history, book):
    """Undo each seat's moves as far back as its last draw."""
    for seat, hand in enumerate(hands):
        for event in reversed([event for event in history if event.get("seat") == seat]):
            if event["type"] in ("draw", "exchange"):
                break
            if event["type"] == "play" and event["from"] == "hand":
                hand += event["cards"]
            if event["type"] == "pickup":
                for card in event["cards"]:
                    hand.remove(card)
                plain = not book.house.may_pick_up and not book.house.mirrors
                if event["cause"] == "move" and plain:
                    fitting = book.house.to_beat[rank_of(read_card(event["cards"][-1]))].ranks
                    assert not any(fitting >> read_card(card) & 1 for card in hand)


def check_swap_backwards(hands, history, me):
    """Undo the moves, giving up on a hand at a card that was not shown."""
    for event in reversed(history[1:]):
        kind, seat, other = event["type"], event.get("seat"), event.get("other")
        if "hand" in event and hands[me] is not None:
            assert sorted(hands[me]) == sorted(event["hand"])
        if kind == "swap":
            hands[seat], hands[other] = hands[other], hands[seat]
        elif kind == "pass":
            hands = hands[1:] + hands[:1] if event["way"] == "left" else hands[-1:] + hands[:-1]
        elif kind in ("draw", "slap") and "cards" not in event:
            hands = [None if at in (seat, other) else hand for at, hand in enumerate(hands)]
        elif kind in ("play", "draw", "slap"):
            gains, loses = {"play": (seat, None), "draw": (None, seat), "slap": (other, seat)}[kind]
            for card in event["cards"]:
                if gains is not None and hands[gains] is not None:
                    hands[gains].append(card)
                if loses is not None and hands[loses] is not None:
                    hands[loses].remove(card)


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_the_true_hands_are_never_ruled_out(players):
    for seed in range(4):
        match = odd_game("shiesta", players, seed)
        for seat in islice(decisions(match, seed=seed, most=120), 0, None, 6):
            memory = ShiestaMemory(match.observe(seat), seeded(0))
            for other, player in enumerate(match.state.seats):
                assert all(memory.may_hold(other) >> card & 1 for card in player.hand.cards())


def test_it_seldom_loses_track_of_a_game_of_swap():
    lost = []
    for seed in range(8):
        match = dealt("swap", 4, seed)
        for seat in islice(decisions(match, seed=seed), 0, None, 5):
            lost.append(SwapMemory(match.observe(seat), seeded(seed)).lost_track)
    assert sum(lost) < len(lost) / 30


def test_a_pick_up_shows_the_pile_and_that_nothing_fitted():
    match = shiesta("KC 5D | 4C 9H | 6D 6H", pile="8C")
    play(match, "play KC", "pickup", "play 6D")
    worlds = sampled(match)
    assert all({"KC", "8C"} <= set(world["hands"][1]) for world in worlds)
    assert ranks_held(worlds, 1) == {"4", "5", "6", "7", "8", "9", "J", "Q", "K"}


def test_an_exchange_and_an_opening_say_what_is_in_a_hand():
    match = shiesta("2C 3C | 9H KH AH | 5D 6D", up="4S | 10S | 4D", phase="exchange")
    play(match, "0 ready", "1 exchange AH 10S", "1 ready", "2 ready", "play 9H")
    worlds = sampled(match, seat=2)
    assert all("10S" in world["hands"][1] for world in worlds)
    assert ranks_held(worlds, 0) <= {"2", "3", "7", "10"}
    assert not ranks_held(worlds, 1) & {"4", "5", "6", "8"}


def test_under_opener_lowest_the_opening_says_something_of_every_hand():
    match = shiesta("9H KH | 8C QC | 8D AD | JS QS", phase="exchange", opener="lowest")
    play(match, "0 ready", "1 ready", "2 ready", "3 ready", "play 8C")
    match.keep_history()
    memory = ShiestaMemory(match.observe(3), seeded(0))
    low = ("4H", "6H", "8H", "9S")
    held = [[it for it in low if memory.may_hold(seat) >> read_card(it) & 1] for seat in range(3)]
    assert held == [["9S"], ["8H", "9S"], ["8H", "9S"]]


def test_a_pick_up_rules_out_what_fitted_by_the_powers_in_force():
    match = shiesta("9C 5D | JC QH | 6D 6H", pile="8C", lower=9, mirror="K")
    play(match, "play 9C", "pickup")
    assert ranks_held(sampled(match), 1) == {"8", "9", "J", "Q", "A"}


def test_cards_taken_up_are_followed_into_the_hand():
    match = shiesta("KC 5D | | 6D 6H", up="| 4C 4D 9H", take_up=True)
    play(match, "play KC", "play 4C 4D")
    for world in sampled(match, worlds=3):
        assert (world["hands"][1], world["up"][1]) == (["4C", "4D", "KC"], ["9H"])


def test_a_hand_once_held_is_followed_round_the_table():
    match = swap("swap blue-slap green | red red red | red-super purple purple", draw="blue")
    play(match, "play swap", "with 2", "colour red", "play red", "draw", "play red-super")
    play(match, "pass right")
    assert all({"blue-slap", "green"} <= set(world["hands"][1]) for world in sampled(match))


def test_a_draw_shows_that_nothing_fitted():
    match = swap("red red | blue green | red purple", draw="green")
    play(match, "play red", "draw", "play red")
    held = {card for world in sampled(match) for card in world["hands"][1]}
    assert {card.split("-")[0] for card in held} == {"blue", "green", "purple"}


def share_holding(match, seat, start):
    hands = [world["hands"][seat] for world in sampled(match, worlds=300)]
    return sum(any(card.startswith(start) for card in hand) for hand in hands) / len(hands)


@pytest.mark.parametrize(("named", "other"), [("blue", "green"), ("green", "blue")])
def test_a_player_probably_holds_the_colour_that_they_name(named, other):
    match = swap("red red | red-switch purple | red red")
    play(match, "play red", "play red-switch", f"colour {named}")
    assert share_holding(match, 1, named) > 0.75
    assert share_holding(match, 1, other) < 0.15


def test_a_swap_that_gains_nothing_was_probably_the_only_card_that_fitted():
    match = swap("red red red red red | swap blue green | red red red red")
    play(match, "play red", "play swap", "with 2")
    assert share_holding(match, 2, "red") < 0.15


def test_a_card_taken_blind_is_in_one_hand_or_the_other():
    match = swap("swap red-slap blue green | purple purple | red red")
    play(match, "play swap", "with 1", "colour red", "play red-slap", "* slap 2 blue", "play red")
    worlds = sampled(match)
    assert {world["hands"][1][0] for world in worlds} == {"blue", "green"}
    assert all({"blue", "green"} <= {*world["hands"][1], *world["hands"][2]} for world in worlds)


@pytest.mark.parametrize(("named", "other"), [("blue", "green"), ("green", "blue")])
def test_a_colour_named_tells_which_card_was_taken_blind(named, other):
    match = swap("swap red-slap blue green | red red red | red-switch")
    play(match, "play swap", "with 1", "colour red", "play red-slap", f"* slap 2 {named}")
    assert share_holding(match, 1, other) == pytest.approx(0.5, abs=0.15)
    play(match, "play red-switch", f"colour {named}")
    assert share_holding(match, 2, named) > 0.8
    assert share_holding(match, 1, other) > 0.8


def test_a_shuffled_pile_is_the_new_draw_pile():
    match = swap("red red | blue blue | red red", pile="green green-slap purple red")
    play(match, "play red", "draw", "* shuffle red green-slap purple green", "play red")
    for world in sampled(match):
        [drawn] = {"red", "green", "green-slap", "purple"} - set(world["draw"])
        assert drawn != "red"
        assert drawn in world["hands"][1]
