"""Bots against each other."""

import pickle
import secrets
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from os import PathLike
from pathlib import Path
from typing import SupportsIndex

from cardshed.api.entrants import FunctionBot, entrant
from cardshed.api.errors import (
    SetupError,
    SimulationError,
    check_house_rules,
    setting_up,
    whole_number,
)
from cardshed.api.seat import BotFunction
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import rulebook
from cardshed.lab.estimates import share
from cardshed.lab.plan import Plan, SimulationFailed
from cardshed.lab.records_file import RecordsFile
from cardshed.lab.simulation import run
from cardshed.lab.tally import Tally

USUAL_PLAYERS = 4
MOST_GAMES = 10**12
MOST_JOBS = 1024


class Results:
    """How a simulation came out. It prints as a table."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.games: int = tally.games
        self.wins: list[int] = tally.wins  # in the order of the bots
        self.wins_by_seat: list[int] = tally.wins_by_seat
        self.draws: int = tally.draws
        self.moves: int = tally.moves
        self.seconds: float = tally.seconds
        self.seed: int = tally.plan.seed

    def interval(self, player: SupportsIndex) -> tuple[float, float]:
        """The 95% confidence interval of a player's share of the games."""
        estimate = share(self.wins[player], self.games)
        return estimate.low, estimate.high

    def __str__(self) -> str:
        from cardshed.lab.summary import summarise

        return summarise([self._tally])

    def __repr__(self) -> str:
        return f"<Results games={self.games} wins={self.wins} draws={self.draws}>"


def simulate(
    game: str,
    players: SupportsIndex | None = None,
    *,
    games: SupportsIndex = 1000,
    bots: BotFunction | str | Iterable[BotFunction | str] = "medium",
    seed: SupportsIndex | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    jobs: SupportsIndex | None = 1,
    scheduler: str | None = None,
    records: str | PathLike[str] | None = None,
) -> Results:
    """Play bots against each other, taking turns in seat 0.

    `bots` is one for each player, or one for all: a level such as "medium", a function from a
    `Seat` to a move, or "module:function". `jobs` is the number of processes, with None for one
    a core; `scheduler` is a Dask scheduler's address. Neither changes the games of a seed.
    `records` is a file to write every game to.
    """
    check_house_rules(rules, preset)
    with setting_up():
        book = rulebook(str(game), rules, preset)
    listed = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    plan = make_plan(book, players, games, listed, seed, keeps_records=records is not None)
    processes = check_workers(jobs, scheduler)
    if processes != 1 and scheduler is None:
        _check_can_travel(plan)
    tally = Tally(plan)
    try:
        with nullcontext() if records is None else RecordsFile(Path(records)) as file:
            run(tally, processes, scheduler, file)
    except SimulationFailed as failure:
        raise SimulationError(str(failure)) from failure.__cause__
    return Results(tally)


def make_plan(
    book: Rulebook,
    players: SupportsIndex | None,
    games: SupportsIndex,
    bots: Iterable[BotFunction | str],
    seed: SupportsIndex | None,
    keeps_records: bool,
) -> Plan:
    """Raises SetupError for what cannot be played."""
    entrants = tuple(entrant(book.name, bot) for bot in bots)
    if players is None:
        players = max(USUAL_PLAYERS, book.fewest_players) if len(entrants) <= 1 else len(entrants)
    players = whole_number("players", players)
    with setting_up():
        book.check_players(players)
    if len(entrants) not in (1, players):
        raise SetupError(
            f"There are {players} players and {len(entrants)} bots."
            " Name one bot for each player, or one for all."
        )
    return Plan(
        book.name,
        dict(book.rules),
        entrants * (players // len(entrants)),
        _count_up_to("games", games, MOST_GAMES),
        secrets.randbelow(10**9) if seed is None else whole_number("seed", seed),
        keeps_records,
    )


def check_workers(jobs: SupportsIndex | None, scheduler: str | None) -> int | None:
    """The number of processes, or None for one a core."""
    if scheduler is not None and not scheduler.strip():
        raise SetupError("The scheduler's address is empty. It has the form tcp://HOST:8786.")
    return None if jobs is None else _count_up_to("jobs", jobs, MOST_JOBS)


def _count_up_to(name: str, given: SupportsIndex, most: int) -> int:
    count = whole_number(name, given)
    if not 1 <= count <= most:
        raise SetupError(f"The number of {name} must be from 1 to {most:,}.")
    return count


def _check_can_travel(plan: Plan) -> None:
    """Refuse at once what would otherwise fail only in a run long enough to start a pool."""
    for bot in plan.bots:
        if isinstance(bot, FunctionBot):
            try:
                pickle.dumps(bot)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                raise SetupError(
                    f"The bot {bot} cannot be sent to another process. Define it at the top level"
                    " of a module, or use jobs=1."
                ) from error
