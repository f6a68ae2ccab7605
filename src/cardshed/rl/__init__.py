"""The games as PettingZoo and Gymnasium environments. Needs the extra `rl`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, SupportsIndex

from cardshed.extras import needs_extra

if TYPE_CHECKING:
    from cardshed.rl.environment import CardshedEnv
    from cardshed.rl.gym_environment import CardshedGymEnv
    from cardshed.rl.opponents import Opponents
    from cardshed.rl.vector_environment import CardshedVectorEnv

__all__ = ["env", "gym_env", "vector_env"]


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
    with _importing_the_extra():
        from cardshed.rl.environment import CardshedEnv
    return CardshedEnv(game, players, rules, preset, render_mode)


def gym_env(
    game: str,
    players: SupportsIndex = 4,
    *,
    opponents: "Opponents" = "medium",
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    render_mode: str | None = None,
) -> "CardshedGymEnv":
    """A Gymnasium environment: one agent, in a seat drawn for each game, among bots.

    `opponents` is one bot for all the other seats, or one for each from the agent's left: a level,
    a function from a `Seat` to a move, or "module:function". `render_mode` is "ansi" or None.
    """
    with _importing_the_extra():
        from cardshed.rl.gym_environment import CardshedGymEnv
    return CardshedGymEnv(game, players, opponents, rules, preset, render_mode)


def vector_env(
    game: str,
    num_envs: SupportsIndex,
    players: SupportsIndex = 4,
    *,
    opponents: "Opponents | None" = "medium",
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
) -> "CardshedVectorEnv":
    """A Gymnasium vector environment of `num_envs` games, each as in `gym_env`.

    A finished game is dealt again by the next step. With `opponents=None` the caller plays every
    seat: `info["seat"]` says which is to move, and `info["rewards"]` has each seat's reward.
    """
    with _importing_the_extra():
        from cardshed.rl.vector_environment import CardshedVectorEnv
    return CardshedVectorEnv(game, num_envs, players, opponents, rules, preset)


@contextmanager
def _importing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{error.name} is not installed. {needs_extra('cardshed.rl', 'rl')}"
        raise ModuleNotFoundError(message, name=error.name) from error
