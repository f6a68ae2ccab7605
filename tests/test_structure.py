"""A game is one folder: nothing outside it knows it, and it knows only what games are made of."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

from cardshed.games.registry import GAMES

SOURCE = Path(__file__).parent.parent / "src" / "cardshed"
TEXT = (".py", ".js", ".ts", ".css", ".html", ".svg", ".ftl")
SHARED_VIEW = {"game", "turn", "ask", "hand", "hand_sizes", "draw_size", "pile"}
VIEW_FIELD = re.compile(r"""\bview(?:\??\.(\w+)\b(?!\()|\["(\w+)"\]|\.get\("(\w+)")""")


def files(folder):
    return [path for path in sorted(folder.rglob("*")) if path.suffix in TEXT]


def lines_outside(*games):
    folders = [SOURCE / "games" / game for game in games]
    return [
        (f"{path.relative_to(SOURCE)}:{number}", line)
        for path in files(SOURCE)
        if not any(map(path.is_relative_to, folders))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    ]


def test_every_folder_under_games_is_a_game():
    folders = {path.parent.name for path in SOURCE.glob("games/*/__init__.py")}
    assert folders == set(GAMES) >= {"shiesta", "swap"}


@pytest.mark.parametrize("game", GAMES)
def test_nothing_outside_a_game_names_it(game):
    assert [place for place, line in lines_outside(game) if game in line.lower()] == []


def test_shared_code_reads_only_the_fields_that_every_view_has():
    """Asking for any other is a way of guessing the game."""
    read = [
        (place, "".join(found))
        for place, line in lines_outside(*GAMES)
        for found in VIEW_FIELD.findall(line)
    ]
    assert {"hand_sizes", "pile"} <= {field for _, field in read}
    assert [(place, field) for place, field in read if field not in SHARED_VIEW] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_imports_only_itself_and_what_games_are_made_of(game):
    imported = set()
    for path in (SOURCE / "games" / game).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                package = ".".join(path.parent.relative_to(SOURCE.parent).parts)
                module = resolve_name("." * node.level + (node.module or ""), package)
                imported |= {f"{module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
    ours = {name for name in imported if name.startswith("cardshed")}
    allowed = tuple(f"cardshed.{it}." for it in ("engine", "bots", "text", f"games.{game}"))
    assert ours
    assert [name for name in ours if not name.startswith(allowed)] == []
