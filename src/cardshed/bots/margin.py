"""By how much one plan beats another, and how far that estimate can be trusted."""

import math
from typing import Any, Final, NamedTuple

from cardshed.bots.critic import CERTAIN
from cardshed.bots.search import Decision, new_luck
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import State

_SAMPLE_COST: Final = 12  # dealing a world takes about as long as this many moves


class Margin(NamedTuple):
    """Sums of the differences in winning chance between two plans tried in the same worlds."""

    worlds: int
    total: int
    squares: int


NO_MARGIN: Final = Margin(0, 0, 0)


def added(one: Margin, other: Margin) -> Margin:
    return Margin(one.worlds + other.worlds, one.total + other.total, one.squares + other.squares)


def mean(margin: Margin) -> float:
    """As a share: 0.1 is ten points of winning chance."""
    return margin.total / CERTAIN / max(1, margin.worlds)


def error(margin: Margin) -> float:
    """The mean's standard error. One upset is imagined, since a few worlds may all agree."""
    worlds = max(1, margin.worlds)
    spread = margin.squares / CERTAIN**2 - worlds * mean(margin) ** 2
    return math.sqrt(spread + 1) / worlds


def margins_over(
    decision: Decision[Any], plan: i64, rivals: list[int], moves: i64, dice: Dice
) -> list[Margin]:
    """Each rival's margin over a plan, from playouts of about `moves` moves in all.

    Counting moves keeps the time taken even, and unlike a clock gives the same answer twice.
    """
    totals, squares = [0] * len(rivals), [0] * len(rivals)
    worlds = 0
    while moves > 0:
        world: State = decision.sample(dice)
        luck = new_luck(dice)
        chances: list[int] = []
        for each in [plan, *rivals]:
            twin = world.copy()
            chances.append(decision.win_chance(twin, each, decision.horizon, Dice(luck)))
            moves -= twin.moves_made - world.moves_made + decision.playout_cost
        for place in range(len(rivals)):
            gain = chances[place + 1] - chances[0]
            totals[place] += gain
            squares[place] += gain * gain
        worlds += 1
        moves -= _SAMPLE_COST
    return [Margin(worlds, totals[place], squares[place]) for place in range(len(rivals))]
