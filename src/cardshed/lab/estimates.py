"""Estimates, with their 95% confidence intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist

Z_95 = 1.959964
_PRIOR_DEALS = 4


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share(count: float, total: float, z: float = Z_95) -> Estimate:
    """With Wilson's interval, which is still sound when the count is 0 or the whole."""
    spread = z * math.sqrt(count * (total - count) / total + z * z / 4)
    middle, scale = count + z * z / 2, total + z * z
    low = (middle - spread) / scale if count else 0.0
    high = (middle + spread) / scale if count < total else 1.0
    return Estimate(count / total, low, high)


def share_over_deals(wins: int, games: int, deals: Counter[int], games_a_deal: int) -> Estimate:
    """A share of games that come several to a deal. `deals` counts whole deals by their wins.

    Such games are not independent, so the interval is Wilson's for the number of independent games
    that would vary as much as the deals do (Kish's effective sample size). The spread of a few
    deals says little, so it is pooled with that of some deals of independent games.
    """
    count = deals.total()
    average = sum(won * times for won, times in deals.items()) / (count or 1)
    if not 0 < average < games_a_deal:
        return share(wins, games)
    squares = sum((won - average) ** 2 * times for won, times in deals.items())
    if_independent = average * (1 - average / games_a_deal)
    freedom = count - 1 + _PRIOR_DEALS
    effect = (squares / if_independent + _PRIOR_DEALS) / freedom
    student_t = Z_95 + (Z_95**3 + Z_95) / (4 * freedom)  # to the first order
    estimate = share(wins / effect, games / effect, student_t)
    return Estimate(wins / games, estimate.low, estimate.high)


def mean(counts: Counter[int]) -> Estimate:
    """The mean of values that are given with how often each came up."""
    total = counts.total()
    average = sum(value * count for value, count in counts.items()) / total
    squares = sum((value - average) ** 2 * count for value, count in counts.items())
    margin = Z_95 * math.sqrt(squares / (total - 1) / total) if total > 1 else math.inf
    return Estimate(average, max(0.0, average - margin), average + margin)


def quantile(counts: Counter[int], fraction: float) -> int:
    """The lowest value that at least that fraction do not pass."""
    wanted, seen = fraction * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    raise ValueError("there are no values")


def differ(first: Estimate, second: Estimate) -> bool:
    """Whether two estimates are further apart than luck would leave them 19 times in 20."""
    lower, upper = sorted((first, second), key=lambda estimate: estimate.value)
    margin = math.hypot(lower.high - lower.value, upper.value - upper.low)
    return upper.value - lower.value > margin


def z_for(intervals: int) -> float:
    """The width at which that many intervals all hold 19 times in 20 (Bonferroni's)."""
    return NormalDist().inv_cdf(1 - 0.025 / intervals)


def is_uneven(counts: list[int]) -> bool:
    """Whether some count is clearly off an even share."""
    total = sum(counts)
    estimates = [share(count, total, z_for(len(counts))) for count in counts if total]
    return any(not estimate.low <= 1 / len(counts) <= estimate.high for estimate in estimates)
