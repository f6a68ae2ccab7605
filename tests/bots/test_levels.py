import random
from itertools import islice

import pytest

from cardshed.bots.reactions import reaction_ms
from cardshed.engine.dice import seeded
from cardshed.engine.event import Event
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.levels import LEVELS, make_bot
from cardshed.games.shiesta.rules.player import player_holding
from cardshed.games.swap.rules.cards import hand_holding
from cardshed.text.catalogue import explain
from tests.support.bots import TABLES, decisions, finished, move_of, odd_game
from tests.support.random_games import dealt

GAMES = ["shiesta", "swap"]
QUICK = ["random", "easy", "medium", "hard:6"]


def test_only_hard_searches():
    assert LEVELS == ("random", "easy", "medium", "hard")
    assert [level for level in LEVELS if make_bot("swap", level).searches()] == ["hard"]


def test_a_level_may_be_typed_loosely():
    assert make_bot("shiesta", " Hard : 50 ").playouts == 50


@pytest.mark.parametrize(
    ("level", "says"),
    [
        ("hrad", "Did you mean hard?"),
        ("mine", "“mine”. The bots are: random"),
        ("", "no bot called"),
        ("easy:5", "Only hard takes"),
        *[
            (f"hard:{count}", "from 1 to 1000000")
            for count in ("", "0", "-5", "1.5", "lots", "1000001", "9" * 5000, "²", "2:2")
        ],
    ],
    ids=lambda value: value[:20],
)
def test_nonsense_is_refused_with_its_reason(level, says):
    with pytest.raises(Refusal) as caught:
        make_bot("swap", level)
    assert says in explain(caught.value)
    assert explain(caught.value, "pa") != explain(caught.value)


def test_slaps_take_human_times_and_easy_is_the_slowest():
    dice = seeded(1)
    times = {level: [reaction_ms(level, dice) for _ in range(300)] for level in (*LEVELS, "hard:9")}
    assert all(300 < time < 2500 for level in times.values() for time in level)
    assert min(times["easy"]) > max(times["medium"])
    assert sum(times["medium"]) > sum(times["hard"])
    assert len(set(times["hard"])) > 100


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_level_plays_legally_to_the_end_under_any_house_rules(game, players):
    for seed in range(2):
        levels = (QUICK[::-1] * 2)[2 * seed :][:4]
        assert finished(odd_game(game, players, seed), levels, seed).state.over


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", QUICK)
def test_a_seed_fixes_the_game(game, level):
    games = [finished(dealt(game, 4, 3), [level, "medium", "medium"], 5) for _ in range(2)]
    assert games[0].moves == games[1].moves


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium", "hard:2"])
def test_bots_vary_their_play_and_do_not_go_round_in_circles(game, level):
    games = [finished(dealt(game, 3, 7), [level], seed) for seed in range(2)]
    assert len({tuple(match.moves) for match in games}) > 1
    assert all(match.winner() is not None for match in games)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", QUICK)
def test_a_move_is_the_same_however_the_unseen_cards_lie(game, level):
    compared = 0
    for seed in range(3):
        match = odd_game(game, 4, seed) if seed else dealt(game, 4)
        for seat in islice(decisions(match, seed=seed, most=90), 0, None, 5):
            twin = rearranged(match, seat, random.Random(seed))
            assert twin.view(seat) == match.view(seat)
            assert move_of(level, twin, seed) == move_of(level, match, seed)
            compared += twin.summary() != match.summary() and len(match.legal(seat)) > 1
    assert compared > 10


def rearranged(match, seat, chance):
    """The same game with every card that the seat cannot see moved, and others' secrets gone."""
    twin = match.copy()
    state = twin.state
    state.log = [Event(event.seen_by(seat)) for event in match.history()]
    shiesta = match.rulebook.name == "shiesta"
    hands = [player.hand for player in state.seats] if shiesta else state.hands
    others = {other: hand.cards() for other, hand in enumerate(hands) if other != seat}
    heaps = [state.draw, *others.values(), *([p.down for p in state.seats] if shiesta else [])]
    cards = [card for heap in heaps for card in heap]
    chance.shuffle(cards)
    for heap in heaps:
        heap[:] = [cards.pop() for _ in heap]
    for other, hand in others.items():
        if shiesta:
            state.seats[other].hand = player_holding(hand, [], []).hand
        else:
            state.hands[other] = hand_holding(hand)
    return twin


@pytest.mark.parametrize("game", GAMES)
def test_hard_plays_on_from_a_start_with_cards_missing(game):
    for seed in range(8):
        match = thinned(odd_game(game, 3, seed), random.Random(seed))
        assert list(decisions(match, ["hard:4", "random"], seed, most=25))


def thinned(match, chance):
    """A staged start, with about half of every heap out of the game."""
    start = match.record()["start"]
    for name in ("hands", "up", "down"):
        for seat, heap in enumerate(start.get(name, [])):
            kept = chance.randrange(len(heap) + 1)
            start[name][seat] = heap[: max(kept, name == ("down" if "up" in start else "hands"))]
    start["draw"] = start["draw"][: chance.randrange(4)]
    if "phase" in start:
        start["phase"] = chance.choice(["exchange", "opening", "play"])
    return Match(match.rulebook, match.rulebook.read_position(start))
