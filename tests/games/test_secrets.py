"""A seat learns only what it could at a real table."""

import random
from itertools import islice

import pytest

from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.registry import GAMES
from tests.support.random_games import dealt, random_lines, random_rules
from tests.support.scenes import play, shiesta, swap

STARTS_OF_TURNS = {"play", "exchange", "any", "normal", "higher", "equal", "lower", "flip"}


def told(events, field):
    """For each seat, and then an onlooker, what the last event says in one field."""
    return [events[-1].seen_by(seat).get(field) for seat in (0, 1, 2, None)]


def test_only_its_owner_sees_a_drawn_card():
    assert told(play(shiesta("4H", draw="9C"), "play 4H"), "cards") == [["9C"], None, None, None]
    assert told(play(swap("blue", draw="green"), "draw"), "cards") == [["green"], None, None, None]


def test_a_flipped_card_is_turned_over_for_all_to_see():
    assert told(play(shiesta(down="4H 5H"), "flip 1"), "card") == ["5H"] * 4


def test_after_a_swap_each_of_the_two_sees_only_their_new_hand():
    events = play(swap("swap red | blue | green"), "play swap", "with 2")
    assert told(events, "hand") == [["green"], None, ["red"], None]


def test_after_a_super_swap_each_sees_only_their_new_hand():
    events = play(swap("red-super red | blue | green"), "play red-super", "pass left")
    assert told(events, "hand") == [["green"], ["red"], ["blue"], None]


def test_only_its_old_and_new_owners_see_the_card_taken_after_a_slap():
    events = play(swap("red-slap blue green"), "play red-slap", "* slap 2 green")
    assert told(events, "cards") == [["green"], None, ["green"], None]


def test_nobody_sees_the_order_of_a_shuffle():
    events = play(swap("blue", pile="swap green red"), "draw", "* shuffle swap green")
    assert events[0].seen_by(0) == {"type": "shuffle", "count": 2}


def test_there_are_no_moves_to_see_from_a_seat_that_is_not_there():
    game = shiesta("4H | 5H | 6H", up="KC | KD | KH", phase="exchange")
    assert game.observe(None).legal() == game.legal(-1) == game.legal(3) == []


def rearrange(position, seat, chance):
    """Shuffle the cards that a seat cannot see, its own face-down ones among them."""
    hands = [hand for other, hand in enumerate(position["hands"]) if other != seat]
    hidden = [*hands, *position.get("down", []), position["draw"]]
    cards = [card for heap in hidden for card in heap]
    chance.shuffle(cards)
    for heap in hidden:
        heap[:] = [cards.pop() for _ in heap]


def all_that_a_seat_learns(match, seat, moves):
    learned = [match.view(seat), [event.seen_by(seat) for event in match.history()]]
    if seat is not None:
        learned += [match.legal(seat), repr(match.blocked_cards(seat))]
        for move in moves:
            try:
                match.copy().play_move(seat, move)
            except Refusal as refusal:
                learned.append((move, refusal.reason, refusal.facts))
    return learned


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_views_moves_and_refusals_are_the_same_however_unseen_cards_lie(game, seed):
    match = dealt(game, 4, seed, **random_rules(game, 4, seed))
    book, chance, compared = match.rulebook, random.Random(seed), 0
    start = match.record()["start"]
    moves = ["pickup", "draw", "flip 0", *{f"play {card}" for card in start["hands"][1]}]
    for number, line in enumerate(islice(random_lines(match, seed), 200)):
        view = match.view(None)
        # A position is only written between turns. Who opens tells something of hands, fairly.
        if number % 5 == 0 and view["ask"] in STARTS_OF_TURNS and not view.get("places"):
            for seat in (None, match.state.turn, (match.state.turn + 1) % 4):
                positions = [match.state.position() for _ in range(2)]
                rearrange(positions[1], seat, chance)
                true, other = (Match(book, book.read_position(each)) for each in positions)
                learned = all_that_a_seat_learns(true, seat, moves)
                assert learned == all_that_a_seat_learns(other, seat, moves)
                compared += 1
        match.play(line)
    assert compared
