"""Bots against each other."""

import math
import pickle
import secrets
from collections.abc import Iterable, Mapping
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
from cardshed.lab.outputs import Outputs
from cardshed.lab.plan import Plan, SimulationFailed, TournamentPlan
from cardshed.lab.schedule import make_schedule
from cardshed.lab.simulation import run
from cardshed.lab.tally import Tally

USUAL_PLAYERS = 4
MOST_GAMES = 10**12
MOST_JOBS = 1024
MOST_ENTRANTS = 500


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
    results: str | PathLike[str] | None = None,
) -> Results:
    """Play bots against each other, taking turns in seat 0.

    `bots` is one for each player, or one for all: a level such as "medium", a function from a
    `Seat` to a move, or "module:function". `jobs` is the number of processes, with None for one
    a core; `scheduler` is a Dask scheduler's address. Neither changes the games of a seed.
    `records` is a file to write every game to, and `results` a CSV file with a row for each.
    """
    check_house_rules(rules, preset)
    with setting_up():
        book = rulebook(str(game), rules, preset)
    listed = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    plan = make_plan(book, players, games, listed, seed)
    files = [None if name is None else Path(name) for name in (records, results)]
    if files[0] and files[1] and files[0].resolve() == files[1].resolve():
        raise SetupError("The records and the results need a file each.")
    processes = check_workers(jobs, scheduler)
    if processes != 1 and scheduler is None:
        _check_can_travel(plan)
    tally = Tally(plan)
    try:
        with Outputs(*files) as outputs:
            run(tally, processes, scheduler, outputs)
    except SimulationFailed as failure:
        raise SimulationError(str(failure)) from failure.__cause__
    return Results(tally)


def make_plan(
    book: Rulebook,
    players: SupportsIndex | None,
    games: SupportsIndex,
    bots: Iterable[BotFunction | str],
    seed: SupportsIndex | None,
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
        _chosen_seed(seed),
    )


def make_tournament_plan(
    book: Rulebook,
    players: int | None,
    games: int,
    bots: list[str],
    seed: int | None,
    move_seconds: float,
    lang: str,
) -> TournamentPlan:
    """Raises SetupError for what cannot be played. No guest is imported into this process."""
    if len(bots) > MOST_ENTRANTS:
        raise SetupError(f"A tournament takes at most {MOST_ENTRANTS} bots, not {len(bots):,}.")
    entrants = tuple(entrant(book.name, bot, load=False) for bot in bots)
    if players is None:
        players = max(book.fewest_players, min(USUAL_PLAYERS, book.most_players, len(entrants)))
    with setting_up():
        book.check_players(players)
    if len(entrants) < players:
        raise SetupError(
            f"A game of {players} players needs at least {players} bots, and --bots names"
            f" {len(entrants)}. A bot may be named more than once."
        )
    games, seed = _count_up_to("games", games, MOST_GAMES), _chosen_seed(seed)
    if not 0 < move_seconds < math.inf:
        raise SetupError("--move-seconds must be a number above 0.")
    return TournamentPlan(
        book.name,
        dict(book.rules),
        entrants,
        games,
        seed,
        schedule=make_schedule(len(entrants), players, games, seed),
        move_seconds=move_seconds,
        lang=lang,
    )


def _chosen_seed(seed: SupportsIndex | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed)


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
