"""SWAP! as a small child plays it."""

from typing import cast

from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import moves_hands
from ..rules.moves import DRAW, PASS_LEFT
from ..rules.state import SwapObservation
from .medium import SwapMedium, size_received


class SwapEasy(SwapMedium):
    """Often overlooks a Swap or names any colour, and leaves the smallest hand alone."""

    def choose(self, observation: Observation, dice: Dice) -> i64:
        legal = observation.legal()
        if legal[0] >= PASS_LEFT:
            sizes = [
                size_received(cast("SwapObservation", observation), choice) for choice in legal
            ]
            modest = min([size for size in sizes if size > min(sizes)] or sizes)
            return dice.pick([choice for at, choice in enumerate(legal) if sizes[at] == modest])
        quiet = [card for card in legal if card < DRAW and not moves_hands(card)]
        if quiet and dice.below(2) == 0:
            return dice.pick(quiet)
        if legal[0] > DRAW and dice.below(3) == 0:
            return dice.pick(legal)
        return super().choose(observation, dice)
