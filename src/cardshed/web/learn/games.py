"""The game that a path names."""

from starlette.exceptions import HTTPException
from starlette.requests import Request

from cardshed.engine.refusal import BadRules
from cardshed.games.registry import game_named


def game_of(request: Request) -> str:
    try:
        return game_named(request.path_params["game"])
    except BadRules:
        raise HTTPException(404) from None
