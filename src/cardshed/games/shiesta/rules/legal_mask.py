"""All of a seat's choices as one number, so that choosing or checking one builds no list.

A mask has four bits for each rank, which say how many cards of it may be played; then four for how
many cards may be flipped; then a bit for picking up. In the exchange it has MAY_GET_READY instead,
and each rank has a bit for "can be given" and another for "can be taken".
"""

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.native import i64

from .moves import (
    EXCHANGE,
    FLIP,
    LARGEST_SET,
    PICKUP,
    READY,
    exchange_choice,
    rank_given,
    rank_taken,
)
from .packed import ONE_OF_EACH, count_in, one_of_each

MAY_PICK_UP: Final = 1 << 56
MAY_GET_READY: Final = 1 << 57

_EVEN_SLOTS: Final = 0xF0F0F0F0F0F0F0F


def flips(face_down: i64) -> i64:
    return face_down << 52


def exchanges(hand_counts: i64, up_counts: i64) -> i64:
    """Every rank in hand for every rank face up."""
    return one_of_each(hand_counts) | one_of_each(up_counts) << 1


def listed(mask: i64) -> list[int]:
    if not mask & MAY_GET_READY:
        return _listed_turns(mask)
    choices = [READY]
    takes = _listed_turns(mask >> 1 & ONE_OF_EACH)
    for give in _listed_turns(mask & ONE_OF_EACH):
        first = exchange_choice(give // LARGEST_SET, 0)
        for take in takes:
            choices.append(first + take // LARGEST_SET)
    return choices


def offers(mask: i64, choice: i64) -> bool:
    if choice == READY:
        return mask & MAY_GET_READY != 0
    if mask & MAY_GET_READY:
        if choice < EXCHANGE:
            return False
        gives, takes = mask & ONE_OF_EACH, mask >> 1 & ONE_OF_EACH
        return count_in(gives, rank_given(choice)) > 0 and count_in(takes, rank_taken(choice)) > 0
    if choice < PICKUP:
        return choice % LARGEST_SET < count_in(mask, choice // LARGEST_SET)
    return choice == PICKUP and mask & MAY_PICK_UP != 0


def any_of(mask: i64, dice: Dice) -> i64:
    """Each choice is as likely as any other."""
    if mask == MAY_PICK_UP:
        return PICKUP
    if not mask & MAY_GET_READY:
        total = _total(mask)
        return _nth(mask, dice.below(total), total)
    gives, takes = mask & ONE_OF_EACH, mask >> 1 & ONE_OF_EACH
    height, width = gives % 15, takes % 15  # as `_total`, which these keep below 15
    index = dice.below(height * width + 1) - 1
    if index < 0:
        return READY
    give, take = _nth(gives, index // width, height), _nth(takes, index % width, width)
    return exchange_choice(give // LARGEST_SET, take // LARGEST_SET)


def _total(mask: i64) -> i64:
    # Adds neighbours into bytes, and then the bytes, as casting out nines adds digits.
    return ((mask & _EVEN_SLOTS) + (mask >> 4 & _EVEN_SLOTS)) % 255


def _nth(mask: i64, index: i64, total: i64) -> i64:
    """Found from the top down, as the highest slot in use is the easiest to find."""
    while True:
        bits: int = mask
        length: i64 = bits.bit_length()
        shift = (length - 1) & ~3
        count = mask >> shift
        total -= count
        if index >= total:
            break
        mask -= count << shift
    if mask & MAY_PICK_UP:
        return PICKUP
    return (shift >> 2) * LARGEST_SET + index - total


def _listed_turns(mask: i64) -> list[int]:
    choices: list[int] = []
    first: i64 = 0
    while mask:
        if mask & 15:
            for extra in range(mask & 15):
                choices.append(first + extra if first <= FLIP else PICKUP)
        mask >>= 4
        first += LARGEST_SET
    return choices
