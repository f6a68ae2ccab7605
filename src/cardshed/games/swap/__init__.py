"""SWAP! `rules/state.py` says what each card does."""

from cardshed.engine.manifest import Manifest

from .rules.house_rules import RULES
from .rules.rulebook import SwapRulebook

MANIFEST = Manifest(SwapRulebook, RULES)
