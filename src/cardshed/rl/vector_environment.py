"""Many games at once, behind Gymnasium's vector interface."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cardshed.api.errors import SetupError, whole_number
from cardshed.api.game import Game
from cardshed.api.seat import BotFunction
from cardshed.bots.bot import Bot
from cardshed.bots.episodes import EpisodeBatch, Episodes, RecordedEpisodes, Rows
from cardshed.engine.state import NOBODY
from cardshed.games.registry import rulebook
from cardshed.rl.encoder import BYTE, FLAG, NUMBER, Encoder, Observation, Policy
from cardshed.rl.opponents import Opponents, make_opponent, mover, one_for_each_seat

MOST_GAMES = 100_000
_NOT_IN_PLAY = "No games are in play. Call reset() for some."

Seeds = SupportsIndex | Iterable[SupportsIndex | None] | None
Step = tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]


class CardshedVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    def __init__(
        self,
        game: str,
        num_envs: SupportsIndex,
        players: SupportsIndex,
        opponents: Opponents | None,
        rules: Mapping[str, object] | None,
        preset: str | None,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs)
        if not 1 <= self.num_envs <= MOST_GAMES:
            raise SetupError(f"num_envs must be from 1 to {MOST_GAMES:,}.")
        table = Game(game, players, rules=rules, preset=preset)
        encoder = self._encoder = Encoder(table.name, table.players)
        games = _make_games(table, encoder, opponents, self.num_envs)
        self._batch = EpisodeBatch(games, encoder.encoding, table.players)
        self._plays_every_seat = opponents is None
        self._in_play = False
        self._masks = bytearray()
        self._no_winners = np.full(self.num_envs, NOBODY)
        self._everywhere = np.ones(self.num_envs, np.bool_)
        # Not SAME_STEP, which some of Gymnasium's wrappers refuse.
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.action_names = encoder.encoding.action_names
        self.single_action_space = encoder.action_space()
        self.single_observation_space = encoder.observation_space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game N has the seed `seed + N`, or the Nth of a list.

        `options={"reset_mask": flags}` deals only the games that it flags.
        """
        seeds = self._seeds(seed)
        chosen = self._one_each("reset_mask", (options or {}).get("reset_mask", self._everywhere))
        if not self._in_play and not chosen.all():
            raise ResetNeeded("No games are in play. Call reset() without a reset_mask first.")
        super().reset(seed=seeds[0])
        self._in_play = False  # as it stays if an opponent raises
        for game, its_seed, is_chosen in zip(self._batch.games, seeds, chosen, strict=True):
            if is_chosen:
                game.reset(its_seed)
        self._in_play = True
        rows = self._batch.rows()
        return self._observe(rows), self._info(rows)

    def step(self, actions: ArrayLike) -> Step:
        """A game that ended in the last step is dealt again, and its action is ignored."""
        if not self._in_play:
            raise ResetNeeded(_NOT_IN_PLAY)
        numbers = self._checked(actions)
        self._in_play = False
        rows = self._batch.step(numbers)
        self._in_play = True

        count, info = self.num_envs, self._info(rows)
        rewards = np.zeros(count)
        terminated, truncated = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
        for number in rows.ended:
            game = self._batch.games[number]
            rewards[number] = game.reward(game.seat)
            (truncated if game.truncated() else terminated)[number] = True
            info["winner"][number] = game.winner()
            info["illegal_action"][number] = game.forfeited
            if self._plays_every_seat:
                info["rewards"][number] = [*map(game.reward, range(self._encoder.players))]
        return self._observe(rows), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each game."""
        if not self._in_play:
            raise ResetNeeded(_NOT_IN_PLAY)
        return np.ndarray((self.num_envs, self._encoder.actions), np.bool_, self._masks).copy()

    def bot(self, policy: Policy) -> BotFunction:
        """A function from one observation to an action, as a bot for `cardshed.simulate`."""
        return self._encoder.bot(policy)

    def _observe(self, rows: Rows) -> Observation:
        count, encoder = self.num_envs, self._encoder
        self._masks = rows.masks
        numbers: NDArray[Any] = np.ndarray((count, encoder.size), BYTE, rows.observations)
        return {
            "observation": numbers.astype(NUMBER),
            "action_mask": np.ndarray((count, encoder.actions), FLAG, rows.masks),
        }

    def _info(self, rows: Rows) -> dict[str, Any]:
        """As for games that go on. In Gymnasium, `_key` flags the games that have `key`."""
        info: dict[str, Any] = {
            "seat": np.frombuffer(rows.seats, BYTE).astype(int),
            "_seat": self._everywhere.copy(),
            "winner": self._no_winners.copy(),
            "_winner": self._everywhere.copy(),
            "illegal_action": np.zeros(self.num_envs, np.bool_),
            "_illegal_action": self._everywhere.copy(),
        }
        if self._plays_every_seat:
            info["rewards"] = np.zeros((self.num_envs, self._encoder.players))
            info["_rewards"] = self._everywhere.copy()
        return info

    def _checked(self, actions: ArrayLike) -> list[int]:
        """Every action is checked before any game moves."""
        array = self._one_each("actions", actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {array.dtype}")
        numbers: list[int] = array.tolist()
        game = self._batch.first_unknown(numbers)
        if game is not None:
            raise self._encoder.unknown_action(numbers[game], f", as given for game {game}")
        return numbers

    def _one_each(self, name: str, given: ArrayLike) -> NDArray[Any]:
        array = np.asarray(given)
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")
        return array

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            first = whole_number("seed", seed)
            return [*range(first, first + self.num_envs)]
        if len(seed) != self.num_envs:
            raise SetupError(f"There are {self.num_envs} games and {len(seed)} seeds.")
        return [None if each is None else whole_number("seed", each) for each in seed]


def _make_games(
    table: Game, encoder: Encoder, opponents: Opponents | None, count: int
) -> list[Episodes]:
    listed = [] if opponents is None else one_for_each_seat(opponents, table.players)
    seated = [make_opponent(table.name, each) for each in listed]
    setting = rulebook(table.name, table.rules), table.players, encoder.encoding
    need_no_history = [bot for bot in seated if isinstance(bot, Bot) and not bot.searches()]
    if need_no_history == seated:
        return [Episodes(*setting, need_no_history) for _ in range(count)]
    movers = [mover(bot) for bot in seated]
    return [RecordedEpisodes(*setting, movers) for _ in range(count)]
