"""Many cards in one number, so that a playout builds no lists.

*Counts* have four bits for each rank, which say how many cards of it there are. A *set of ranks*
has all four bits on for each rank in it, so `counts & ranks` keeps the counts of those ranks.
"""

from __future__ import annotations

from typing import Final

from cardshed.engine.native import i64

ALL_RANKS: Final = 0xFFFFFFFFFFFFF
ONE_OF_EACH: Final = 0x1111111111111


def rank_set(rank: i64) -> i64:
    return 15 << 4 * rank


def ranks_below(rank: i64) -> i64:
    return (1 << 4 * rank) - 1


def ranks_where(chosen: list[bool]) -> i64:
    return sum([15 << 4 * rank for rank, is_in in enumerate(chosen) if is_in])


def counts_of(rank: i64, count: i64) -> i64:
    return count << 4 * rank


def count_in(counts: i64, rank: i64) -> i64:
    return counts >> 4 * rank & 15


def one_of_each(counts: i64) -> i64:
    counts |= counts >> 2
    return (counts | counts >> 1) & ONE_OF_EACH


def distinct_ranks(counts: i64) -> i64:
    return one_of_each(counts) % 15  # adds the counts, as casting out nines adds digits


def lowest_rank(ranks: i64) -> i64:
    """The lowest in counts or a set of ranks, or NO_RANK."""
    return (((ranks - 1) & ~ranks) >> 3 & ONE_OF_EACH) % 15  # counts the empty ranks below it


def highest_rank(ranks: int) -> i64:
    return (ranks.bit_length() - 1) >> 2


class Hand:
    """Cards in no order, with up to two copies of each."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self.counts: i64 = 0  # four bits for each rank
        self._once: i64 = 0  # a bit for each card held
        self._twice: i64 = 0  # and for each card held twice

    def add(self, card: i64) -> None:
        bit: i64 = 1 << card
        if self._once & bit:
            self._twice |= bit
        else:
            self._once |= bit
        self.counts += 1 << (card & ~3)
        self.size += 1

    def remove(self, card: i64) -> None:
        bit: i64 = 1 << card
        if self._twice & bit:
            self._twice ^= bit
        else:
            self._once ^= bit
        self.counts -= 1 << (card & ~3)
        self.size -= 1

    def count(self, rank: i64) -> i64:
        return self.counts >> (4 * rank) & 15

    def copies(self, card: i64) -> i64:
        return (self._once >> card & 1) + (self._twice >> card & 1)

    def first(self, rank: i64) -> i64:
        """The card of the lowest suit in a rank that is held."""
        suits = self._once >> 4 * rank & 15
        lowest = suits & -suits  # 1, 2, 4 or 8
        return 4 * rank + (lowest >> 1) - (lowest >> 3)

    def one_of_each_rank(self) -> list[int]:
        """The card of the lowest suit in each rank that is held, from the lowest rank up."""
        cards: list[int] = []
        left = self._once
        while left:
            bit: int = left & -left
            card: i64 = bit.bit_length() - 1
            cards.append(card)
            left &= -16 << (card & ~3)
        return cards

    def holding(self, rank: i64) -> i64:
        """A number that tells exactly which cards of a rank are held."""
        return rank << 8 | (self._twice >> 4 * rank & 15) << 4 | self._once >> 4 * rank & 15

    def of_rank(self, rank: i64) -> list[int]:
        """The cards held of a rank, from the lowest suit up."""
        return [card for card in range(4 * rank, 4 * rank + 4) for _ in range(self.copies(card))]

    def holds(self, rank: i64, suits: i64) -> bool:
        """Whether it has every card of a rank that a move names, as often as it is named.

        `suits` has three bits for each card: one more than its suit.
        """
        once, twice = self._once >> 4 * rank, self._twice >> 4 * rank
        while suits:
            bit: i64 = 1 << ((suits & 7) - 1)
            if twice & bit:
                twice ^= bit
            elif once & bit:
                once ^= bit
            else:
                return False
            suits >>= 3
        return True

    def cards(self) -> list[int]:
        cards: list[int] = []
        left = self._once
        while left:
            bit: int = left & -left
            cards.append(bit.bit_length() - 1)
            if self._twice & bit:
                cards.append(cards[-1])
            left ^= bit
        return cards

    def fill_from(self, other: Hand) -> None:
        self.size = other.size
        self.counts = other.counts
        self._once = other._once
        self._twice = other._twice
