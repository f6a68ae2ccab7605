"""The hard bot: it deals out the cards that it has not seen, and plays each choice forward."""

import time
from typing import Any, Final, Generic

from cardshed.bots.bot import Bot
from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import LONGEST_PLAYOUT, Policy, Weights, World
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.native import i64
from cardshed.engine.state import Observation, State

NO_LIMIT: Final = 0.0
NO_PLAN: Final = -1
_SAMPLES: Final = 12  # worlds over which the policy's score is averaged
_MOST_CANDIDATES: Final = 8
_QUICK_WORLDS: Final = 50  # too few to average out the luck of long playouts
_LONG_GAME: Final = 300  # moves after which a game may be going round in circles
_ENDLESS_GAME: Final = 1000  # and after which ending it is worth a loss


class Decision(Generic[World]):
    """One seat's decision, and the worlds in which it may be making it."""

    def __init__(self, seat: i64, policy: Policy[World], prior_weight: i64) -> None:
        """A point of the policy's score is worth `prior_weight` thousandths of a won playout."""
        self.prior_weight: i64 = prior_weight
        self.seat: i64 = seat
        self.policy = policy
        self.last_resort: i64 = NO_PLAN  # a move that nobody deserves praise for avoiding
        # The seat's turns in a playout before it is judged. In the first few worlds, a steady
        # guess is worth more than a far-sighted one.
        self.horizon: i64 = LONGEST_PLAYOUT
        self.quick_horizon: i64 = 0
        self.playout_cost: i64 = 3  # the time that a playout takes besides its moves, in moves
        # The usual gap between two plans in one world. Without it, no comparison ends early.
        self.noise: i64 = 0

    def sample(self, dice: Dice) -> World:
        """A whole position that agrees with everything the seat has seen."""
        raise NotImplementedError

    def plans(self) -> list[int]:
        """The choices worth comparing. Most are single moves."""
        raise NotImplementedError

    def first_move(self, plan: i64) -> i64:
        return plan

    def all_plans(self) -> list[int]:
        """With any that `plans` leaves out as not worth a bot's time."""
        return self.plans()

    def plans_to_advise(self) -> list[int]:
        """With any that `plans` leaves out only to keep a game among bots moving."""
        return self.plans()

    def obvious_plans(self) -> list[int]:
        """Those that a player expects. A hint keeps to them unless another is clearly better."""
        return self.all_plans()

    def plan_ended_by(self, move: i64) -> i64:
        return move

    def samples(self) -> i64:
        return _SAMPLES

    def playouts_worth(self, most: int) -> int:
        """A choice that can matter little need not have them all."""
        return most

    def bonus(self, plan: i64) -> i64:
        """What a plan is worth beyond what any playout can show, in thousandths of a win."""
        return 0

    def carry_out(self, world: World, plan: i64) -> None:
        world.play(self.seat, plan)

    def win_chance(self, world: World, plan: i64, horizon: i64, dice: Dice) -> i64:
        self.carry_out(world, plan)
        return self.policy.win_chance(world, self.seat, horizon, dice)


class _Candidate:
    def __init__(self, plan: i64, bonus: i64) -> None:
        self.plan: i64 = plan
        self.bonus: i64 = bonus
        self.points: i64 = 0


