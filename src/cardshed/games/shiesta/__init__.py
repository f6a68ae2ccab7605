"""Shiesta. `rules/powers.py` says what each card does."""

from cardshed.engine.manifest import Manifest

from .rules.house_rules import PRESETS, RULES
from .rules.rulebook import ShiestaRulebook

MANIFEST = Manifest(ShiestaRulebook, RULES, PRESETS, singles_out="youngest")
