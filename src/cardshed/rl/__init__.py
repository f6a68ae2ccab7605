"""The games as PettingZoo environments. Needs the extra `rl`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, SupportsIndex

if TYPE_CHECKING:
    from cardshed.rl.environment import CardshedEnv

__all__ = ["env"]


def env(
    game: str,
    players: SupportsIndex = 4,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    render_mode: str | None = None,
) -> "CardshedEnv":
    """A PettingZoo AEC environment for one of the games, with an agent `player_N` in seat N.

    `render_mode` is "ansi", "human" or None.
    """
    try:
        from cardshed.rl.environment import CardshedEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"cardshed.rl needs the extra `rl`, and {error.name} is not installed."
            ' In Cardshed’s folder: pip install ".[rl]"',
            name=error.name,
        ) from error
    return CardshedEnv(game, players, rules, preset, render_mode)
