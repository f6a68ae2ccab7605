"""Learn the hard bot's policy and critic afresh: python bench/learn_policy.py [GAME ...]

It rewrites src/cardshed/games/<game>/bots/policy.json. Run it after changing what a policy or a
critic looks at. It needs a C compiler, and NumPy and SciPy from bench/requirements.txt.
"""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ROUND = 1000  # games between one change of the weights and the next
POLICY_RATE = 0.05
SEED = 1
OPPONENTS = ["medium"] * 6 + ["easy"] * 5 + ["random"] * 2 + ["itself"] * 7


class Settings(NamedTuple):
    games: int
    units: int
    critic_rate: float
    mixed: int  # in one game of this many, OPPONENTS are drawn; the rest are against `medium`
    odd: int  # one table in this many has any number of players, and any rules


GAMES = {
    "shiesta": Settings(games=400_000, units=32, critic_rate=0.003, mixed=2, odd=4),
    "swap": Settings(games=3_200_000, units=64, critic_rate=0.001, mixed=6, odd=6),
}


def compile_training(folder):
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    training, package = ROOT / "bench/training", folder / "src/cardshed"
    shutil.copy(training / "experience.py", package / "bots")
    for game in GAMES:
        shutil.copy(training / f"{game}.py", package / "games" / game / "bots/training.py")
    command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env={**os.environ, "CARDSHED_COMPILE": "1"}, check=True)


def any_table(game, dice):
    """Four players by the plain rules, or now and then, any number by any rules."""
    from cardshed.engine.refusal import BadRules
    from cardshed.games import registry

    if dice.below(GAMES[game].odd):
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
    from cardshed.games.levels import make_bot

    episodes = import_module(f"cardshed.games.{game}.bots.training").Episode
    bots = [None if name == "itself" else make_bot(game, name) for name in OPPONENTS]
    wins = 0
    for number in range(ROUND):
        if number % 5 == 0:
            book, players = any_table(game, dice)
        mixed = number % GAMES[game].mixed == 1
        seated = [bots[dice.below(len(bots)) if mixed else 0] for _ in range(players)]
        episode = episodes(book.deal(players, dice), dice.below(players), seated, weights, notes)
        wins += episode.play(dice)
    return wins / ROUND


def learn(game):
    """The policy's cells, the critic's row for each feature, and its outputs."""
    import numpy as np
    from cardshed.bots.experience import Experience
    from policy_fitting import CriticFit, PolicyFit

    from cardshed.bots.critic import Critic
    from cardshed.bots.policy import Weights
    from cardshed.engine.dice import seeded

    settings = GAMES[game]
    dice, rounds, wins = seeded(SEED), settings.games // ROUND, []
    policy, critic = PolicyFit(), CriticFit(settings.units, np.random.default_rng(SEED))
    for done in range(rounds):
        notes = Experience()
        weights = Weights(policy.weights(), Critic(*critic.weights()))
        wins.append(play_round(game, weights, notes, dice))
        fading = min(1, 1.5 * (1 - done / rounds))
        critic.learn(notes, settings.critic_rate * fading)
        if notes.cells:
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
            path.write_text(written(*learn(game)))


if __name__ == "__main__":
    main()
