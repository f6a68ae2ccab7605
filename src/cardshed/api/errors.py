"""The public errors, and the way to them from the engine's refusals."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from operator import index
from typing import SupportsIndex

from cardshed.engine.refusal import Refusal, Unreadable


class CardshedError(Exception):
    """The base of every error that Cardshed raises of its own."""


class SetupError(CardshedError, ValueError):
    """A game, house rule, number of players, seat or bot that there is not."""


class UnreadableMoveError(CardshedError, ValueError):
    """Text that is not a move in this game at all. Nothing has changed."""


class IllegalMoveError(CardshedError, ValueError):
    """A move that the rules do not allow here. Nothing has changed."""


class RecordError(CardshedError, ValueError):
    """A record that cannot be read, or that breaks a rule.

    `move` is the faulty move, counted from 0, or None if the fault is not in a move.
    """

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class SimulationError(CardshedError, RuntimeError):
    """A simulation that could not go on, because a bot, a worker or the cluster failed."""


# A traceback should show the name to catch.
for _error in (CardshedError, *CardshedError.__subclasses__()):
    _error.__module__ = "cardshed"


def in_english(refusal: Refusal) -> str:
    # The catalogue is slow to load, and most programs never need it.
    from cardshed.text.catalogue import explain

    return explain(refusal, flags=True)


def move_error(refusal: Refusal) -> UnreadableMoveError | IllegalMoveError:
    kind = UnreadableMoveError if isinstance(refusal, Unreadable) else IllegalMoveError
    return kind(in_english(refusal))


@contextmanager
def setting_up() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise SetupError(in_english(refusal)) from None


def check_house_rules(rules: object, preset: object) -> None:
    if rules is not None and not isinstance(rules, Mapping):
        raise TypeError(f'rules must be a mapping like {{"hand": 4}}, not {type(rules).__name__}')
    if preset is not None and not isinstance(preset, str):
        raise TypeError(f"preset must be a name, not {type(preset).__name__}")


def whole_number(name: str, given: SupportsIndex) -> int:
    """A true int, which is all that the compiled engine takes, from any integer such as NumPy's."""
    try:
        return int(index(given))
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(given).__name__}") from None
