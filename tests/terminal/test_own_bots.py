"""`module:function` in `play` and `hint`."""

import json
import re
from pathlib import Path

import pytest

from tests.support.own_bots import OwnBots
from tests.support.terminal import as_lines, cardshed, save_scene, saved_records, shiesta, swap


@pytest.fixture
def mine(tmp_path, monkeypatch):
    return OwnBots(tmp_path, monkeypatch)


def saved_with(data, record, bots):
    path = save_scene(data, record)
    path.write_text(path.read_text().replace('"medium"', json.dumps(bots)))
    return path


def test_each_bot_takes_a_seat_in_order(mine, data):
    bots = f"easy, {mine('last')},medium"
    result = cardshed(
        "play", "shiesta", "--bots", bots, "--seed", 1, typed="ready\n", COLUMNS="200"
    )
    assert f"Mango (easy), Laddu ({mine('last')}), Jalebi (medium)" in result.stdout
    [record] = saved_records(data)
    assert sum(move.startswith("2 exchange") for move in record["moves"]) == 50
    assert f"--resume --bots '{bots}'" in result.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--bots", "easy,hard", "--players", 4], "names 2 bots"),
        (["--bots", "easy,hrad"], "Did you mean hard?"),
        (["--bots", "absent:bot"], "No module named 'absent'"),
    ],
)
def test_bots_that_cannot_play_are_a_bad_command_line(options, cause, mine, data):
    result = cardshed("play", "swap", *options)
    assert (result.exit_code, saved_records(data)) == (2, [])
    assert cause in result.stderr


def test_a_saved_game_imports_nothing_until_its_bots_are_named_again(mine, data):
    path = saved_with(data, shiesta("4H 5H|9H 9S KD|AC AD 4C"), mine("other_suit"))
    before = path.read_text()
    result = cardshed("play", "--resume")
    assert (result.exit_code, path.read_text()) == (2, before)
    assert f"cardshed play shiesta --resume --bots {mine('other_suit')}" in result.stderr
    assert cardshed("hint", path).exit_code == cardshed("replay", path).exit_code == 0
    assert cardshed("play", "--resume", "--bots", "easy").exit_code == 0
    assert not mine.imported

    cardshed("play", "--resume", "--bots", f"{mine('other_suit')},easy", typed="4\n")
    assert mine.imported
    assert saved_records(data)[0]["moves"][1] == "1 play 9S"


@pytest.mark.parametrize(
    ("bot", "lang", "why"),
    [("raises", "en", "raised Own: oops"), ("nonsense", "pa", "ਨੇ 7 ਚੁਣਿਆ")],
)
def test_a_failing_bot_stops_the_game_where_it_can_be_resumed(bot, lang, why, mine, data):
    save_scene(data, swap("red blue|red"))
    result = cardshed("play", "--resume", "--bots", mine(bot), "--lang", lang, typed="red\n")
    assert result.exit_code == 1
    assert f"{mine(bot)} {why}" in result.stderr
    assert saved_records(data)[0]["moves"] == ["0 play red"]
    assert cardshed("play", "--resume", "--bots", mine("last")).exit_code == 0
    assert saved_records(data) == []


def test_hint_keeps_a_line_for_each_record_whatever_the_bot_does(mine):
    records = [swap(f"{card} {card}|red", pile=card) for card in ("blue", "green", "red")]
    result = cardshed("hint", "-", "--bot", mine("by_first_card"), typed=as_lines(*records))
    assert (result.exit_code, result.stdout) == (1, "error\nerror\n0 play red\n")
    for told in ("loading", "Line 1: The bot", "raised Own: oops", "chose 7.", "thinking"):
        assert told in result.stderr


def hint_from(file, source, name):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(source)
    return cardshed("hint", "-", "--bot", name, typed=as_lines(swap("red red|red")))


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("{}.py", "./{}.py"),
        ("{}.py", ".\\{}.py"),
        ("01 {}-v2.py", "01 {}-v2"),
        ("{}_class/asha.py", "{}_class/asha.py"),
    ],
)
def test_a_file_may_be_named_as_a_class_or_a_shell_would(file, name, mine):
    file, name = (it.format(f"{mine.module}_b") for it in (file, name))
    result = hint_from(file, "def bot(seat): return 'play red'", f"{name}:bot")
    assert result.stdout == "0 play red\n"


def test_a_file_that_python_would_never_read_is_named(mine):
    result = hint_from("copy.py", "def bot(seat): return 'play red'", "copy:bot")
    assert "Give copy.py another name" in result.stderr


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def bot(seat):\n seat.sample().play('x')", r"UnreadableMoveError: .*_b\.py, line 2\)"),
        ("def bot(seat):\n seat.random.choice([])", r"IndexError: .*_b\.py, line 2\)"),
        ("import numpy\ndef bot(seat):\n numpy.argmax([])", r"ValueError: .*_b\.py, line 3\)"),
        ("def bot(seat):\n raise SystemExit", r"SystemExit \(.*_b\.py, line 2\)"),
        ("def bot(): pass", r"but 1 was given\.$"),
        ("\nweights = lod()", r"cannot be loaded .*NameError: .*_b\.py, line 2\)"),
    ],
)
def test_an_error_points_at_the_authors_own_line(source, told, mine):
    module = f"{mine.module}_b"
    assert re.search(told, hint_from(f"{module}.py", source, f"{module}:bot").stderr)
