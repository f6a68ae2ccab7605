"""The search, for SWAP!"""

from typing import Final, cast

from cardshed.bots.search import Decision, Searcher
from cardshed.engine.dice import Dice
from cardshed.engine.state import Observation

from ..rules.state import SwapObservation, SwapState
from .memory import SwapMemory
from .policy import SwapPolicy

_PRIOR_WEIGHT: Final = 10
_HORIZON: Final = 3


class SwapHard(Searcher):
    def decision(self, observation: Observation, dice: Dice) -> Decision[SwapState]:
        return _Turn(cast("SwapObservation", observation), SwapPolicy(self.cells, _HORIZON), dice)


class _Turn(Decision[SwapState]):
    def __init__(self, observation: SwapObservation, policy: SwapPolicy, dice: Dice) -> None:
        super().__init__(observation.seat, policy, _PRIOR_WEIGHT)
        self._legal = observation.legal()
        self._memory = SwapMemory(observation, dice)

    def sample(self, dice: Dice) -> SwapState:
        return self._memory.sample(dice)

    def plans(self) -> list[int]:
        return self._legal
