"""What a game's folder says of itself, as `MANIFEST` in its `__init__.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal

from cardshed.engine.event import Json
from cardshed.engine.house_rules import Rule, Rules
from cardshed.engine.rulebook import Rulebook


@dataclass(frozen=True)
class Manifest:
    """The rest of the folder is loaded when first asked for, by `games.registry.part`."""

    rulebook: Callable[[Rules], Rulebook]
    rules: tuple[Rule, ...] = ()
    presets: Mapping[str, Rules] = field(default_factory=dict)
    # Whom the table singles out before a deal: the youngest sits first, the dealer last.
    singles_out: Literal["youngest", "dealer"] = "dealer"
    # Under any of these house rules, it is not seat 0 that goes first.
    cards_pick_opener_under: Rules = field(default_factory=dict)
    # By seat, from an onlooker's view. Whoever ends with the most has lost.
    cards_left: Callable[[Json], list[int]] = itemgetter("hand_sizes")
