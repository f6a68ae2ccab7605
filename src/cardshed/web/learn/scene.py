"""A lesson's scenes: small staged positions, played through the real engine."""

from collections.abc import Iterator, Sequence

from cardshed.engine.event import Event
from cardshed.engine.lesson import SLAP, Scene, Task
from cardshed.engine.match import Match
from cardshed.games.registry import rulebook

LEARNER = 0


class OffScript(Exception):
    """A move that the rules may allow, but that the scene did not ask for."""


class SceneRunner:
    """A scene being played. `task` is what it waits for, and None once it is done."""

    def __init__(self, game: str, scene: Scene) -> None:
        book = rulebook(game)
        self.match = Match(book, book.read_position(scene.start))
        self.task: Task | None = None
        self._script = iter(scene.script)

    def wanted_moves(self) -> list[str]:
        if self.task is None:
            return []
        legal = self.match.legal_moves(LEARNER)
        return [move for move in legal if move.startswith(self.task.wanted)]

    def run(self, moves: Sequence[str]) -> Iterator[list[Event]]:
        """Play the learner's moves, pausing after each change that the last of them brings.

        Raises Refusal or OffScript, by the end of the script at the latest.
        """
        changes = self._others_play()
        for move in moves:
            for _ in changes:
                pass
            changes = self._answer(move)
        yield from changes

    def _answer(self, move: str) -> Iterator[list[Event]]:
        if self.task is None:
            raise OffScript
        if self.task.wanted != SLAP:
            yield self._play(move)
        elif move != SLAP:
            raise OffScript
        yield from self._others_play()

    def _play(self, move: str) -> list[Event]:
        book = self.match.rulebook
        wanted = {book.choice_of(book.parse(it).move) for it in self.wanted_moves()}
        events = self.match.narrate(f"{LEARNER} {move}")
        if book.choice_of(book.parse(move).move) not in wanted:
            raise OffScript
        return events

    def _others_play(self) -> Iterator[list[Event]]:
        for step in self._script:
            if isinstance(step, Task):
                self.task = step
                return
            yield self.match.narrate(step)
        self.task = None
