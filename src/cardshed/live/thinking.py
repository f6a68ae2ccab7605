"""A thinker's own side: the process that takes questions on one pipe and answers on another."""

import contextlib
import os
import pickle
import secrets
import signal
import sys
import time
import traceback

from cardshed.bots.win_probability import WinCounts, judge
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.event import Json
from cardshed.games.coach import Advice, advise
from cardshed.games.levels import make_bot
from cardshed.games.record import load_match


def choose_move(until: float, record: Json, seat: int, level: str) -> str | None:
    match = load_match(record)
    if not match.state.legal(seat):
        return None
    bot = make_bot(match.rulebook.name, level, _left(until))
    return bot.move(match, seat, _fresh_dice())


def give_advice(until: float, record: Json, seat: int) -> Advice | None:
    match = load_match(record)
    return advise(match, seat, _fresh_dice(), _left(until)) if match.state.legal(seat) else None


def judge_points(until: float, record: Json, points: list[int]) -> list[WinCounts]:
    match = load_match(record)
    return judge(match, make_bot(match.rulebook.name, "medium"), points, _left(until))


def serve() -> None:
    """Answer until the pipes close, as they do however the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    answer = None  # the first says only that this process is ready
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            task, seconds, arguments = pickle.load(questions)
            try:
                answer = task(time.monotonic() + seconds, *arguments)
            except Exception:
                traceback.print_exc()
                answer = None
    os._exit(0)  # an ordinary exit would try the broken pipe again, and complain


def _left(until: float) -> float:
    return max(until - time.monotonic(), 1e-6)


def _fresh_dice() -> Dice:
    return seeded(secrets.randbits(64))
