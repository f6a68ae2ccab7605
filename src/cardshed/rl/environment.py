"""A public game behind PettingZoo's turn-based interface."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardshed.api.errors import IllegalMoveError, SetupError, whole_number
from cardshed.api.game import Game
from cardshed.api.seat import BotFunction, Seat
from cardshed.engine.encoding import MOST_CARDS, Encoding
from cardshed.engine.event import Json
from cardshed.games.registry import part

Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], SupportsIndex]

_RENDER_MODES = ["ansi", "human"]


class CardshedEnv(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        players: SupportsIndex,
        rules: Mapping[str, object] | None,
        preset: str | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise SetupError(f"render_mode can be ansi, human or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self.game = Game(game, players, rules=rules, preset=preset)
        self.metadata = {
            "name": f"{self.game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        module = part(self.game.name, "encoding")
        if module is None:
            raise SetupError(f"The game {self.game.name} has no encoding for learning agents.")
        self._encoding: Encoding = module.ENCODING
        self._seeds = Random()
        self._moves: dict[int, str] = {}  # those of the agent to move, by action
        self.action_names = self._encoding.action_names
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]

        actions = len(self.action_names)
        size = len(self._encoding.observation(self.game.view(0), 0))
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST_CARDS, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deal. A seed also decides the deals of later resets that have none."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(whole_number("seed", seed))
        self.game = Game(self.game.name, self.game.players, seed=seed, rules=self.game.rules)
        self._begin()
        self._show()

    def step(self, action: SupportsIndex | None) -> None:
        """Raises IllegalMoveError for an action that is masked out, and then nothing changes."""
        if not self.agents:
            raise IllegalMoveError("The game is over. Call reset() for another.")
        if self.game.over:
            self._was_dead_step(action)
            return
        self.game.play(_move_for(action, self._moves))
        self._move_on()
        self._show()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        moves = self._moves if agent == self.agent_selection else {}
        return _observation(self._encoding, self.game.view(seat), seat, moves)

    def bot(self, policy: Policy) -> BotFunction:
        """A function from an observation to an action, as a bot for `cardshed.simulate`."""
        bot = partial(_follow, self._encoding, policy)
        vars(bot)["__name__"] = getattr(policy, "__name__", "policy")
        return bot

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return str(self.game)
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        else:
            logger.warn("There is nothing to render without a render_mode.")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._move_on()

    def _move_on(self) -> None:
        seat = self.game.turn
        if seat is None:
            self._moves = {}
            self._score()
        else:
            self._moves = self._encoding.actions(self.game.legal_moves(), seat, self.game.players)
            self.agent_selection = self.possible_agents[seat]

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _score(self) -> None:
        """The only rewards come at the end, and add up to nothing."""
        winner = self.game.winner
        if winner is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = dict.fromkeys(self.agents, -1 / (self.game.players - 1))
        self.rewards[self.possible_agents[winner]] = 1.0
        self._accumulate_rewards()


def _observation(encoding: Encoding, view: Json, seat: int, moves: dict[int, str]) -> Observation:
    mask = np.zeros(len(encoding.action_names), np.int8)
    for action in moves:
        mask[action] = 1
    numbers = np.frombuffer(bytes(encoding.observation(view, seat)), np.uint8)
    return {"observation": numbers.astype(np.float32), "action_mask": mask}


def _move_for(action: SupportsIndex | None, moves: dict[int, str]) -> str:
    number = None if action is None else whole_number("an action", action)
    if number not in moves:
        raise IllegalMoveError(f"Action {number} is not legal here. These are: {sorted(moves)}.")
    return moves[number]


def _follow(encoding: Encoding, policy: Policy, seat: Seat) -> str:
    view = seat.view()
    moves = encoding.actions(seat.legal_moves(), seat.number, len(view["hand_sizes"]))
    return _move_for(policy(_observation(encoding, view, seat.number, moves)), moves)
