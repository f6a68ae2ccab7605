"""Crazy Eights, as a worked example of a game's folder. `rules/state.py` says what may be played.

Copy this folder into `src/cardshed/games/` to play it. The rules are those that OpenSpiel documents
for its `crazy_eights` with default settings, without the penalty points.
"""

from cardshed.engine.manifest import Manifest

from .rules.rulebook import EightsRulebook

MANIFEST = Manifest(EightsRulebook)
