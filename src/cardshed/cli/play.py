"""`cardshed play`."""

import secrets
from typing import TYPE_CHECKING, Annotated

import typer

from cardshed.cli.options import (
    BAD_COMMAND_LINE,
    FAILURE,
    GAME_HELP,
    BotPaceOption,
    LangOption,
    PresetOption,
    RuleOption,
    chosen_language,
    chosen_rulebook,
    fail,
    output_may_fail,
)
from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.engine.refusal import Refusal
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES
from cardshed.text.catalogue import explain, say

if TYPE_CHECKING:
    from cardshed.terminal.session import Session

_USUAL_BOTS = "medium"
_PLAYERS_WITH_ONE_PERSON = 3


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="People and bots together. Bots fill the spare seats."),
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--name", metavar="NAME", help="Someone at this keyboard. Give it once for each."
        ),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="random, easy, medium (the default) or hard."),
    ] = None,
    rules: RuleOption = None,
    preset: PresetOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same deal.")
    ] = None,
    lang: LangOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a saved game.")] = False,
    bot_pace: BotPaceOption = 1.0,
) -> None:
    """Play in the terminal, against bots or sharing the keyboard."""
    from cardshed.terminal import playing, saves
    from cardshed.terminal.keyboard import Keyboard
    from cardshed.terminal.screen import Screen

    language = chosen_language(lang)
    book = None if game is None else chosen_rulebook(game, rules, preset, language)
    _check_level(bots, language)
    screen, keyboard = Screen(language), Keyboard()
    with output_may_fail():
        if resume:
            if names or rules or preset or (players, seed) != (None, None):
                fail(say(language, "terminal-resume-alone"), BAD_COMMAND_LINE)
            try:
                saved = playing.choose_save(book.name if book else None, screen, keyboard)
            except EOFError:
                return
            if saved is None:
                fail(say(language, "terminal-nothing-saved", name=str(saves.saves_folder())))
            session, file = saved
            session.company.bots = bots or session.company.bots
            screen.lang = session.company.lang = language if lang else session.company.lang
        elif book is None:
            fail(say(language, "terminal-which-game", known=", ".join(GAMES)), BAD_COMMAND_LINE)
        else:
            session = _deal(book, players, names or [], bots or _USUAL_BOTS, seed, language)
            file = saves.new_save(book.name)
            if saves.saved_games(book.name):
                playing.show_how_to_resume("terminal-also-saved", book.name, screen)
                screen.gap()
        if not playing.play_session(session, file, screen, keyboard, bot_pace):
            raise typer.Exit(FAILURE)


def _check_level(level: str | None, lang: str) -> None:
    from cardshed.games.levels import make_bot

    try:
        make_bot(next(iter(GAMES)), _USUAL_BOTS if level is None else level)
    except Refusal as refusal:
        fail(explain(refusal, lang), BAD_COMMAND_LINE)


def _deal(
    book: Rulebook, players: int | None, names: list[str], bots: str, seed: int | None, lang: str
) -> "Session":
    from cardshed.terminal.session import Company, Session, clean_names

    if players is None:
        wanted = len(names) if len(names) > 1 else _PLAYERS_WITH_ONE_PERSON
        players = max(wanted, book.fewest_players)
    seed = secrets.randbits(63) if seed is None else seed
    try:
        match = deal_match(book, players, seeded(seed))
        people = clean_names(names)
    except Refusal as refusal:
        fail(explain(refusal, lang), BAD_COMMAND_LINE)
    if len(people) > players:
        message = say(lang, "terminal-too-many-names", people=len(people), players=players)
        fail(message, BAD_COMMAND_LINE)
    return Session(match, Company(people, bots, lang, seed))
