"""Keeps other sites' pages out, and tells browsers to run nothing but our own files."""

import re
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardshed.table.refusal import RequestRefusal
from cardshed.web.context import node_of
from cardshed.web.errors import answer_refusal

_POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)


class Guard:
    def __init__(self, app: ASGIApp, sockets: ASGIApp) -> None:
        """Sockets skip `app`, whose layers each would hold in memory and pass every message."""
        self._app = app
        self._sockets = sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        foreign = scope.get("method") not in ("GET", "HEAD") and _from_another_site(request)
        if scope["type"] == "websocket":
            if foreign:
                await send({"type": "websocket.close", "code": 1008})  # answers 403
            else:
                await self._sockets(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if message["status"] != HTTPStatus.NOT_MODIFIED:  # the browser has kept them
                    _add_headers(headers, request.headers.get("host", ""))
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        app = await answer_refusal(request, RequestRefusal("other_site")) if foreign else self._app
        await app(scope, receive, send_guarded)


def _from_another_site(request: HTTPConnection) -> bool:
    origin = request.headers.get("origin")
    if origin is None:  # not a browser, which sends one with every post and socket
        return False
    ours = {request.headers.get("host", ""), urlsplit(node_of(request).public_url or "").netloc}
    return origin.lower().partition("://")[2] not in {host.lower() for host in ours if host}


def _add_headers(headers: MutableHeaders, host: str) -> None:
    # Safari before 15.4 does not count a socket to the same host as 'self'.
    sockets = f"; connect-src 'self' ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    # Scripts and styles run under their page's policy, and are most of a first visit's answers.
    if headers.get("content-type", "").startswith(("text/javascript", "text/css")):
        del headers["Accept-Ranges"], headers["Last-Modified"]  # the ETag is enough
    else:
        headers["Content-Security-Policy"] = _POLICY + sockets
        headers["Referrer-Policy"] = "same-origin"
    headers["X-Content-Type-Options"] = "nosniff"
