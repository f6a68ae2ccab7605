"""Moves per CPU-second in random four-player games, beside OpenSpiel and RLCard.

    python -m venv .venv-bench
    .venv-bench/bin/pip install . -r bench/requirements.txt
    .venv-bench/bin/python bench/speed.py

The installed package is the compiled engine, and the clone's src/ is the interpreted one. The exit
status is 1 if a target is missed.
"""

import argparse
import contextlib
import io
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

PLAYERS = 4
GAMES = ("shiesta", "swap")
SOURCE = Path(__file__).resolve().parents[1] / "src"

# Our build and loop, the peer's loop, and the least ratio that we accept.
ROWS = [
    ("compiled", "simulate", "openspiel_cpp", 2.0),
    ("compiled", "api", "openspiel_python", 1.0),
    ("interpreted", "simulate", "rlcard", 1.5),
    ("interpreted", "api", "rlcard", None),
]


# Each loop plays some games, and returns a function that counts the decisions in them. Only the
# loop is timed. Outcomes of chance take their time but are not counted.


def simulate(games, seed, name):
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        run_command(
            f"simulate {name} --players {PLAYERS} --games {games} --seed {seed} "
            "--bots random --jobs 1 --json"
        )
    return lambda: json.loads(printed.getvalue())["moves"]


def api(games, seed, name):
    from cardshed import Game

    choice, moves = random.Random(seed).choice, 0
    for number in range(games):
        game = Game(name, PLAYERS, seed=seed * games + number)
        while not game.over:
            game.play(choice(game.legal_moves()))
            moves += 1
    return lambda: moves


def openspiel_cpp(games, seed):
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seed * PLAYERS + seat) for seat in range(PLAYERS)]
    states = [game.new_initial_state() for _ in range(games)]
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed * games + number)
    return lambda: openspiel_decisions(states)


def openspiel_python(games, seed):
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    choice = random.Random(seed).choice
    states = [game.new_initial_state() for _ in range(games)]
    for state in states:
        # Chance in this game is uniform, so its nodes need no slower path of their own.
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
    return lambda: openspiel_decisions(states)


def rlcard(games, seed):
    # The bare game, which is faster than `rlcard.make("uno")` because it encodes no observations.
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=PLAYERS)
    game.np_random.seed(seed)
    choice, moves = random.Random(seed).choice, 0
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            moves += 1
    return lambda: moves


LOOPS = {loop.__name__: loop for loop in (simulate, api, openspiel_cpp, openspiel_python, rlcard)}


def openspiel_decisions(states):
    return sum(step.player >= 0 for state in states for step in state.full_history())


def run_command(line):
    from cardshed.cli import app

    app(line.split(), standalone_mode=False)


def work():
    """In a worker: say which build this is, then time each loop that is asked for."""
    run_command("--version")
    sys.stdout.flush()
    for line in sys.stdin:
        loop, *arguments = json.loads(line)
        started = time.process_time()
        count = LOOPS[loop](*arguments)
        seconds = time.process_time() - started
        print(json.dumps([count(), seconds]), flush=True)
        del count  # so that the next loop does not pay for freeing this one's games


def start_worker(stack, build):
    environment = dict(os.environ)
    if build == "interpreted":
        environment["PYTHONPATH"] = str(SOURCE)
    worker = stack.enter_context(
        subprocess.Popen(
            [sys.executable, __file__, "--worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment,
        )
    )
    if f"({build})" not in worker.stdout.readline():
        sys.exit(f"The {build} engine did not load. The top of {__file__} says how to install it.")
    return worker


class Contender:
    """A loop in a worker, warmed up, with as many games as take about `seconds`."""

    def __init__(self, worker, seconds, loop, *arguments):
        self.worker, self.loop, self.arguments = worker, loop, arguments
        self.rates = []
        self.games = 10
        self.run(seed=0)
        while (taken := self.run(seed=0)[1]) < seconds / 4:
            self.games *= 3
        self.games = round(self.games * seconds / taken) + 1

    def run(self, seed):
        request = [self.loop, self.games, seed, *self.arguments]
        print(json.dumps(request), file=self.worker.stdin, flush=True)
        answer = self.worker.stdout.readline()
        if not answer:
            sys.exit(f"The loop {self.loop} failed.")
        return json.loads(answer)

    def measure(self, seed):
        moves, seconds = self.run(seed)
        self.rates.append(moves / seconds)


def race(workers, build, loop, peer_loop, rounds, seconds):
    """The peer runs between our two games in every round, so that all meet the same load."""
    first, second = (Contender(workers[build], seconds, loop, name) for name in GAMES)
    peer = Contender(workers["compiled"], seconds, peer_loop)
    for seed in range(1, rounds + 1):
        for contender in (first, peer, second):
            contender.measure(seed)
    return peer.rates, dict(zip(GAMES, (first.rates, second.rates), strict=True))


def report(label, ours, peer_loop, theirs, target):
    """Print a row, and return whether it meets its target."""
    ratios = [mine / peer for mine, peer in zip(ours, theirs, strict=True)]
    low, ratio, high = statistics.quantiles(ratios, n=4)
    met = target is None or ratio >= target
    verdict = "" if target is None else f"{target:g}x {'met' if met else 'MISSED'}"
    print(
        f"{label:30}{statistics.median(ours) / 1e6:6.3f}  {peer_loop:18}"
        f"{statistics.median(theirs) / 1e6:6.3f}  {ratio:5.1f}x ({low:.1f}-{high:.1f})  {verdict}",
        flush=True,
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=21, help="at least 3")
    parser.add_argument("--seconds", type=float, default=0.25, help="CPU time of a loop in a round")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.worker:
        return work()
    if options.rounds < 3 or options.seconds <= 0:
        parser.error("--rounds must be at least 3, and --seconds above 0")

    print(f"Python {platform.python_version()} on {platform.machine()}, {options.rounds} rounds")
    print("Millions of moves per CPU-second, and the median ratio with its quartiles\n")
    met = []
    with contextlib.ExitStack() as stack:
        workers = {build: start_worker(stack, build) for build in ("compiled", "interpreted")}
        for build, loop, peer_loop, target in ROWS:
            theirs, ours = race(workers, build, loop, peer_loop, options.rounds, options.seconds)
            for name in GAMES:
                met.append(report(f"{build} {loop} {name}", ours[name], peer_loop, theirs, target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
