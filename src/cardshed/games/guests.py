"""A bot that is not one of our levels: how it is asked for a move, and how it can fail."""

import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Protocol

from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal, Unreadable, excerpt
from cardshed.games.levels import LEVELS


class Guest(Protocol):
    """A user's bot."""

    def load(self) -> object:
        """Import it now, which `sit` would otherwise do."""

    def sit(self, match: Match, seat: int, dice: Dice) -> Callable[[], object]:
        """Take a seat for one game. The result is called for each of that seat's moves."""

    def __str__(self) -> str:
        """Its name."""


class GuestFailed(Exception):
    """The message goes after the bot's name, as in "raised KeyError: 3 (mine.py, line 7)."."""

    def __init__(self, message: str, what: str = "", refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.what = what  # the error or the move alone, for a sentence in another language
        self.refusal = refusal  # of the move, if it chose one


def names_guest(name: str) -> bool:
    """Whether a name has the form `module:function`. Nothing is imported to tell."""
    module, colon, _ = name.strip().partition(":")
    return name.strip().endswith(".py") or (bool(colon) and module.lower() not in LEVELS)


def names_bot(name: str) -> bool:
    """Whether a table could have stored this name, whichever guests are on offer now."""
    return name in LEVELS or names_guest(name)


def play_guest_move(choose: Callable[[], object], match: Match, seat: int) -> None:
    """Make the move that a seated guest chooses, or raise GuestFailed and change nothing."""
    try:
        chosen = choose()
        move = str(chosen)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        cause = describe_error(error)
        raise GuestFailed(f"raised {cause}.", cause) from error
    try:
        match.play_move(seat, move)
    except Refusal as refusal:
        # The catalogue is slow to load, and a worker has no other use for it.
        from cardshed.text.catalogue import explain

        given, why = excerpt(repr(chosen)), why_refused(chosen, refusal)
        raise GuestFailed(f"chose {given}. {explain(why)}", given, why) from None


def why_refused(chosen: object, refusal: Refusal) -> Refusal:
    """A forgotten `return`, an index or a list is not a misspelt move."""
    is_no_text = isinstance(refusal, Unreadable) and not isinstance(chosen, str)
    return Unreadable("guest-not-text") if is_no_text else refusal


def failure_in(lang: str, guest: Guest, failure: GuestFailed) -> Refusal:
    """For someone at a terminal."""
    from cardshed.text.catalogue import explain

    if failure.refusal is None:
        return Refusal("guest-raised", name=str(guest), detail=failure.what)
    cause = explain(failure.refusal, lang)
    return Refusal("guest-chose", name=str(guest), given=failure.what, cause=cause)


def describe_error(error: BaseException) -> str:
    """With the line that the bot's author can mend, and not the one in us or in a library."""
    told = f"{type(error).__name__}: {error}".removesuffix(": ")
    places = [
        (Path(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not _is_ours_or_pythons(frame)
    ]
    own = [it for it in places if {"site-packages", "dist-packages"}.isdisjoint(it[0].parts)]
    if not places:
        return told
    file, line = (own or places)[-1]
    return f"{told} ({file}, line {line})"


def _is_ours_or_pythons(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    file, standard = frame.f_code.co_filename, Path(traceback.__file__).parent
    is_standard = Path(file).is_relative_to(standard) and "site-packages" not in file
    return package == "cardshed" or is_standard or file.startswith("<frozen ")


def guest_move(guest: Guest, match: Match, seat: int, dice: Dice) -> str:
    """A guest's move, checked and as a record writes it, but not made. Raises GuestFailed."""
    trial = match.copy()
    play_guest_move(guest.sit(trial, seat, dice), trial, seat)
    return trial.moves[-1].partition(" ")[2]
