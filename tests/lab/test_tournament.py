import csv
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from rich.cells import cell_len

from cardshed import Game
from cardshed.api.simulation import make_tournament_plan
from cardshed.games.registry import rulebook
from cardshed.lab import guard
from cardshed.lab.batch import play_batch
from cardshed.lab.ranking_text import summarise_tournament
from cardshed.lab.report import tournament_report
from cardshed.lab.standings import TournamentTally
from cardshed.text.catalogue import LANGUAGES
from tests.support.tournament import BOTS, tournament

ROOT = Path(__file__).parents[2]
FILES = "--records games.jsonl --results games.csv"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def played(arguments):
    """The JSON, and each game's row and record."""
    result = tournament(f"{arguments} --seed 1 --json {FILES}")
    assert (result.exit_code, result.stderr) == (0, "")
    rows = csv.DictReader(Path("games.csv").read_text().splitlines())
    records = map(json.loads, Path("games.jsonl").read_text().splitlines())
    return json.loads(result.stdout), list(zip(rows, records, strict=True))


def test_equal_bots_get_equal_shares_whoever_they_follow_in_the_list():
    """With fixed neighbours the last of them wins about a quarter more than the others."""
    result = tournament(
        "swap --games 2400 --bots medium,easy,medium,medium --seed 1 --jobs 1 --json"
    )
    first, easy, *rest = json.loads(result.stdout)["standings"]
    mediums = [first, *rest]
    even = sum(it["share"] for it in mediums) / 3
    assert all(it["interval"][0] < even < it["interval"][1] for it in mediums)
    assert easy["interval"][1] < min(it["interval"][0] for it in mediums)


def test_the_standings_are_what_the_rows_and_the_records_show():
    bots = ["medium", "random", "easy", "medium", "random"]
    printed, games = played(
        f"shiesta --players 3 --games 23 --bots {','.join(bots)} --preset palace"
    )
    seated, beat, starts = Counter(), Counter(), {}
    for number, (row, record) in enumerate(games):
        table = [int(row[f"entrant_{seat}"]) for seat in range(3)]
        assert [row[f"seat_{seat}"] for seat in range(3)] == record["names"]
        assert record["names"] == [bots[entrant] for entrant in table]
        winner = table[Game.from_record(record).winner]
        assert (row["game"], row["winner"]) == (str(number), bots[winner])
        assert starts.setdefault(row["deal"], record["start"]) == record["start"]
        seated.update(table)
        beat.update((winner, other) for other in table)
    assert len({str(start) for start in starts.values()}) == printed["deals"] == 5
    assert printed["games"] == len(games) == 23
    for at, standing in enumerate(printed["standings"]):
        expected = {"bot": bots[at], "games": seated[at], "wins": beat[at, at], "forfeits": 0}
        assert standing.items() >= expected.items()
        assert standing["beat"] == [beat[at, other] * (at != other) for other in range(5)]


def test_a_bot_that_fails_forfeits_and_the_rest_go_on(capfd):
    causes = {
        "raises": "raised",
        "raises_late": "raised",
        "interrupts": "raised",
        "exits": "raised",
        "illegal": "illegal",
        "yields": "illegal",
    }
    bots = ",".join(f"{BOTS}:{name}" for name in [*causes, "careless"])
    arguments = f"swap --players 3 --games 32 --bots {bots},easy"
    printed, games = played(f"{arguments} --jobs 2 --report page.html")
    assert capfd.readouterr() == ("", "")
    *failing, careless, easy = printed["standings"]
    for standing, cause in zip(failing, causes.values(), strict=True):
        assert (standing["games"], standing["wins"], standing["forfeits"]) == (12, 0, 12)
        assert [it["cause"] for it in standing["causes"]] == [cause]
    assert careless["forfeits"] == easy["forfeits"] == 0
    assert careless["wins"] + easy["wins"] + printed["no_winner"] == 32
    late = failing[1]["causes"][0]["detail"]
    assert re.fullmatch(r"ValueError:  \[2Jlong [long ]+….*class_bots\.py, line \d+\)", late)

    for row, record in games:
        game, lost = Game.from_record(record), {it["seat"]: it for it in record["forfeits"]}
        assert game.over
        assert [seat for seat in range(3) if row[f"forfeit_{seat}"]] == list(lost)
        assert all(record["moves"][it["move"]][0] == str(seat) for seat, it in lost.items())
        assert {it["move"] for it in lost.values()} <= set(record["played_for"])
        left = [seat for seat in range(3) if seat not in lost]
        winner = left if len(left) == 1 else [seat for seat in left if seat == game.winner]
        assert row["winner_seat"] == "".join(map(str, winner))

    page = Path("page.html").read_text(encoding="utf-8")
    assert "KeyError: &#39;&lt;b&gt;oops" in page
    assert "“nothing” is not a card" in page
    assert played(f"{arguments} --jobs 1") == (printed, games)


