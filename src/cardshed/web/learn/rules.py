"""The rules of a game, under the house rules that the query names.

For a table, the query may also have its `players`, `by_lot=true` and `goes_first`.
"""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardshed.engine.house_rules import LEFT_OUT
from cardshed.engine.refusal import BadRules, Why, excerpt
from cardshed.games.registry import rulebook
from cardshed.games.rules_page import rules_page
from cardshed.text.catalogue import explain, say
from cardshed.text.house_rules import differences
from cardshed.web.context import game_of
from cardshed.web.errors import language_of
from cardshed.web.rendering import render


async def page(request: Request) -> Response:
    return _show(request, "learn/rules.html")


async def sheet(request: Request) -> Response:
    """Only the rules, for a dialog at the table."""
    return _show(request, "learn/rules_sheet.html")


def _show(request: Request, template: str) -> Response:
    game, lang = game_of(request), language_of(request)
    chosen = {name: value for name, value in request.query_params.items() if name != "lang"}
    preset = chosen.pop("preset", None)
    players, by_lot = chosen.pop("players", ""), chosen.pop("by_lot", "") == "true"
    goes_first = chosen.pop("goes_first", "")
    try:
        book, problem = rulebook(game, chosen, preset), None
    except BadRules as refusal:
        book, problem = rulebook(game), _problem(refusal, preset, lang)
    seats = int(players) if players.isdecimal() and len(players) < 3 else 0
    return render(
        request,
        template,
        status=400 if problem else 200,
        game=game,
        problem=problem,
        marks=book.marks,
        differences=differences(book, lang),
        sections=rules_page(book, lang, players=seats, by_lot=by_lot, goes_first=goes_first),
    )


def _problem(refusal: BadRules, preset: str | None, lang: str) -> str:
    """The sentences about a misspelling are for those who know the rules' names."""
    if not isinstance(refusal.reason, Why) or refusal.reason in LEFT_OUT:
        return explain(refusal, lang)
    given = refusal.facts.get("given", refusal.facts.get("rule", preset or ""))
    return say(lang, "rules-bad-link", given=excerpt(given))


routes = [Route("/rules/{game}", page), Route("/rules/{game}/sheet", sheet)]
