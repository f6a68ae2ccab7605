import json
import pickle

import pytest

from cardshed import Game, RecordError, simulate
from tests.support.library import GAMES, play_randomly


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_loads_and_goes_on(name, tmp_path):
    game, path = Game(name, seed=1, rules={"hand": 4}), tmp_path / "game.json"
    game.save(path)
    play_randomly(game, 12).save(str(path))
    loaded = Game.load(path, seed=2)
    assert (loaded.record(), loaded.legal_moves()) == (game.record(), game.legal_moves())
    assert play_randomly(loaded).record() == play_randomly(Game.load(path, seed=2)).record()
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_from_a_windows_editor_loads(tmp_path):
    record, path = Game("swap", seed=1).record(), tmp_path / "game.json"
    path.write_text(json.dumps(record, indent=2), encoding="utf-8-sig", newline="\r\n")
    assert Game.load(path).record() == record


def test_one_of_many_records_is_loaded_by_its_index(tmp_path):
    path = tmp_path / "games.jsonl"
    simulate("swap", games=3, seed=1, records=path)
    third = json.loads(path.read_text().splitlines()[2])
    assert Game.load(path, 2).record() | {"names": ["medium"] * 4} == third
    for index, message in [(3, "no record number 3"), (-1, "counted from 0")]:
        with pytest.raises(RecordError, match=message):
            Game.load(path, index)


def test_chance_that_is_due_in_a_record_is_settled():
    record = play_randomly(Game("swap", seed=1)).record()
    due = next(index for index, line in enumerate(record["moves"]) if line.startswith("*"))
    game = Game.from_record(record | {"moves": record["moves"][:due]})
    assert game.moves[due].startswith("*")
    assert game.legal_moves()


def test_a_bad_move_is_named_by_its_place():
    record = Game("shiesta", seed=1).record() | {"moves": ["0 ready", "0 ready"]}
    with pytest.raises(RecordError, match="Move 1: You have already said") as caught:
        Game.from_record(record)
    assert caught.value.move == pickle.loads(pickle.dumps(caught.value)).move == 1


@pytest.mark.parametrize(
    ("text", "message"), [("", "has no record"), ("hello", "line 1"), ("{}", "not a record")]
)
def test_a_file_that_is_no_record_is_explained(text, message, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(text)
    with pytest.raises(RecordError, match=message) as caught:
        Game.load(path)
    assert caught.value.move is None
