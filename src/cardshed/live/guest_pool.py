"""The bots that `serve --bot` offers. Each has workers of its own, so it can hold up no other."""

import asyncio
import faulthandler
import logging
import os
import secrets
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardshed.engine.dice import seeded
from cardshed.engine.event import Json
from cardshed.games.guests import Guest, GuestFailed, guest_move
from cardshed.games.record import load_match
from cardshed.table import limits

if TYPE_CHECKING:
    from cardshed.workers import Worker, WorkerPool

_WORKERS_EACH = 4  # at most: they start as they are needed
_LOAD_SECONDS = 60
_ORPHAN_SECONDS = 1  # past its deadline, at which a worker that nobody has ended ends itself

_log = logging.getLogger("cardshed")


class GuestPool:
    """Only these guests are ever imported, and only in a worker. A name is just looked up."""

    def __init__(self, guests: Iterable[Guest] = ()) -> None:
        self._guests = {str(guest): guest for guest in guests}
        self.names = tuple(self._guests)
        self._pools: dict[str, WorkerPool] = {}
        self._missed: set[str] = set()
        self._closed = False

    def start(self) -> None:
        """Load each guest, and wait for it. Raises GuestFailed, with a whole sentence."""
        from cardshed import workers  # a browser has no processes to import

        for name, guest in self._guests.items():
            self._pools[name] = workers.WorkerPool(_WORKERS_EACH, background=True)
            self._pools[name].submit(partial(_load, guest)).result()

    async def move(self, record: Json, seat: int, name: str, table: str) -> str | None:
        """A legal move, without the seat. If there is none, the log says why."""
        if name not in self._pools:
            if name not in self._missed:
                self._missed.add(name)
                _log.warning("The bot %r is not offered by --bot, so medium plays for it.", name)
            return None
        if self._closed:
            return None
        guest, seconds = self._guests[name], limits.GUEST_WAIT_SECONDS
        deadline = time.monotonic() + seconds

        def job(worker: "Worker") -> str | None:
            if not worker.is_running():
                _load(guest, worker)
            if time.monotonic() > deadline:
                return None
            return _call(worker, limits.GUEST_MOVE_SECONDS, _choose, guest, record, seat)

        try:
            answer = asyncio.wrap_future(self._pools[name].submit(job))
            return await asyncio.wait_for(answer, seconds)
        except TimeoutError:
            why = f"The bot {name} was still busy or loading after {seconds} s."
        except GuestFailed as failure:
            why = str(failure)
        if not self._closed:
            _log.warning("At table %s, medium makes this move for seat %d. %s", table, seat, why)
        return None

    def close(self) -> None:
        self._closed = True
        for pool in self._pools.values():
            pool.close(kill=True)


def _load(guest: Guest, worker: "Worker") -> None:
    _call(worker, _LOAD_SECONDS, _import, guest)


def _call(
    worker: "Worker", seconds: float, task: Callable[..., str], guest: Guest, *args: object
) -> str:
    from cardshed.workers import WorkerLost

    try:
        return worker.call(_within, seconds, task, guest, *args, timeout=seconds)
    except WorkerLost as error:
        is_late = isinstance(error.__cause__, TimeoutError)
        what = f"took more than {seconds} s" if is_late else "ended its process"
        when = "loading" if task is _import else "choosing"
        raise GuestFailed(f"The bot {guest} {what} while {when}.") from None


# The rest runs in a worker.


def _within(seconds: float, task: Callable[..., str], guest: Guest, *args: object) -> str:
    # This watchdog needs no GIL, so it ends even a bot stuck in C whose server has been killed.
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds + _ORPHAN_SECONDS, exit=True, file=nowhere)
        try:
            return task(guest, *args)
        except GuestFailed as failure:
            raise GuestFailed(f"The bot {guest} {failure}") from None
        except BaseException as error:  # of the user's own class, perhaps, so only its text is sent
            raise GuestFailed(str(error) or f"The bot {guest} raised {error!r}.") from None
        finally:
            faulthandler.cancel_dump_traceback_later()


def _import(guest: Guest) -> str:
    from cardshed.text.catalogue import DEFAULT_LANGUAGE, message_ids

    guest.load()
    # On a busy machine, loading the words for an illegal move would make it a late one instead.
    message_ids(DEFAULT_LANGUAGE)
    return ""


def _choose(guest: Guest, record: Json, seat: int) -> str:
    return guest_move(guest, load_match(record), seat, seeded(secrets.randbits(64)))
