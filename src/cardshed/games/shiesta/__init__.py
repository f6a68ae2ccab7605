"""Shiesta. `rules/powers.py` says what each card does."""

from cardshed.engine.event import Json
from cardshed.engine.manifest import Manifest

from .rules.house_rules import PRESETS, RULES
from .rules.rulebook import ShiestaRulebook


def _cards_left(view: Json) -> list[int]:
    seats = zip(view["hand_sizes"], view["up"], view["down_sizes"], strict=True)
    return [hand + len(up) + down for hand, up, down in seats]


MANIFEST = Manifest(
    ShiestaRulebook,
    RULES,
    PRESETS,
    singles_out="youngest",
    cards_pick_opener_under={"opener": "lowest"},
    cards_left=_cards_left,
)
