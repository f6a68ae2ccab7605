"""A game from its start or its save, and its rematches, until the players leave."""

import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial

from rich.text import Text

from cardshed.engine.refusal import Refusal
from cardshed.games.guests import Guest, names_guest
from cardshed.terminal.game_loop import GameLoop
from cardshed.terminal.keyboard import Keyboard
from cardshed.terminal.saves import SaveFile, as_text, new_save, saved_games
from cardshed.terminal.screen import ASKING, Screen, numbered
from cardshed.terminal.session import Session
from cardshed.text.catalogue import explain
from cardshed.text.typed import read_words

_LEAVING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_quote = subprocess.list2cmdline if os.name == "nt" else shlex.join


def play_games(
    session: Session,
    file: SaveFile,
    screen: Screen,
    keyboard: Keyboard,
    pace: float,
    guests: Mapping[str, Guest],
) -> bool:
    """Play until the players leave. False if a bot fails, or a game left cannot be saved."""
    while True:
        loop, stayed, bot_error = GameLoop(session, screen, keyboard, pace, guests), False, None
        with _on_leaving(signal.SIG_IGN), closing(keyboard):  # a second Ctrl-C must not spoil it
            try:
                with _until_they_leave():
                    loop.play(before_asking=partial(file.save, session))
                    stayed = True
            except Refusal as refusal:
                bot_error = explain(refusal, screen.lang)
            finally:
                failure = file.save(session)
        if not session.match.state.over:
            loop.cover_hand()
            if bot_error:
                print(f"cardshed: {bot_error}", file=sys.stderr)
            _say_where_it_is(session, file, failure, screen)
            return not (failure or bot_error)
        if failure or keyboard.is_timed:  # through a pipe, a seed always gives the same output
            _say_where_it_is(session, file, failure, screen)
        if not (stayed and keyboard.is_timed and _want_rematch(session, screen, keyboard)):
            return True
        session, file = session.rematch(), new_save(session.match.rulebook.name)


def _say_where_it_is(
    session: Session, file: SaveFile, failure: OSError | None, screen: Screen
) -> None:
    screen.gap()
    if failure:
        detail = failure.strerror or str(failure)
        screen.tell("terminal-not-saved", "bold red", detail=detail, file=file.path.name)
        print(file.path.parent, as_text(session), sep="\n")
    elif session.match.state.over:
        screen.tell("terminal-kept", "dim")
        screen.copyable(_quote(["cardshed", "replay", str(file.path)]), "dim")
    else:
        screen.tell("terminal-saved")
        screen.copyable(str(file.path))
        screen.tell("terminal-resume-with")
        screen.copyable(resume_command(session), "bold")


def _want_rematch(session: Session, screen: Screen, keyboard: Keyboard) -> bool:
    screen.heading(screen.words("terminal-score"))
    scores = sorted(zip(session.names(), session.score(), strict=True), key=lambda pair: -pair[1])
    screen.flow([Text.assemble(name, ": ", (str(wins), "bold")) for name, wins in scores], "   ")
    screen.gap()
    with _until_they_leave():
        while True:
            screen.tell("terminal-rematch", ASKING)
            screen.columns(numbered([Text(screen.words(f"terminal-{it}")) for it in ("yes", "no")]))
            match read_words(keyboard.read_line()):
                case ["1" | "yes"]:
                    screen.gap()
                    return True
                case ["2" | "no" | "quit"]:
                    return False
    screen.gap()
    return False


def mention_saves(game: str, screen: Screen) -> None:
    if saved_games(game):
        screen.tell("terminal-also-saved")
        screen.copyable(f"cardshed play {game} --resume", "bold")
        screen.gap()


def has_guests(session: Session) -> bool:
    return any(map(names_guest, session.bots().values()))


def resume_command(session: Session) -> str:
    bots = ["--bots", session.settings.bots] if has_guests(session) else []
    return _quote(["cardshed", "play", session.match.rulebook.name, "--resume", *bots])


def choose_save(
    game: str | None, screen: Screen, keyboard: Keyboard
) -> tuple[Session, SaveFile] | None:
    """The saved game to go on with, which is asked if there are several."""
    saves, labels = [], []
    for file, saved_at in saved_games(game):
        try:
            session = file.load()
        except (Refusal, OSError) as error:
            cause = explain(error, screen.lang) if isinstance(error, Refusal) else error.strerror
            screen.tell("terminal-save-damaged", "red", cause=str(cause))
            screen.copyable(str(file.path))
        else:
            saves.append((session, file))
            labels.append(_describe(session, saved_at, screen))
    while len(saves) > 1:
        screen.tell("terminal-which-save", ASKING)
        for label in numbered(labels):
            screen.flow([label])
        answer = " ".join(read_words(keyboard.read_line())) or "1"
        if answer == "quit":
            raise EOFError
        if answer.isdecimal() and 1 <= int(answer) <= len(saves):
            return saves[int(answer) - 1]
    return saves[0] if saves else None


def _describe(session: Session, saved_at: float, screen: Screen) -> Text:
    game = screen.words(f"game-{session.match.rulebook.name}")
    moves = session.match.state.moves_made
    people = ", ".join(session.names()[: session.people])
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved_at))
    return Text(screen.words("terminal-save", game=game, name=people, moves=moves, time=when))


@contextmanager
def _until_they_leave() -> Iterator[None]:
    with suppress(EOFError, KeyboardInterrupt), _on_leaving(signal.default_int_handler):
        yield


@contextmanager
def _on_leaving(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    """Handle Ctrl-C, a closed window and a request to stop alike."""
    signals = [getattr(signal, name) for name in _LEAVING_SIGNALS if hasattr(signal, name)]
    usual = [signal.signal(number, handler) for number in signals]
    try:
        yield
    finally:
        for number, previous in zip(signals, usual, strict=True):
            signal.signal(number, previous)
