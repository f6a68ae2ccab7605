"""Sources of chance, which callers hand to the engine."""

import hashlib
import secrets
from typing import Final, TypeVar

from cardshed.engine.native import i64

Card = TypeVar("Card")

_MULTIPLIER: Final = 2051013963  # times 2**32, less 1, is a safe prime: the period is about 2**62
_LOW_HALF: Final = 0xFFFFFFFF


class Dice:
    """A multiply-with-carry generator.

    It never passes 63 bits, so it gives the same numbers compiled and interpreted, and compiled
    code does not have to call into `random` for each one.
    """

    def __init__(self, state: i64) -> None:
        self.state: i64 = state

    def below(self, limit: i64) -> i64:
        """A whole number from 0 up to, but not including, `limit` (at most 2**31)."""
        state: i64 = _MULTIPLIER * (self.state & _LOW_HALF) + (self.state >> 32)
        self.state = state
        return ((state & _LOW_HALF) * limit) >> 32

    def pick(self, choices: list[int]) -> i64:
        return choices[self.below(len(choices))]

    def shuffle(self, cards: list[Card]) -> None:
        last: i64 = len(cards) - 1
        while last > 0:
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
            last -= 1


class SystemDice(Dice):
    """The system's randomness, for tables where nobody may foresee a card."""

    def __init__(self) -> None:
        super().__init__(1)

    def below(self, limit: i64) -> i64:
        return secrets.randbelow(limit)


def seeded(seed: int, stream: int = 0) -> Dice:
    """Dice that always roll alike for a seed. Each stream of a seed is unrelated to the rest."""
    digest = hashlib.blake2b(f"{seed}/{stream}".encode(), digest_size=7).digest()
    return Dice(int.from_bytes(digest, "big") + 1)
