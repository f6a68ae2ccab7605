"""Bots such as a class hands in. Only a tournament's workers should call them."""

import os
import random
import re
import sys
import time
from contextlib import suppress
from pathlib import Path


def careless(seat):
    """It prints, and leans on the shared generator and on the order of a set."""
    print("thinking")
    os.write(1, b"still thinking")
    return random.choice(list(set(seat.legal_moves())))


def raises(seat):
    raise KeyError("<b>oops</b>")


def raises_late(seat):
    if len(seat.history()) > 20:
        raise ValueError("\x1b[2J" + "long " * 1000)
    return seat.hint("medium")


def interrupts(seat):
    raise KeyboardInterrupt


def exits(seat):
    sys.exit(3)


def illegal(seat):
    return "play nothing"


def yields(seat):
    yield from seat.legal_moves()


def dies(seat):
    os._exit(0)


def hangs_in_seat_0(seat):
    while seat.number == 0:
        with suppress(BaseException):
            time.sleep(60)
    return seat.hint("medium")


def hangs_in_c(seat):
    Path("hanging").write_text(str(os.getpid()))
    re.match("(a+)+$", "a" * 99 + "b")
