"""From a user's name for a bot, or their function, to a player."""

import importlib
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from operator import attrgetter
from pathlib import Path

from cardshed.api.errors import SetupError
from cardshed.api.seat import BotFunction, Seat, level_bot
from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.refusal import excerpt
from cardshed.games.guests import describe_error, names_guest
from cardshed.games.levels import LEVELS


@dataclass(frozen=True)
class FunctionBot:
    """A user's function, or its name as `module:function`, which each worker imports for itself."""

    source: BotFunction | str

    def load(self) -> BotFunction:
        return _imported(self.source) if isinstance(self.source, str) else self.source

    def sit(self, match: Match, seat: int, dice: Dice) -> Callable[[], str]:
        return partial(self.load(), Seat(match, seat, dice))

    def __str__(self) -> str:
        if isinstance(self.source, str):
            return self.source
        return str(getattr(self.source, "__name__", type(self.source).__name__))


def entrant(game: str, bot: BotFunction | str, *, load: bool = True) -> str | FunctionBot:
    """A level or a function, checked so that a mistake shows before any game is played.

    Without `load`, a function's module is left for another process to import.
    """
    if callable(bot):
        return FunctionBot(bot)
    if not isinstance(bot, str):
        raise TypeError(f"a bot must be a level or a function, not {type(bot).__name__}")
    if bot in LEVELS:  # a search asks at every move of every playout, so skip the checks
        return bot
    name = bot.strip()
    if names_guest(name):
        if load:
            _imported(name)
        return FunctionBot(name)
    level_bot(game, name)
    return name.lower()


@cache
def _imported(name: str) -> BotFunction:
    module, _, attribute = name.partition(":")
    # A path as a shell completes it will do, and so will any file name that a class hands in.
    words = re.split(r"[./\\]", re.sub(r"^\.[/\\]|\.py$", "", module))
    if not all(words) or not all(word.isidentifier() for word in attribute.split(".")):
        raise SetupError(
            f"“{excerpt(name)}” does not name a bot. For the function choose in the file mine.py"
            " in this folder, write mine:choose."
        )
    # An installed command, unlike `python`, does not look in the current folder by itself.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        function: BotFunction = attrgetter(attribute)(importlib.import_module(".".join(words)))
    except (Exception, SystemExit) as error:
        cause = _name_clash(words[0]) or describe_error(error)
        raise SetupError(f"The bot {name} cannot be loaded from {Path.cwd()}. {cause}") from error
    if not callable(function):
        raise SetupError(f"The bot {name} is not a function.")
    return function


def _name_clash(module: str) -> str | None:
    """Python takes a module that it has already, such as `copy`, and never reads the file."""
    file, taken = Path(f"{module}.py"), sys.modules.get(module)
    if taken is None or not file.is_file():
        return None
    if Path(getattr(taken, "__file__", None) or "").resolve() == file.resolve():
        return None
    return f"Python already has a module called {module}. Give {file} another name."
