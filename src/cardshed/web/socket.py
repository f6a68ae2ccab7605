"""A player's WebSocket: its rate, its pings, and letting go of one that has fallen silent."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.frames import CloseCode

from cardshed.engine.event import Json
from cardshed.live.live_table import LiveTable
from cardshed.table import limits
from cardshed.table.connection import Connection
from cardshed.table.messages import Language, Pong, Watch, read_message
from cardshed.table.refusal import RequestRefusal
from cardshed.web.context import address_of, find_live_table, node_of
from cardshed.web.errors import language_of
from cardshed.web.rates import Bucket
from cardshed.web.transport import accept_wire
from cardshed.web.wire import Wire

NO_TABLE = 4404
_MOST_IGNORED = 1000  # messages over the rate, before the socket is closed
_MOVES_RETOLD_FOR_A_MESSAGE = 20

_encode = msgspec.json.Encoder().encode


async def table_socket(websocket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, OSError):  # the other end may go at any moment
        try:
            await _serve(websocket, await find_live_table(websocket))
        except RequestRefusal as refusal:
            wire = await accept_wire(websocket)
            wire.send(_encode(refusal.message(language_of(websocket))))
            final = refusal.code in ("no_table", "damaged_table")
            wire.close(NO_TABLE if final else CloseCode.TRY_AGAIN_LATER)


async def _serve(websocket: WebSocket, live: LiveTable) -> None:
    """Raises RequestRefusal, before accepting, if there is no room for the socket."""
    visitors, address = node_of(websocket).visitors, address_of(websocket)
    if len(live.sockets) >= limits.SOCKETS_PER_TABLE:
        raise RequestRefusal("too_many", what="sockets")
    visitors.open_socket(address, time.monotonic())

    def release() -> None:
        visitors.close_socket(address, time.monotonic())

    try:
        wire = await accept_wire(websocket)
    except BaseException:
        release()
        raise
    wire.listener = socket = _PlayerSocket(wire, live, language_of(websocket), release)
    live.attach(socket)


class _PlayerSocket:
    def __init__(self, wire: Wire, live: LiveTable, lang: str, release: Callable[[], None]) -> None:
        self.link = Connection(lang)
        self._wire = wire
        self._live = live
        self._release = release
        self._heard_at = time.monotonic()
        self._rate = Bucket(
            limits.MESSAGES_PER_SECOND, 3 * limits.MESSAGES_PER_SECOND, self._heard_at
        )
        self._ignored = 0
        self._ping_later()

    def send(self, message: Json) -> None:
        self._wire.send(_encode(message))

    def close(self, code: int) -> None:
        self._wire.close(code)

    def hear(self, data: bytes) -> None:
        now = self._heard_at = time.monotonic()
        try:
            if not self._rate.take(now):
                self._ignored += 1
                raise RequestRefusal("too_fast")
            message = read_message(data)
            if isinstance(message, Pong):
                self._time_pong(message, now)
                return
            if isinstance(message, Language | Watch):
                self._charge_for_log(now)
            self._live.receive(self, message, now)
        except RequestRefusal as refusal:
            self.send(refusal.message(self.link.lang))
            if self._ignored > _MOST_IGNORED:
                self.close(CloseCode.POLICY_VIOLATION)

    def hang_up(self) -> None:
        self._pinger.cancel()
        self._live.detach(self)
        self._release()

    def _time_pong(self, pong: Pong, now: float) -> None:
        """Here and not in the table's queue, so that a busy table does not skew it."""
        if self.link.pong(pong.id, now) and not self.link.is_measured:
            self.send(self.link.ping(now))

    def _charge_for_log(self, now: float) -> None:
        """Retelling a long game over and over would hold up every other table."""
        match = self._live.table.ledger.match
        if match is not None:
            self._rate.owe(now, len(match.moves) // _MOVES_RETOLD_FOR_A_MESSAGE)

    def _ping_later(self) -> None:
        self._pinger = asyncio.get_running_loop().call_later(limits.PING_SECONDS, self._ping)

    def _ping(self) -> None:
        now = time.monotonic()
        if now - self._heard_at > limits.SILENT_SECONDS:
            self.close(CloseCode.GOING_AWAY)
            return
        self._ping_later()
        self.send(self.link.ping(now))
