"""`cardshed replay`."""

import json
import re
import subprocess

import pytest

from cardshed.games.registry import rulebook
from cardshed.text.house_rules import differences
from cardshed.web.learn.steps import steps
from tests.support.learn import random_record
from tests.support.terminal import COMMAND, FIXTURES, as_lines, cardshed, shiesta, swap

NINES = shiesta("9H 9S 4D|9C 5C|KD", "8C", moves=["0 play 9H 9S"])
CHEAT = {**NINES, "moves": ["0 play 9H", "1 play 9C"]}


def replayed(typed):
    result = cardshed("replay", "-", "--json", typed=typed)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_json_is_the_position_and_what_may_follow():
    position = {**NINES["start"], "pile": ["8C", "9H", "9S"], "turn": 1}
    position["hands"] = [["4D"], ["5C", "9C"], ["KD"]]
    summary = {"position": position, "over": False, "winner": None, "legal": ["1 pickup"]}
    assert replayed(as_lines(NINES)) == (0, [summary])


def test_records_of_format_1_still_replay():
    expected = (FIXTURES / "format-1.replayed.jsonl").read_text().splitlines()
    assert replayed((FIXTURES / "format-1.jsonl").read_bytes()) == (0, [*map(json.loads, expected)])


def test_a_broken_record_gets_its_line_move_and_cause_and_the_rest_are_checked():
    status, (illegal, unreadable, good) = replayed(as_lines(CHEAT) + "\n{oops\n" + as_lines(NINES))
    assert status == 1
    assert illegal == {"error": {"move": 1, "message": "Line 1, move 1: A 9 does not beat a 9."}}
    assert unreadable["error"]["move"] is None
    assert unreadable["error"]["message"].startswith("Line 3: This is not JSON")
    assert good["legal"] == ["1 pickup"]


def test_a_file_as_someone_typed_it_on_windows_reads_like_a_clean_one(tmp_path):
    switch = swap("red-switch blue|green", moves=["0 play red-switch", "0 colour blue"])
    text = "\r\n\r\n".join(json.dumps(record, indent=4) for record in (NINES, switch))
    for clean, typed in [
        ("9H", "9♥"),
        ("9S", " 9s"),
        ("0 play ", " 0  PLAY\\t"),
        ("colour", "Color"),
    ]:
        text = text.replace(clean, typed)
    path = tmp_path / "ਬਾਜ਼ੀ 1.txt"
    path.write_bytes(text.replace("red", "Red").replace("swap", "SWAP!").encode("utf-16"))
    clean = cardshed("replay", "-", "--json", typed=as_lines(NINES, switch))
    assert cardshed("replay", path, "--json").stdout == clean.stdout
    assert clean.exit_code == 0


def test_the_game_is_told_in_sentences_with_its_secrets():
    moves = ["0 play red-slap", "* slap 1 green"]
    result = cardshed(
        "replay", "-", typed=as_lines(swap("red-slap green|red", moves=moves, hand=5))
    )
    assert result.stdout.splitlines() == [
        "SWAP! for 2 players (line 1)",
        *differences(rulebook("swap", {"hand": 5}), "en"),
        "  Seat 0: in hand green red-slap",
        "  Seat 1: in hand red",
        "  On top of the pile: red",
        "   1. Seat 0 played a red Slap.",
        "   2. Seat 1 had to take a green card from Seat 0.",
        "Seat 0 wins!",
    ]


@pytest.mark.parametrize(("lang", "won"), [("en", "wins!"), ("pa", "ਬਾਜ਼ੀ ਜਿੱਤ ਲਈ!")])
def test_whole_games_are_told_in_either_language(lang, won):
    result = cardshed("replay", FIXTURES / "format-1.jsonl", "--lang", lang)
    assert (result.exit_code, result.stdout.count(won)) == (0, 4)


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_a_move_has_the_number_that_it_has_in_the_browser(game):
    record = random_record(game, 3, seed=1)
    printed = cardshed("replay", "-", typed=as_lines(record)).stdout
    told = re.findall(r"^ *(\d+)\. (.*)", printed, re.MULTILINE)
    shown = steps(record, ["Seat 0", "Seat 1", "Seat 2"], "en", range(len(record["moves"]) + 1))
    assert len(told) == len(record["moves"])
    assert all(shown[int(number)]["text"].startswith(text) for number, text in told)


def test_a_list_of_records_is_told_with_their_names_cleaned_and_their_dates():
    named = NINES | {"names": ["Asha\x1b", "Asha"], "ended": "2026-12-25T18:04:00Z"}
    first, second = cardshed("replay", "-", typed=json.dumps([named, NINES])).stdout.split("\n\n")
    assert "\nEnded on 2026-12-2" in first
    assert re.findall("  (.*): in hand", first) == ["Asha", "Asha 2", "Seat 2"]
    assert "Seat 0 played two 9s." in second


def test_a_record_is_told_as_far_as_its_fault():
    result = cardshed("replay", "-", typed=as_lines(CHEAT, NINES))
    assert result.exit_code == 1
    assert result.stderr == "cardshed: Line 1, move 2: A 9 does not beat a 9.\n"
    assert "Seat 0 played a 9." in result.stdout
    assert result.stdout.endswith("The next move can be: 1 pickup\n")


@pytest.mark.parametrize("command", ["replay", "hint"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "There is no file called"),
        (".", "is a folder"),
        ("empty", "There is no record in"),
        ("picture", "This is not text"),
        ("x" * 300, "cannot be read"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_with_no_records_is_explained(tmp_path, command, name, cause):
    (tmp_path / "empty").write_bytes(b"\xef\xbb\xbf\r\n")
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    result = cardshed(command, tmp_path / name)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_the_language_is_the_systems_unless_it_is_given():
    assert "ਸ਼ੀਸਟਾ" in cardshed("replay", "-", typed=as_lines(NINES), LC_ALL="pa_IN.UTF-8").stdout
    refused = cardshed("replay", "-", "--lang", "fr")
    assert refused.exit_code == 2
    assert "en, pa" in refused.stderr


def test_a_pipe_is_answered_record_by_record_and_may_close_early():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "replay", "-", "--json"], bufsize=0, **pipes) as process:
        process.stdin.write(as_lines(NINES).encode())
        assert json.loads(process.stdout.readline())["legal"] == ["1 pickup"]
        process.stdout.close()
        process.stdin.write(as_lines(NINES).encode())
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("seats", "ending"),
    [
        ([0], "A went out first, but had forfeited. The game has no winner."),
        ([0, 1], "A went out first, but had forfeited. C wins!"),
        ([1], "A wins!"),
    ],
)
def test_forfeits_are_told_and_the_winner_is_the_tournaments(seats, ending):
    forfeits = [{"seat": it, "move": 0, "cause": "raised", "detail": "\x1bOops"} for it in seats]
    record = swap("red|blue|green", moves=["0 play red"]) | {"names": list("ABC")}
    result = cardshed("replay", "-", typed=as_lines(record | {"forfeits": forfeits}))
    assert result.stdout.count("forfeits here, and medium plays on in that seat. [ Oops]") == len(
        seats
    )
    assert result.stdout.splitlines()[-1] == ending


@pytest.mark.parametrize("forfeits", [3, [None], [{"seat": 9, "move": 0}], [{"seat": 0}]])
def test_forfeits_that_cannot_be_read_are_left_out(forfeits):
    result = cardshed("replay", "-", typed=as_lines(NINES | {"forfeits": forfeits}))
    assert result.stdout == cardshed("replay", "-", typed=as_lines(NINES)).stdout
