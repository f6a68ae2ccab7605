"""The search, for Shiesta."""

from typing import Final, cast

from cardshed.bots.policy import Weights
from cardshed.bots.search import Decision, Searcher
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import rank_of, read_card
from ..rules.moves import FLIP, PICKUP, READY
from ..rules.packed import rank_set
from ..rules.state import ShiestaObservation, ShiestaState
from .exchange import extra_in, lay_row, next_exchange, rows_from, settle_others
from .memory import ShiestaMemory
from .policy import ShiestaPolicy

_QUICK_HORIZON: Final = 4
_PRIOR_WEIGHT: Final = 8


class ShiestaHard(Searcher):
    def decision(self, observation: Observation, dice: Dice) -> Decision[ShiestaState]:
        seen = cast("ShiestaObservation", observation)
        if observation.legal()[0] == READY:
            return _Exchange(seen, self.weights, dice)
        return _Turn(seen, self.weights, dice)

    def is_choice(self, observation: Observation, move: i64) -> bool:
        """A flip is blind, and an exchange is judged by the row that it ends with."""
        return len(observation.legal()) > 1 and (move < FLIP or move in (PICKUP, READY))


class _ShiestaDecision(Decision[ShiestaState]):
    def __init__(self, observation: ShiestaObservation, weights: Weights, dice: Dice) -> None:
        super().__init__(observation.seat, ShiestaPolicy(weights, observation.house), _PRIOR_WEIGHT)
        self.quick_horizon = _QUICK_HORIZON
        self._memory = ShiestaMemory(observation, dice)

    def sample(self, dice: Dice) -> ShiestaState:
        return self._memory.sample(dice)


class _Turn(_ShiestaDecision):
    def __init__(self, observation: ShiestaObservation, weights: Weights, dice: Dice) -> None:
        super().__init__(observation, weights, dice)
        self._plans = observation.legal()
        self.last_resort = PICKUP
        flips = [move for move in self._plans if FLIP <= move < PICKUP]
        if flips:  # one face-down card is as good as another
            self._plans = [dice.pick(flips), *self._plans[len(flips) :]]

    def plans(self) -> list[int]:
        return self._plans


class _Exchange(_ShiestaDecision):
    """Its plans are whole face-up rows."""

    def __init__(self, observation: ShiestaObservation, weights: Weights, dice: Dice) -> None:
        super().__init__(observation, weights, dice)
        self._observation = observation
        self._row = observation.up()

    def sample(self, dice: Dice) -> ShiestaState:
        world = self._memory.sample(dice)
        settle_others(world, self.seat)
        return world

    def plans(self) -> list[int]:
        """The rows that undo no exchange already made, so that it cannot dither."""
        put_up: i64 = 0
        taken_down: i64 = 0
        for event in self._observation.history():
            if event["type"] == "exchange" and event["seat"] == self.seat:
                put_up |= rank_set(rank_of(read_card(event["card"])))
                taken_down |= rank_set(rank_of(read_card(event["took"])))
        now = self._row.counts
        return [
            row
            for row in self.all_plans()
            if not (extra_in(now, row) & put_up or extra_in(row, now) & taken_down)
        ]

    def all_plans(self) -> list[int]:
        return rows_from(self._observation.hand().counts + self._row.counts, self._row.size)

    def plan_ended_by(self, move: i64) -> i64:
        return self._row.counts

    def first_move(self, plan: i64) -> i64:
        return next_exchange(self._row.counts, plan)

    def samples(self) -> i64:
        return 1  # a row's score does not depend on unseen cards

    def carry_out(self, world: ShiestaState, plan: i64) -> None:
        lay_row(world, self.seat, plan)
