"""All of a seat's choices as one number, with a bit for each move. So is any set of cards."""

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.native import i64

from .moves import COLOUR, DRAW, PASS_LEFT, WITH

MAY_DRAW: Final = 1 << DRAW
ANY_COLOUR: Final = 15 << COLOUR
EITHER_WAY: Final = 3 << PASS_LEFT


def only(move: i64) -> i64:
    return 1 << move


def has(mask: i64, move: i64) -> bool:
    return mask >> move & 1 == 1


def has_several(mask: i64) -> bool:
    return mask & (mask - 1) != 0


def mask_of(moves: list[int]) -> i64:
    mask: i64 = 0
    for move in moves:
        mask |= only(move)
    return mask


def other_players(players: i64, seat: i64) -> i64:
    return ((1 << players) - 1 - (1 << seat)) << WITH


def lowest(mask: i64) -> i64:
    bit: int = mask & -mask
    return bit.bit_length() - 1


def listed(mask: i64) -> list[int]:
    choices: list[int] = []
    while mask:
        choices.append(lowest(mask))
        mask &= mask - 1
    return choices


def any_of(mask: i64, dice: Dice) -> i64:
    """Each choice is as likely as any other."""
    total: i64 = 1
    rest = mask & (mask - 1)  # without its lowest bit
    while rest:
        rest &= rest - 1
        total += 1
    if total > 1:
        for _ in range(dice.below(total)):
            mask &= mask - 1
    return lowest(mask)
