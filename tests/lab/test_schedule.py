from collections import Counter
from itertools import permutations

import pytest

from cardshed.lab.schedule import make_schedule


def seatings(entrants, players, games, seed=1):
    return list(make_schedule(entrants, players, games, seed).seatings(range(games)))


def spreads(tables, entrants):
    """The most less the fewest times that two meet, and that one sits just before another."""
    met = Counter(pair for table in tables for pair in permutations(table, 2))
    beside = Counter(
        (table[seat - 1], table[seat]) for table in tables for seat in range(len(table))
    )
    pairs = list(permutations(range(entrants), 2))
    return [
        max(map(it.__getitem__, pairs)) - min(map(it.__getitem__, pairs)) for it in (met, beside)
    ]


@pytest.mark.parametrize(("entrants", "players"), [(2, 2), (3, 3), (4, 4), (5, 3), (6, 4), (30, 2)])
def test_a_round_of_a_small_field_has_every_seating_once(entrants, players):
    every = list(permutations(range(entrants), players))
    assert sorted(seatings(entrants, players, len(every))) == every


@pytest.mark.parametrize(
    ("entrants", "players", "games"),
    [(4, 4, 1001), (7, 7, 700), (9, 5, 1000), (12, 10, 999), (30, 4, 1000), (60, 4, 6000)],
)
def test_meetings_neighbours_seats_and_deals_are_balanced(entrants, players, games):
    tables = seatings(entrants, players, games)
    assert len(tables) == games
    assert all(len(set(table)) == players for table in tables)
    for first in range(0, games - entrants + 1, entrants):
        for in_one_seat in zip(*tables[first : first + entrants], strict=True):
            assert sorted(in_one_seat) == list(range(entrants))
    assert max(spreads(tables, entrants)) <= 4
    played = Counter(entrant for table in tables for entrant in table)
    assert max(played.values()) - min(played[it] for it in range(entrants)) <= 3


def test_any_games_can_be_seated_without_those_before():
    schedule = make_schedule(7, 3, 10**12, seed=1)
    whole = list(schedule.seatings(range(500)))
    assert list(schedule.seatings(range(205, 431))) == whole[205:431]
    assert whole[:40] == seatings(7, 3, 40) != seatings(7, 3, 40, seed=2)
    assert len(list(schedule.seatings(range(10**12 - 3, 10**12)))) == 3
