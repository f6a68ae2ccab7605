"""Gradient descent for the hard bot's critic and policy. See learn_policy.py."""

from collections import deque

import numpy as np
from scipy.sparse import csr_array

from cardshed.bots.critic import CERTAIN, ONE
from cardshed.bots.policy import CELLS_IN_TABLE

CELLS = 16 * CELLS_IN_TABLE
MOST_FEATURES = 4096
BATCH = 2048
ROUNDS_KEPT = 16
REUSE = 2  # how often the critic meets each position, on average
HEAVIEST = 1.5  # no sum of rows may leave its 16 bits
TEMPERATURE = 0.02  # a plan that is this much likelier to win is e times likelier to be chosen


class Adam:
    def __init__(self, values, decay):
        self.values = values.astype(np.float32)
        self._decay, self._steps = decay, 0
        self._mean, self._square = np.zeros_like(self.values), np.zeros_like(self.values)

    def step(self, slope, rate):
        """`slope` may cover only the first rows."""
        used = len(slope)
        values, mean, square = self.values[:used], self._mean[:used], self._square[:used]
        self._steps += 1
        mean += 0.1 * (slope - mean)
        square += max(0.002, 1 / self._steps) * (slope * slope - square)
        # The floor keeps a rare feature from leaping at each sight of it.
        values -= rate * (mean / (np.sqrt(square) + 0.02) + self._decay * values)


def sparse_rows(columns, ends, width):
    ones = np.ones(len(columns), np.float32)
    return csr_array((ones, columns, np.array(ends, np.int32)), shape=(len(ends) - 1, width))


class CriticFit:
    """The network of `cardshed.bots.critic`, fitted to the returns by cross-entropy."""

    def __init__(self, units, random):
        self._random = random
        self._rows = Adam(random.normal(0.008, 0.05, (MOST_FEATURES, units)), decay=0.004)
        self._outputs = Adam(np.resize([0.3, -0.3], units), decay=0)
        self._features = []  # in the order of their rows, which is that of first sight
        self._row_of = np.full(CELLS, -1, np.int32)
        self._kept = deque(maxlen=ROUNDS_KEPT)

    def learn(self, notes, rate):
        features = np.array(notes.features, np.int32)
        for feature in np.unique(features[self._row_of[features] < 0]).tolist():
            self._row_of[feature] = len(self._features)
            self._features.append(feature)
        positions = sparse_rows(self._row_of[features], notes.position_ends, MOST_FEATURES)
        self._kept.append((positions, np.array(notes.chances, np.float32)))
        losses = []
        for _ in range(REUSE * len(notes.chances) // BATCH):
            positions, chances = self._kept[self._random.integers(len(self._kept))]
            chosen = self._random.integers(len(chances), size=BATCH)
            losses.append(self._step(positions[chosen], chances[chosen], rate))
        return float(np.mean(losses))

    def _step(self, positions, chances, rate):
        rows, outputs = self._rows.values, self._outputs.values
        levels = np.clip(positions @ rows, 0, 1)
        errors = 1 / (1 + np.exp(-(levels * levels) @ outputs)) - chances
        slopes = np.outer(errors, 2 * outputs) * levels * (levels < 1)
        self._outputs.step(errors @ (levels * levels), rate)
        self._rows.step((positions.T @ slopes)[: len(self._features)], rate)
        return np.mean(errors * errors)

    def weights(self):
        rows = self._rows.values[: len(self._features)]
        np.clip(rows, -HEAVIEST, HEAVIEST, out=rows)
        by_feature = zip(self._features, whole(ONE * rows), strict=True)
        return dict(sorted(by_feature)), whole(ONE * self._outputs.values)


class PolicyFit:
    """The policy's tables, moved up the gradient of the value of all plans, and of entropy."""

    def __init__(self):
        self._cells = Adam(np.zeros(CELLS), decay=0.01)

    def learn(self, notes, rate):
        plans = sparse_rows(np.array(notes.cells, np.int32), notes.plan_ends, CELLS)
        starts, sizes = notes.decision_ends[:-1], np.diff(notes.decision_ends)
        starts = np.array(starts)

        def across(reduction, numbers):
            return np.repeat(reduction.reduceat(numbers, starts), sizes)

        scores = plans @ self._cells.values
        odds = np.exp(scores - across(np.maximum, scores))
        shares = odds / across(np.add, odds)
        gains = np.array(notes.values, np.float32) / (CERTAIN * TEMPERATURE) - scores
        pushes = shares * (gains - across(np.add, shares * gains))
        self._cells.step(-TEMPERATURE * (plans.T @ pushes), rate)

    def weights(self):
        return whole(100 * self._cells.values)


def whole(numbers):
    return np.rint(numbers).astype(int).tolist()
