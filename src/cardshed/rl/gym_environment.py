"""One agent among bots, behind Gymnasium's interface."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, logger
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from cardshed.api.errors import SetupError, whole_number
from cardshed.api.game import Game, game_of
from cardshed.api.seat import BotFunction
from cardshed.bots.episodes import RecordedEpisodes
from cardshed.engine.dice import Dice
from cardshed.games.registry import rulebook
from cardshed.rl.encoder import Encoder, Observation, Policy
from cardshed.rl.opponents import Opponents, make_opponent, mover, one_for_each_seat


class CardshedGymEnv(Env[Observation, SupportsIndex]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str,
        players: SupportsIndex,
        opponents: Opponents | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in ("ansi", None):
            raise SetupError(f"render_mode can be ansi or None, not {render_mode!r}.")
        if opponents is None:
            raise SetupError("gym_env needs opponents. To play every seat, use vector_env or env.")
        table = Game(game, players, rules=rules, preset=preset)
        self.render_mode = render_mode
        self._encoder = Encoder(table.name, table.players)
        self._rules = table.rules
        self._opponents = one_for_each_seat(opponents, table.players)
        self._episodes = self._make_episodes()
        self._episodes.take_up(table._match)  # so that there is a `game` before the first reset
        self._episodes.luck, self._episodes.bots_dice = table._dice, Dice(1)
        self._in_play = False
        self.action_names = self._encoder.encoding.action_names
        self.action_space = self._encoder.action_space()
        self.observation_space = self._encoder.observation_space()
        self.spec = EnvSpec(
            f"cardshed/{table.name}-v0",
            "cardshed.rl:gym_env",
            kwargs={
                "game": table.name,
                "players": table.players,
                "opponents": self._opponents.copy(),
                "rules": table.rules,
                "render_mode": render_mode,
            },
        )

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, secrets included."""
        return game_of(self._episodes.match.copy(), Dice(self._episodes.luck.state))

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal, and play up to the agent's first move. A seed also decides later resets."""
        number = None if seed is None else whole_number("seed", seed)
        super().reset(seed=number)
        self._in_play = False  # as it stays if an opponent raises
        self._episodes.reset(number)
        self._in_play = True
        return self._observe(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Move, and play up to the agent's next move. A masked action loses the game."""
        if not self._in_play:
            raise ResetNeeded("No game is in play. Call reset() for one.")
        number = whole_number("an action", action)
        if not 0 <= number < self._encoder.actions:
            raise self._encoder.unknown_action(number)
        episodes = self._episodes
        self._in_play = False
        episodes.step(number)
        if not episodes.over:
            self._in_play = True
            return self._observe(), 0.0, False, False, self._info()
        reward, truncated = episodes.reward(episodes.seat), episodes.truncated()
        return self._observe(), reward, not truncated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as Stable-Baselines3's MaskablePPO asks."""
        return self._observe()["action_mask"].view(np.bool_)

    def bot(self, policy: Policy) -> BotFunction:
        """A function from an observation to an action, as a bot for `cardshed.simulate`."""
        return self._encoder.bot(policy)

    def render(self) -> Any:
        if self.render_mode is None:
            logger.warn("There is nothing to render without a render_mode.")
            return None
        return str(self.game)

    def __getstate__(self) -> dict[str, Any]:
        # Compiled objects cannot be pickled or copied, and a `Game` can.
        it = self._episodes
        progress = self.game, it.bots_dice.state, it.seeds, it.seat, it.over, it.forfeited
        return self.__dict__ | {"_episodes": progress}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        it = self._episodes = self._make_episodes()
        game, bots_dice, it.seeds, it.seat, it.over, it.forfeited = state["_episodes"]
        it.take_up(game._match)
        it.luck, it.bots_dice = game._dice, Dice(bots_dice)

    def _make_episodes(self) -> RecordedEpisodes:
        encoder = self._encoder
        movers = [mover(make_opponent(encoder.game, each)) for each in self._opponents]
        book = rulebook(encoder.game, self._rules)
        return RecordedEpisodes(book, encoder.players, encoder.encoding, movers)

    def _observe(self) -> Observation:
        return self._encoder.observe(self._episodes.state, self._episodes.seat, self._in_play)

    def _info(self) -> dict[str, Any]:
        it = self._episodes
        return {"seat": it.seat, "winner": it.winner(), "illegal_action": it.forfeited}
