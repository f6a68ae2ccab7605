"""Workers on a Dask cluster. Dask itself plays a batch again if its worker dies."""

import logging
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module, metadata
from typing import Any

from cardshed.engine.refusal import excerpt
from cardshed.extras import needs_extra
from cardshed.lab import cluster_guard
from cardshed.lab.batch import Submit, play_batch
from cardshed.lab.plan import SimulationFailed

_SCHEDULER_SECONDS = 10  # how long to wait for an answer
_WORKER_SECONDS = 30  # and then for a first worker
_VERSION = metadata.version("cardshed")


@contextmanager
def cluster(address: str, guarded: bool = False) -> Iterator[tuple[Submit, int]]:
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise SimulationFailed(needs_extra("A scheduler", "dask")) from error
    address = address.strip()
    scheduler = f"Dask scheduler at “{excerpt(address)}”"
    try:
        # A client that is given an unreadable port hangs, then fails to close.
        distributed.comm.get_address_host_port(address)
        client = distributed.Client(address, timeout=_SCHEDULER_SECONDS, set_as_default=False)
    except (OSError, ValueError, NotImplementedError) as error:
        raise SimulationFailed(
            f"No {scheduler} answers. Check that it is running, and that the address has the form"
            " tcp://HOST:8786."
        ) from error
    run = uuid.uuid4().hex
    play = partial(cluster_guard.play, run) if guarded else play_batch
    try:
        threads = _ready_threads(client, scheduler)
        # Not `pure`, or Dask would hash each plan and share results between runs.
        yield partial(client.submit, play, pure=False), threads
    except distributed.KilledWorker as error:
        raise SimulationFailed("One worker after another died on the same games.") from error
    except (CancelledError, distributed.comm.CommClosedError) as error:
        raise SimulationFailed(f"The {scheduler} went away.") from error
    finally:
        if guarded and client.status == "running":
            with suppress(OSError, CancelledError):  # they end by themselves, a little later
                client.run(cluster_guard.end, run, on_error="ignore")
        _close_quietly(client)


def _close_quietly(client: Any) -> None:
    """A client that is closed while it tries to reconnect logs a traceback, which says no more."""
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        client.close()
    finally:
        log.disabled = was_disabled


def _ready_threads(client: Any, scheduler: str) -> int:
    """How many batches the cluster can play at once, if it would play the games that we would."""
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError as error:
        raise SimulationFailed(
            f"The {scheduler} has no workers. Start some with `dask worker`."
        ) from error
    for worker, theirs in client.run(metadata.version, "cardshed", on_error="return").items():
        # Any other error is from a worker that has just died, which is Dask's to deal with.
        if isinstance(theirs, str | ImportError) and theirs != _VERSION:
            found = f"Cardshed {theirs}" if isinstance(theirs, str) else "no Cardshed"
            raise SimulationFailed(f"The worker {worker} has {found}, and needs {_VERSION}.")
    return max(1, int(sum(client.nthreads().values())))
