"""Learn the hard bot's policy afresh: python bench/learn_policy.py shiesta|swap [GAMES]

It plays against rule of thumb, mostly four-handed by the plain rules, and rewrites
src/cardshed/games/<game>/bots/policy.json. Run it after changing what a policy.py looks at.
The training is compiled with a copy of the engine, so it needs a C compiler.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BATCH = 2000
SEED = 1


def compile_training(folder):
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    shutil.copy(ROOT / "bench/policy_training.py", folder / "src/cardshed/bots")
    command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env={**os.environ, "CARDSHED_COMPILE": "1"}, check=True)


def learn(game, games):
    from cardshed.bots.policy_training import new_learner, train

    from cardshed.bots.policy import CELLS_IN_TABLE
    from cardshed.engine.dice import seeded
    from cardshed.games.registry import GAMES, rulebook

    dice = seeded(SEED)
    learner, plain, batches = new_learner(game, dice), rulebook(game), games // BATCH
    wins = []
    for batch in range(batches):
        wins.append(train(learner, plain, 4, BATCH * 3 // 4, dice) / (BATCH * 3 // 4))
        for _ in range(BATCH // 40):
            odd = [rule for rule in GAMES[game].rules if dice.below(4) == 0]
            book = rulebook(game, {r.name: r.values[dice.below(len(r.values))] for r in odd})
            extra = dice.below(min(6, book.most_players) - book.fewest_players + 1)
            train(learner, book, book.fewest_players + extra, 10, dice)
        learner.learn(0.1 * (1 - batch / batches))
        if len(wins) * 10 >= batches:
            print(f"{(batch + 1) * BATCH:>9} games: {sum(wins) / len(wins):.1%}", flush=True)
            wins.clear()
    starts = range(0, len(learner.cells), CELLS_IN_TABLE)
    return [learner.cells[start : start + CELLS_IN_TABLE] for start in starts]


def written(tables):
    """One table a line, without the zeros at its end."""
    for table in tables:
        while table and not table[-1]:
            table.pop()
    lines = ",\n".join(json.dumps(table, separators=(",", ":")) for table in tables)
    return f"[\n{lines}\n]\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["shiesta", "swap"])
    parser.add_argument("games", type=int, nargs="?", default=1_600_000)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        compile_training(Path(folder))
        sys.path.insert(0, str(Path(folder, "src")))
        tables = learn(asked.game, asked.games)
    (ROOT / "src/cardshed/games" / asked.game / "bots/policy.json").write_text(written(tables))


if __name__ == "__main__":
    main()
