"""A quick guess at which move is good, and at who will win, learnt by bench/learn_policy.py.

A position's features are cells of a few small tables, which the critic weighs. A move's score is
the critic's word on what follows, or, where that would be too slow, a sum of cells of its own.
Both look at every hand, so they are only ever used in a world that a bot has sampled.
"""

from typing import Final, Generic, TypeVar

from cardshed.bots.critic import Critic
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import State

LONGEST_PLAYOUT: Final = 400  # moves; a game that runs longer is going round in circles
CELLS_IN_TABLE: Final = 1024


World = TypeVar("World", bound=State)


class Weights:
    def __init__(self, cells: list[int], critic: Critic) -> None:
        self.cells = cells
        self.critic = critic


class Policy(Generic[World]):
    def __init__(self, weights: Weights) -> None:
        self.cells = weights.cells
        self.critic = weights.critic

    def prepare(self, world: World, seat: i64) -> None:
        """Take in what all of a seat's moves share, before asking the score of any."""

    def score(self, world: World, seat: i64, move: i64) -> i64:
        """The higher, the better. Each game has its own scale."""
        raise NotImplementedError

    def features(self, world: World, seat: i64) -> list[int]:
        """What the critic is told of a position, at the start of the seat's turn."""
        raise NotImplementedError

    def win_chance(self, world: World, seat: i64, horizon: i64, dice: Dice) -> i64:
        """The seat's chance of going out next.

        It takes `horizon` more turns by the policy, against rule of thumb, and is then judged.
        The world is used up.
        """
        raise NotImplementedError

    def judge(self, world: World, seat: i64) -> i64:
        return self.critic.win_chance(self.features(world, seat))

    def best(self, world: World, seat: i64, moves: list[int]) -> i64:
        best: i64 = moves[0]
        if len(moves) > 1:
            self.prepare(world, seat)
            most: i64 = -(1 << 40)
            for move in moves:
                score = self.score(world, seat, move)
                if score > most:
                    best, most = move, score
        return best

    def cell(self, table: i64, row: i64, column: i64, layer: i64) -> i64:
        return self.look_up(cell_at(table, row, column, layer))

    def look_up(self, index: i64) -> i64:
        return self.cells[index]


def cell_at(table: i64, row: i64, column: i64, layer: i64) -> i64:
    """A table has 16 rows, 8 columns and 8 layers."""
    return table << 10 | row << 6 | column << 3 | layer


def capped(number: i64, most: i64) -> i64:
    return number if number < most else most
