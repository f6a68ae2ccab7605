"""What must hold in every game, for every number of players and any house rules.

It knows no game. Each game's own tests add what only its rules can say.
"""

import json
import random
from collections import Counter
from itertools import islice

import pytest

from cardshed.bots.bot import RandomBot, play_out
from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Refusal
from cardshed.engine.state import CHANCE, MOVE_LIMIT, NOBODY
from cardshed.games import narration
from cardshed.games.record import load_match
from cardshed.games.registry import GAMES, rulebook
from cardshed.games.rules_page import rules_page
from cardshed.text.catalogue import LANGUAGES, explain, say
from tests.support.random_games import (
    LONGEST,
    at_every_table,
    moments,
    moves_of,
    played_out,
    random_lines,
    tables,
)
from tests.support.scenes import snapshot
from tests.support.zones import cards_held, cards_of, words_in

TRIES = 20  # of the moves that start with one word

match = at_every_table(*GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_the_tables_try_every_value_of_every_house_rule(game):
    assert tables(game)
    tried = {rule for _, rules in tables(game) for rule in rules.items()}
    untried = [
        (rule.name, value)
        for rule in GAMES[game].rules
        for value in rule.values
        if value != rule.default and (rule.name, value) not in tried
    ]
    assert untried == []


def test_no_card_appears_and_none_leaves_the_game_without_an_event_of_its_own(match):
    before = cards_of(match.state.position())
    for line in islice(random_lines(match, 0), LONGEST):
        events = [event.seen_by(None) for event in match.narrate(line)]
        after = cards_of(match.state.position())
        shown = words_in([it.get("cards") for it in events if it["type"] not in ("play", "draw")])
        assert after <= before, line
        assert before - after <= shown, line
        before = after


def test_a_view_agrees_with_the_position_and_events_name_each_card_that_comes_into_it(match):
    seats = [None, 0, match.state.players - 1]
    views = {seat: match.history()[0].seen_by(seat)["view"] for seat in seats}
    for line in islice(random_lines(match, 0), LONGEST):
        events = match.narrate(line)
        position = match.state.position()
        for seat in seats:
            before, views[seat] = views[seat], match.view(seat)
            expected = {
                "game": match.rulebook.name,
                "turn": match.state.turn,
                "hand": None if seat is None else position["hands"][seat],
                "hand_sizes": [len(hand) for hand in position["hands"]],
                "draw_size": len(position["draw"]),
                "pile": position["pile"],
            }
            assert {field: views[seat][field] for field in expected} == expected, line
            named = words_in([event.seen_by(seat) for event in events])
            for zone in ("hand", "pile"):
                assert Counter(views[seat][zone]) - Counter(before[zone]) <= named, line


def test_something_can_always_move_until_the_end(match):
    state = match.state
    for line in random_lines(match, 1):
        movers = [seat for seat in range(state.players) if state.legal(seat)]
        assert state.actor() == (movers[0] if movers else CHANCE)
        assert match.winner() is None
        match.play(line)
    assert (state.actor(), match.all_legal(), state.racers()) == (NOBODY, [], [])
    assert state.moves_made == sum(not line.startswith("*") for line in match.moves)
    assert state.moves_made <= MOVE_LIMIT
    assert match.view(None)["ask"] is None
    assert match.winner() is None or not cards_held(state.position(), match.winner())


def test_every_listed_move_is_accepted_and_leaves_the_game_it_was_copied_from_alone(match):
    book, state = match.rulebook, match.state
    for _ in moments(match, every=17):
        before, seat = snapshot(match), max(state.actor(), 0)
        lines, choices = match.legal(seat), state.legal(seat)
        assert len(set(lines)) == len(lines)
        for line, choice in zip(lines, choices, strict=True):
            assert f"{seat} {match.write_choice(seat, choice)}" == line
            assert book.choice_of(book.read_move(line.lower().split()[1:])) == choice
            by_line, by_choice = match.copy(), state.copy()
            by_line.play(line)
            by_choice.play(seat, choice)
            assert by_line.moves[-1] == line
            assert by_line.state.position() == by_choice.position()
        assert snapshot(match) == snapshot(match.copy()) == before


def test_no_other_move_is_accepted_and_a_refusal_changes_nothing(match):
    chance = random.Random(0)
    for _ in moments(match, every=23):
        before = snapshot(match)
        for seat in {match.state.turn, chance.randrange(match.state.players)}:
            for move in unlisted_moves(match, seat, chance):
                with pytest.raises(Refusal) as caught:
                    match.play_move(seat, move)
                assert explain(caught.value, chance.choice(LANGUAGES))
        assert snapshot(match) == before


def unlisted_moves(match, seat, chance):
    """Moves from other moments of this kind of game, and plays of the seat's own cards."""
    book, position = match.rulebook, match.state.position()
    held, deck = cards_held(position, seat), cards_of(match.start.position())
    moves = [f"play {card}" for card in held]
    for alike in moves_of(book.name).values():
        moves += chance.sample(alike, min(len(alike), TRIES))
    listed = {book.choice_of(book.parse(move).move): move for move in match.legal_moves(seat)}
    for move in moves:
        same_choice = listed.get(book.choice_of(book.parse(move).move))
        cards = Counter(word for word in move.split() if word in deck)
        # A listed choice may be made with other cards than those listed, if the seat has them.
        if same_choice is None or (move != same_choice and not cards <= held):
            yield move


def test_a_record_replays_to_the_same_game_and_the_same_history(match):
    match.keep_history()
    for _ in moments(match, every=151):
        replayed = load_match(json.loads(json.dumps(match.record())))
        assert snapshot(replayed) == snapshot(match)
    assert [event.seen_by(0) for event in replayed.history()] == match.observe(0).history()


def test_a_copy_plays_on_as_the_original_does(match):
    for line in islice(random_lines(match, 0), 70):
        twin = match.copy()
        twin.play(line)
        match.play(line)
        assert twin.summary() == match.summary()
    before, twin = snapshot(match), match.copy()
    played_out(twin, seed=2)
    assert snapshot(match) == before
    assert snapshot(played_out(match, seed=2)) == snapshot(twin)


def test_a_playout_makes_only_moves_that_a_checked_game_accepts(match):
    bot, state, dice = RandomBot(), match.state.copy(), seeded(3)
    seats = range(state.players)
    play_out(state, [bot] * len(seats), seeded(3))
    while not match.state.over:
        if match.chance_is_due():
            match.settle(dice)
        else:
            seat = match.state.actor()
            match.play_move(seat, match.write_choice(seat, bot.choose(match.observe(seat), dice)))
    assert state.position() == match.state.position()
    assert (state.winner, state.moves_made) == (match.state.winner, match.state.moves_made)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_game_has_a_name_a_description_and_a_rules_page(game, lang):
    assert say(lang, f"game-{game}")
    assert say(lang, f"page-about-{game}")
    assert all(section.paragraphs for section in rules_page(rulebook(game), lang))


def test_every_prompt_and_event_can_be_put_into_words(match):
    seats = range(match.state.players)
    game, names = match.rulebook.name, [f"Player {seat}" for seat in seats]
    for _ in moments(match, every=23):
        for seat in () if match.state.over else seats:
            assert narration.prompt(match.view(seat), match.legal_moves(seat), names, seat, "en")
    for event in match.history():
        for seat in (None, 0):
            assert narration.tell(game, event.facts_for(seat), names, seat, "en") != ""
