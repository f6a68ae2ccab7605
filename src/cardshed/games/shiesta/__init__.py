"""Shiesta. `rules/powers.py` says what each card does."""

from cardshed.engine.manifest import Manifest
from cardshed.games.shiesta.rules.house_rules import PRESETS, RULES
from cardshed.games.shiesta.rules.rulebook import ShiestaRulebook

MANIFEST = Manifest(ShiestaRulebook, RULES, PRESETS, singles_out="youngest")
