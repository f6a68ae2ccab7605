"""Learn the hard bot's policy and critic afresh: python bench/learn_policy.py [GAME ...]

It rewrites src/cardshed/games/<game>/bots/policy.json. Run it after changing what a policy.py or a
features.py looks at. It needs a C compiler, and NumPy and SciPy from bench/requirements.txt.
"""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = {"shiesta": 400_000, "swap": 2_400_000}
ROUND = 1000  # games between one change of the weights and the next
UNITS = 32
CRITIC_RATE = 0.003
POLICY_RATE = 0.05
SEED = 1
# Half of the games are against `medium` alone. In the rest each opponent is drawn from these.
OPPONENTS = ["medium"] * 6 + ["easy"] * 5 + ["random"] * 2 + ["itself"] * 7


def compile_training(folder):
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    shutil.copy(ROOT / "bench/policy_training.py", folder / "src/cardshed/bots")
    command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env={**os.environ, "CARDSHED_COMPILE": "1"}, check=True)


def any_table(game, dice):
    """Four players by the plain rules, or one time in four, any number by any rules."""
    from cardshed.engine.refusal import BadRules
    from cardshed.games import registry

    if dice.below(4):
        return registry.rulebook(game), 4
    while True:
        odd = [rule for rule in registry.GAMES[game].rules if dice.below(3) == 0]
        chosen = {rule.name: rule.values[dice.below(len(rule.values))] for rule in odd}
        with contextlib.suppress(BadRules):  # two of them clash
            book = registry.rulebook(game, chosen)
            extra = dice.below(min(6, book.most_players) - book.fewest_players + 1)
            return book, book.fewest_players + extra


def play_round(game, weights, notes, dice):
    """Returns the share of the games that the learner won."""
    from cardshed.bots.policy_training import Episode

    from cardshed.games.levels import make_bot

    bots = [None if name == "itself" else make_bot(game, name) for name in OPPONENTS]
    wins = 0
    for number in range(ROUND):
        if number % 5 == 0:
            book, players = any_table(game, dice)
        seated = [bots[dice.below(len(bots)) if number % 2 else 0] for _ in range(players)]
        episode = Episode(book.deal(players, dice), dice.below(players), seated, weights, notes)
        wins += episode.play(dice)
    return wins / ROUND


def learn(game, games):
    """The policy's cells, the critic's row for each feature, and its outputs."""
    import numpy as np
    from cardshed.bots.policy_training import Experience
    from policy_fitting import CriticFit, PolicyFit

    from cardshed.bots.critic import Critic
    from cardshed.bots.policy import Weights
    from cardshed.engine.dice import seeded

    dice, rounds, wins = seeded(SEED), games // ROUND, []
    policy, critic = PolicyFit(), CriticFit(UNITS, np.random.default_rng(SEED))
    for done in range(rounds):
        notes = Experience()
        weights = Weights(policy.weights(), Critic(*critic.weights()))
        wins.append(play_round(game, weights, notes, dice))
        fading = min(1, 1.5 * (1 - done / rounds))
        critic.learn(notes, CRITIC_RATE * fading)
        policy.learn(notes, POLICY_RATE * fading)
        if len(wins) * 10 >= rounds:
            print(f"{game}, {(done + 1) * ROUND:>9,} games: {np.mean(wins):.1%} won", flush=True)
            wins.clear()
    return policy.weights(), *critic.weights()


def written(cells, rows, outputs):
    """One table or feature a line. A table leaves out the zeros at its end."""
    from cardshed.bots.policy import CELLS_IN_TABLE

    def line(numbers):
        return json.dumps(numbers, separators=(",", ":"))

    tables = [cells[at : at + CELLS_IN_TABLE] for at in range(0, len(cells), CELLS_IN_TABLE)]
    for part in [*tables, tables]:
        while part and not part[-1]:
            part.pop()
    parts = [
        '"tables":[\n' + ",\n".join(map(line, tables)) + "\n]",
        '"features":{\n' + ",\n".join(f'"{at}":{line(row)}' for at, row in rows.items()) + "\n}",
        '"outputs":' + line(outputs),
    ]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=" or ".join(GAMES))
    chosen = parser.parse_args().games or list(GAMES)
    if unknown := set(chosen) - set(GAMES):
        parser.error(f"nothing to learn for {', '.join(sorted(unknown))}")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # so that sums are always added in the same order
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        compile_training(Path(folder))
        sys.path.insert(0, str(Path(folder, "src")))
        for game in chosen:
            path = ROOT / "src/cardshed/games" / game / "bots/policy.json"
            path.write_text(written(*learn(game, GAMES[game])))


if __name__ == "__main__":
    main()
