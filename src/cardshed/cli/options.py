"""Options and failures that several commands share."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from cardshed.cli.system import system_languages
from cardshed.engine.house_rules import refuse_if_left_out, tidied
from cardshed.engine.refusal import Refusal, excerpt
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, rulebook
from cardshed.text.catalogue import LANGUAGES, choose_language, explain, say

if TYPE_CHECKING:
    from cardshed.games.guests import Guest

FAILURE = 1
BAD_COMMAND_LINE = 2

GAME_HELP = " or ".join(GAMES) + "."
_PRESETS = "; ".join(f"{name}, for {game}" for game in GAMES for name in GAMES[game].presets)

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. May be given many times."),
]
PresetOption = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"A set of house rules: {_PRESETS}.")
]
LangOption = Annotated[
    str | None,
    typer.Option(metavar="|".join(LANGUAGES), help="The language. The default is the system's."),
]
BotPaceOption = Annotated[
    float,
    typer.Option(
        envvar="CARDSHED_BOT_PACE",
        metavar="FACTOR",
        min=0,
        max=10,
        help="Multiply the bots' pauses.",
    ),
]


def fail(message: str, status: int = FAILURE) -> NoReturn:
    print(f"cardshed: {message}", file=sys.stderr)
    raise typer.Exit(status)


@contextmanager
def output_may_fail() -> Iterator[None]:
    """End the command without a traceback when its reader goes away or the disk fills."""
    try:
        yield
    except OSError as error:
        # Python would try to flush what is left as it exits, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # On Windows, writing to a closed pipe is an invalid argument.
        if error.errno == errno.EPIPE or (error.errno, sys.platform) == (errno.EINVAL, "win32"):
            raise typer.Exit(FAILURE) from None
        fail(f"The output cannot be written: {error.strerror}.")


def chosen_language(lang: str | None) -> str:
    if lang is None:
        return choose_language(*system_languages())
    chosen = choose_language(lang)
    if not lang.strip().lower().startswith(chosen):
        known = ", ".join(LANGUAGES)
        fail(f"There is no language “{excerpt(lang)}”. --lang takes: {known}.", BAD_COMMAND_LINE)
    return chosen


def chosen_guest(bot: str, lang: str) -> "Guest | None":
    """A user's bot, loaded, or None for a level; anything else ends the command."""
    from cardshed.api.entrants import FunctionBot
    from cardshed.api.errors import SetupError
    from cardshed.games.guests import names_guest
    from cardshed.games.levels import make_bot

    try:
        if not names_guest(bot):
            make_bot(next(iter(GAMES)), bot)  # every game takes the same levels
            return None
        guest = FunctionBot(bot.strip())
        guest.load()
    except Refusal as refusal:
        fail(explain(refusal, lang, flags=True), BAD_COMMAND_LINE)
    except SetupError as error:
        fail(str(error), BAD_COMMAND_LINE)
    return guest


def say_if_left_out(typed: str, lang: str) -> None:
    """End the command if it asks for what no house rule will ever give, such as jokers."""
    try:
        refuse_if_left_out(typed.lower())
    except Refusal as refusal:
        fail(explain(refusal, lang), BAD_COMMAND_LINE)


def chosen_rulebook(
    game: str, rules: list[str] | None, preset: str | None, lang: str = "en"
) -> Rulebook:
    """The rulebook that the command line asks for; anything else ends the command."""
    chosen: dict[str, str] = {}
    for rule in rules or []:
        name, equals, value = rule.partition("=")
        if not equals:
            say_if_left_out(name, lang)
            fail(f"--rule takes NAME=VALUE, such as {excerpt(name)}=true.", BAD_COMMAND_LINE)
        # The last counts, so that a script can overrule its own default.
        for earlier in [it for it in chosen if tidied(it) == tidied(name)]:
            if tidied(dropped := chosen.pop(earlier)) != tidied(value):
                told = say(
                    lang,
                    "terminal-rule-repeated",
                    dropped=excerpt(f"{earlier}={dropped}"),
                    kept=excerpt(rule),
                )
                print(f"cardshed: {told}", file=sys.stderr)
        chosen[name] = value
    try:
        return rulebook(game, chosen, preset)
    except Refusal as refusal:
        fail(explain(refusal, lang, flags=True), BAD_COMMAND_LINE)
