"""What a simulation is to play. A plan is all that another process or machine needs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from cardshed.engine.dice import Dice
from cardshed.engine.house_rules import Rules
from cardshed.engine.match import Match


class SimulationFailed(Exception):
    """A simulation that could not go on. The message says why."""


class Guest(Protocol):
    """A bot that is not one of our levels."""

    def sit(self, match: Match, seat: int, dice: Dice) -> Callable[[], object]:
        """Take a seat for one game. The result is called for each of that seat's moves."""

    def __str__(self) -> str:
        """Its name."""


@dataclass(frozen=True)
class Plan:
    game: str
    rules: Rules
    bots: tuple[str | Guest, ...]  # for each player, a level or a guest
    games: int
    seed: int
    keeps_records: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    def player_in(self, seat: int, number: int) -> int:
        """Who sits in a seat in the game with that number: all take turns in seat 0."""
        return (seat + number) % self.players
