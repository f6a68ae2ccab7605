"""`cardshed play`: its command line, and whole games through a pipe."""

import os
import subprocess

import pytest

from tests.support.terminal import COMMAND, cardshed, saved_records

ALWAYS_THE_FIRST = "1\n" * 2000


@pytest.fixture
def play(tmp_path):
    return lambda line, typed="": cardshed(
        "play", *line.split(), typed=typed, CARDSHED_DATA=str(tmp_path)
    )


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("shiesta --seed 1", "win"),
        ("shiesta --seed 2 --preset palace --lang pa", "ਆਖ਼ਰੀ ਨੰਬਰ"),
        ("shiesta --seed 3 --name Asha --name " + "W" * 32, "wins!"),
        ("swap --seed 1 --players 10 --bots random --rule hand=4", "win"),
        ("swap --seed 2 --lang pa --name ਗੁਰਪ੍ਰੀਤ --name Sam --players 3 --bots hard:5", "ਜਿੱਤ"),
    ],
)
def test_the_first_choice_plays_a_whole_game_in_60_columns(play, tmp_path, line, ending):
    result = play(line, ALWAYS_THE_FIRST)
    assert result.exit_code == 0
    assert ending in result.stdout.partition("★")[2]
    assert "\x1b" not in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 60
    assert saved_records(tmp_path) == []


def test_a_game_that_is_left_and_resumed_is_the_same_game(play):
    whole = play("swap --seed 5", ALWAYS_THE_FIRST).stdout
    first = play("swap --seed 5", "1\n1\n1\n")
    assert first.exit_code == 0
    assert "cardshed play swap --resume" in first.stdout
    rest = play("--resume", ALWAYS_THE_FIRST).stdout
    assert rest.count("\n> ") == whole.count("\n> ") - 3
    assert whole.endswith(rest[rest.index("── SWAP!") :])


def test_house_rules_are_announced_kept_and_explained(play, tmp_path):
    shown = play("shiesta --rule equal=true", "rules\nquit\n1\n").stdout
    before, _, after = shown.partition("> rules")
    assert "a 9 can go on a 9" in before
    assert "House rule:" in after
    assert "Our ruling:" in after
    (record,) = saved_records(tmp_path)
    assert (record["rules"], record["moves"]) == ({"equal": True}, [])


def test_names_are_shown_as_typed_without_controls_and_told_apart(play):
    shown = play("swap --name [red]Sam --name :smile:\x1b\u202e --name [red]Sam").stdout
    assert "[red]Sam, :smile:, [red]Sam 2" in shown


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "shiesta, swap"),
        ("poker", "no game called “poker”"),
        ("shiesta --players 2", "heads_up"),
        ("swap --players 0", "at least 2"),
        ("swap --players 2 --name A --name B --name C", "3 names for 2 players"),
        ("swap --name " + "x" * 33, "1 to 32 characters"),
        ("swap --bots mediun", "medium"),
        ("shiesta --rule equl=true", "Did you mean equal?"),
        ("shiesta --players 9 --lang pa", "ਵੱਧ ਤੋਂ ਵੱਧ"),
        ("swap --resume --players 4", "keeps its players"),
    ],
)
def test_a_bad_command_line_is_explained(play, line, cause):
    result = play(line)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_real_pipe_may_have_a_narrow_encoding_and_untidy_input(tmp_path):
    typed = b"\xef\xbb\xbf Ready \r\n\xff\x1b[2J\r\n" + b"9" * 100_000 + b"\r\nHINT"
    done = subprocess.run(
        [*COMMAND, "play", "shiesta", "--seed", "3", "--lang", "en"],
        input=typed,
        capture_output=True,
        env=os.environ | {"CARDSHED_DATA": str(tmp_path), "PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    for expected in (b"| KD KH |", b"You are ready.", b"is not a choice", b"Hint: 1) [5D]"):
        assert expected in done.stdout
    assert done.stdout.count(b"There is no choice") == 1
    assert b"\x1b" not in done.stdout
