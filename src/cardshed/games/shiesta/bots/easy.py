"""Shiesta as a small child plays it."""

from typing import cast

from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.moves import FLIP, READY, count_played, rank_played
from ..rules.powers import FORCES_PICKUP
from ..rules.state import ShiestaObservation
from .medium import ShiestaMedium


class ShiestaEasy(ShiestaMedium):
    """Often stops exchanging too soon, overlooks a pair, or wastes a good card."""

    def choose(self, observation: Observation, dice: Dice) -> i64:
        sensible = super().choose(observation, dice)
        if dice.below(2) == 0:
            return sensible
        if sensible >= READY:
            return READY
        # A slip is never a 3, which could land the pile on a child who is about to win.
        powers = cast("ShiestaObservation", observation).house.powers
        slips = [
            choice
            for choice in observation.legal()
            if choice < FLIP
            and count_played(choice) == 1
            and powers[rank_played(choice)].effect != FORCES_PICKUP
        ]
        return dice.pick(slips) if slips else sensible
