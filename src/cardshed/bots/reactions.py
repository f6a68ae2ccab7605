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
    """The time from a Slap showing to the bot's touch. A user's bot is as quick as `medium`."""
    quickest, slowest = _SPANS.get(level.partition(":")[0].strip().lower(), _SPANS["medium"])
    half = (slowest - quickest) // 2
    # Middling times are the likeliest.
    return quickest + int(dice.below(half)) + int(dice.below(half))
