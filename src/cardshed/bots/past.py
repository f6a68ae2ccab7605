"""How a game may have come to look as it does to one seat."""

from cardshed.engine.dice import Dice
from cardshed.engine.event import Json


class Past:
    """A game's `bots/past.py` has `past_of(observation, dice)`, which gives one of these.

    It gives None if the seat's memory has lost track of the cards.
    """

    def deal(self, dice: Dice) -> tuple[Json, list[str]]:
        """A start position, and the lines of chance since, which depend only on the dice.

        The engine then checks them against the moves, so a few may be wrong.
        """
        raise NotImplementedError
