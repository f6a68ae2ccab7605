"""Playing some of a plan's games, in whichever process is asked to."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cache

from cardshed.bots.bot import Bot, play_out
from cardshed.engine.dice import seeded
from cardshed.engine.match import Match
from cardshed.engine.state import NOBODY
from cardshed.games.guests import Guest
from cardshed.games.levels import make_bot
from cardshed.games.registry import rulebook
from cardshed.lab.forfeits import Forfeit, finishing_order
from cardshed.lab.outputs import record_line, result_row, rows_as_csv
from cardshed.lab.plan import Plan, TournamentPlan
from cardshed.lab.referee import referee
from cardshed.lab.schedule import Seating
from cardshed.lab.scores import Scores, score


@dataclass
class Batch:
    winners: Counter[tuple[int, int]]
    lengths: Counter[int]
    records: bytes  # JSON Lines
    results: bytes  # CSV
    scores: Scores | None  # in a tournament
    seconds: float


Submit = Callable[[Plan, range], Future[Batch]]  # `play_batch`, somewhere else


def printing_aside(is_wanted: bool) -> AbstractContextManager[object]:
    return redirect_stdout(sys.stderr) if is_wanted else nullcontext()


def play_batch(plan: Plan, numbers: range) -> Batch:
    with printing_aside(plan.prints_aside):
        return _play(plan, numbers)


def _play(plan: Plan, numbers: range) -> Batch:
    """Each deal has dice of its own, so how games are split into batches changes none of them."""
    started = time.perf_counter()
    book = rulebook(plan.game, plan.rules)
    players, seed = plan.players, plan.seed
    entrants = [make_bot(plan.game, bot) if isinstance(bot, str) else bot for bot in plan.bots]
    needs_match = plan.keeps_records or any(
        not isinstance(bot, Bot) or bot.searches() for bot in entrants
    )

    @cache
    def seated(seating: Seating) -> list[Bot | Guest]:
        return [entrants[entrant] for entrant in seating]

    seatings = list(plan.seatings(numbers))
    winning_seats, lengths, rows, records = [], [], [], bytearray()
    forfeits: list[Forfeit] = []
    forfeited: dict[int, Forfeit] = {}
    for number, deal, seating in zip(numbers, plan.deals(numbers), seatings, strict=True):
        dice = seeded(seed, deal)
        state = book.deal(players, dice)
        if needs_match:
            match = Match(book, state)
            forfeited = referee(plan, match, number, seating, seated(seating), dice).play()
            state = match.state
            if plan.keeps_records:
                records += record_line(plan, match, seating, forfeited)
        else:
            play_out(state, seated(seating), dice)  # type: ignore[arg-type]  # no guests
        if forfeited:
            forfeits += (forfeited[seat] for seat in sorted(forfeited))
            winning_seats.append(next(iter(finishing_order(state, forfeited)), NOBODY))
        else:
            winning_seats.append(state.winner)
        lengths.append(state.moves_made)
        if plan.keeps_results:
            rows.append(result_row(plan, number, seating, state, forfeited))

    games = zip(seatings, winning_seats, strict=True)
    return Batch(
        Counter([(seating[seat], seat) for seating, seat in games if seat != NOBODY]),
        Counter(lengths),
        bytes(records),
        rows_as_csv(rows),
        score(seatings, winning_seats, forfeits) if isinstance(plan, TournamentPlan) else None,
        time.perf_counter() - started,
    )
