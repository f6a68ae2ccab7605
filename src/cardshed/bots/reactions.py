"""How long a bot takes to slap the pile."""

from typing import Final

from cardshed.engine.dice import Dice

# The quickest and slowest slap of each level, in milliseconds.
_SPANS: Final = {
    "random": (500, 1900),
    "easy": (1400, 2400),
    "medium": (550, 1350),
    "hard": (380, 900),
}


def reaction_ms(level: str, dice: Dice) -> int:
    """The time from a Slap showing to the bot's touch. Middling times are the likeliest."""
    quickest, slowest = _SPANS[level.partition(":")[0].strip().lower()]
    half = (slowest - quickest) // 2
    return quickest + int(dice.below(half)) + int(dice.below(half))
