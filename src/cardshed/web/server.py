"""Runs a node: opens its store, finds a port, serves, and drains when told to stop."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import uvicorn

from cardshed.live.guest_pool import GuestPool
from cardshed.live.tables import Tables
from cardshed.store.errors import InUse, Unavailable, UnusableDatabase
from cardshed.store.opening import open_store
from cardshed.store.store import Store
from cardshed.table.limits import KEPT_DAYS, LARGEST_READ_BYTES, SOCKETS
from cardshed.table.old_games import find_games
from cardshed.web.addresses import is_everywhere, reachable_hosts, url_of
from cardshed.web.app import make_app
from cardshed.web.connection_limits import ConnectionLimits
from cardshed.web.context import Node
from cardshed.web.event_loop import is_standard_loop, keep_accepting, new_loop
from cardshed.web.keep_awake import keep_awake_during_play
from cardshed.web.last_address import recall, remember
from cardshed.web.rates import Visitors

FIRST_PORT = 8642
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")  # the last is Windows' Ctrl-Break


class CannotServe(Exception):
    """The message says why."""


@dataclass(frozen=True)
class Options:
    host: str
    port: int | None
    data: Path
    database: str | None
    public_url: str | None
    trusted_proxies: str | None
    metrics: bool
    address_limits: float
    bot_pace: float
    keep_days: int | Literal["forever"] | None = None
    guest_pool: GuestPool | None = None  # already started


@dataclass(frozen=True)
class Addresses:
    own: str  # for a browser on this machine
    for_guests: list[str]  # the likeliest first


OnReady = Callable[[Addresses, int | None], None]  # and the days that an idle table is kept


def run(options: Options, on_ready: OnReady) -> None:
    _allow_many_files()
    # uvicorn raises the signal that stopped it again. By then it has been dealt with.
    for stop in filter(None, (getattr(signal, name, None) for name in _STOP_SIGNALS)):
        signal.signal(stop, lambda *_: None if _Server.began else sys.exit(0))
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(options, on_ready))


class _Server(uvicorn.Server):
    began = False

    def __init__(self, config: uvicorn.Config, tables: Tables, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._tables = tables
        self._ready = ready
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _Server.began = True
        if is_standard_loop():
            await super().startup([])
            self._accepting = [self._accept(listener) for listener in sockets or []]
        else:
            await super().startup(sockets)
        self._tables.start()
        keep_awake_during_play(self._tables)
        _collect_seldom()
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._tables.drain()
        await asyncio.sleep(0.05)  # for the last states to reach their sockets
        for task in self._accepting:
            task.cancel()
            await asyncio.wait([task])
        await super().shutdown(sockets)
        await self._tables.close()

    def _accept(self, listener: socket.socket) -> asyncio.Task[None]:
        listener.listen(self.config.backlog)
        protocol = partial(
            ConnectionLimits, config=self.config, server_state=self.server_state, app_state={}
        )
        return asyncio.create_task(keep_accepting(listener, protocol))


async def _serve(options: Options, on_ready: OnReady) -> None:
    store = await _open(options)
    try:
        with _listen(options) as listener:
            port = listener.getsockname()[1]
            days = _keep_days(options, store)
            tables = Tables(store, options.bot_pace, keep_days=days, guest_pool=options.guest_pool)
            visitors = Visitors(options.address_limits)
            node = Node(tables, visitors, options.host, port, options.public_url)
            addresses = _addresses(node)
            if not store.shared:
                remember(options.data, port, [*addresses.for_guests, addresses.own][0])
            server = _Server(_config(node, options), tables, lambda: on_ready(addresses, days))
            await server.serve([listener])
    finally:
        await store.close()


def _keep_days(options: Options, store: Store) -> int | None:
    if options.keep_days is None:
        return KEPT_DAYS if options.public_url or store.shared else None
    return None if options.keep_days == "forever" else options.keep_days


def _config(node: Node, options: Options) -> uvicorn.Config:
    # A client's broken text closes its socket, and is not worth a traceback in the log.
    logging.getLogger("uvicorn.error").addFilter(lambda line: "Invalid UTF-8" not in str(line.msg))
    return uvicorn.Config(
        make_app(node, options.metrics),
        http=ConnectionLimits,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_max_size=LARGEST_READ_BYTES,
        ws_ping_interval=None,  # the table pings
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=options.trusted_proxies is not None,
        forwarded_allow_ips=options.trusted_proxies,
        timeout_graceful_shutdown=5,
    )


async def _open(options: Options) -> Store:
    try:
        return await open_store(options.data, options.database, find_games)
    except InUse as error:
        _, url = recall(options.data)
        if url is None or options.database:
            raise CannotServe(str(error)) from None
        raise CannotServe(f"{error}\nCardshed is already running at {url}") from None
    except (UnusableDatabase, Unavailable) as error:
        raise CannotServe(str(error)) from None


def _listen(options: Options) -> socket.socket:
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    both = options.host == "::" and socket.has_dualstack_ipv6()

    def listener(port: int) -> socket.socket:
        return socket.create_server((options.host, port), family=family, dualstack_ipv6=both)

    try:
        if options.port is not None:
            return listener(options.port)
        # Open pages find a restarted server only if it comes back on the same port.
        for port in (recall(options.data)[0] or FIRST_PORT, *range(FIRST_PORT, FIRST_PORT + 10)):
            with suppress(OSError):
                return listener(port)
        return listener(0)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {options.port} is already in use. Choose another, or leave out --port."
            ) from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotServe(f"Cannot listen on {options.host}: {cause}.") from None


def _addresses(node: Node) -> Addresses:
    own = url_of("localhost" if is_everywhere(node.host) else node.host, node.port)
    if node.public_url:
        return Addresses(own, [node.public_url])
    return Addresses(own, [url_of(host, node.port) for host in reachable_hosts(node.host)])


def _collect_seldom() -> None:
    """Moves leave no cycles, and a full collection stops 1,500 tables for a quarter of a second.

    The default threshold is so low that the ebb and flow of moves sets one off every few seconds.
    """
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)


def _allow_many_files() -> None:
    """Each socket is an open file, and the usual allowance is as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = SOCKETS + 1000 if hard == resource.RLIM_INFINITY else min(SOCKETS + 1000, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
