"""The games of Shiesta that the policy and the critic learn from.

learn_policy.py compiles this with the engine.
"""

from typing import Final

from cardshed.bots.experience import Experience

from cardshed.bots.bot import Bot
from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import LONGEST_PLAYOUT, Weights
from cardshed.bots.search import new_luck
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import NOBODY
from cardshed.games.shiesta.bots.exchange import lay_row, rows_from
from cardshed.games.shiesta.bots.policy import ShiestaPolicy
from cardshed.games.shiesta.rules.moves import FLIP, PICKUP
from cardshed.games.shiesta.rules.state import ShiestaState

_TRUST: Final = 0.3  # in later results, as against the critic's next guess (lambda)
_EXPLORATION: Final = 16  # one choice in this many is made at random
_MOST_PLANS: Final = 6
_LOOKS: Final = 2  # how often each plan is played a round ahead
_PRIOR: Final = 8  # tenths of a thousandth of a win, for each point of the policy's score


class _Noter(ShiestaPolicy):
    """The same policy, but it notes the cells that it reads."""

    noted: list[int]

    def look_up(self, index: i64) -> i64:
        self.noted.append(index)
        return self.cells[index]


class Episode:
    """One game. A seat with no bot plays by the policy, and `seat` also looks a round ahead."""

    def __init__(
        self,
        world: ShiestaState,
        seat: i64,
        bots: list[Bot | None],
        weights: Weights,
        notes: Experience,
    ) -> None:
        self._world, self._bots, self._notes = world, bots, notes
        self._seat: i64 = seat
        self._policy = ShiestaPolicy(weights, world.house)
        self._noter = _Noter(weights, world.house)
        self._noter.noted = notes.cells
        self._guesses: list[int] = []
        self._cut_short: dict[int, int] = {}  # where it explored: the value of the plan passed up

    def play(self, dice: Dice) -> bool:
        """Whether the seat went out first."""
        world, seat, notes = self._world, self._seat, self._notes
        while not _ended(world):
            if world.actor() != seat:
                self._step(world, dice)
                continue
            if not world.moves_together():
                features = self._policy.features(world, seat)
                notes.add_position(features)
                self._guesses.append(self._policy.critic.win_chance(features))
            plans = _plans(world, seat)
            _carry_out(world, seat, plans[0] if len(plans) == 1 else self._choose(plans, dice))
        won = _winner(world) == seat
        notes.chances.extend(self._returns(CERTAIN if won else 0))
        return won

    def _choose(self, plans: list[int], dice: Dice) -> i64:
        world, seat, notes = self._world, self._seat, self._notes
        if len(plans) > _MOST_PLANS:
            plans = self._shortlist(plans, dice)
        values = self._values(plans, dice)
        self._noter.prepare(world, seat)
        best: i64 = 0
        most: i64 = -(1 << 40)
        for plan, value in zip(plans, values, strict=True):
            score = self._noter.score(world, seat, plan)
            notes.plan_ends.append(len(notes.cells))
            notes.values.append(value)
            merit = 10 * value + _PRIOR * score
            if merit > most:
                best, most = plan, merit
        notes.decision_ends.append(len(notes.values))
        if dice.below(_EXPLORATION) == 0:
            self._cut_short.setdefault(len(self._guesses) - 1, self._retry(best, dice))
            return dice.pick(plans)
        return best

    def _values(self, plans: list[int], dice: Dice) -> list[int]:
        totals = [0] * len(plans)
        for _ in range(_LOOKS):
            guess = self._world.copy()
            guess.shuffle_unseen(dice)  # it sees the hands, but not what is to come
            luck = new_luck(dice)
            for place, plan in enumerate(plans):
                totals[place] += self._value(guess.copy(), plan, Dice(luck))
        return [total // _LOOKS for total in totals]

    def _retry(self, plan: i64, dice: Dice) -> i64:
        """The best of several noisy values is flattered, so the true cards give another."""
        return self._value(self._world.copy(), plan, dice)

    def _shortlist(self, plans: list[int], dice: Dice) -> list[int]:
        """Half are the policy's favourites, and the rest are drawn by lot."""
        world, seat, policy = self._world, self._seat, self._policy
        policy.prepare(world, seat)
        scored = sorted([(-policy.score(world, seat, plan), plan) for plan in plans])
        ranked = [plan for _, plan in scored]
        half = _MOST_PLANS // 2
        rest = ranked[half:]
        dice.shuffle(rest)
        return ranked[:half] + rest[:half]

    def _value(self, world: ShiestaState, plan: i64, dice: Dice) -> i64:
        _carry_out(world, self._seat, plan)
        while not _ended(world):
            if world.actor() == self._seat and not world.moves_together():
                return self._policy.judge(world, self._seat)
            self._step(world, dice)
        return CERTAIN if _winner(world) == self._seat else 0

    def _step(self, world: ShiestaState, dice: Dice) -> None:
        turn = world.actor()
        bot = self._bots[turn]
        if bot is None:
            _carry_out(world, turn, self._policy.best(world, turn, _plans(world, turn)))
        else:
            world.play(turn, bot.choose(world.observe(turn), dice))

    def _returns(self, result: float) -> list[float]:
        """TD(lambda), from the last position back."""
        returns: list[float] = []
        for place in range(len(self._guesses) - 1, -1, -1):
            if place in self._cut_short:
                result = float(self._cut_short[place])
            returns.append(result / CERTAIN)
            result = _TRUST * result + (1 - _TRUST) * self._guesses[place]
        returns.reverse()
        return returns


def _winner(world: ShiestaState) -> i64:
    return world.winner if world.over else world.first_out()


def _ended(world: ShiestaState) -> bool:
    return world.over or world.first_out() != NOBODY or world.moves_made > LONGEST_PLAYOUT


def _plans(world: ShiestaState, seat: i64) -> list[int]:
    if world.moves_together():
        me = world.seats[seat]
        return rows_from(me.hand.counts + me.up.counts, me.up.size)
    return [move for move in world.legal(seat) if not FLIP < move < PICKUP]


def _carry_out(world: ShiestaState, seat: i64, plan: i64) -> None:
    if world.moves_together():
        lay_row(world, seat, plan)
    else:
        world.play(seat, plan)
