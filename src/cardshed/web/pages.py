"""The home page, a table's page, and what their scripts fetch."""

import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from cardshed.games.registry import GAMES, part, rulebook
from cardshed.table.codes import find_code
from cardshed.table.refusal import RequestRefusal
from cardshed.text.catalogue import explain
from cardshed.text.rule_picker import Picker, describe_picker
from cardshed.web import invitation
from cardshed.web.context import find_table, game_of
from cardshed.web.errors import answer_refusal, language_of, root_of, status_of
from cardshed.web.labels import labels
from cardshed.web.my_tables import my_tables
from cardshed.web.rendering import keep_language, render

_FRAGMENT = re.compile(r"/t/\w+(#[\w=-]+)", re.ASCII)
GAME_LINK = re.compile(r"/g/([0-9a-fA-F]{32})")
_STATIC = Path(__file__).parent / "static"
# Named in the page, so that a phone fetches them at once and not import by import.
_TABLE_MODULES = [
    path.relative_to(_STATIC).as_posix()
    for folder in ("lib", "board", "room")
    for path in sorted((_STATIC / folder).glob("*.js"))
]


def refusal_page(request: Request, refusal: RequestRefusal) -> Response:
    message = explain(refusal, language_of(request))
    return render(request, "refusal.html", status_of(refusal), code=refusal.code, message=message)


async def answer_not_found(request: Request, _: Exception) -> Response:
    """For an address that leads nowhere: a page for a person, and the usual error for a program."""
    if request.url.path.startswith(f"{root_of(request)}/api/"):
        return await answer_refusal(request, RequestRefusal("no_page"))
    return refusal_page(request, RequestRefusal("no_page"))


async def _home(request: Request) -> Response:
    return render(request, "home.html", books={game: rulebook(game) for game in GAMES})


async def _join(request: Request) -> Response:
    typed = request.query_params.get("code", "").strip()
    if not typed:
        return RedirectResponse(f"{root_of(request)}/", 303)
    if game := GAME_LINK.search(typed):
        return RedirectResponse(f"{root_of(request)}/g/{game[1]}", 303)
    request.path_params["code"] = find_code(typed) or typed
    try:
        table = await find_table(request)
    except RequestRefusal as refusal:
        return refusal_page(request, refusal)
    private = _FRAGMENT.search(typed)  # the owner's link has its key there
    address = f"{root_of(request)}/t/{table.code}"
    return RedirectResponse(address + (private[1] if private else ""), 303)


async def _table(request: Request) -> Response:
    typed = request.path_params["code"]
    request.path_params["code"] = find_code(f"/t/{typed}") or typed
    try:
        table = await find_table(request)
    except RequestRefusal as refusal:
        return refusal_page(request, refusal)
    facts = invitation.invitation_facts(request, table.code)
    facts |= {"code": table.code, "games": list(GAMES)}
    facts["withHouseRules"] = [game for game in GAMES if GAMES[game].rules]
    return render(request, "table.html", table=table, facts=facts, modules=_TABLE_MODULES)


async def _labels(request: Request) -> Response:
    response = JSONResponse(labels(language_of(request)))
    keep_language(request, response)
    return response


async def _history_labels(request: Request) -> Response:
    """For the scripts in static/history, which a first visit does not need."""
    found = labels(language_of(request), ("history-",))
    return JSONResponse({name.removeprefix("history-"): text for name, text in found.items()})


async def _house_rules(request: Request) -> Response:
    game, lang = game_of(request), language_of(request)
    picker = module.PICKER if (module := part(game, "picker")) else Picker()
    return JSONResponse(describe_picker(game, GAMES[game], picker, lang))


routes: list[BaseRoute] = [
    Route("/", _home),
    Route("/my-tables", my_tables, methods=["POST"]),
    Route("/join", _join),
    Route("/t/{code}", _table),
    Route("/T/{code}", _table),
    *invitation.routes,
    Route("/labels", _labels),
    Route("/labels/history", _history_labels),
    Route("/house-rules/{game}", _house_rules),
]
