"""Compiles the engine and the bots with mypyc. Everything else is in pyproject.toml.

CARDSHED_COMPILE=0 skips compiling. CARDSHED_COMPILE=1 makes a failure an error; otherwise the
install goes on, and runs the source.
"""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

WISH = os.environ.get("CARDSHED_COMPILE")
PACKAGE = Path("src", "cardshed")
COMPILED = (
    *("engine/*.py", "bots/*.py"),
    *("games/*/rules/*.py", "games/*/bots/*.py", "games/*/encoding.py"),
)
# These use enums, dataclasses or msgspec, or are subclassed by interpreted code. None is hot.
INTERPRETED = (
    "__init__.py",
    "position.py",
    "reasons.py",
    *(f"engine/{name}.py" for name in ("fields", "house_rules", "lesson")),
    *(f"engine/{name}.py" for name in ("manifest", "native", "refusal")),
)


def fall_back(failure: BaseException) -> None:
    if WISH == "1":
        raise failure
    print(f"cardshed: not compiled ({failure}), so the source will run", file=sys.stderr)


def extensions() -> list[Extension]:
    # A compiled module beside an editable install's source would hide every later edit.
    builds_wheel = "bdist_wheel" in sys.argv or "build_ext" in sys.argv
    if WISH == "0" or not builds_wheel or sys.implementation.name != "cpython":
        return []

    from mypyc.build import mypycify

    sources = sorted(
        path.as_posix()
        for pattern in COMPILED
        for path in PACKAGE.glob(pattern)
        if not any(map(path.match, INTERPRETED))
    )
    checks = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    try:
        built: list[Any] = mypycify(
            [*checks, *sources], opt_level="3", debug_level="0", group_name="cardshed.compiled"
        )
    except SystemExit as failure:  # as when a newer mypy finds a fault that ours did not
        fall_back(failure)
        return []
    if sys.platform != "win32":
        for extension in built:
            # A function that the library need not export can be inlined.
            extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
    return built


class AllOrNothing(build_ext):
    """Each compiled module is a stub that loads one shared library, so half a build cannot run."""

    def run(self) -> None:
        self.parallel = True
        self._discard_built()  # an earlier build in this clone may have had other modules
        try:
            super().run()
        except (BaseError, CCompilerError) as failure:
            self._discard_built()
            fall_back(failure)

    def _discard_built(self) -> None:
        for suffix in EXTENSION_SUFFIXES:
            for path in list(Path(self.build_lib).rglob(f"*{suffix}")):
                path.unlink()


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
