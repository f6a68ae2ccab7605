"""What a game's lesson is made of. Seat 0 is the learner's."""

from dataclasses import dataclass

from cardshed.engine.event import Json

SLAP = "slap"  # the learner's answer to a race, which is not a move of the game


@dataclass(frozen=True)
class Task:
    """Something for the learner to do: any legal move that starts with `wanted`.

    The coach asks for it with the message `lesson-<game>-<name>`.
    """

    name: str
    wanted: str


@dataclass(frozen=True)
class Scene:
    """A position and its script: the learner's tasks, between lines of a record.

    Its title and its last word are the messages `lesson-<game>-<name>-title` and `-done`.
    """

    name: str
    start: Json
    script: tuple[Task | str, ...]
