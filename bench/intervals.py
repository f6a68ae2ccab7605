"""How often a tournament's 95% interval holds a bot's true share: python -m bench.intervals.

Each tournament is played from many seeds. The true share is taken as the share over all of them.
"""

import argparse
from collections import Counter

from cardshed.api.simulation import make_tournament_plan
from cardshed.games.registry import rulebook
from cardshed.lab.batch import play_batch
from cardshed.lab.estimates import share
from cardshed.lab.standings import TournamentTally

FOUR = ["medium", "easy", "medium", "medium"]
THIRTY = ["medium", "easy", "random"] * 10
TOURNAMENTS = [  # the game, players, bots and games
    ("swap", 4, FOUR, 22),
    ("swap", 4, FOUR, 400),
    ("swap", 2, ["medium", "easy"], 400),
    ("swap", 4, THIRTY, 1000),
    ("shiesta", 4, FOUR, 22),
    ("shiesta", 4, FOUR, 400),
    ("shiesta", 4, THIRTY, 100),
    ("shiesta", 4, THIRTY, 1000),
]


def coverage(game, players, bots, games, intervals):
    """Of our intervals, and of those that would take the games as independent."""
    standings, wins, played = [], Counter(), Counter()
    for seed in range(intervals // len(bots)):
        plan = make_tournament_plan(rulebook(game, {}), players, games, bots, seed, 1.0, "en")
        tally = TournamentTally(plan)
        tally.add(play_batch(plan, range(games)))
        standings += zip(bots, tally.standings(), strict=True)
    for bot, standing in standings:
        wins[bot] += standing.wins
        played[bot] += standing.games

    def held(interval_of):
        found = [(interval_of(it), wins[bot] / played[bot]) for bot, it in standings]
        return sum(it.low <= true <= it.high for it, true in found) / len(found)

    return held(lambda it: it.share), held(lambda it: share(it.wins, it.games))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intervals", type=int, default=6000, help="for each tournament")
    intervals = parser.parse_args().intervals
    for game, players, bots, games in TOURNAMENTS:
        ours, independent = coverage(game, players, bots, games, intervals)
        print(
            f"{game}, {players} players, {len(bots)} bots, {games} games:"
            f" {ours:.1%} (as if independent, {independent:.1%})",
            flush=True,
        )
