"""The search, for SWAP!"""

from typing import Final, cast

from cardshed.bots.policy import Weights
from cardshed.bots.search import Decision, Searcher
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import moves_hands
from ..rules.moves import DRAW, PASS_LEFT, PASS_RIGHT
from ..rules.state import SwapObservation, SwapState
from .memory import SwapMemory
from .policy import SwapPolicy

_HORIZON: Final = 3  # turns; hands move so often that more would add more noise than news
_PRIOR_WEIGHT: Final = 3


class SwapHard(Searcher):
    def decision(self, observation: Observation, dice: Dice) -> Decision[SwapState]:
        return _Turn(cast("SwapObservation", observation), self.weights, dice)

    def is_choice(self, observation: Observation, move: i64) -> bool:
        """Between two players, left and right are the same."""
        either_way = observation.players == 2 and move in (PASS_LEFT, PASS_RIGHT)
        return len(observation.legal()) > 1 and not either_way


def gives_game_away(observation: SwapObservation, move: int) -> bool:
    """Whether it hands someone an empty hand, as a last Swap does under one house rule."""
    return observation.house.last_swap_acts and observation.hand().size == 1 and moves_hands(move)


class _Turn(Decision[SwapState]):
    def __init__(self, observation: SwapObservation, weights: Weights, dice: Dice) -> None:
        super().__init__(observation.seat, SwapPolicy(weights, _HORIZON), _PRIOR_WEIGHT)
        self._quick = SwapPolicy(weights, 0)
        self._legal = observation.legal()
        self._sensible = [move for move in self._legal if not gives_game_away(observation, move)]
        self.last_resort = DRAW
        self._memory = SwapMemory(observation, dice)

    def sample(self, dice: Dice) -> SwapState:
        return self._memory.sample(dice)

    def quick_chance(self, world: SwapState, plan: i64, dice: Dice) -> i64:
        world.play(self.seat, plan)
        return self._quick.win_chance(world, self.seat, dice)

    def plans(self) -> list[int]:
        return self._sensible or self._legal

    def all_plans(self) -> list[int]:
        return self._legal