def test_a_bot_that_keeps_stopping_is_withdrawn_but_not_one_that_stops_now_and_then():
    bots = f"{BOTS}:dies,{BOTS}:hangs_in_seat_0,easy,easy"
    printed, _ = played(f"swap --games 8 --bots {bots} --move-seconds 1 --jobs 2")
    causes = [{it["cause"]: it["games"] for it in bot["causes"]} for bot in printed["standings"]]
    assert causes == [{"exited": 4, "withdrawn": 4}, {"timeout": 2}, {}, {}]


@pytest.mark.parametrize(
    "ending",
    [
        "time",
        "ctrl-c",
        pytest.param(
            "kill", marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux only")
        ),
    ],
)
def test_a_bot_that_hangs_in_c_leaves_no_process_behind(ending):
    seconds = 1 if ending == "time" else 100
    arguments = f"swap --games 1 --bots {BOTS}:hangs_in_c,easy --move-seconds {seconds} --lang en"
    command = [sys.executable, "-m", "cardshed", "tournament", *arguments.split()]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, env=env, **pipes) as run:
        try:
            while not (Path("hanging").exists() and (pid := Path("hanging").read_text())):
                assert run.poll() is None
                time.sleep(0.02)
            if ending == "ctrl-c":
                os.killpg(run.pid, signal.SIGINT)
            elif ending == "kill":
                run.kill()
            output, errors = run.communicate()
            with suppress(psutil.NoSuchProcess):
                while psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.02)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    if ending == "time":
        assert run.returncode == 0
        assert "Took more than 1 s over a move. Games: 1." in output
    elif ending == "ctrl-c":
        assert (run.returncode, errors) == (130, "cardshed: Stopped after 0 of 1 games.\n")


def test_every_bot_that_cannot_be_loaded_is_named_before_any_game(monkeypatch):
    monkeypatch.setattr(guard, "LOAD_SECONDS", 1)
    Path("typo.py").write_text("def choose(:")
    Path("stuck.py").write_text("import time; time.sleep(60)")
    Path("gone.py").write_text("import os; os._exit(0)")
    result = tournament(f"swap --bots typo:choose,stuck:choose,easy,gone:choose {FILES}")
    typo, stuck, gone = result.stderr.splitlines()
    assert re.search("typo:choose cannot be loaded.*SyntaxError", typo)
    assert stuck.endswith("stuck:choose cannot be loaded: importing it took over 1 s.")
    assert gone.endswith("gone:choose cannot be loaded: importing it ended the process.")
    assert (result.exit_code, Path("games.csv").exists()) == (2, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("swap --players 4 --bots easy,medium,easy", "at least 4 bots, and --bots names 3"),
        ("shiesta --bots easy,medium", "at least 3 bots"),
        ("swap --players 0 --bots easy,easy", "at least 2"),
        ("swap --bots easy,meduim", "Did you mean medium"),
        ("swap --bots easy,easy --games 0", "number of games"),
        ("swap --bots easy,easy --move-seconds nan", "above 0"),
        (f"swap --bots {'easy,' * 500}easy", "at most 500 bots"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_refused(arguments, message):
    result = tournament(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def tally_of(entrants, games, parts):
    bots = ["random", "medium"] * (entrants // 2)
    plan = make_tournament_plan(rulebook("swap", {"hand": 3}), 3, games, bots, 1, 1.0, "en")
    tally = TournamentTally(plan)
    for numbers in parts:
        tally.add(play_batch(plan, numbers))
    return tally


def test_how_games_are_split_into_batches_changes_no_interval():
    split = tally_of(4, 42, [range(3), range(3, 17), range(17, 42)])
    assert split.as_json() == tally_of(4, 42, [range(42)]).as_json()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("games", [1, 60])
def test_a_class_with_long_names_fits_a_terminal_and_a_page(games, lang):
    tally = tally_of(30, games, [range(games)])
    names = [f"homework_three.student_{at}_of_the_class:choose_a_move" for at in range(30)]
    vars(tally.plan)["bots"] = tuple(names)
    text = summarise_tournament(tally, lang, width=80)
    assert max(map(cell_len, text.splitlines())) <= 80
    assert len({line.split()[1] for line in text.splitlines()[4:34]}) == 30
    page = tournament_report(tally, lang)
    assert all(page.count(f"<bdi>{name}</bdi>") == 2 for name in names)
    assert page.count("<td") == 30 * 30
    assert not re.search(r"\b(nan|inf)\b", text + page)
