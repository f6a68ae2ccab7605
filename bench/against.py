"""A match between this Cardshed's bot and the same level in another, two seats each.

python -m bench.against OTHER/src shiesta [--bot hard:100] [--games 2000] [--seed 2027]

OTHER is a clone at another commit. Compile both, or the times will not be comparable.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from itertools import combinations
from pathlib import Path

import cardshed

SEATINGS = list(combinations(range(4), 2))


def answer(level):
    """For each record on standard input: the bot's move, and the CPU time that it took."""
    for line in sys.stdin:
        record, seat, seed = json.loads(line)
        game = cardshed.Game.from_record(record, seed=seed)
        game.hint("hard:1", seat)  # so that replaying the history is not timed
        began = time.process_time()
        move = game.hint(level, seat)
        print(json.dumps([move, time.process_time() - began]), flush=True)


class Side:
    def __init__(self, source, level):
        self.moves, self.seconds = 0, 0.0
        self._process = subprocess.Popen(
            [sys.executable, "-c", f"import against; against.answer({level!r})"],
            cwd=Path(__file__).parent,
            env={**os.environ, "PYTHONPATH": str(source.resolve())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def move(self, game, seed):
        print(json.dumps([game.record(), game.turn, seed]), file=self._process.stdin, flush=True)
        move, seconds = json.loads(self._process.stdout.readline())
        self.moves += 1
        self.seconds += seconds
        return move


def main(options):
    from cardshed.lab.estimates import share

    ours = Side(Path(cardshed.__file__).parent.parent, options.bot)
    theirs = Side(options.other, options.bot)
    winners = []
    for number in range(options.games):
        seed = options.seed * 1_000_000 + number
        game, seats = cardshed.Game(options.game, 4, seed=seed), SEATINGS[number % len(SEATINGS)]
        while not game.over:
            side, legal = ours if game.turn in seats else theirs, game.legal_moves()
            game.play(side.move(game, seed * 10_000 + side.moves) if legal[1:] else legal[0])
        if game.winner is not None:
            winners.append(game.winner in seats)
    won = share(sum(winners), len(winners))
    print(f"This one won {won.value:.1%} ({won.low:.1%} to {won.high:.1%}) of {len(winners):,}.")
    here, there = (1000 * side.seconds / side.moves for side in (ours, theirs))
    print(f"A choice took {here:.2f} ms against {there:.2f}: {here / there:.2f} times as long.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the other clone's src folder")
    parser.add_argument("game")
    parser.add_argument("--bot", default="hard:100")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    main(parser.parse_args())
