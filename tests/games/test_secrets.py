"""In every game, a seat learns only what it could at a real table."""

import random
from itertools import islice

import pytest

from cardshed.engine.match import Match
from cardshed.engine.refusal import BadPosition, Refusal
from cardshed.games.registry import GAMES
from tests.support.random_games import moves_of, random_lines, some_table
from tests.support.zones import cards_of, face_down_zones, seat_zones, words_in

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.parametrize("seed", range(6))]


def rearranged(match, seat, chance):
    """The position with the cards that a seat cannot see shuffled, its own face-down ones too."""
    position = match.state.position()
    hidden = [hand for other, hand in enumerate(position["hands"]) if other != seat]
    for zone in face_down_zones(match):
        hidden += seat_zones(position).get(zone, [position[zone]])
    cards = [card for heap in hidden for card in heap]
    chance.shuffle(cards)
    for heap in hidden:
        heap[:] = [cards.pop() for _ in heap]
    return position


def all_that_a_seat_learns(match, seat, moves):
    learned = [match.view(seat), [event.seen_by(seat) for event in match.history()]]
    if seat is not None:
        learned += [
            match.legal(seat),
            repr(match.card_moves(seat)),
            repr(match.blocked_cards(seat)),
        ]
        for move in moves:
            try:
                match.copy().play_move(seat, move)
            except Refusal as refusal:
                learned.append((move, refusal.reason, refusal.facts))
    return learned


def test_views_moves_and_refusals_are_the_same_however_unseen_cards_lie(game, seed):
    match, chance, compared = some_table(game, seed), random.Random(seed), 0
    book, players = match.rulebook, match.state.players
    assert "draw" in face_down_zones(match)
    moves = [chance.choice(alike) for alike in moves_of(game).values()]
    moves += [f"play {card}" for card in match.start.position()["hands"][1]]
    for number, line in enumerate(islice(random_lines(match, seed), 200)):
        turn = match.state.turn
        if number % 5 == 0 and (true := started_from(match)):
            for seat in (None, turn, (turn + 1) % players):
                other = Match(book, book.read_position(rearranged(true, seat, chance)))
                # The cards may decide who starts, and that tells everyone something, fairly.
                if other.state.turn == turn:
                    learned = all_that_a_seat_learns(true, seat, moves)
                    assert learned == all_that_a_seat_learns(other, seat, moves)
                    compared += 1
        match.play(line)
    assert compared >= 10


def started_from(match):
    """A game that starts where this one stands, unless no game can start from there."""
    try:
        return Match(match.rulebook, match.rulebook.read_position(match.state.position()))
    except BadPosition:
        return None


def test_an_event_names_no_card_that_stays_out_of_sight(game, seed):
    match = some_table(game, seed)
    seats, deck = [None, *range(match.state.players)], cards_of(match.start.position())
    for line in islice(random_lines(match, seed), 200):
        before, views = match.state.position(), [match.view(seat) for seat in seats]
        events = match.narrate(line)
        after = match.state.position()
        # A card may be shown as it leaves the game, or a row in front of a player.
        shown = cards_of(before) - cards_of(after)
        for zone in seat_zones(before).keys() - {"hands"}:
            shown += words_in(before[zone]) - words_in(after[zone])
        for seat, view in zip(seats, views, strict=True):
            named = words_in([event.seen_by(seat) for event in events]).keys() & deck.keys()
            assert named <= (shown + words_in([view, match.view(seat)])).keys(), (seat, line)


def test_a_seat_that_is_not_there_has_no_moves_to_see(game, seed):
    match = some_table(game, seed)
    assert match.observe(None).legal() == match.legal(-1) == match.legal(match.state.players) == []
