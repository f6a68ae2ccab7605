"""A player's WebSocket: what it sends goes to its table, and what the table sends is queued."""

import asyncio
import time
from contextlib import suppress

from msgspec.json import encode
from starlette import status
from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send

from cardshed.live.live_table import LiveTable
from cardshed.table import limits
from cardshed.table.refusal import RequestRefusal
from cardshed.web.context import address_of, find_live_table, node_of
from cardshed.web.errors import language_of

_NO_TABLE = 4404


class _SocketApp:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        visitors, address = node_of(request).visitors, address_of(request)
        socket = _Socket(receive, send, language_of(request))
        await receive()  # its request to connect
        try:
            live = await find_live_table(request)
            visitors.open_socket(address, time.monotonic())
        except RequestRefusal as refusal:
            socket.send(encode(refusal.message(socket.lang)))
            final = refusal.code in ("no_table", "damaged_table")
            socket.close(_NO_TABLE if final else status.WS_1013_TRY_AGAIN_LATER)
            await socket.write()
            return
        reader = asyncio.create_task(socket.read(live))
        writer = asyncio.create_task(socket.write())
        try:
            live.attach(socket)
            await socket.closing
            await asyncio.wait([reader], timeout=limits.CLOSING_SECONDS)
        finally:
            reader.cancel()
            writer.cancel()
            live.detach(socket)
            visitors.close_socket(address, time.monotonic())


class _Socket:
    def __init__(self, receive: Receive, send: Send, lang: str) -> None:
        self.lang = lang
        self._receive, self._send = receive, send
        self._loop = asyncio.get_running_loop()
        self.closing: asyncio.Future[int] = self._loop.create_future()  # gives the close code
        self._queued = self._loop.create_future()  # cheaper than an Event or a Queue
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0

    def send(self, message: bytes) -> None:
        self._unsent_bytes += len(message)
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self.close(status.WS_1013_TRY_AGAIN_LATER)
        elif not self.closing.done():
            self._unsent.append(message)
            self._wake_writer()

    def close(self, code: int) -> None:
        """Close once what is waiting has been sent, or soon if the other end is not reading."""
        if not self.closing.done():
            self.closing.set_result(code)
            self._wake_writer()

    async def read(self, live: LiveTable) -> None:
        try:
            while (event := await self._receive())["type"] == "websocket.receive":
                if not self.closing.done():
                    data = event.get("bytes") or (event.get("text") or "").encode()
                    await live.receive(self, data)
        finally:
            self.close(status.WS_1011_INTERNAL_ERROR)  # not sent if the other end has gone

    async def write(self) -> None:
        # uvicorn raises one of these if the other end has gone, or has sent a broken frame.
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.accept"})
            while self._unsent or not self.closing.done():
                if self._unsent:
                    self._unsent_bytes -= len(self._unsent[0])
                    await self._send(
                        {"type": "websocket.send", "text": self._unsent.pop(0).decode()}
                    )
                else:
                    self._queued = self._loop.create_future()
                    await self._queued
            await self._send({"type": "websocket.close", "code": self.closing.result()})

    def _wake_writer(self) -> None:
        if not self._queued.done():
            self._queued.set_result(None)


socket_route = WebSocketRoute("/api/tables/{code}/socket", _SocketApp())
