"""The limits that ASGI cannot keep, as it sees neither an unfinished request nor unsent bytes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import httptools
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from cardshed.table import limits

_HEADERS_TOO_LARGE = (
    b"HTTP/1.1 400 Bad Request\r\ncontent-type: text/plain\r\nconnection: close\r\n\r\n"
    b"The request's headers are too large."
)


class ConnectionLimits(asyncio.Protocol):
    """Stands between a transport and uvicorn's protocol, using only asyncio's interface to each."""

    def __init__(self, **arguments: Any) -> None:
        self._inner = AutoHTTPProtocol(**arguments)
        # It calls the `on_` methods below. A WebSocket has none.
        self._parser: httptools.HttpRequestParser | None = httptools.HttpRequestParser(self)
        self._header_bytes: int | None = 0  # None while a body is being read
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._inner.connection_made(transport)
        self.on_message_begin()

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)
        transport = self._transport
        if self._parser is None:
            if transport.get_write_buffer_size() > limits.UNSENT_BYTES:  # uvicorn's own pongs
                transport.abort()
        elif transport.get_protocol() is not self:  # uvicorn has upgraded it to a WebSocket
            self._inner, self._parser = cast("asyncio.Protocol", transport.get_protocol()), None
            transport.set_protocol(self)
            transport.set_write_buffer_limits(0)  # so that `pause_writing` tells of any backlog
            self._set_timer(limits.CLOSING_SECONDS, self._abort_if_closing)
        else:
            if self._header_bytes is not None:
                self._header_bytes += len(data)
            with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):
                self._parser.feed_data(data)
            if (self._header_bytes or 0) > limits.HEADER_BYTES and not transport.is_closing():
                transport.write(_HEADERS_TOO_LARGE)
                transport.close()

    def pause_writing(self) -> None:
        self._inner.pause_writing()
        if self._parser is None:
            self._abort_if_closing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._parser = None
        if self._timer is not None:
            self._timer.cancel()
        self._inner.connection_lost(exc)

    def on_message_begin(self) -> None:
        self._set_timer(limits.REQUEST_SECONDS, self._transport.abort)

    def on_headers_complete(self) -> None:
        self._header_bytes = None

    def on_message_complete(self) -> None:
        self._header_bytes = 0

    def _abort_if_closing(self) -> None:
        """A transport does not close until all is sent, which a client can put off for ever."""
        if self._transport.is_closing():
            self._transport.abort()
        elif self._transport.get_write_buffer_size():
            self._set_timer(limits.CLOSING_SECONDS, self._abort_if_closing)

    def _set_timer(self, seconds: float, action: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, action)
