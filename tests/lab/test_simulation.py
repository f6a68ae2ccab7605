import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial

import pytest

from cardshed import SimulationError, simulate
from cardshed.lab import simulation
from cardshed.lab.batch import play_batch
from cardshed.lab.plan import Plan
from tests.support.library import GAMES, counts, dies, signs_in


@pytest.mark.parametrize("name", GAMES)
def test_how_games_are_split_into_batches_changes_nothing(name):
    plan = Plan(name, {}, ("medium", "random", "random"), games=20, seed=1)
    whole, first, rest = (play_batch(plan, part) for part in (range(20), range(7), range(7, 20)))
    assert whole.winners == first.winners + rest.winners
    assert whole.lengths == first.lengths + rest.lengths


def test_other_processes_play_the_same_games_in_the_same_order(tmp_path):
    guests = tmp_path / "guests"
    guests.mkdir()
    options = {"bots": ["hard:2", partial(signs_in, guests), "medium"], "games": 7, "seed": 1}
    shared = simulate("swap", jobs=2, records=tmp_path / "shared", **options)
    assert str(os.getpid()) not in {path.name for path in guests.iterdir()}
    assert not [
        child for child in multiprocessing.active_children() if (guests / str(child.pid)).exists()
    ]
    alone = simulate("swap", jobs=1, records=tmp_path / "alone", **options)
    assert counts(shared) == counts(alone)
    assert (tmp_path / "shared").read_bytes() == (tmp_path / "alone").read_bytes()


def test_a_tiny_run_starts_no_pool(tmp_path):
    simulate("swap", bots=partial(signs_in, tmp_path), games=2, seed=1, jobs=None)
    assert [path.name for path in tmp_path.iterdir()] == [str(os.getpid())]


def test_a_huge_run_goes_to_a_pool_only_a_few_batches_at_a_time(monkeypatch):
    submitted = []

    def submit(plan, numbers):
        submitted.append(numbers)
        future = Future()
        future.set_exception(KeyboardInterrupt())
        return future

    monkeypatch.setattr(simulation, "_pool", lambda jobs: nullcontext((submit, jobs)))
    with pytest.raises(KeyboardInterrupt):
        simulate("swap", games=10**9, jobs=3)
    assert 3 <= len(submitted) <= 12
    assert submitted[-1].stop < 10**7


def test_a_worker_that_dies_is_reported():
    with pytest.raises(SimulationError, match="worker process ended"):
        simulate("swap", bots=[dies, "hard:2"], games=2, jobs=2)


SCRIPT = """
import cardshed

log = open("log", "a")

def chatty(seat):
    print("printed")
    log.write("logged\\n")
    return seat.hint("medium")

if {guard}:
    cardshed.simulate("swap", bots=[chatty, "hard:2"], games=2, seed=1, jobs={jobs})
"""


def run_script(folder, jobs, guard="__name__ == '__main__'"):
    (folder / "script.py").write_text(SCRIPT.format(guard=guard, jobs=jobs))
    return subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)


def test_what_a_scripts_bot_prints_or_writes_in_a_worker_is_kept(tmp_path):
    shared = run_script(tmp_path, jobs=2)
    logged = (tmp_path / "log").read_text().count("logged")
    assert (shared.returncode, shared.stderr) == (0, "")
    assert shared.stdout.count("printed") == logged > 0
    assert run_script(tmp_path, jobs=1).stdout.count("printed") == logged


def test_a_script_with_no_main_guard_is_told_to_add_one(tmp_path):
    assert "a script must call simulate under" in run_script(tmp_path, 2, guard="True").stderr
