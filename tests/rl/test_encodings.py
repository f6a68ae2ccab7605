"""The encoders read the whole position, so each is held to one that reads only a seat's view."""

import random

import pytest

from cardshed.rl import env as make_env

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
COLOURS = ["blue", "green", "purple", "red"]
CARDS = [*(c + kind for c in COLOURS for kind in ("", "-slap", "-switch", "-super")), "swap"]


def counts(names, given):
    return [given.count(name) for name in names]


def ranks(cards):
    return counts(RANKS, [card[:-1] for card in cards])


def shiesta_numbers(view, seats):
    run = []
    for card in view["pile"]:
        run = [*run, card] if run and run[-1][:-1] == card[:-1] else [card]
    asks = ["exchange", "open", "any", "normal", "higher", "equal", "lower", "flip"]
    numbers = ranks(view["hand"]) + ranks(view["pile"]) + ranks(run)
    numbers += counts(RANKS, [view["to_beat"]]) + counts(asks, [view["ask"]])
    numbers += view["direction"] < 0, view["draw_size"]
    for seat in seats:
        numbers += *ranks(view["up"][seat]), view["hand_sizes"][seat], view["down_sizes"][seat]
        numbers += view["ready"][seat], view["turn"] == seat
    return numbers


def swap_numbers(view, seats):
    numbers = counts(CARDS, view["hand"]) + counts(CARDS, view["pile"])
    numbers += counts(CARDS, view["pile"][-1:]) + counts(COLOURS, [view["colour"]])
    numbers += counts(["play", "drawn", "with", "colour", "switch", "pass"], [view["ask"]])
    numbers.append(view["draw_size"])
    for seat in seats:
        numbers += view["hand_sizes"][seat], view["turn"] == seat
    return numbers


def action_name(move, game, seat):
    if move.startswith("with"):
        return f"with +{(int(move.split()[1]) - seat) % game.players}"
    return move.translate(str.maketrans("", "", "CDHS"))


@pytest.mark.parametrize(
    ("name", "players", "rules", "preset"),
    [
        ("shiesta", 3, {"three": "mirror", "plain_start": "every"}, None),
        ("shiesta", 5, {"lower": "9", "mirror": "J", "two_replays": True}, None),
        ("shiesta", 8, {"decks": 2}, None),
        ("shiesta", 2, {}, "palace"),
        ("shiesta", 4, {}, "palace-plus"),
        ("swap", 2, {"may_draw": True}, None),
        ("swap", 4, {"switch_wild": True, "last_swap": "swaps"}, None),
        ("swap", 10, {}, None),
    ],
)
def test_every_number_and_mask_follows_from_the_seats_view(name, players, rules, preset):
    env, rng = make_env(name, players, rules=rules, preset=preset), random.Random(players)
    from_view = shiesta_numbers if name == "shiesta" else swap_numbers
    env.reset(seed=players)
    for _ in range(600):
        game = env.game
        for seat in {game.turn or 0, rng.randrange(players)}:
            seen = env.observe(f"player_{seat}")
            seats = [*range(seat, players), *range(seat)]
            assert seen["observation"].tolist() == from_view(game.view(seat), seats)
            moves = game.legal_moves() if seat == game.turn else []
            offered = [env.action_names[action] for action in seen["action_mask"].nonzero()[0]]
            assert sorted(offered) == sorted(action_name(move, game, seat) for move in moves)
        if game.over:
            env.reset()
            continue
        seat, before = game.turn, len(game.moves)
        move = rng.choice(game.legal_moves())
        env.step(env.action_names.index(action_name(move, game, seat)))
        assert game.moves[before] == f"{seat} {move}"


def test_the_fullest_pile_is_counted_right():
    deck = [card for card, n in zip(CARDS, [12, 4, 4, 2] * 4 + [16], strict=True) for _ in range(n)]
    start = {"hands": [deck[:1], deck[-1:]], "draw": [], "pile": deck[1:-1], "turn": 0}
    env = make_env("swap", 2)
    env.game = env.game.from_record(
        {"format": 1, "game": "swap", "start": start | {"colour": "red"}}
    )
    assert env.observe("player_0")["observation"].tolist() == swap_numbers(env.game.view(0), [0, 1])
