"""Finds the games' folders, and the rulebook for a game's name and house rules."""

import logging
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from cardshed.engine.house_rules import (
    Rule,
    Rules,
    Value,
    differences,
    effective,
    in_force,
    refuse_if_left_out,
    suggestion,
    tidied,
)
from cardshed.engine.manifest import Manifest
from cardshed.engine.refusal import BadRules, Why, as_text, excerpt, game_title
from cardshed.engine.rulebook import Rulebook

FOLDER = Path(__file__).parent
GAMES: dict[str, Manifest] = {}


def _add_game(folder: Path) -> None:
    for needed in ("__init__.py", "text/en.ftl", "text/narration.py"):
        if not (folder / needed).exists():
            raise LookupError(f"it has no {needed}")
    manifest: Manifest = import_module(f"cardshed.games.{folder.name}").MANIFEST
    if (name := manifest.rulebook({}).name) != folder.name:
        raise LookupError(f"its rulebook is named {name}, which is not the folder's name")
    GAMES[folder.name] = manifest


for _folder in sorted({path.parent for path in FOLDER.glob("*/*.py")}):
    try:
        _add_game(_folder)
    except Exception as error:  # a game that is being written must not stop the others
        logging.getLogger("cardshed").error("The game in %s is left out: %r", _folder, error)


@cache
def part(game: str, module: str) -> Any:
    """A module of a game's folder, such as `lesson` or `text.narration`; None if it has none."""
    name = f"cardshed.games.{game}.{module}"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        return None


def game_named(name: str) -> str:
    """The game that someone means. Raises BadRules."""
    typed = name.strip().lower().removesuffix("!")
    if typed not in GAMES:
        raise BadRules(Why.UNKNOWN_GAME, given=excerpt(name), known=", ".join(GAMES))
    return typed


def rulebook(
    game: str, rules: Mapping[str, object] | None = None, preset: str | None = None
) -> Rulebook:
    """The rulebook for a game under a preset and then single rules. Raises BadRules."""
    game = game_named(game)
    chosen = _preset(game, preset) if preset is not None else {}
    for name, value in (rules or {}).items():
        rule = _rule(game, as_text(name))
        chosen[rule.name] = rule.read(value)
    return _shared_rulebook(game, tuple(differences(GAMES[game].rules, chosen).items()))


@lru_cache(maxsize=256)
def _shared_rulebook(game: str, rules: tuple[tuple[str, Value], ...]) -> Rulebook:
    book = GAMES[game].rulebook(dict(rules))
    book.effective_rules = effective(GAMES[game].rules, book.rules)
    book.values = in_force(GAMES[game].rules, book.rules)
    return book


def _preset(game: str, name: str) -> Rules:
    typed, presets = name.strip().lower().replace("_", "-"), GAMES[game].presets
    if typed in presets:
        return dict(presets[typed])
    refuse_if_left_out(typed)
    if not presets:
        raise BadRules(Why.NO_PRESETS, game=game_title(game))
    raise BadRules(Why.UNKNOWN_PRESET, given=excerpt(name), **suggestion(typed, list(presets)))


def _rule(game: str, name: str) -> Rule:
    typed = tidied(name)
    known = {rule.name: rule for rule in GAMES[game].rules}
    if typed in known:
        return known[typed]
    for other, manifest in GAMES.items():
        if any(rule.name == typed for rule in manifest.rules):
            raise BadRules(
                Why.RULE_OF_OTHER_GAME, rule=typed, owner=game_title(other), known=", ".join(known)
            )
    refuse_if_left_out(typed)
    if not known:
        raise BadRules(Why.NO_HOUSE_RULES, game=game_title(game))
    raise BadRules(Why.UNKNOWN_RULE, given=excerpt(name), **suggestion(typed, list(known)))
