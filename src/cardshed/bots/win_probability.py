"""Each seat's chance of winning through a finished game, for the replay's chart.

Every hand is taken as it was. What nobody had seen is shuffled, and a bot plays on.
"""

import time
from typing import Final, NamedTuple

from cardshed.bots.bot import Bot
from cardshed.bots.policy import LONGEST_PLAYOUT
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match
from cardshed.engine.native import i64
from cardshed.engine.state import CHANCE, NOBODY, State

_MOST_POINTS: Final = 200
_PLAYOUTS: Final = 1000
_ENOUGH: Final = 200  # playouts for a point to stand alone
_STRETCH: Final = 6
_RANDOM_EVERY: Final = (
    12  # one move in this many is random, as nobody plays wholly by rule of thumb
)

WinCounts = list[int]  # playouts won by each seat and, last, by NOBODY


class WinProbability(NamedTuple):
    by_move: list[list[float]]  # before each line of the record, and after the last
    turning_point: int | None  # the line that did most for the winner


def points_to_judge(moves: int) -> list[int]:
    """The numbers of lines after which to judge a game: all, unless it was very long."""
    return [*range(0, moves, 1 + moves // _MOST_POINTS), moves]


def judge(match: Match, bot: Bot, points: list[int], seconds: float) -> list[WinCounts]:
    """A tally for each of some points in a game, in about `seconds`."""
    replay = Match(match.rulebook, match.start)
    positions: list[State] = []
    for point in points:
        for line in match.moves[len(replay.moves) : point]:
            replay.play(line)
        positions.append(replay.state.copy())
    tallies = [[0] * (match.state.players + 1) for _ in points]
    dice = seeded(points[0], len(points))
    deadline = time.monotonic() + seconds
    for _ in range(_PLAYOUTS):
        for place, position in enumerate(positions):
            tallies[place][_winner(position.copy(), bot, dice)] += 1
        if time.monotonic() >= deadline:
            break
    return tallies


def worth_another_look(tallies: list[WinCounts]) -> list[int]:
    """The places round the winner's steepest rise, if they were judged on few playouts."""
    rises = _rises(_shares(tallies), _STRETCH)
    if not rises:
        return []
    first = rises.index(max(rises))
    stretch = range(first, min(first + _STRETCH + 1, len(tallies) - 1))
    return [place for place in stretch if sum(tallies[place]) < _ENOUGH]


def chart(points: list[int], tallies: list[WinCounts]) -> WinProbability:
    """Fill the gaps between judged points, and find the winner's greatest rise."""
    shares = _shares(tallies)
    by_move: list[list[float]] = []
    for place, point in enumerate(points):
        by_move += [shares[max(0, place - 1)]] * (point - len(by_move)) + [shares[place]]
    rises = _rises(by_move, 1)
    return WinProbability(by_move, rises.index(max(rises)) if rises and max(rises) > 0 else None)


def _shares(tallies: list[WinCounts]) -> list[list[float]]:
    """A point with few playouts borrows its neighbours'. The last point stands alone."""
    last = len(tallies) - 1
    shares: list[list[float]] = []
    for place, tally in enumerate(tallies):
        for reach in range(1, min(_STRETCH, last - place)):
            if sum(tally) < _ENOUGH:
                near = tallies[max(0, place - reach) : place + reach + 1]
                tally = [sum([each[seat] for each in near]) for seat in range(len(tally))]
        shares.append([round(wins / sum(tally), 3) for wins in tally[:-1]])
    return shares


def _rises(shares: list[list[float]], span: int) -> list[float]:
    """How much the winner gained over a span from each point. Empty if nobody won."""
    if 1.0 not in shares[-1]:
        return []
    line = [each[shares[-1].index(1.0)] for each in shares]
    return [line[min(at + span, len(line) - 1)] - line[at] for at in range(len(line) - 1)]


def _winner(state: State, bot: Bot, dice: Dice) -> i64:
    state.shuffle_unseen(dice)
    observations = [state.observe(seat) for seat in range(state.players)]
    for _ in range(LONGEST_PLAYOUT):
        if state.over or state.first_out() != NOBODY:
            break
        seat = state.actor()
        if seat == CHANCE:
            state.resolve(state.roll(dice))
        elif dice.below(_RANDOM_EVERY) == 0:
            state.play(seat, dice.pick(state.legal(seat)))
        else:
            state.play(seat, bot.choose(observations[seat], dice))
    return state.winner if state.over else state.first_out()
