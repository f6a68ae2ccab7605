"""A player's WebSocket: what it sends goes to its table, and what the table sends is queued."""

import asyncio
import time
from contextlib import suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardshed.live.live_table import LiveTable
from cardshed.table import limits
from cardshed.table.refusal import RequestRefusal
from cardshed.web.context import address_of, find_live_table, node_of
from cardshed.web.errors import language_of

_NO_TABLE = 4404
# The other end may go at any moment. OSError also covers the time-out for closing.
_GONE = (WebSocketDisconnect, OSError)


async def table_socket(websocket: WebSocket) -> None:
    visitors, address = node_of(websocket).visitors, address_of(websocket)
    with suppress(*_GONE):
        try:
            live = await find_live_table(websocket)
            if len(live.sockets) >= limits.SOCKETS_PER_TABLE:
                raise RequestRefusal("too_many", what="sockets")
            visitors.open_socket(address, time.monotonic())
        except RequestRefusal as refusal:
            await websocket.accept()
            await websocket.send_json(refusal.message(language_of(websocket)))
            final = refusal.code in ("no_table", "damaged_table")
            await websocket.close(_NO_TABLE if final else status.WS_1013_TRY_AGAIN_LATER)
            return
        try:
            await _PlayerSocket(websocket).serve(live)
        finally:
            visitors.close_socket(address, time.monotonic())


class _PlayerSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self.lang = language_of(websocket)
        self._websocket = websocket
        self._unsent: asyncio.Queue[bytes | int] = asyncio.Queue()  # messages, then a close code
        self._unsent_bytes = 0
        self._closing = False
        self._deadline = asyncio.timeout(None)

    def send(self, message: bytes) -> None:
        self._unsent_bytes += len(message)
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self.close(status.WS_1013_TRY_AGAIN_LATER)
        elif not self._closing:
            self._unsent.put_nowait(message)

    def close(self, code: int) -> None:
        """Close once what is waiting has been sent, or soon if the other end is not reading."""
        if not self._closing:
            self._closing = True
            self._unsent.put_nowait(code)
            self._deadline.reschedule(asyncio.get_running_loop().time() + limits.CLOSING_SECONDS)

    async def serve(self, live: LiveTable) -> None:
        async with self._deadline:
            live.attach(self)
            writer = None
            try:
                await self._websocket.accept()
                writer = asyncio.create_task(self._write())
                while (event := await self._websocket.receive())["type"] == "websocket.receive":
                    if not self._closing:
                        data = event.get("bytes") or (event.get("text") or "").encode()
                        await live.receive(self, data)
            finally:
                self._closing = True
                live.detach(self)
                if writer is not None:
                    writer.cancel()

    async def _write(self) -> None:
        with suppress(*_GONE, RuntimeError):  # uvicorn's, if it has closed on a broken frame
            while isinstance(message := await self._unsent.get(), bytes):
                await self._websocket.send({"type": "websocket.send", "text": message.decode()})
                self._unsent_bytes -= len(message)
            await self._websocket.close(message)
