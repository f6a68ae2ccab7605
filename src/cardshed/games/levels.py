"""From the name of a level to a bot."""

import json
from functools import cache

from cardshed.bots.bot import Bot, RandomBot
from cardshed.bots.critic import Critic
from cardshed.bots.policy import CELLS_IN_TABLE, Weights
from cardshed.bots.search import NO_LIMIT, Searcher
from cardshed.engine.house_rules import suggestion
from cardshed.engine.refusal import Reason, Refusal, excerpt
from cardshed.games.registry import FOLDER, part

LEVELS = ("random", "easy", "medium", "hard")
PLAYOUTS = 2000
MOST_PLAYOUTS = 1_000_000


class BotWhy(Reason):
    UNKNOWN_LEVEL = "refuse-unknown-level"
    BAD_PLAYOUTS = "refuse-bad-playouts"
    NO_PLAYOUTS = "refuse-no-playouts"


def make_bot(game: str, level: str, seconds: float = NO_LIMIT) -> Bot:
    """The bot for a level such as `easy` or `hard:500`. Raises a Refusal for any other text.

    Given `seconds`, `hard` stops thinking by then, so its move depends on the machine's speed.
    """
    name, colon, playouts = (part.strip() for part in level.lower().partition(":"))
    if name not in LEVELS:
        raise Refusal(BotWhy.UNKNOWN_LEVEL, given=excerpt(level), **suggestion(name, [*LEVELS]))
    if colon and name != "hard":
        raise Refusal(BotWhy.NO_PLAYOUTS, level=name)
    count, kind = _read_playouts(playouts) if colon else PLAYOUTS, _bot_class(game, name)
    return kind(policy_weights(game), count, seconds) if issubclass(kind, Searcher) else kind()


@cache
def _bot_class(game: str, level: str) -> type[Bot]:
    """A level that a game lacks is played by the strongest that it has below that."""
    offered = getattr(part(game, "bots"), "LEVELS", {})
    weaker = reversed(LEVELS[: LEVELS.index(level) + 1])
    return next((offered[name] for name in weaker if name in offered), RandomBot)


@cache
def policy_weights(game: str) -> Weights:
    learnt = json.loads((FOLDER / game / "bots" / "policy.json").read_bytes())
    cells: list[int] = []
    for table in learnt["tables"]:
        cells += table + [0] * (CELLS_IN_TABLE - len(table))
    rows = {int(feature): row for feature, row in learnt["features"].items()}
    return Weights(cells, Critic(rows, learnt["outputs"]))


def _read_playouts(typed: str) -> int:
    if typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= MOST_PLAYOUTS:
        return int(typed)
    raise Refusal(BotWhy.BAD_PLAYOUTS, given=excerpt(typed), most=str(MOST_PLAYOUTS))
