"""The search, for SWAP!"""

from typing import Final, cast

from cardshed.bots.policy import Weights
from cardshed.bots.search import Decision, Searcher
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import SUPER, SWAP, kind_of, moves_hands
from ..rules.moves import DRAW, PASS_LEFT, PASS_RIGHT, WITH
from ..rules.state import SwapObservation, SwapState
from .memory import SwapMemory
from .policy import SwapPolicy

_HORIZON: Final = 1  # turns; hands move so often that more would add more noise than news
_PLAYOUT_COST: Final = 40  # for asking the critic
_NOISE: Final = 300
_PRIOR_WEIGHT: Final = 4  # the policy's score counts as this many playouts
_CARD_SEEN: Final = 16  # thousandths of a win, divided by the number of players
# By the size of the smallest hand, which says how much is at stake: the worlds for the policy's
# score, and by how much to divide the playouts.
_EFFORT: Final = [(6, 1)] * 4 + [(6, 2)] * 2 + [(2, 6)]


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
        super().__init__(observation.seat, SwapPolicy(weights), _PRIOR_WEIGHT)
        self.horizon, self.playout_cost, self.noise = _HORIZON, _PLAYOUT_COST, _NOISE
        self._legal = observation.legal()
        self._sensible = [move for move in self._legal if not gives_game_away(observation, move)]
        sizes = [observation.hand_size(seat) for seat in range(observation.players)]
        self._players: i64 = observation.players
        self._samples, self._divisor = _EFFORT[min(*sizes, len(_EFFORT) - 1)]
        self.last_resort = DRAW
        self._memory = SwapMemory(observation, dice)

    def sample(self, dice: Dice) -> SwapState:
        return self._memory.sample(dice)

    def samples(self) -> i64:
        return self._samples

    def playouts_worth(self, most: int) -> int:
        return most // self._divisor

    def bonus(self, plan: i64) -> i64:
        """Playouts see every hand, so they miss what is learnt by holding another."""
        seen = self._hands_brought(plan)
        if not seen:
            return 0
        cards = sum([self._memory.unseen_in(seat) for seat in seen])
        return _CARD_SEEN * cards // (len(seen) * self._players)

    def _hands_brought(self, move: i64) -> list[int]:
        """The seats whose hands a move may bring to this one."""
        seat, players = self.seat, self._players
        if move >= WITH:
            return [move - WITH]
        if move == SWAP:
            return [other for other in range(players) if other != seat]
        by_left, by_right = (seat + players - 1) % players, (seat + 1) % players
        if move < SWAP and kind_of(move) == SUPER:
            return [by_left, by_right]
        return [by_left] if move == PASS_LEFT else [by_right] if move == PASS_RIGHT else []

    def plans(self) -> list[int]:
        return self._sensible or self._legal

    def all_plans(self) -> list[int]:
        return self._legal
