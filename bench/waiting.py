"""Measure the share of a game that a player spends waiting for bots and for cards to land.

python -m bench.waiting [--games 20] [--bots easy,medium] [--pace normal]
"""

import argparse
import statistics
import tempfile
from itertools import pairwise

from tests.support.browser import Visitors, chromium
from tests.support.motion import film
from tests.support.server import Server


def seconds_on_top(made):
    """How long each bot's card lay on top of the pile before it was covered or taken."""
    changes = [pair for pair in pairwise(made.frames) if pair[0]["pile"] != pair[1]["pile"]]
    return [
        (gone["at"] - landed["at"]) / 1000
        for (flying, landed), (_, gone) in pairwise(changes)
        if landed["pile"] and flying["ring"] not in ([], [0])
    ]


def report(game, films):
    seconds = sum(made.seconds for made in films)
    waiting = 1 - sum(made.own_seconds for made in films) / seconds
    withheld = sum(made.withheld_seconds for made in films) / seconds
    shares = [1 - made.own_seconds / made.seconds for made in films]
    on_top = statistics.quantiles((s for made in films for s in seconds_on_top(made)), n=20)
    print(
        f"{game}: waiting {waiting:.1%} ({min(shares):.0%} to {max(shares):.0%} by game), "
        f"{withheld:.1%} for the animation alone; {seconds / len(films):.0f} s a game; "
        f"a bot's card stays on top {on_top[9]:.2f} s (median), {on_top[0]:.2f} s (5th centile)",
        flush=True,
    )


def main(options):
    bots = options.bots.split(",")
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        visit = Visitors(browser, server)
        for game in ("shiesta", "swap"):
            seeds = range(options.games)
            report(game, [film(visit, server, game, n, bots, pace=options.pace) for n in seeds])
            visit.close()
        assert not visit.errors, visit.errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10, help="of each")
    parser.add_argument("--bots", default="easy,medium", help="levels that do not search")
    parser.add_argument("--pace", default="normal", choices=["slow", "normal", "quick"])
    main(parser.parse_args())
