"""Copied among the games, with no other edit, the example is a game like the rest."""

import json
import re
from xml.etree import ElementTree

SUITES = [
    *(f"tests/games/test_{name}.py" for name in ("conformance", "secrets", "fuzz", "move_limit")),
    "tests/example/crazy_eights_rules.py",
]
RECORD = {
    "format": 1,
    "game": "crazy_eights",
    "start": {
        "hands": [["8C", "9D"], ["KS"], ["KD"], ["KC"], ["QC"]],
        "draw": ["2C"],
        "pile": ["5H"],
        "turn": 0,
        "suit": "H",
    },
}


def record(*moves):
    return json.dumps({**RECORD, "moves": moves}) + "\n"


def test_it_passes_the_suites_for_every_game_and_its_own(example, tmp_path):
    report = tmp_path / "report.xml"
    options = ["--basetemp", tmp_path / "runs", "--junitxml", report, "-p", "no:cacheprovider"]
    example.python("-m", "pytest", *options, "-k", "crazy_eights", *SUITES)
    cases = ElementTree.parse(report).iter("testcase")
    passed = {case.get("classname") for case in cases if case.find("skipped") is None}
    assert passed == {suite.removesuffix(".py").replace("/", ".") for suite in SUITES}


def test_simulated_games_replay_to_the_same_results(example, tmp_path):
    records = tmp_path / "games.jsonl"
    options = ["--games", 100, "--seed", 1, "--jobs", 1, "--records", records]
    summary = json.loads(example.cardshed("simulate", "crazy_eights", *options, "--json"))
    replays = list(map(json.loads, example.cardshed("replay", records, "--json").splitlines()))
    winners = [replay["winner"] for replay in replays]
    assert [replay["over"] for replay in replays] == [True] * 100
    assert summary["wins_by_seat"] == [winners.count(seat) for seat in range(5)]
    assert 0 < summary["draws"] == winners.count(None) < 100


def test_replay_says_where_a_game_stands(example):
    replay = json.loads(example.cardshed("replay", "-", "--json", typed=record("0 play 8C")))
    assert replay["position"]["pile"] == ["5H", "8C"]
    assert replay["legal"] == ["0 suit C", "0 suit D", "0 suit H", "0 suit S"]


def test_a_hint_is_a_legal_move(example):
    stuck, won = record("0 play 8C", "0 suit H"), record("0 play 8C", "0 suit S", "1 play KS")
    first, *others = example.cardshed("hint", "-", typed=record() + stuck + won).splitlines()
    assert first in ("0 play 8C", "0 draw")
    assert others == ["1 draw", "-"]


def test_it_is_played_to_the_end_in_a_terminal(example, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDSHED_DATA", str(tmp_path))
    shown = example.cardshed("play", "crazy_eights", "--seed", 1, typed="1\n" * 300)
    table, _, ending = shown.partition("The end")
    assert "You played the" in table
    assert re.search("left to draw · (clubs|diamonds|hearts|spades)", table)
    assert re.search("wins?!|is a draw", ending)
