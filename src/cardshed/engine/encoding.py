"""Moves as actions and views as numbers.

Trained agents depend on every place in these, so a game sets them down apart from the numbers
that its rules use inside. Seats are counted to the left of the agent's own, so that one policy
can play any seat.
"""

from collections.abc import Iterable, Sequence

from cardshed.engine.event import Json

MOST_CARDS = 104  # no number in an observation is higher


class Scale:
    """A place for each of some names."""

    def __init__(self, names: Sequence[str], spellings: Iterable[str] = ("",)) -> None:
        self._size = len(names)
        self._places = {name + end: place for end in spellings for place, name in enumerate(names)}

    def counts(self, names: Iterable[str]) -> list[int]:
        counts = [0] * self._size
        for name in names:
            counts[self._places[name]] += 1
        return counts

    def one_hot(self, name: str | None) -> list[int]:
        return self.counts([] if name is None else [name])


class Encoding:
    action_names: tuple[str, ...]

    def __init__(self) -> None:
        self._actions = {name: action for action, name in enumerate(self.action_names)}

    def actions(self, moves: list[str], seat: int, players: int) -> dict[int, str]:
        """A seat's legal moves, by their actions."""
        return {self._actions[self.action_name(move, seat, players)]: move for move in moves}

    def action_name(self, move: str, seat: int, players: int) -> str:
        return move

    def observation(self, view: Json, seat: int) -> list[int]:
        raise NotImplementedError


def round_the_table(view: Json, seat: int) -> list[int]:
    return [*range(seat, len(view["hand_sizes"])), *range(seat)]
