"""A public game behind PettingZoo's turn-based interface."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

from gymnasium import logger, spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardshed.api.errors import IllegalMoveError, SetupError, whole_number
from cardshed.api.game import Game
from cardshed.api.seat import BotFunction
from cardshed.bots.episodes import final_reward
from cardshed.engine.event import Json
from cardshed.rl.encoder import Encoder, Observation, Policy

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
        self._encoder = encoder = Encoder(self.game.name, self.game.players)
        self._seeds = Random()
        self.action_names = encoder.encoding.action_names
        self.possible_agents = agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.action_spaces = {agent: encoder.action_space() for agent in agents}
        self.observation_spaces = {agent: encoder.observation_space() for agent in agents}
        self._begin()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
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
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        """Raises IllegalMoveError for an action that is masked out, and then nothing changes."""
        if not self.agents:
            raise IllegalMoveError("The game is over. Call reset() for another.")
        game = self.game
        seat = game.turn
        if seat is None:
            self._was_dead_step(action)
            return
        game.play(self._encoder.move_for(game._match, seat, action))
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        return self._encoder.observe(self.game._match.state, seat, agent == self.agent_selection)

    def bot(self, policy: Policy) -> BotFunction:
        """A function from an observation to an action, as a bot for `cardshed.simulate`."""
        return self._encoder.bot(policy)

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
            self._score()
        else:
            self.agent_selection = self.possible_agents[seat]

    def _score(self) -> None:
        if self.game.winner is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        state = self.game._match.state
        self.rewards = {agent: final_reward(state, seat) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
