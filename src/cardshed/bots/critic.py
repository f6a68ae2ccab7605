"""A small neural network that tells a seat's chance of winning, learnt by bench/learn_policy.py.

A position is a few dozen features, each with a weight for every hidden unit. Those weights are
packed into one long integer, so that Python adds a whole row at once, with no need of NumPy.
"""

import math
import struct
from typing import Final

from cardshed.engine.native import i64

CERTAIN: Final = 1000  # chances are in thousandths
ONE: Final = 512  # weights are whole numbers, in this many parts of one
_ZERO: Final = 0x8000  # each unit's 16 bits start half full, so that none borrows from the next


class Critic:
    def __init__(self, rows: dict[int, list[int]], outputs: list[int]) -> None:
        """`rows` has each feature's weights. One that training never met counts for nothing."""
        self._outputs = outputs
        self._start = _packed([_ZERO] * len(outputs))
        self._rows = [0] * (max(rows, default=0) + 1)
        wrap = 1 << 16 * len(outputs)  # no row is left negative, as subtracting is slower
        for feature, row in rows.items():
            self._rows[feature] = (_packed([weight + _ZERO for weight in row]) - self._start) % wrap

    def win_chance(self, features: list[int]) -> i64:
        rows, total = self._rows, self._start
        known: i64 = len(rows)
        for feature in features:
            if feature < known:
                total += rows[feature]
        units = total.to_bytes(2 * len(self._outputs) + 1, "little")
        odds: i64 = 0
        place: i64 = 0
        for weight in self._outputs:
            high: i64 = units[place + 1]
            if high >= 0x80:  # the unit is above zero; it is cut off at one, and squared
                level: i64 = (high << 8 | units[place]) - _ZERO
                level = level if level < ONE else ONE
                odds += level * level * i64(weight)
            place += 2
        exact: int = odds
        return int(CERTAIN / (1 + math.exp(-exact / (ONE * ONE * ONE))) + 0.5)


def _packed(numbers: list[int]) -> int:
    return int.from_bytes(struct.pack(f"<{len(numbers)}H", *numbers), "little")
