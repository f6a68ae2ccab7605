"""`cardshed play`."""

import secrets
from typing import Annotated

import typer

from cardshed.cli.options import (
    BAD_COMMAND_LINE,
    FAILURE,
    GAME_HELP,
    BotPaceOption,
    LangOption,
    PresetOption,
    RuleOption,
    chosen_guest,
    chosen_language,
    chosen_rulebook,
    fail,
    output_may_fail,
)
from cardshed.engine.refusal import Refusal
from cardshed.games.registry import GAMES
from cardshed.text.catalogue import explain, say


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
        typer.Option(
            metavar="A,B,...",
            help="One for each bot, or one for all: random, easy, medium (the default), hard,"
            " hard:PLAYOUTS, or your own as MODULE:FUNCTION.",
        ),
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
    from cardshed.terminal.session import Settings, bot_names, deal_session

    language = chosen_language(lang)
    book = None if game is None else chosen_rulebook(game, rules, preset, language)
    # Only what is typed here is ever imported, and never what a saved game names.
    typed = [] if bots is None else bot_names(bots)
    guests = {name: guest for name in typed if (guest := chosen_guest(name, language))}
    screen, keyboard = Screen(language), Keyboard()
    with output_may_fail():
        try:
            if resume:
                if names or rules or preset or (players, seed) != (None, None):
                    raise Refusal("terminal-resume-alone")
                saved = playing.choose_save(book.name if book else None, screen, keyboard)
                if saved is None:
                    fail(say(language, "terminal-nothing-saved", name=str(saves.saves_folder())))
                session, file = saved
                if bots is None and playing.has_guests(session):
                    raise Refusal("terminal-resume-bots", name=playing.resume_command(session))
                session.settings.bots = bots or session.settings.bots
                session.bots()  # which checks that they fit the seats
                screen.lang = session.settings.lang = language if lang else session.settings.lang
            elif book is None:
                raise Refusal("terminal-which-game", known=", ".join(GAMES))
            else:
                seed = secrets.randbits(63) if seed is None else seed
                settings = Settings(names or [], bots or "medium", language, seed)
                session, file = deal_session(book, players, settings), saves.new_save(book.name)
                playing.mention_saves(book.name, screen)
        except Refusal as refusal:
            fail(explain(refusal, language, flags=True), BAD_COMMAND_LINE)
        except EOFError:  # left while choosing a saved game
            return
        if not playing.play_games(session, file, screen, keyboard, bot_pace, guests):
            raise typer.Exit(FAILURE)
