"""How many playouts `hard` has time for under `scripts/play`, before and after its build.

.venv/bin/python -m bench.playouts
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.levels import make_bot
from cardshed.games.registry import GAMES, rulebook

BUILDS = Path(__file__).parent.parent / ".venv" / "compiled"
THOUGHT_SECONDS = 0.4  # the longest at a table
PLAYOUTS, DEALS, EVERY = 400, 40, 10


def playouts_in_a_thought(game):
    """Searches at every tenth move of some games among `medium` bots, if there is a choice."""
    hard, medium = make_bot(game, f"hard:{PLAYOUTS}"), make_bot(game, "medium")
    times = []
    for seed in range(DEALS):
        dice = seeded(seed)
        match = deal_match(rulebook(game), 4, dice)
        match.keep_history()
        while not match.state.over:
            if match.chance_is_due():
                match.settle(dice)
                continue
            seat = match.state.actor()
            due = len(match.moves) % EVERY == 0
            if due and len(hard.decision(match.observe(seat), seeded(0)).plans()) > 1:
                began = time.process_time()
                hard.move(match, seat, seeded(0))
                times.append(time.process_time() - began)
            match.play_move(seat, medium.move(match, seat, dice))
    return THOUGHT_SECONDS * PLAYOUTS * len(times) / sum(times)


def output(builds, *arguments):
    env = {**os.environ, "CARDSHED_BUILDS": builds}
    return subprocess.check_output([sys.executable, "-m", *arguments], env=env, text=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(playouts_in_a_thought(sys.argv[1]))
        sys.exit()
    if "(compiled)" not in output(str(BUILDS), "cardshed", "--version"):
        sys.exit("Wait until `scripts/play --version` ends in (compiled).")
    for game in GAMES:
        before, after = (json.loads(output(it, "bench.playouts", game)) for it in ("", str(BUILDS)))
        print(f"{game}: {before:.0f} interpreted, {after:.0f} compiled, {after / before:.0f} times")
