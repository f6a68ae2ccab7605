"""The search, for SWAP!"""

from typing import Final, cast

from cardshed.bots.policy import Weights
from cardshed.bots.search import Decision, Searcher
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import SWITCH, kind_of, moves_hands
from ..rules.moves import DRAW, PASS_LEFT, PASS_RIGHT
from ..rules.state import SwapObservation, SwapState
from .forecast import hands_only
from .medium import seat_received_from, size_received
from .memory import SwapMemory
from .policy import SwapPolicy

_HORIZON: Final = 1  # turns; hands move so often that more would add more noise than news
_PLAYOUT_COST: Final = 40  # for asking the critic
_NOISE: Final = 350  # thousandths of a win
_PRIOR_WEIGHT: Final = 4  # the policy's score counts as this many playouts
_CARD_SEEN: Final = 16  # thousandths of a win, divided by the number of players
# By the size of the smallest hand, which says how much is at stake: the worlds for the policy's
# score, and by how much to divide the playouts.
_EFFORT: Final = [(6, 1)] * 4 + [(6, 2)] * 2 + [(2, 4)]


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
        sensible = [move for move in self._legal if not gives_game_away(observation, move)]
        self._sensible = sensible or self._legal
        self._observation = observation
        sizes = [observation.hand_size(seat) for seat in range(observation.players)]
        self._samples, self._divisor = _EFFORT[min(*sizes, len(_EFFORT) - 1)]
        self.last_resort = DRAW
        self._memory = SwapMemory(observation, dice)
        self._follow_ups: dict[int, int] = {}
        self._choose_follow_ups(dice)

    def sample(self, dice: Dice) -> SwapState:
        return self._memory.sample(dice)

    def samples(self) -> i64:
        return self._samples

    def playouts_worth(self, most: int) -> int:
        return most // self._divisor

    def carry_out(self, world: SwapState, plan: i64) -> None:
        world.play(self.seat, plan)
        if plan in self._follow_ups:
            world.play(self.seat, self._follow_ups[plan])

    def bonus(self, plan: i64) -> i64:
        """Playouts see every hand, so they miss what is learnt by holding another."""
        move: i64 = self._follow_ups.get(plan, plan)
        if move < PASS_LEFT:
            return 0
        cards = self._memory.unseen_in(seat_received_from(self._observation, move))
        return _CARD_SEEN * cards // self._observation.players

    def plans(self) -> list[int]:
        if any(move < DRAW and not moves_hands(move) for move in self._sensible):
            # Under `may_draw`, or two such bots can draw at each other for ever.
            return [move for move in self._sensible if move != DRAW]
        return self._sensible

    def all_plans(self) -> list[int]:
        return self._legal

    def plans_to_advise(self) -> list[int]:
        return self._sensible

    def obvious_plans(self) -> list[int]:
        """A card rather than a draw, and the smallest hand, which a hint may have promised."""
        if self._legal[0] < PASS_LEFT:
            return self.plans()
        least = min(size_received(self._observation, move) for move in self._legal)
        return [move for move in self._legal if size_received(self._observation, move) == least]

    def _choose_follow_ups(self, dice: Dice) -> None:
        """The player, way or colour to go with each card that asks for one.

        It is the same in every world. Chosen in each, it would flatter those cards, as if their
        player could see the hands.
        """
        cards = [move for move in self._legal if move < DRAW and _has_follow_up(move)]
        worlds = [self.sample(dice) for _ in range(self._samples if cards else 0)]
        for card in cards:
            totals: dict[int, int] = {}
            for world in worlds:
                after = hands_only(world)
                after.play(self.seat, card)
                for move in after.legal(self.seat):
                    score: int = self.policy.score(after, self.seat, move) + self.bonus(move)
                    totals[move] = totals.get(move, 0) + score
            if totals:  # a last card asks nothing
                self._follow_ups[card] = max(totals, key=lambda move: totals[move])


def _has_follow_up(card: i64) -> bool:
    return moves_hands(card) or kind_of(card) == SWITCH
