"""Moves as actions, and what a seat can see as numbers.

Trained agents depend on every place in these, so a game sets them down apart from the numbers
that its rules use inside. Seats are counted to the left of the agent's own, so that one policy
can play any seat.
"""

from typing import Final

from cardshed.engine.match import Match
from cardshed.engine.native import i64
from cardshed.engine.state import State

MOST_CARDS: Final = 104  # no number in an observation is higher, so each fits a byte
NO_CHOICE: Final = -1


class Encoding:
    """Writes into bytes that start as zeros: mypyc sets those directly, and NumPy can read them."""

    def __init__(self, action_names: tuple[str, ...]) -> None:
        self.action_names = action_names
        self.actions: i64 = len(action_names)

    # Every game writes these.

    def size(self, players: i64) -> i64:
        """How many numbers an observation has."""
        raise NotImplementedError

    def write_observation(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        """Only what is in the seat's view, from `out[at]` on. No chance is due."""
        raise NotImplementedError

    def action_for(self, state: State, seat: i64, choice: i64) -> i64:
        """The action that stands for one of `state.legal(seat)`."""
        raise NotImplementedError

    def choice_for(self, state: State, seat: i64, action: i64) -> i64:
        """The reverse, for any action, legal or not; NO_CHOICE if it means nothing here."""
        raise NotImplementedError

    # These serve every game.

    def write_mask(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        for choice in state.legal(seat):
            out[at + self.action_for(state, seat, choice)] = 1

    def encode(self, state: State, seat: i64, to_move: bool) -> tuple[bytearray, bytearray]:
        """One observation and its mask, which is empty unless the seat is to move."""
        numbers, mask = bytearray(self.size(state.players)), bytearray(self.actions)
        self.write_observation(state, seat, numbers, 0)
        if to_move:
            self.write_mask(state, seat, mask, 0)
        return numbers, mask

    def legal_move(self, match: Match, seat: i64, action: int) -> str | None:
        """The move that any number stands for, or None unless it is a legal action."""
        if not 0 <= action < int(self.actions):
            return None
        choice = self.legal_choice(match.state, seat, action)
        return None if choice == NO_CHOICE else match.write_choice(seat, choice)

    def legal_choice(self, state: State, seat: i64, action: i64) -> i64:
        """The choice that an action stands for, or NO_CHOICE if it is masked out."""
        choice = self.choice_for(state, seat, action)
        if choice != NO_CHOICE and state.allows(seat, choice):
            return choice
        return NO_CHOICE


def steps_left(state: State, seat: i64, other: i64) -> i64:
    """How many seats to the left of one another is."""
    steps = other - seat
    return steps + (state.players & steps >> 63)  # as `%`, which divides, and is slower


def places_among(names: list[str], places: tuple[str, ...]) -> list[int]:
    """For each of the rules' names, its place in a one-hot, or -1 if it has none."""
    return [places.index(name) if name in places else -1 for name in names]