class Searcher(Bot):
    """Spends at most `playouts` on a move, and fewer if `seconds` run out first."""

    def __init__(self, weights: Weights, playouts: int, seconds: float) -> None:
        self.weights = weights
        self.playouts = playouts
        self.seconds = seconds

    def searches(self) -> bool:
        return True

    def decision(self, observation: Observation, dice: Dice) -> Decision[Any]:
        raise NotImplementedError

    def is_choice(self, observation: Observation, move: i64) -> bool:
        """Whether a move ends a plan that its player picked, knowingly, from several."""
        return len(observation.legal()) > 1

    def choose(self, observation: Observation, dice: Dice) -> i64:
        legal = observation.legal()
        if len(legal) == 1:
            return legal[0]
        breaks_out = observation.moves_made() > _LONG_GAME and dice.below(8) == 0
        if breaks_out and not self._is_decisive(observation):
            return dice.pick(legal)
        deadline = time.monotonic() + self.seconds if self.seconds else NO_LIMIT
        decision = self.decision(observation, dice)
        ranked = ranked_plans(decision, decision.plans(), self.playouts, deadline, dice)
        return decision.first_move(ranked[0])

    def _is_decisive(self, observation: Observation) -> bool:
        """Whether a move wins or loses at once. Some circles end only when a player gives way."""
        dice = seeded(observation.moves_made())
        decision = self.decision(observation, dice)
        world: State = decision.sample(dice)
        ends = [decision.win_chance(world.copy(), plan, 0, dice) for plan in decision.all_plans()]
        return CERTAIN in ends or (0 in ends and observation.moves_made() < _ENDLESS_GAME)


def ranked_plans(
    decision: Decision[Any], plans: list[int], playouts: int, deadline: float, dice: Dice
) -> list[int]:
    """The best first, by successive halving. The policy's head start fades as playouts add up."""
    plans = plans.copy()
    if len(plans) == 1:
        return plans
    playouts = decision.playouts_worth(playouts)
    dice.shuffle(plans)  # so that ties fall by lot
    field = _leaders(_scored_by_policy(decision, plans, dice), _MOST_CANDIDATES)
    dropped: list[_Candidate] = []
    for rounds in range((len(field) - 1).bit_length(), 0, -1):
        now = time.monotonic()
        until = now + (deadline - now) / rounds if deadline else NO_LIMIT
        playouts -= _compare(decision, field, playouts // rounds // len(field), until, dice)
        field, half = _leaders(field, len(field)), (len(field) + 1) // 2
        field, dropped = field[:half], field[half:] + dropped
    return [candidate.plan for candidate in field + dropped]


def favourites(decision: Decision[Any], plans: list[int], count: int, dice: Dice) -> list[int]:
    """The plans that the policy likes best."""
    if len(plans) <= count:
        return plans
    return [each.plan for each in _leaders(_scored_by_policy(decision, plans, dice), count)]


def new_luck(dice: Dice) -> i64:
    """A state for the dice of playouts that are to have the same luck."""
    return dice.below(1 << 30) << 30 | dice.below(1 << 30) | 1


def _scored_by_policy(decision: Decision[Any], plans: list[int], dice: Dice) -> list[_Candidate]:
    field = [_Candidate(plan, decision.bonus(plan)) for plan in plans]
    worlds = [decision.sample(dice) for _ in range(decision.samples())]
    for world in worlds:
        decision.policy.prepare(world, decision.seat)
        for each in field:
            each.points += decision.policy.score(world, decision.seat, each.plan) + each.bonus
    for candidate in field:
        candidate.points = candidate.points * decision.prior_weight // len(worlds)
    return field


def _leaders(field: list[_Candidate], count: int) -> list[_Candidate]:
    return sorted(field, key=lambda candidate: -candidate.points)[:count]


def _compare(
    decision: Decision[Any], field: list[_Candidate], worlds: int, until: float, dice: Dice
) -> int:
    """Try every candidate in the same worlds, with the same luck. Returns the playouts spent."""
    for tried in range(worlds):
        if (until and time.monotonic() >= until) or _settled(field, decision.noise, worlds - tried):
            return tried * len(field)
        world: State = decision.sample(dice)
        luck = new_luck(dice)
        horizon = decision.quick_horizon if tried < _QUICK_WORLDS else decision.horizon
        for each in field:
            chance = decision.win_chance(world.copy(), each.plan, horizon, Dice(luck))
            each.points += chance + each.bonus
    return worlds * len(field)


def _settled(field: list[_Candidate], noise: i64, worlds_left: i64) -> bool:
    """Whether one of the last two leads by more than luck is likely to undo."""
    if not noise or len(field) > 2:
        return False
    lead = field[0].points - field[1].points
    return lead * lead > noise * noise * worlds_left
