import csv
import json
from collections import Counter
from functools import partial

import numpy as np
import pytest

from cardshed import Game, SetupError, SimulationError, simulate
from tests.support.library import GAMES, any_move, breaks, counts


@pytest.mark.parametrize("name", GAMES)
def test_results_are_what_the_records_show_and_the_same_without_them(name, tmp_path):
    path = tmp_path / "games.jsonl"
    options = {"bots": ["medium", "random", "easy"], "games": 40, "seed": 1}
    results = simulate(name, records=path, **options)
    games = [Game.from_record(json.loads(line)) for line in path.read_text().splitlines()]
    by_seat = Counter(game.winner for game in games)
    by_player = Counter((game.winner + number) % 3 for number, game in enumerate(games))
    assert results.games == len(games) == 40
    assert results.wins_by_seat == [by_seat[seat] for seat in range(3)]
    assert results.wins == [by_player[player] for player in range(3)]
    assert results.moves == sum(line[0] != "*" for game in games for line in game.moves)
    assert counts(results) == counts(simulate(name, **options))


@pytest.mark.parametrize(
    ("name", "wins", "moves"),
    [("shiesta", [10, 18, 11, 11], 8418), ("swap", [9, 11, 13, 17], 6631)],
)
def test_a_seed_gives_these_games_in_every_build(name, wins, moves):
    results = simulate(name, games=50, seed=1, bots="random")
    assert (results.wins, results.moves) == (wins, moves)


def test_players_take_turns_in_seat_0():
    seats = []

    def noting(seat):
        if seat not in seats:
            seats.append(seat)
        return any_move(seat)

    simulate("shiesta", bots=["random", noting, "random"], games=6, seed=1)
    assert [seat.number for seat in seats] == [1, 0, 2, 1, 0, 2]


def test_a_run_without_a_seed_tells_the_one_that_repeats_it():
    first = simulate("swap", games=10, bots=any_move)
    assert counts(simulate("swap", games=10, bots=any_move, seed=first.seed)) == counts(first)


def test_games_that_reach_the_move_limit_are_draws():
    def never_sheds(seat):
        moves = seat.legal_moves()
        return "pickup" if "pickup" in moves else moves[0]

    results = simulate("shiesta", 3, games=1, bots=never_sheds, rules={"may_pick_up": True}, seed=1)
    assert counts(results) == (1, [0, 0, 0], [0, 0, 0], 1, 2000)


def test_a_bot_is_told_what_its_seat_knows(tmp_path):
    told = []

    def curious(seat):
        told.append((seat.number, seat.rules, seat.view(), seat.history(), seat.legal_moves()))
        return seat.hint("easy")

    path = tmp_path / "game.json"
    simulate("swap", bots=["random", curious], games=1, seed=2, rules={"hand": 5}, records=path)
    record = json.loads(path.read_text())
    own_moves = [index for index, line in enumerate(record["moves"]) if line[0] == "1"]
    games = [Game.from_record(record | {"moves": record["moves"][:end]}) for end in own_moves]
    assert told
    assert told == [(1, {"hand": 5}, g.view(1), g.history(1), g.legal_moves()) for g in games]


def test_a_bot_that_raises_is_named_and_its_error_kept():
    with pytest.raises(
        SimulationError, match=r"breaks, in seat 1 .* game 0.*library\.py"
    ) as caught:
        simulate("shiesta", bots=["random", breaks, "random"], seed=1)
    assert isinstance(caught.value.__cause__, KeyError)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("pickup", "chose 'pickup'. Play starts when"),
        (None, "chose None. A bot must return one of"),
    ],
)
def test_a_bad_move_is_never_replaced(move, message):
    with pytest.raises(SimulationError, match=message):
        simulate("shiesta", bots=lambda seat: move)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 4, "bots": ["easy", "hard"]}, "4 players and 2 bots"),
        ({"bots": []}, "4 players and 0 bots"),
        ({"games": 0}, "number of games"),
        ({"jobs": 0}, "number of jobs"),
        ({"scheduler": " "}, "address is empty"),
        ({"bots": "hard:lots"}, "lots"),
        ({"bots": "mine.choose"}, "MODULE:FUNCTION"),
        ({"bots": "tests.support.library:missing"}, "no attribute 'missing'"),
        ({"bots": "tests.support.library:GAMES"}, "not a function"),
        ({"bots": "../where.py:choose"}, "write mine:choose"),
        ({"bots": lambda seat: "draw", "jobs": 2}, "cannot be sent to another process"),
    ],
)
def test_mistakes_are_refused_before_any_game(options, message):
    with pytest.raises(SetupError, match=message):
        simulate("swap", **options)


@pytest.mark.parametrize("rules", [{}, {"play_on": True}])
def test_a_row_of_results_and_a_record_name_the_bots_of_each_game(rules, tmp_path):
    paths = {"records": tmp_path / "games.jsonl", "results": tmp_path / "games.csv"}
    bots = ["medium", "random", "easy"]
    results = simulate("shiesta", bots=bots, games=9, seed=1, rules=rules, **paths)
    rows = list(csv.DictReader(paths["results"].read_text().splitlines()))
    records = map(json.loads, paths["records"].read_text().splitlines())
    for number, (row, record) in enumerate(zip(rows, records, strict=True)):
        game, names = Game.from_record(record), (bots * 2)[number % 3 :][:3]
        assert [row[f"seat_{seat}"] for seat in range(3)] == record["names"] == names
        assert (row["game"], row["winner_seat"]) == (str(number), str(game.winner))
        assert int(row["moves"]) == sum(line[0] != "*" for line in game.moves)
        places = [row[f"place_{seat}"] for seat in range(3)]
        assert sorted(places) == (["1", "2", "3"] if rules else ["", "", "1"])
        assert places[game.winner] == "1"
        last_to_move = int(game.moves[-1][0])
        assert not rules or places[last_to_move] == "2"
    assert [[row["winner"] for row in rows].count(bot) for bot in bots] == results.wins

    simulate("shiesta", bots=bots, games=9, seed=1, rules=rules, results=tmp_path / "alone.csv")
    assert (tmp_path / "alone.csv").read_bytes() == paths["results"].read_bytes()


def test_a_bots_name_stays_text_in_a_spreadsheet(tmp_path):
    def named(name):
        bot = partial(any_move)
        bot.__name__ = name
        return bot

    path = tmp_path / "games.csv"
    simulate("swap", bots=map(named, ["=1+1", 'a,"b"', "ਬੋਟ"]), games=1, seed=1, results=path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")  # or Excel garbles the Gurmukhi
    _, row = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert row[1:4] == ["'=1+1", 'a,"b"', "ਬੋਟ"]


@pytest.mark.parametrize(
    ("bots", "matters"),
    [("easy random easy", True), ("easy easy easy", False), ("easy random", False)],
)
def test_fixed_neighbours_are_pointed_out_where_they_matter(bots, matters):
    assert ("cardshed tournament" in str(simulate("swap", bots=bots.split(), games=1))) == matters


def test_results_have_intervals_and_print_as_a_table():
    results = simulate("swap", np.int64(2), games=np.int32(20), seed=np.int8(1))
    low, high = results.interval(0)
    assert low < results.wins[0] / 20 < high
    assert f"{low:.1%} – {high:.1%}" in str(results)
