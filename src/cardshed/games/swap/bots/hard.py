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
_PRIOR_WEIGHT: Final = 2
_SAMPLES: Final = 6
_FEW_CARDS: Final = 4
_MANY_CARDS: Final = 6  # while every hand has this many, no choice matters much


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
        self._at_once, self._after_a_turn = SwapPolicy(weights, 0), SwapPolicy(weights, 1)
        self._legal = observation.legal()
        self._sensible = [move for move in self._legal if not gives_game_away(observation, move)]
        sizes = [observation.hand_size(seat) for seat in range(observation.players)]
        self._early = min(sizes) >= _MANY_CARDS
        self.last_resort = DRAW
        self._memory = SwapMemory(observation, dice)

    def sample(self, dice: Dice) -> SwapState:
        return self._memory.sample(dice)

    def samples(self) -> i64:
        return _SAMPLES

    def playouts_worth(self, most: int) -> int:
        return most // 4 if self._early else most

    def quick_chance(self, world: SwapState, plan: i64, dice: Dice) -> i64:
        """The critic misses tactics among small hands, so there it is asked again a turn later."""
        world.play(self.seat, plan)
        chance = self._at_once.win_chance(world, self.seat, dice)
        for hand in world.hands:
            if hand.size <= _FEW_CARDS:
                return (chance + self._after_a_turn.win_chance(world, self.seat, dice)) // 2
        return chance

    def plans(self) -> list[int]:
        return self._sensible or self._legal

    def all_plans(self) -> list[int]:
        return self._legal
