"""Policy gradient (REINFORCE with Adam) for the hard bot's tables. See learn_policy.py."""

from __future__ import annotations

import math
from typing import Any, Final, cast

from cardshed.bots.policy import CELLS_IN_TABLE, CERTAIN, Policy
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.rulebook import Rulebook
from cardshed.engine.state import State
from cardshed.games.shiesta.bots import policy as shiesta
from cardshed.games.shiesta.bots.exchange import lay_row, rows_from, settle_others
from cardshed.games.shiesta.rules.state import ShiestaState
from cardshed.games.swap.bots import policy as swap
from cardshed.games.swap.rules.cards import SWAP
from cardshed.games.swap.rules.state import SwapState

_ONE: Final = 1024  # gradients are summed as whole numbers, which compile to faster code
_TRUST: Final = 0.8  # in later results, as against the critic's next guess (lambda)
_DECAY: Final = 0.01
_ODDS: Final = [int(_ONE * math.exp(-behind / 100)) for behind in range(700)]


class Learner:
    """Chooses at random by score, and notes which cells each choice would have it raise."""

    def __init__(self, tables: int, dice: Dice) -> None:
        self.cells = [0] * (tables * CELLS_IN_TABLE)
        self.looked_at: list[int] = []
        self._dice = dice
        self._gradient = self.cells.copy()
        self._exact = [0.0] * len(self.cells)
        self._momentum = self._exact.copy()
        self._spread = self._exact.copy()
        self._critic: dict[int, float] = {}
        self._pushes: list[int] = []
        self._judgements: list[tuple[int, list[int]]] = []  # each chance, and its cells
        self._choices: list[tuple[int, int]] = []  # its standing, and where its cells end

    def choose(self, policy: Policy[Any], world: State, seat: i64, moves: list[int]) -> i64:
        if len(moves) == 1:
            return moves[0]
        policy.prepare(world, seat)
        scores: list[int] = []
        ends: list[int] = []
        for move in moves:
            scores.append(policy.score(world, seat, move))
            ends.append(len(self.looked_at))
        most = max(scores)
        odds = [_ODDS[min(most - score, len(_ODDS) - 1)] for score in scores]
        total: i64 = sum(odds)
        lot = self._dice.below(total)
        chosen: i64 = 0
        while lot >= odds[chosen]:
            lot -= odds[chosen]
            chosen += 1
        for place in range(len(moves)):
            push = (_ONE if place == chosen else 0) - (_ONE * odds[place] + total // 2) // total
            while len(self._pushes) < ends[place]:
                self._pushes.append(push)
        self._choices.append((_standing(world, seat), len(self._pushes)))
        return moves[chosen]

    def note_judgement(self, chance: int) -> None:
        first = len(self._pushes)
        self._judgements.append((chance, self.looked_at[first:]))
        del self.looked_at[first:]

    def finish_game(self, won: bool) -> None:
        self._correct_judgements(CERTAIN if won else 0)
        self._correct_choices(1.0 if won else 0.0)

    def _correct_judgements(self, result: i64) -> None:
        while self._judgements:
            chance, cells = self._judgements.pop()
            for cell in cells:
                self._gradient[cell] = self._gradient[cell] + _ONE * (result - chance)
            result = (2 * result + chance + 1) // 3

    def _correct_choices(self, result: float) -> None:
        while self._choices:
            standing, end = self._choices.pop()
            guess = self._critic.get(standing, 0.3)
            self._critic[standing] = guess + 0.005 * (result - guess)
            surprise: i64 = int(_ONE * (result - guess))
            for at in range(self._choices[-1][1] if self._choices else 0, end):
                cell: i64 = self.looked_at[at]
                push: i64 = self._pushes[at]
                self._gradient[cell] = self._gradient[cell] + surprise * push
            result = _TRUST * result + (1 - _TRUST) * guess
        self.looked_at.clear()
        self._pushes.clear()

    def learn(self, rate: float) -> None:
        for cell in range(len(self.cells)):
            slope = self._gradient[cell] / (_ONE * _ONE)
            if slope or self._spread[cell]:
                self._gradient[cell] = 0
                self._momentum[cell] = 0.8 * self._momentum[cell] + 0.2 * slope
                self._spread[cell] = 0.98 * self._spread[cell] + 0.02 * slope * slope
                step = self._momentum[cell] / (math.sqrt(self._spread[cell]) + 0.3)
                self._exact[cell] += rate * (step - _DECAY * self._exact[cell])
                self.cells[cell] = round(100 * self._exact[cell])


class _ShiestaLearner(shiesta.ShiestaPolicy):
    def __init__(self, learner: Learner) -> None:
        super().__init__(learner.cells)
        self._learner = learner

    def best(self, world: ShiestaState, seat: i64, moves: list[int]) -> i64:
        return self._learner.choose(self, world, seat, moves)

    def look_up(self, index: i64) -> i64:
        self._learner.looked_at.append(index)
        return self.cells[index]


class _SwapLearner(swap.SwapPolicy):
    def __init__(self, learner: Learner) -> None:
        super().__init__(learner.cells, 1)
        self._learner = learner

    def win_chance(self, world: SwapState, seat: i64, dice: Dice) -> i64:
        while True:
            chance = super().win_chance(world, seat, dice)
            if world.over:
                return chance
            self._learner.note_judgement(chance)

    def best(self, world: SwapState, seat: i64, moves: list[int]) -> i64:
        return self._learner.choose(self, world, seat, moves)

    def look_up(self, index: i64) -> i64:
        self._learner.looked_at.append(index)
        return self.cells[index]


def new_learner(game: str, dice: Dice) -> Learner:
    return Learner(shiesta.TABLES if game == "shiesta" else swap.TABLES, dice)


def train(learner: Learner, book: Rulebook, players: int, games: int, dice: Dice) -> int:
    """Play some games against rule of thumb. Returns how many were won."""
    policy: Policy[Any] = (
        _ShiestaLearner(learner) if book.name == "shiesta" else _SwapLearner(learner)
    )
    wins = 0
    for _ in range(games):
        world, seat = book.deal(players, dice), dice.below(players)
        if isinstance(world, ShiestaState):
            settle_others(world, seat)
            me = world.seats[seat]
            rows = rows_from(me.hand.counts + me.up.counts, me.up.size)
            lay_row(world, seat, policy.best(world, seat, rows))
        won = policy.win_chance(world, seat, dice) == CERTAIN
        learner.finish_game(won)
        wins += won
    return wins


def _standing(world: State, seat: i64) -> i64:
    """The critic's view of a position: the seat's cards beside its nearest rival's."""
    least: i64 = 15
    for other in range(world.players):
        if other != seat:
            least = min(least, _cards_held(world, other))
    if isinstance(world, ShiestaState):
        me = world.seats[seat]
        good = me.hand.count(0) + me.hand.count(1) + me.hand.count(8)
        good += me.up.count(0) + me.up.count(1) + me.up.count(8)
    else:
        good = cast("SwapState", world).hands[seat].counts[SWAP]
    return world.players << 12 | min(good, 4) << 8 | least << 4 | _cards_held(world, seat)


def _cards_held(world: State, seat: i64) -> i64:
    if isinstance(world, ShiestaState):
        player = world.seats[seat]
        return min(15, (player.hand.size + 1) // 2 + player.up.size + len(player.down))
    return min(15, cast("SwapState", world).hands[seat].size)
