"""The web application, put together."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from cardshed.table.refusal import RequestRefusal
from cardshed.web import api, learn, pages
from cardshed.web.context import Node
from cardshed.web.errors import answer_refusal
from cardshed.web.game_files import FOLDERS
from cardshed.web.guard import Guard
from cardshed.web.socket import socket_route

# Windows takes these from its registry, which may call a script plain text.
for _suffix, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_type, _suffix)


def make_app(node: Node, metrics: bool = False) -> Starlette:
    routes: list[BaseRoute] = [
        *api.routes,
        *pages.routes,
        *learn.routes,
        *(Mount(f"/static/games/{game}", StaticFiles(directory=FOLDERS[game])) for game in FOLDERS),
        Mount("/static", StaticFiles(directory=Path(__file__).parent / "static"), name="static"),
    ]
    if metrics:
        from cardshed.web.metrics import metrics_route

        routes.insert(0, metrics_route(node))
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, socket_route), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            RequestRefusal: answer_refusal,
            404: pages.answer_not_found,
            405: api.answer_bad_method,
        },
    )
    app.state.node = node
    return app
