"""What the server's workers are asked to do, each within some seconds."""

import secrets
import time
from collections.abc import Callable

from cardshed.bots.win_probability import WinCounts, judge
from cardshed.engine.dice import seeded
from cardshed.engine.event import Json
from cardshed.engine.match import Match
from cardshed.games.coach import Advice, advise
from cardshed.games.levels import make_bot
from cardshed.games.record import load_match


def warm_up() -> None:
    """Being asked for this makes a new worker import the bots."""


def run(task: Callable[..., object], seconds: float, record: Json, *args: object) -> object:
    until = time.monotonic() + seconds
    match = load_match(record)
    return task(match, max(until - time.monotonic(), 1e-6), *args)


def choose_move(match: Match, seconds: float, seat: int, level: str) -> str | None:
    bot = make_bot(match.rulebook.name, level, seconds)
    return bot.move(match, seat, seeded(secrets.randbits(64))) if match.state.legal(seat) else None


def give_advice(match: Match, seconds: float, seat: int) -> Advice | None:
    dice = seeded(secrets.randbits(64))
    return advise(match, seat, dice, seconds) if match.state.legal(seat) else None


def judge_points(match: Match, seconds: float, points: list[int]) -> list[WinCounts]:
    return judge(match, make_bot(match.rulebook.name, "medium"), points, seconds)
