"""What a bot is, the simplest one, and the loop in which bots play a game out."""

from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.native import i64
from cardshed.engine.state import CHANCE, Observation, State

HintReason = tuple[str, dict[str, str | int]]  # the message `advice-<reason>`, and its facts


class Bot:
    """A way of choosing. It keeps nothing between moves, so it can take over any seat."""

    def searches(self) -> bool:
        """Whether it needs the game's history, and time to think."""
        return False

    def choose(self, observation: Observation, dice: Dice) -> i64:
        """One of `observation.legal()`, which is never empty."""
        raise NotImplementedError

    def move(self, match: Match, seat: int, dice: Dice) -> str:
        """Its move for a seat that has one, without the seat in front."""
        if self.searches():
            match.keep_history()
        return match.write_choice(seat, self.choose(match.observe(seat), dice))


class RandomBot(Bot):
    def choose(self, observation: Observation, dice: Dice) -> i64:
        return observation.random_choice(dice)


def play_out(state: State, bots: list[Bot], dice: Dice) -> None:
    """Play to the end, with a bot for each seat. Every race is lost by lot."""
    observations = [state.observe(seat) for seat in range(state.players)]
    while not state.over:
        seat = state.actor()
        if seat == CHANCE:
            state.resolve(state.roll(dice))
        else:
            state.play(seat, bots[seat].choose(observations[seat], dice))
