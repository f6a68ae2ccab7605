"""A scratch copy of the source with the example among its games, as a contributor would have it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parents[2]


class ScratchCopy:
    """`env` holds what a process needs on top of ours to run this copy."""

    def __init__(self, folder):
        self.package = folder / "cardshed"
        compiled = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(CLONE / "src/cardshed", self.package, ignore=compiled)
        shutil.copytree(
            CLONE / "examples/crazy_eights", self.package / "games/crazy_eights", dirs_exist_ok=True
        )
        self.env = {"PYTHONPATH": str(folder), "LC_ALL": "C.UTF-8"}

    def python(self, *arguments, typed=None):
        """What Python printed, having checked that it succeeded."""
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **self.env},
            cwd=CLONE,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def cardshed(self, *arguments, typed=None):
        return self.python("-m", "cardshed", *arguments, typed=typed)
