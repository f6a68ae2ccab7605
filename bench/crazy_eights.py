"""The example game beside OpenSpiel's `crazy_eights`: the same rules, and then their speed.

    python -m venv .venv-bench
    .venv-bench/bin/pip install . -r bench/requirements.txt mypy "setuptools>=77"
    .venv-bench/bin/python bench/crazy_eights.py

It compiles a scratch copy of the clone with the example among its games, so it needs a C compiler.
The exit status is 1 if the two ever differ.
"""

import argparse
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import speed

GAME = "crazy_eights"
PLAYERS = 5
CLONE = Path(__file__).resolve().parents[1]
ROWS = [("simulate", "openspiel_cpp"), ("api", "openspiel_python")]

# OpenSpiel's actions, by number, in our notation.
CARDS = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]
MOVES = [*(f"play {card}" for card in CARDS), "draw", "pass", *(f"suit {it}" for it in "CDHS")]
LAST_SEAT_DEALS = len(CARDS) + PLAYERS - 1


def build(folder):
    """Compile a copy of the package with the example in it, and return where to import it from."""
    built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(CLONE / "src/cardshed", folder / "src/cardshed", ignore=built)
    shutil.copytree(CLONE / "examples" / GAME, folder / "src/cardshed/games" / GAME, ignore=built)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CLONE / name, folder)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env={**os.environ, "CARDSHED_COMPILE": "1"}, check=True)
    return folder / "src"


def compare(games):
    """Play games in step, and exit at the first difference."""
    import pyspiel

    from cardshed import Game

    peer, decisions, endings = pyspiel.load_game(GAME), 0, Counter()
    for seed in range(games):
        ours = Game(GAME, PLAYERS, seed=seed)
        play_in_step(ours, peer.new_initial_state(), seed)
        decisions += len(ours.moves)
        endings["drawn" if ours.winner is None else "won"] += 1
    print(
        f"{games:,} games in step ({endings['won']:,} won, {endings['drawn']:,} drawn), "
        f"{decisions:,} decisions, no difference",
        flush=True,
    )


def play_in_step(ours, theirs, seed):
    """OpenSpiel leaves each card to chance as it is dealt or drawn, so it is given ours."""

    def check(what, mine, peers):
        if mine != peers:
            sys.exit(f"Seed {seed}, after {ours.moves}:\n{what}: {mine}, but {peers} in OpenSpiel")

    def deal(card):
        check("A card is due", True, theirs.is_chance_node())
        check(f"{card} is left to deal", True, CARDS.index(card) in theirs.legal_actions())
        theirs.apply_action(CARDS.index(card))

    start, choice = ours.record()["start"], random.Random(seed).choice
    draw = start["draw"]
    theirs.apply_action(LAST_SEAT_DEALS)
    for one_each in zip(*start["hands"], strict=True):
        for card in one_each:
            deal(card)
    deal(start["pile"][0])

    while not (ours.over or theirs.is_terminal()):
        check("To move", ours.turn, theirs.current_player())
        legal = sorted(MOVES[action] for action in theirs.legal_actions())
        check("Legal moves", sorted(ours.legal_moves()), legal)
        move = choice(legal)
        ours.play(move)
        theirs.apply_action(MOVES.index(move))
        if move == "draw":
            deal(draw.pop())

    check("Over", ours.over, theirs.is_terminal())
    # Every card left in a hand costs points there, so only a player who went out has none.
    went_out = [seat for seat, points in enumerate(theirs.returns()) if points == 0]
    check("Winner", [] if ours.winner is None else [ours.winner], went_out)


def time_both(rounds, seconds):
    print(f"\nPython {platform.python_version()} on {platform.machine()}, {rounds} rounds")
    print("Millions of moves per CPU-second, and the median ratio with its quartiles\n")
    command, pipe = [sys.executable, __file__, "--worker"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as worker:
        if "(compiled)" not in worker.stdout.readline():
            sys.exit("The compiled engine did not load.")
        for loop, peer_loop in ROWS:
            ours = speed.Contender(worker, seconds, loop, GAME)
            theirs = speed.Contender(worker, seconds, peer_loop)
            for seed in range(1, rounds + 1):
                ours.measure(seed)
                theirs.measure(seed)
            speed.report(f"compiled {loop}", ours.rates, peer_loop, theirs.rates, None)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000, help="how many to play in step")
    parser.add_argument("--rounds", type=int, default=21, help="at least 3")
    parser.add_argument("--seconds", type=float, default=0.25, help="CPU time of a loop in a round")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.worker:
        speed.PLAYERS = PLAYERS
        speed.work()
        return
    if options.games < 1 or options.rounds < 3 or options.seconds <= 0:
        parser.error("--games must be at least 1, --rounds at least 3, and --seconds above 0")

    with tempfile.TemporaryDirectory() as folder:
        source = str(build(Path(folder)))
        sys.path.insert(0, source)
        os.environ["PYTHONPATH"] = source  # for the worker
        compare(options.games)
        time_both(options.rounds, options.seconds)


if __name__ == "__main__":
    main()
