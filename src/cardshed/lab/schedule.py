"""Who sits where in each game of a tournament, and on which deal.

Think of the K entrants as standing in a circle. A *pattern* is one table's places in that circle.
Each deal has one pattern and is played K times, with the pattern moved to each place in turn, so
every entrant plays every seat of every deal once. Two entrants who stand `d` apart then meet as
often as the patterns have two seats `d` apart, which is what the patterns are chosen to even out.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

from cardshed.engine.dice import Dice, seeded

Seating = tuple[int, ...]  # the entrant in each seat

_ROUND_DEALS = 120  # at least, unless there are fewer patterns than that
_TRIES = 12  # at each pattern
_PATTERN_STREAM = -1  # games take the streams from 0 up, and rounds those below this


@dataclass(frozen=True)
class Schedule:
    """A round is one deal for each pattern. The circle is shuffled for each round."""

    entrants: int
    patterns: tuple[Seating, ...]
    seed: int

    @property
    def players(self) -> int:
        return len(self.patterns[0])

    def deal_of(self, number: int) -> int:
        return number // self.entrants

    def seatings(self, numbers: range) -> Iterator[Seating]:
        size = self.entrants
        for deal in range(numbers.start // size, -(-numbers.stop // size)):
            round_number, index = divmod(deal, len(self.patterns))
            circle, pattern = _circle(size, self.seed, round_number), self.patterns[index]
            first = deal * size
            for shift in _shifts(pattern, size)[
                max(0, numbers.start - first) : numbers.stop - first
            ]:
                yield tuple([circle[place + shift] for place in pattern])


def make_schedule(entrants: int, players: int, games: int, seed: int) -> Schedule:
    dice, gaps = seeded(seed, _PATTERN_STREAM), _Gaps(entrants, players)
    if math.perm(entrants - 1, players - 1) <= _ROUND_DEALS:
        unused = [(0, *others) for others in permutations(range(1, entrants), players - 1)]
        dice.shuffle(unused)
        deals = len(unused)
    else:
        unused = []
        deals = math.ceil(_ROUND_DEALS / (entrants - 1)) * (entrants - 1)
    patterns: list[Seating] = []
    while len(patterns) < deals and len(patterns) * entrants < games:
        best = min(unused or [gaps.propose(dice) for _ in range(_TRIES)], key=gaps.cost)
        if unused:
            unused.remove(best)
        gaps.count(best, 1)
        patterns.append(best)
    return Schedule(entrants, tuple(patterns), seed)


class _Gaps:
    """How often the patterns so far have each gap in the circle: anywhere, and side by side."""

    def __init__(self, entrants: int, players: int) -> None:
        self._entrants = entrants
        self._players = players
        self._anywhere = [0] * entrants
        self._to_next_seat = [0] * entrants

    def count(self, pattern: Seating, times: int) -> None:
        size = self._entrants
        for first, second in permutations(pattern, 2):
            self._anywhere[(second - first) % size] += times
        for seat, place in enumerate(pattern):
            self._to_next_seat[(place - pattern[seat - 1]) % size] += times

    def cost(self, pattern: Seating) -> int:
        """How uneven the counts would be with this pattern too."""
        self.count(pattern, 1)
        squares = sum(count * count for count in self._anywhere + self._to_next_seat * 2)
        self.count(pattern, -1)
        return squares

    def propose(self, dice: Dice) -> Seating:
        """Fill one seat after another with the place whose gaps have been used least."""
        size = self._entrants
        anywhere, beside = self._anywhere.copy(), self._to_next_seat.copy()
        pattern, free = [0], list(range(1, size))
        dice.shuffle(free)
        while len(pattern) < self._players:
            # Each list is turned so that it is indexed by the new place, and not by the gap.
            uses = [anywhere[-taken:] + anywhere[:-taken] for taken in pattern]
            uses.append(beside[-pattern[-1] :] + beside[: -pattern[-1]])
            if len(pattern) == self._players - 1:
                uses.append(beside[:1] + beside[:0:-1])  # the last seat is next to the first
            place = min(free, key=list(map(sum, zip(*uses, strict=True))).__getitem__)
            beside[place - pattern[-1]] += 1
            for taken in pattern:
                anywhere[place - taken] += 1
                anywhere[taken - place] += 1
            free.remove(place)
            pattern.append(place)
        return tuple(pattern)


@lru_cache(maxsize=1)
def _circle(size: int, seed: int, round_number: int) -> list[int]:
    """Twice over, so that a pattern can be moved past its end."""
    circle = list(range(size))
    seeded(seed, _PATTERN_STREAM - 1 - round_number).shuffle(circle)
    return circle * 2


@lru_cache(maxsize=2 * _ROUND_DEALS)
def _shifts(pattern: Seating, size: int) -> list[int]:
    """The order of a deal's games: those who have played least go next, in case it is cut short."""
    load = dict.fromkeys(range(size), 0)  # for each shift to come, the games its table has played
    order = []
    while load:
        shift = min(load, key=load.__getitem__)
        del load[shift]
        order.append(shift)
        for first, second in permutations(pattern, 2):
            if (other := (shift + first - second) % size) in load:
                load[other] += 1
    return order
