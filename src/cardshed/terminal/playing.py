"""A game from its start or its save, to its end or its next save."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from rich.text import Text

from cardshed.engine.refusal import Refusal
from cardshed.terminal.game_loop import GameLoop
from cardshed.terminal.keyboard import Keyboard
from cardshed.terminal.saves import SaveFile, as_text, saved_games, saves_folder
from cardshed.terminal.screen import ASKING, Screen, numbered
from cardshed.terminal.session import Session
from cardshed.text.catalogue import explain
from cardshed.text.typed import read_words

_LEAVING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def play_session(
    session: Session, file: SaveFile, screen: Screen, keyboard: Keyboard, pace: float
) -> bool:
    """Play until the game ends or the players leave. False if it then could not be saved."""
    loop = GameLoop(session, screen, keyboard, pace)
    with _on_leaving(signal.SIG_IGN), closing(keyboard):  # a second Ctrl-C must not spoil the save
        try:
            with suppress(EOFError, KeyboardInterrupt), _on_leaving(signal.default_int_handler):
                loop.play(before_asking=lambda: file.save(session))
        finally:
            failure = file.save(session)
    if session.match.state.over:
        return True
    loop.cover_hand()
    screen.gap()
    if failure:
        detail = failure.strerror or str(failure)
        screen.tell("terminal-not-saved", "bold red", detail=detail, file=file.path.name)
        print(saves_folder(), as_text(session), sep="\n")
        return False
    screen.tell("terminal-saved")
    screen.draw(Text(f"  {file.path}"))
    show_how_to_resume("terminal-resume-with", session.match.rulebook.name, screen)
    return True


def show_how_to_resume(message: str, game: str, screen: Screen) -> None:
    screen.tell(message)
    screen.draw(Text(f"  cardshed play {game} --resume", "bold"))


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
            screen.draw(Text(f"  {file.path}"))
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
def _on_leaving(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    """Handle Ctrl-C, a closed window and a request to stop alike."""
    signals = [getattr(signal, name) for name in _LEAVING_SIGNALS if hasattr(signal, name)]
    usual = [signal.signal(number, handler) for number in signals]
    try:
        yield
    finally:
        for number, previous in zip(signals, usual, strict=True):
            signal.signal(number, previous)
