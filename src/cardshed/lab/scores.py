"""What a tournament counts in a batch of games, beyond what every simulation does."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from cardshed.engine.state import NOBODY
from cardshed.lab.forfeits import Forfeit
from cardshed.lab.schedule import Seating


@dataclass
class Scores:
    played: Counter[int]  # games by entrant
    beat: Counter[tuple[int, int]]  # games by their winner and each other entrant at the table
    winners: list[int]  # for each game in order, an entrant or NOBODY
    forfeits: list[Forfeit]


def score(seatings: list[Seating], winning_seats: list[int], forfeits: list[Forfeit]) -> Scores:
    games = zip(seatings, winning_seats, strict=True)
    winners = [NOBODY if seat == NOBODY else seating[seat] for seating, seat in games]
    beat = Counter(
        (winner, other)
        for seating, winner in zip(seatings, winners, strict=True)
        if winner != NOBODY
        for other in seating
        if other != winner
    )
    return Scores(Counter(chain.from_iterable(seatings)), beat, winners, forfeits)
