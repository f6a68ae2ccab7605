import json
import socket
import sys
from functools import partial

import psutil
import pytest
from distributed import LocalCluster

from cardshed import SimulationError, simulate
from cardshed.lab import cluster as lab_cluster
from tests.support.library import any_move, breaks, counts, dies_once
from tests.support.tournament import BOTS, tournament


def local_cluster(workers, folder):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=str(folder),
    )


def test_a_cluster_plays_the_same_games_even_when_a_worker_dies(tmp_path, monkeypatch):
    options = {"games": 30, "seed": 1, "rules": {"hand": 5}}
    here = simulate("swap", bots=[any_move, "medium"], records=tmp_path / "here", **options)
    death = tmp_path / "death"
    with local_cluster(2, tmp_path) as cluster:
        cluster.wait_for_workers(2)
        remotely = partial(simulate, "swap", scheduler=cluster.scheduler_address, **options)

        there = remotely(bots=[partial(dies_once, death), "medium"], records=tmp_path / "there")
        assert death.exists()
        assert counts(there) == counts(here)
        renamed = (tmp_path / "there").read_text().replace('"partial"', '"any_move"')
        assert renamed == (tmp_path / "here").read_text()

        # Starting a cluster is slow, so this one also shows the ways to fail.
        with pytest.raises(SimulationError, match="raised KeyError"):
            remotely(bots=breaks)
        monkeypatch.setattr(lab_cluster, "_VERSION", "0.0.1")
        with pytest.raises(SimulationError, match=r"has Cardshed .*, and needs 0\.0\.1"):
            remotely()


@pytest.mark.slow
def test_a_cluster_plays_the_same_tournament_and_keeps_no_process(tmp_path):
    with local_cluster(2, tmp_path) as cluster:
        bots = f"--bots {BOTS}:hangs_in_seat_0,{BOTS}:careless,easy --move-seconds 1"
        arguments = f"swap --players 3 --games 3 --seed 1 {bots} --json"
        remote = tournament(f"{arguments} --scheduler {cluster.scheduler_address}").stdout
        assert remote == tournament(f"{arguments} --jobs 1").stdout
        assert [it["forfeits"] for it in json.loads(remote)["standings"]] == [1, 0, 0]
        for nanny in cluster.workers.values():
            left = psutil.Process(nanny.pid).children()
            assert not [it for it in left if "spawn_main" in " ".join(it.cmdline())]


def test_a_cluster_with_no_workers_is_not_waited_on_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(lab_cluster, "_WORKER_SECONDS", 0.1)
    with local_cluster(0, tmp_path) as cluster, pytest.raises(SimulationError, match="no workers"):
        simulate("swap", scheduler=cluster.scheduler_address)


@pytest.mark.parametrize(
    "form", ["tcp://127.0.0.1:{port}", "nonsense://127.0.0.1:{port}", "127.0.0.1:x{port}"]
)
def test_an_unreachable_scheduler_is_named_and_costs_no_records(form, tmp_path, monkeypatch):
    monkeypatch.setattr(lab_cluster, "_SCHEDULER_SECONDS", 0.2)
    records = tmp_path / "games.jsonl"
    records.write_text("yesterday's games")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = form.format(port=closed.getsockname()[1])
        with pytest.raises(SimulationError, match=f"No Dask scheduler at “{address}” answers"):
            simulate("swap", scheduler=address, records=records)
    assert records.read_text() == "yesterday's games"


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SimulationError, match=r'pip install "\.\[dask\]"'):
        simulate("swap", scheduler="inproc://unused")
