"""A game's position, and one seat's window on it."""

from __future__ import annotations

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.event import Event, Json
from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal, Refusal, Why

MOVE_LIMIT: Final = 2000
NOBODY: Final = -1
CHANCE: Final = -2


class State:
    """A whole position, secrets included.

    Moves are small integers and are trusted: `Match` checks them first. Events are built only
    while `log` is a list, so that a playout pays nothing for them.
    """

    def __init__(self, players: i64, turn: i64) -> None:
        self.players: i64 = players
        self.turn: i64 = turn
        self.moves_made: i64 = 0
        self.over = False
        self.winner: i64 = NOBODY
        self.log: list[Event] | None = None

    # Every game writes these.

    def legal(self, seat: i64) -> list[int]:
        """A seat's distinct choices; none if it may not move."""
        raise NotImplementedError

    def why_not(self, seat: i64, move: i64) -> Refusal:
        """The reason for a move that is not allowed, using only what that seat knows."""
        raise NotImplementedError

    def carry_out(self, seat: i64, move: i64) -> None:
        raise NotImplementedError

    def view(self, seat: i64) -> Json:
        """The table as a seat sees it, or an onlooker for NOBODY."""
        raise NotImplementedError

    def position(self) -> Json:
        """Every card, as a record writes it."""
        raise NotImplementedError

    def copy(self) -> State:
        """An independent position that keeps no log."""
        raise NotImplementedError

    # A game replaces these where it differs, or to be faster.

    def actor(self) -> i64:
        """The lowest seat that may move, else CHANCE, or NOBODY once the game is over."""
        if self.over:
            return NOBODY
        return self.turn

    def allows(self, seat: i64, move: i64) -> bool:
        return move in self.legal(seat)

    def random_choice(self, seat: i64, dice: Dice) -> i64:
        """Any one of the choices that `legal` would list, for a seat that has some."""
        return dice.pick(self.legal(seat))

    def name_cards(self, seat: i64, choice: i64) -> i64:
        """A listed choice as one exact move, where several cards would do for it."""
        return choice

    def observe(self, seat: i64) -> Observation:
        return Observation(self, seat)

    def moves_together(self) -> bool:
        """Whether the seats are choosing all at once, and not in turn."""
        return False

    def first_out(self) -> i64:
        """The seat that has gone out first in a game that goes on without it, if any."""
        return NOBODY

    def standings(self) -> Json:
        """What a result says besides the winner."""
        return {}

    def shuffle_unseen(self, dice: Dice) -> None:
        """Rearrange the cards that no player has seen."""

    # A game writes these if chance ever acts after the deal.

    def racers(self) -> list[int]:
        """The seats that race to decide the chance now due; none if it is a matter of luck."""
        return []

    def roll(self, dice: Dice, loser: i64 = NOBODY) -> list[int]:
        """An outcome for the chance now due. `loser` is the seat that lost a race, if one ran."""
        raise NotImplementedError

    def resolve(self, outcome: list[int]) -> None:
        raise NotImplementedError

    def read_outcome(self, words: list[str]) -> list[int]:
        """A checked outcome from its lower-case words, without the star."""
        raise Illegal(Why.NO_CHANCE_DUE)

    def write_outcome(self, outcome: list[int]) -> str:
        raise NotImplementedError

    # These serve every game.

    def play(self, seat: i64, move: i64) -> None:
        self.carry_out(seat, move)
        self.moves_made += 1
        if self.moves_made >= MOVE_LIMIT and not self.over:
            self.finish(self.first_out())

    def finish(self, winner: i64) -> None:
        self.over = True
        self.winner = winner
        if self.log is not None:
            end: Json = {"type": "end", "winner": None if winner == NOBODY else winner}
            self.log.append(Event(end, context=self.standings()))

    def copy_progress_to(self, twin: State) -> None:
        twin.moves_made = self.moves_made
        twin.over = self.over
        twin.winner = self.winner


class Observation:
    """What one seat knows of a position as it changes, which is all that a bot is given."""

    def __init__(self, state: State, seat: i64) -> None:
        self._state = state
        self.seat: i64 = seat
        self.players: i64 = state.players

    def legal(self) -> list[int]:
        return [] if self.seat == NOBODY else self._state.legal(self.seat)

    def random_choice(self, dice: Dice) -> i64:
        return self._state.random_choice(self.seat, dice)

    def moves_made(self) -> i64:
        return self._state.moves_made

    def view(self) -> Json:
        return self._state.view(self.seat)

    def history(self) -> list[Json]:
        """Every event that this seat has seen, from the deal on."""
        log = self._state.log
        if log is None:
            raise RuntimeError("this game keeps no history")
        return [event.seen_by(self.seat) for event in log]
