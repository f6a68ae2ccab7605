"""The games of a learning agent, one after another, with bots in the other seats."""

from collections.abc import Callable
from random import Random
from typing import Final

from cardshed.bots.bot import Bot
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.encoding import NO_CHOICE, Encoding, steps_left
from cardshed.engine.match import Match
from cardshed.engine.native import i64
from cardshed.engine.rulebook import Rulebook
from cardshed.engine.state import CHANCE, NOBODY, Observation, State

Mover = Callable[[Match, int, Dice], None]  # makes one move for a seat

_OPPONENTS_STREAM: Final = 1  # so that the deal and the luck are those of a `Game` of the same seed


class Episodes:
    """`bots` sit from the agent's left. With none, the agent plays every seat.

    Between calls, either the episode is `over` or `seat` is to move.
    """

    state: State  # these three are set by each deal
    luck: Dice
    bots_dice: Dice

    def __init__(
        self, rulebook: Rulebook, players: i64, encoding: Encoding, bots: list[Bot]
    ) -> None:
        self.seeds = Random()
        self.seat: i64 = 0
        self.over = True
        self.forfeited = False  # by a masked action
        self._rulebook = rulebook
        self._players: i64 = players
        self._encoding = encoding
        self._bots = bots
        self._has_opponents = bool(bots)
        self._observations: list[Observation] = []

    def reset(self, seed: int | None) -> None:
        """A seed also decides the deals of later resets that have none."""
        if seed is None:
            seed = self.seeds.getrandbits(64)
        else:
            self.seeds.seed(seed)
        self._deal(seed)
        while self.over:  # before the agent's first move, which an episode cannot be
            self._deal(self.seeds.getrandbits(64))

    def step(self, action: i64) -> None:
        choice = self._encoding.legal_choice(self.state, self.seat, action)
        if choice == NO_CHOICE:
            self.over = self.forfeited = True
        else:
            self._play(choice)
            self._move_on()

    def winner(self) -> i64:
        return self.state.winner

    def reward(self, seat: i64) -> float:
        if self.forfeited and seat == self.seat:
            return loss(self._players)
        return final_reward(self.state, seat)

    def truncated(self) -> bool:
        return self.state.over and self.state.winner == NOBODY

    def _deal(self, seed: int) -> None:
        self.forfeited = False
        self.luck = seeded(seed)
        self.bots_dice = seeded(seed, _OPPONENTS_STREAM)
        self.seat = self.bots_dice.below(self._players)
        self._start(self._rulebook.deal(self._players, self.luck))
        self._move_on()

    def _move_on(self) -> None:
        state = self.state
        while not state.over:
            seat = state.actor()
            if seat == CHANCE:
                self._settle()
            elif seat != self.seat and self._has_opponents:
                self._opponent_moves(seat, steps_left(state, self.seat, seat) - 1)
            else:
                self.seat = seat
                break
        self.over = state.over

    def _start(self, state: State) -> None:
        self.state = state
        self._observations = [state.observe(seat) for seat in range(self._players)]

    def _play(self, choice: i64) -> None:
        self.state.play(self.seat, choice)

    def _opponent_moves(self, seat: i64, opponent: i64) -> None:
        self.state.play(seat, self._bots[opponent].choose(self._observations[seat], self.bots_dice))

    def _settle(self) -> None:
        self.state.resolve(self.state.roll(self.luck))


class RecordedEpisodes(Episodes):
    """The same games, roll for roll, written down for opponents that need to look back."""

    match: Match

    def __init__(
        self, rulebook: Rulebook, players: i64, encoding: Encoding, movers: list[Mover]
    ) -> None:
        super().__init__(rulebook, players, encoding, [])
        self._movers = movers
        self._has_opponents = True

    def take_up(self, match: Match) -> None:
        self.match = match
        self.state = match.state

    def _start(self, state: State) -> None:
        self.take_up(Match(self._rulebook, state))

    def _play(self, choice: i64) -> None:
        self.match.play_move(self.seat, self.match.write_choice(self.seat, choice))

    def _opponent_moves(self, seat: i64, opponent: i64) -> None:
        self._movers[opponent](self.match, seat, self.bots_dice)

    def _settle(self) -> None:
        self.match.settle(self.luck)


class Rows:
    """What the agent is shown of many games, as bytes with a row for each."""

    def __init__(self, count: i64, encoding: Encoding, players: i64) -> None:
        self._encoding = encoding
        self._size: i64 = encoding.size(players)
        self.observations = bytearray(count * self._size)
        self.masks = bytearray(count * encoding.actions)
        self.seats = bytearray(count)
        self.ended: list[int] = []

    def write(self, number: i64, game: Episodes) -> None:
        encoding, state, seat = self._encoding, game.state, game.seat
        self.seats[number] = seat
        encoding.write_observation(state, seat, self.observations, number * self._size)
        if game.over:
            self.ended.append(number)
        else:
            encoding.write_mask(state, seat, self.masks, number * encoding.actions)


class EpisodeBatch:
    """Many games at once."""

    def __init__(self, games: list[Episodes], encoding: Encoding, players: i64) -> None:
        self.games = games
        self._encoding = encoding
        self._players: i64 = players

    def first_unknown(self, actions: list[int]) -> int | None:
        """The first game in play whose action is no action at all."""
        for number, action in enumerate(actions):
            if not 0 <= action < int(self._encoding.actions) and not self.games[number].over:
                return number
        return None

    def step(self, actions: list[int]) -> Rows:
        """A game that had ended is dealt again, whatever its action."""
        rows = Rows(len(self.games), self._encoding, self._players)
        for number, game in enumerate(self.games):
            if game.over:
                game.reset(None)
            else:
                game.step(actions[number])
            rows.write(number, game)  # now, while the game is in the processor's cache
        return rows

    def rows(self) -> Rows:
        rows = Rows(len(self.games), self._encoding, self._players)
        for number, game in enumerate(self.games):
            rows.write(number, game)
        return rows


def final_reward(state: State, seat: i64) -> float:
    """The only rewards come with a win, and add up to nothing."""
    if state.winner == NOBODY:
        return 0.0
    return 1.0 if state.winner == seat else loss(state.players)


def loss(players: int) -> float:
    return -1 / (players - 1)
