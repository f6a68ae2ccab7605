"""The games of SWAP! that the critic learns from. learn_policy.py compiles this with the engine."""

from typing import Final

from cardshed.bots.experience import Experience

from cardshed.bots.bot import Bot
from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import LONGEST_PLAYOUT, Weights
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import CHANCE
from cardshed.games.swap.bots.policy import SwapPolicy
from cardshed.games.swap.rules.legal_mask import has_several, lowest
from cardshed.games.swap.rules.moves import DRAW
from cardshed.games.swap.rules.state import SwapState
from cardshed.games.swap.rules.steps import PLAYING

_TRUST: Final = 0.85  # in later results, as against the critic's next guess (lambda)
_EXPLORATION: Final = 7  # one choice in this many is made at random
_REPLAYS: Final = 4  # of a stretch that luck decides, to tell how lucky it was
_FEW_CARDS: Final = 6  # until some hand has so few, luck hardly moves the chances


class Episode:
    """One game. `seat`, and any other with no bot, sees every hand and plays by the policy."""

    def __init__(
        self,
        world: SwapState,
        seat: i64,
        bots: list[Bot | None],
        weights: Weights,
        notes: Experience,
    ) -> None:
        self._world, self._bots, self._notes = world, bots, notes
        self._seat: i64 = seat
        self._policy = SwapPolicy(weights)
        self._guesses: list[int] = []
        self._cut_short: dict[int, int] = {}  # where it explored: the value of the move passed up
        self._expected: dict[int, float] = {}  # before luck: the mean of the next guess

    def play(self, dice: Dice) -> bool:
        """Whether the seat won."""
        world, seat, policy = self._world, self._seat, self._policy
        if world.turn != seat:
            self._play_on(world, dice)
        while not _ended(world):
            place, features = len(self._guesses), policy.features(world, seat)
            self._notes.add_position(features)
            self._guesses.append(policy.critic.win_chance(features))
            moves = world.legal(seat)
            if len(moves) > 1 or (moves and moves[0] != DRAW):
                move = policy.best(world, seat, moves)
                if dice.below(_EXPLORATION) == 0 and (other := dice.pick(moves)) != move:
                    self._cut_short[place] = policy.score(world, seat, move)
                    move = other
                world.play(seat, move)
                continue
            if min([hand.size for hand in world.hands]) <= _FEW_CARDS:
                self._expected[place] = self._replayed(dice)
            self._play_on(world, dice)
        won = world.winner == seat
        self._notes.chances.extend(self._returns(CERTAIN if won else 0))
        return won

    def _replayed(self, dice: Dice) -> float:
        total: int = 0
        for _ in range(_REPLAYS):
            twin = self._world.copy()
            twin.shuffle_unseen(dice)
            self._play_on(twin, dice)
            if _ended(twin):
                total += CERTAIN if twin.winner == self._seat else 0
            else:
                total += self._policy.judge(twin, self._seat)
        return total / _REPLAYS

    def _play_on(self, world: SwapState, dice: Dice) -> None:
        """Until the seat starts a turn or has a choice."""
        seat = self._seat
        while True:
            turn = world.actor()
            if turn == CHANCE:
                world.resolve(world.roll(dice))
            elif not has_several(world.legal_mask(turn)):
                world.play(turn, lowest(world.legal_mask(turn)))
            elif (bot := self._bots[turn]) is None:
                world.play(turn, self._policy.best(world, turn, world.legal(turn)))
            else:
                world.play(turn, bot.choose(world.observe(turn), dice))
            starts = world.turn == seat and world.step == PLAYING
            if _ended(world) or starts or has_several(world.legal_mask(seat)):
                return

    def _returns(self, result: float) -> list[float]:
        """TD(lambda), from the last position back, less the luck that the replays show."""
        returns: list[float] = []
        next_guess = result
        for place in range(len(self._guesses) - 1, -1, -1):
            if place in self._cut_short:
                result = float(self._cut_short[place])
            elif place in self._expected:
                result += (self._expected[place] - next_guess) * _REPLAYS / (_REPLAYS + 1)
            returns.append(min(max(result / CERTAIN, 0.0), 1.0))
            next_guess = float(self._guesses[place])
            result = _TRUST * result + (1 - _TRUST) * next_guess
        returns.reverse()
        return returns


def _ended(world: SwapState) -> bool:
    return world.over or world.moves_made > LONGEST_PLAYOUT
