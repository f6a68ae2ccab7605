"""A game's encoding for one number of players, as Gymnasium's spaces and NumPy's arrays."""

from collections.abc import Callable
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy import ndarray
from numpy.typing import NDArray

from cardshed.api.errors import IllegalMoveError, SetupError, whole_number
from cardshed.api.seat import BotFunction, Seat
from cardshed.engine.encoding import MOST_CARDS, Encoding
from cardshed.engine.match import Match
from cardshed.engine.state import State
from cardshed.games.registry import part

Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], SupportsIndex]

# NumPy would otherwise look these up on every call.
BYTE, FLAG, NUMBER = np.dtype(np.uint8), np.dtype(np.int8), np.dtype(np.float32)


class Encoder:
    def __init__(self, game: str, players: int) -> None:
        module = part(game, "encoding")
        if module is None:
            raise SetupError(f"The game {game} has no encoding for learning agents.")
        self.game = game
        self.players = players
        self.encoding: Encoding = module.ENCODING
        self.actions: int = self.encoding.actions
        self.size: int = self.encoding.size(players)

    def __reduce__(self) -> tuple[type["Encoder"], tuple[str, int]]:
        return Encoder, (self.game, self.players)  # a compiled encoding cannot be pickled

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self.actions)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, MOST_CARDS, (self.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.actions,), np.int8),
        )

    def observe(self, state: State, seat: int, to_move: bool) -> Observation:
        numbers, mask = self.encoding.encode(state, seat, to_move)
        return {
            "observation": ndarray(self.size, BYTE, numbers).astype(NUMBER),
            "action_mask": ndarray(self.actions, FLAG, mask),
        }

    def move_for(self, match: Match, seat: int, action: SupportsIndex | None) -> str:
        """Raises IllegalMoveError for an action that is masked out."""
        number = action
        if type(number) is not int and number is not None:
            number = whole_number("an action", number)
        move = None if number is None else self.encoding.legal_move(match, seat, number)
        if move is not None:
            return move
        legal = self.observe(match.state, seat, True)["action_mask"].nonzero()[0].tolist()
        raise IllegalMoveError(f"Action {number} is not legal here. These are: {legal}.")

    def unknown_action(self, number: int, where: str = "") -> IllegalMoveError:
        return IllegalMoveError(
            f"There is no action {number}{where}. They go from 0 to {self.actions - 1}."
        )

    def bot(self, policy: Policy) -> BotFunction:
        if not callable(policy):
            raise TypeError(
                "a policy must be a function from an observation to an action,"
                f" not {type(policy).__name__}"
            )
        bot = partial(self._follow, policy)
        vars(bot)["__name__"] = getattr(policy, "__name__", "policy")
        return bot

    def _follow(self, policy: Policy, seat: Seat) -> str:
        match = seat._match
        game, players = match.rulebook.name, match.state.players
        if (game, players) != (self.game, self.players):
            raise SetupError(
                f"This policy is for {self.game} with {self.players} players, and cannot play"
                f" {game} with {players}. Its observations depend on the game and the number of"
                " players."
            )
        action = policy(self.observe(match.state, seat.number, True))
        return self.move_for(match, seat.number, action)
