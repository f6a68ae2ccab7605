import json
import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
from typer.testing import CliRunner

import cardshed
from cardshed.cli import app

COMMAND = [sys.executable, "-P", "-m", "cardshed", "simulate"]  # -P: as an installed command runs


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()], catch_exceptions=False)


@contextmanager
def endless_run(records):
    """A run that has played some games on its two workers."""
    arguments = (
        f"swap --bots hard:2,random --games 1000000 --jobs 2 --json --records {records.name}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *arguments.split()], start_new_session=True, **pipes) as run:
        try:
            while not records.exists() or records.read_bytes().count(b"\n") < 2:
                assert run.poll() is None
                time.sleep(0.02)
            assert len(psutil.Process(run.pid).children()) >= 2
            yield run
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def test_json_is_one_object_with_the_librarys_results(tmp_path):
    result = simulate(
        "shiesta --players 3 --games 30 --seed 5 --bots medium,random,easy --rule equal=true"
        " --json --records games.jsonl"
    )
    printed = json.loads(result.stdout)
    expected = cardshed.simulate(
        "shiesta", games=30, seed=5, bots=["medium", "random", "easy"], rules={"equal": True}
    )
    assert (result.exit_code, result.stderr) == (0, "")
    for field in ("games", "wins", "draws", "moves", "wins_by_seat", "seed"):
        assert printed[field] == getattr(expected, field)
    assert printed["seconds"] > 0
    assert (
        cardshed.Game.load(tmp_path / "games.jsonl", 29).rules
        == printed["rules"]
        == {"equal": True}
    )


def test_the_table_has_a_row_for_each_player_and_seat():
    lines = simulate("swap --games 20 --seed 1 --bots medium,random").stdout.splitlines()
    assert lines[:2] == ["SWAP!: standard rules", "20 games of 2 players, seed 1"]
    assert lines[3].endswith("95% interval")
    labels = [line.split("  ")[0] for line in lines if "% – " in line]
    assert labels == ["medium", "random", "(draws)", "Seat 0", "Seat 1 (dealer)"]


def test_a_comparison_plays_both_sets_of_rules_from_one_seed(tmp_path):
    result = simulate(
        "shiesta --games 8 --rule equal=true --compare Palace --compare hand=4"
        " --json --report page.html --results games.csv --lang pa"
    )
    first = json.loads(result.stdout)
    second = first["compare"]
    assert first["rules"] == {"equal": True}
    assert second["rules"] == cardshed.Game("shiesta", preset="palace", rules={"hand": 4}).rules
    assert (second["seed"], second["games"]) == (first["seed"], 8)
    rows = (tmp_path / "games.csv").read_text().splitlines()
    assert [row.split(",")[-1] for row in rows] == ["rules", *"A" * 8, *"B" * 8]
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert '<html lang="pa">' in page
    assert '<body class="two">' in page
    assert (
        "B. SWAP!: standard rules"
        in simulate("swap --games 2 --rule hand=3 --compare standard").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("snap", 2, "no game called"),
        ("swap --players 11", 2, "at most 10"),
        ("swap --games 0", 2, "number of games"),
        ("swap --games many", 2, "--games"),
        ("swap --jobs -1", 2, "number of jobs"),
        ("swap --players 3 --bots easy,hard", 2, "3 players and 2 bots"),
        ("swap --bots meduim", 2, "Did you mean medium"),
        ("swap --bots absent:choose", 2, "No module named 'absent'"),
        ("swap --bots mine.py", 2, "write mine:choose"),
        ("shiesta --rule equals=true", 2, "Did you mean equal"),
        ("shiesta --compare equal", 2, "NAME=VALUE or palace or palace-plus or standard"),
        ("shiesta --players 2 --preset palace --compare standard", 2, "at least 3"),
        ("swap --report kept.jsonl", 2, "a file each"),
        ("swap --results kept.jsonl", 2, "--records and --results need a file each"),
        ("swap --report -", 2, "name of a file"),
        ("swap --report .", 1, "is a folder"),
        ("swap --report nowhere/page.html", 1, "no folder nowhere"),
        ("swap --bots tests.support.library:breaks", 1, "raised KeyError"),
    ],
)
def test_a_failure_names_its_cause_and_spares_an_older_file(
    arguments, status, message, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    kept = tmp_path / "kept.jsonl"
    kept.write_text("yesterday's games")
    result = simulate(f"{arguments} --records kept.jsonl")
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr
    assert kept.read_text() == "yesterday's games"


def test_a_full_disk_is_reported():
    result = simulate("swap --games 2 --records /dev/full")
    assert result.exit_code == 1
    assert "/dev/full cannot be written" in result.stderr


def test_the_report_is_written_though_nobody_reads_the_table(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "swap", "--games", "2", "--report", "page.html"]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")
    assert "</html>" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_bot_in_the_current_folder_plays_in_workers_under_a_progress_bar(tmp_path):
    (tmp_path / "mine.py").write_text("def choose(seat):\n    return seat.hint('medium')\n")
    options = "swap --games 4 --seed 1 --json --bots "
    screen, terminal = pty.openpty()
    command = [*COMMAND, *(options + "mine:choose,hard:2 --jobs 2").split()]
    env = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=env) as run:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # which is how Linux ends a terminal's output
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        output = run.stdout.read()
    assert b"4/4" in shown
    ours = json.loads(simulate(options + "medium,hard:2 --jobs 1").stdout)
    assert (json.loads(output)["wins"], json.loads(output)["moves"]) == (
        ours["wins"],
        ours["moves"],
    )


def test_ctrl_c_keeps_the_games_so_far(tmp_path):
    records = tmp_path / "games.jsonl"
    with endless_run(records) as run:
        os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate()
    games = json.loads(output)["games"]
    assert (run.returncode, errors) == (
        130,
        f"cardshed: Stopped after {games} of 1,000,000 games.\n",
    )
    assert cardshed.Game.load(records, games - 1).over


def test_workers_do_not_outlive_a_killed_run(tmp_path):
    with endless_run(tmp_path / "games.jsonl") as run:
        run.kill()
        output, _ = run.communicate()  # returns once every worker has let go of the pipes
    assert (run.returncode, output) == (-signal.SIGKILL, "")


def test_json_stays_json_when_a_bot_prints_here_or_in_a_worker(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import multiprocessing\n"
        "print('loading')\n"
        "def choose(seat):\n"
        "    print('worker' if multiprocessing.parent_process() else 'main')\n"
        "    return seat.hint()\n"
    )
    for jobs, printed in (("1", "main"), ("2", "worker")):
        options = f"swap --games 4 --seed 1 --json --bots mine:choose,hard:2 --jobs {jobs}"
        run = subprocess.run([*COMMAND, *options.split()], capture_output=True, text=True)
        assert json.loads(run.stdout)["games"] == 4
        assert "loading" in run.stderr
        assert printed in run.stderr


def test_the_last_value_of_a_repeated_rule_counts_and_the_command_says_so():
    result = simulate("shiesta --games 1 --json --rule skip=8 --rule SKIP=9 --rule skip=5")
    assert json.loads(result.stdout)["rules"] == {"skip": "5"}
    assert "skip=5 replaces SKIP=9" in result.stderr
    assert simulate("shiesta --games 1 --rule skip=j --rule skip=J").stderr == ""
