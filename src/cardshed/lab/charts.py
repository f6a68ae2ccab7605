"""The geometry of the report's charts. Places are percentages, so a chart fits any screen."""

import math
from collections import Counter
from dataclasses import dataclass

from cardshed.lab.estimates import Estimate, mean, quantile, share
from cardshed.lab.findings import percent, seat_name
from cardshed.lab.tally import Tally

_MOST_TICKS = 5
_MOST_COLUMNS = 40
_LENGTHS_SHOWN = 0.995  # a few endless games would squash the rest against the left


class Axis:
    """From 0 to a round number that is at least `most`."""

    def __init__(self, most: float) -> None:
        self.step = _round_step(most / _MOST_TICKS)
        self.steps = math.ceil(round(most / self.step, 9))
        self.end = self.step * self.steps

    def place(self, value: float) -> float:
        return round(100 * min(value / self.end, 1), 2)

    def ticks(self) -> list[float]:
        return [self.step * tick for tick in range(self.steps + 1)]


def _round_step(least: float) -> float:
    unit = 10.0 ** math.floor(math.log10(least))
    return next(unit * size for size in (1, 2, 5, 10) if unit * size >= least)


class Bar:
    def __init__(self, label: str, count: int, estimate: Estimate) -> None:
        self.label = label
        self.count = count
        self.share = estimate
        self.figure = percent(self.share.value)
        self.interval = f"{percent(self.share.low)} – {percent(self.share.high)}"


def bars_by_bot(tally: Tally) -> list[Bar]:
    wins = zip(tally.plan.bots, tally.wins, strict=True)
    return [Bar(str(bot), count, share(count, tally.games)) for bot, count in wins]


def bars_by_seat(tally: Tally, lang: str) -> list[Bar]:
    wins = enumerate(tally.wins_by_seat)
    return [Bar(seat_name(tally.plan, seat, lang), n, share(n, tally.games)) for seat, n in wins]


def bar_of_draws(tally: Tally, label: str) -> Bar:
    return Bar(label, tally.draws, share(tally.draws, tally.games))


@dataclass(frozen=True)
class Column:
    first: int  # the lengths that it counts
    last: int
    games: int
    height: float


@dataclass(frozen=True)
class Histogram:
    columns: list[Column]
    mean: float  # its place
    beyond: int  # games too long to show


def histograms(runs: list[Counter[int]]) -> tuple[Axis, list[Histogram]]:
    """For each run's lengths, a chart on the same scales as the others."""
    axis = Axis(max(_MOST_TICKS, *(quantile(run, _LENGTHS_SHOWN) for run in runs)))
    span = max(1, round(_round_step(axis.end / _MOST_COLUMNS)))
    binned: list[Counter[int]] = [Counter() for _ in runs]
    for bins, run in zip(binned, runs, strict=True):
        for length, games in run.items():
            if length <= axis.end:
                bins[(length - 1) // span * span] += games
    tallest = max(max(bins.values()) / run.total() for bins, run in zip(binned, runs, strict=True))

    def histogram(bins: Counter[int], run: Counter[int]) -> Histogram:
        columns = [
            Column(start + 1, start + span, games, round(100 * games / run.total() / tallest, 2))
            for start, games in sorted(bins.items())
        ]
        return Histogram(columns, axis.place(mean(run).value), run.total() - bins.total())

    return axis, list(map(histogram, binned, runs))
