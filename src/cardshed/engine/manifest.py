"""What a game's folder says of itself, as `MANIFEST` in its `__init__.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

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
