"""What must hold in every game, for every number of players and any house rules."""

import json
import random
from collections import Counter
from itertools import islice

import pytest

from cardshed.bots.bot import RandomBot, play_out
from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Refusal
from cardshed.engine.state import CHANCE, MOVE_LIMIT, NOBODY
from cardshed.games.record import load_match
from cardshed.games.registry import GAMES, rulebook
from cardshed.games.shiesta.rules.cards import CARD_NAMES as SHIESTA_CARDS
from cardshed.games.swap.rules.cards import CARD_NAMES as SWAP_CARDS
from cardshed.games.swap.rules.cards import COLOUR_NAMES
from cardshed.text.catalogue import LANGUAGES, explain
from tests.support.follower import Follower, cards_in
from tests.support.random_games import dealt, most_players, played_out, random_lines, random_rules
from tests.support.scenes import snapshot

LONGEST = 400  # lines that the slower checks follow; few games have more


def tables():
    for game, kind in GAMES.items():
        usual = rulebook(game)
        for players in range(2, 11):
            if usual.fewest_players <= players <= usual.most_players:
                yield game, players, {}
            for preset in kind.presets:
                if players <= rulebook(game, preset=preset).most_players:
                    yield game, players, rulebook(game, preset=preset).rules
            for seed in range(4 if players <= most_players(game) else 0):
                yield game, players, random_rules(game, players, seed)


TABLES = list(enumerate(tables()))


@pytest.fixture(params=TABLES, ids=[f"{table[0]}-{table[1]}-{seed}" for seed, table in TABLES])
def match(request):
    seed, (game, players, rules) = request.param
    return dealt(game, players, seed, **rules)


def moments(match, every=1):
    """Play a random game, pausing before some of its moves and after the last."""
    for number, line in enumerate(islice(random_lines(match, 0), LONGEST)):
        if number % every == 0:
            yield
        match.play(line)
    yield


def cards_of(position):
    rows = [row for field in ("hands", "up", "down") for row in position.get(field, [])]
    return sorted(card for heap in (*rows, position["draw"], position["pile"]) for card in heap)


def test_the_tables_try_every_value_of_every_house_rule():
    tried = {(game, *rule) for _, (game, _, rules) in TABLES for rule in rules.items()}
    untried = [
        (game, rule.name, value)
        for game, kind in GAMES.items()
        for rule in kind.rules
        for value in rule.values
        if value != rule.default and (game, rule.name, value) not in tried
    ]
    assert untried == []


def test_no_card_appears_or_vanishes_and_events_account_for_every_view(match):
    state = match.state
    deck = cards_of(state.position())
    seats = [None, 0, state.players - 1]
    followers = [Follower(seat, match.history()[0].seen_by(seat)) for seat in seats]
    for line in islice(random_lines(match, 0), LONGEST):
        events = match.narrate(line)
        for follower in followers:
            for event in events:
                follower.see(event.seen_by(follower.seat))
            assert follower.view == cards_in(match.view(follower.seat)), line
        assert sorted(cards_of(state.position()) + followers[0].gone) == deck, line


def test_something_can_always_move_until_the_end(match):
    state = match.state
    for line in random_lines(match, 1):
        movers = [seat for seat in range(state.players) if state.legal(seat)]
        assert state.actor() == (movers[0] if movers else CHANCE)
        assert match.winner() is None
        match.play(line)
    assert (state.actor(), match.all_legal(), state.racers()) == (NOBODY, [], [])
    assert state.moves_made == sum(not line.startswith("*") for line in match.moves)
    if match.winner() is None:
        assert state.moves_made == MOVE_LIMIT
    else:
        position = match.summary()["position"]
        held = [position[field] for field in ("hands", "up", "down") if field in position]
        assert not any(rows[match.winner()] for rows in held)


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
        position = before[0]["position"]
        for seat in {match.state.turn, chance.randrange(match.state.players)}:
            listed = set(map(without_suits, match.legal_moves(seat)))
            for move in attempts(position, seat, chance):
                if without_suits(move) in listed and holds_the_cards(position, seat, move):
                    match.copy().play_move(seat, move)
                    continue
                with pytest.raises(Refusal) as caught:
                    match.play_move(seat, move)
                assert explain(caught.value, chance.choice(LANGUAGES))
        assert snapshot(match) == before


def attempts(position, seat, chance):
    if "up" not in position:
        yield from ("draw", "pass left", "pass right", *(f"with {other}" for other in range(10)))
        yield from (f"play {card}" for card in SWAP_CARDS)
        yield from (f"colour {colour}" for colour in COLOUR_NAMES)
        return
    yield from ("ready", "pickup", "flip 0", "flip 1", "flip 2")
    near = [card for field in ("hands", "up", "down") for card in position[field][seat]]
    near += chance.sample(SHIESTA_CARDS, 2)
    for card in chance.sample(near, min(len(near), 8)):
        same_rank = [other for other in near if other[:-1] == card[:-1]]
        yield f"play {card}"
        yield " ".join(["play", *chance.choices(same_rank, k=chance.randint(2, 3))])
        yield f"exchange {card} {chance.choice(near)}"


def without_suits(move):
    return tuple(word.rstrip("CDHS") for word in move.split())


def holds_the_cards(position, seat, move):
    verb, *cards = move.split()
    hand = position["hands"][seat]
    if verb == "exchange":
        return cards[0] in hand and cards[1] in position["up"][seat]
    return verb != "play" or Counter(cards) <= Counter(hand or position["up"][seat])


def test_a_record_replays_to_the_same_game_and_the_same_history(match):
    match.keep_history()
    for _ in moments(match, every=151):
        replayed = load_match(json.loads(json.dumps(match.record())))
        assert snapshot(replayed) == snapshot(match)
    assert [event.seen_by(0) for event in replayed.history()] == match.observe(0).history()


def test_a_copy_plays_on_as_the_original_does(match):
    for line in islice(random_lines(match, 0), 70):
        match.play(line)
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
