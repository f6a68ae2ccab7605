"""What is counted in a simulation. It is the same size after a million games as after one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardshed.lab.batch import Batch
from cardshed.lab.plan import Plan


@dataclass
class Tally:
    plan: Plan
    # Games by their winner, as (player, seat). Draws are not here.
    winners: Counter[tuple[int, int]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # games by their number of moves
    seconds: float = 0.0

    def stages(self) -> Iterator[tuple[Plan, int]]:
        """A plan and the game that it stops before, each once the last one's games are added."""
        yield self.plan, self.plan.games

    def add(self, batch: Batch) -> None:
        totals = self.winners + batch.winners, self.lengths + batch.lengths
        self.winners, self.lengths = totals  # at once, so Ctrl-C cannot count half a batch

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def draws(self) -> int:
        return self.games - self.winners.total()

    @property
    def moves(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    @property
    def wins(self) -> list[int]:
        players, seats = range(len(self.plan.bots)), range(self.plan.players)
        return [sum(self.winners[player, seat] for seat in seats) for player in players]

    @property
    def wins_by_seat(self) -> list[int]:
        players, seats = range(len(self.plan.bots)), range(self.plan.players)
        return [sum(self.winners[player, seat] for player in players) for seat in seats]

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "moves": self.moves,
            "seconds": round(self.seconds, 6),
            "game": self.plan.game,
            "rules": self.plan.rules,
            "bots": [str(bot) for bot in self.plan.bots],
            "seed": self.plan.seed,
            "wins_by_seat": self.wins_by_seat,
        }
