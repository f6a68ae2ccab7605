"""`Game.load_all`."""

import json
import tracemalloc

import pytest

from cardshed import Game, RecordError, simulate
from tests.support.terminal import as_lines, swap

GOOD = swap("red red|blue", moves=["0 play red"])


def test_each_game_comes_in_order_and_as_the_class_that_was_asked(tmp_path):
    class Mine(Game):
        pass

    path = tmp_path / "games.jsonl"
    simulate("shiesta", games=3, seed=1, records=path)
    games = list(Mine.load_all(path))
    assert [it.record() for it in games] == [Game.load(path, at).record() for at in range(3)]
    assert {type(game) for game in games} == {Mine}


@pytest.mark.parametrize(
    ("line", "cause", "move"),
    [("{nonsense}", "JSON", None), (json.dumps({**GOOD, "moves": ["0 draw"]}), "Move 0: ", 0)],
)
def test_a_fault_names_its_place_after_the_games_before_it(line, cause, move, tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{as_lines(GOOD)}\n{line}\n")
    games = Game.load_all(path)
    assert next(games).turn == 1
    with pytest.raises(RecordError, match=rf"games.jsonl, line 3 \(record 1\): .*{cause}") as error:
        next(games)
    assert error.value.move == move


@pytest.mark.parametrize("layout", ["{}", "[{}]"])
def test_a_long_file_is_never_held(layout, tmp_path):
    path = tmp_path / "games.json"
    records = [json.dumps({**GOOD, "note": "x" * 20_000})] * 200
    path.write_text(layout.format((",\n" if "[" in layout else "\n").join(records)))
    tracemalloc.start()
    try:
        assert sum(1 for _ in Game.load_all(path)) == 200
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 4
    finally:
        tracemalloc.stop()
