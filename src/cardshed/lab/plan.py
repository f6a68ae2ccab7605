"""What a simulation is to play. A plan is all that another process or machine needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from cardshed.engine.house_rules import Rules
from cardshed.games.guests import Guest
from cardshed.lab.forfeits import Forfeit
from cardshed.lab.schedule import Schedule, Seating


class SimulationFailed(Exception):
    """A simulation that could not go on. The message says why."""


@dataclass(frozen=True)
class Plan:
    game: str
    rules: Rules
    bots: tuple[str | Guest, ...]  # for each entrant, a level or a guest
    games: int
    seed: int
    keeps_records: bool = False
    keeps_results: bool = False
    rules_label: str = ""  # which of two sets of rules, when they are compared
    prints_aside: bool = False  # what guests print goes to standard error

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_guarded(self) -> bool:
        """Whether it must be played in a process that can be ended."""
        return False

    def deals(self, numbers: range) -> Iterator[int]:
        return iter(numbers)

    def seatings(self, numbers: range) -> Iterator[Seating]:
        """All take turns in seat 0, and keep their order round the table."""
        everyone = tuple(range(self.players))
        turns = [everyone[turn:] + everyone[:turn] for turn in everyone]
        first = numbers.start % self.players
        return islice(cycle(turns), first, first + len(numbers))


@dataclass(frozen=True, kw_only=True)
class TournamentPlan(Plan):
    """There may be more entrants than seats, and a guest that fails forfeits only its game."""

    schedule: Schedule
    move_seconds: float
    lang: str  # for the cause of a forfeit
    withdrawn: frozenset[int] = frozenset()  # entrants that forfeit without being asked
    stopped: tuple[Forfeit, ...] = ()  # what ended the process in earlier tries at these games

    @property
    def players(self) -> int:
        return self.schedule.players

    @property
    def is_guarded(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def deals(self, numbers: range) -> Iterator[int]:
        return map(self.schedule.deal_of, numbers)

    def seatings(self, numbers: range) -> Iterator[Seating]:
        return self.schedule.seatings(numbers)
