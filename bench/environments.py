"""Steps per CPU-second in the RL environments, beside RLCard's `uno` environment.

    python -m venv .venv-bench
    .venv-bench/bin/pip install ".[rl]" -r bench/requirements.txt
    .venv-bench/bin/python bench/environments.py

`--before PYTHON` also times `cardshed.rl.env` beside that of another install. The exit status is 1
if a target is missed.
"""

import argparse
import contextlib
import functools
import platform
import random
import subprocess
import sys

import numpy as np
import speed

PLAYERS = speed.PLAYERS
NUM_ENVS = 256

# Our loop, its arguments after the game, the number of RLCard's seats whose steps count, and the
# least ratio that we accept. The second row credits RLCard with its opponents' steps, and not us.
ROWS = [
    ("vector_env", (NUM_ENVS, "random"), 1, 30.0),
    ("vector_env", (NUM_ENVS, "random"), PLAYERS, 15.0),
    ("vector_env", (16, "random"), 1, None),
    ("vector_env", (NUM_ENVS, "medium"), 1, None),
    ("gym_env", (), 1, None),
    ("vector_env", (NUM_ENVS, None), PLAYERS, None),
    ("env", (), PLAYERS, None),
]
TIMES_BEFORE = 3.0


# Each loop is as in speed.py. A step counts if the agent chose it, at random from the legal
# actions, and that choice is timed too. The warm-up pays for making the environment.


@functools.cache
def made(kind, *arguments, **options):
    import cardshed.rl

    return getattr(cardshed.rl, kind)(*arguments, players=PLAYERS, **options)


def vector_env(rounds, seed, name, num_envs, opponents):
    envs, rng = made("vector_env", name, num_envs, opponents=opponents), np.random.default_rng(seed)
    observation, _ = envs.reset(seed=seed * num_envs)
    row_starts = np.arange(num_envs + 1) * envs.single_action_space.n
    steps = 0
    for _ in range(rounds):
        legal = observation["action_mask"].view(bool).ravel().nonzero()[0]
        bounds = legal.searchsorted(row_starts)
        counts = bounds[1:] - bounds[:-1]
        picks = bounds[:-1] + (rng.random(num_envs) * counts).astype(int)
        steps += np.count_nonzero(counts)  # a finished game has none, and its step only deals
        observation, *_ = envs.step(legal.take(picks, mode="clip") - row_starts[:-1])
    return lambda: int(steps)


def gym_env(games, seed, name):
    env, choice, steps = made("gym_env", name, opponents="random"), random.Random(seed).choice, 0
    for number in range(games):
        observation, _ = env.reset(seed=None if number else seed)
        terminated = truncated = False
        while not (terminated or truncated):
            action = choice(observation["action_mask"].nonzero()[0].tolist())
            observation, _, terminated, truncated, _ = env.step(action)
            steps += 1
    return lambda: steps


def env(games, seed, name):
    env, choice, steps = made("env", name), random.Random(seed).choice, 0
    for number in range(games):
        env.reset(seed=None if number else seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choice(observation["action_mask"].nonzero()[0].tolist()))
                steps += 1
    return lambda: steps


def rlcard_env(games, seed, seats):
    """Counts the steps of the first `seats` seats. It makes an observation for every seat."""
    import rlcard

    env, choice, steps = rlcard.make("uno", {"seed": seed}), random.Random(seed).choice, 0
    env.game.configure({"game_num_players": PLAYERS})  # `make` ignores this for Uno
    for _ in range(games):
        state, seat = env.reset()
        while not env.is_over():
            steps += seat < seats
            state, seat = env.step(choice(list(state["legal_actions"])))
    return lambda: steps


def start_worker(stack, python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    worker = stack.enter_context(subprocess.Popen([python, __file__, "--worker"], **pipes))
    if "(compiled)" not in worker.stdout.readline():
        sys.exit(f"{python} has no compiled engine. The top of {__file__} says how to install it.")
    return worker


def race(label, ours, peer_label, theirs, target, rounds):
    for seed in range(1, rounds + 1):
        ours.measure(seed)
        theirs.measure(seed)
    return speed.report(label, ours.rates, peer_label, theirs.rates, target)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--before", metavar="PYTHON", help="that of an earlier compiled install")
    parser.add_argument("--rounds", type=int, default=11, help="at least 3")
    parser.add_argument("--seconds", type=float, default=0.25, help="CPU time of a loop in a round")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.worker:
        speed.LOOPS = {loop.__name__: loop for loop in (vector_env, gym_env, env, rlcard_env)}
        return speed.work()
    if options.rounds < 3 or options.seconds <= 0:
        parser.error("--rounds must be at least 3, and --seconds above 0")

    print(f"Python {platform.python_version()} on {platform.machine()}, {options.rounds} rounds")
    print("Millions of steps per CPU-second, and the median ratio with its quartiles\n")
    met, seconds, rounds = [], options.seconds, options.rounds
    with contextlib.ExitStack() as stack:
        worker = start_worker(stack, sys.executable)
        before = options.before and start_worker(stack, options.before)
        for loop, arguments, seats, target in ROWS:
            for name in speed.GAMES:
                label = " ".join(map(str, (loop, name, *arguments)))
                ours = speed.Contender(worker, seconds, loop, name, *arguments)
                theirs = speed.Contender(worker, seconds, "rlcard_env", seats)
                met.append(
                    race(label, ours, f"RLCard, {seats} of {PLAYERS}", theirs, target, rounds)
                )
        for name in speed.GAMES if before else ():
            ours, theirs = (speed.Contender(it, seconds, "env", name) for it in (worker, before))
            met.append(race(f"env {name}", ours, "env, before", theirs, TIMES_BEFORE, rounds))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
