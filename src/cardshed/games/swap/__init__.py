"""SWAP! `rules/state.py` says what each card does."""

from cardshed.engine.manifest import Manifest
from cardshed.games.swap.rules.house_rules import RULES
from cardshed.games.swap.rules.rulebook import SwapRulebook

MANIFEST = Manifest(SwapRulebook, RULES, has_races=True)
