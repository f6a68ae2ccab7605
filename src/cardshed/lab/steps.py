"""What a guarded worker is doing now, in memory that its parent can read even when it hangs."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager


class Step(ctypes.Structure):
    """A call into a guest's code."""

    _fields_ = (
        ("count", ctypes.c_int64),  # changes with each step
        ("seconds", ctypes.c_double),  # how long it may take; 0 between steps
        ("game", ctypes.c_int64),  # LOADING while a guest is imported
        ("entrant", ctypes.c_int64),
        ("seat", ctypes.c_int64),
        ("move", ctypes.c_int64),
    )


LOADING = -1
_current = Step()


def share_steps(shared: Step) -> None:
    global _current
    _current = shared


@contextmanager
def step(seconds: float, game: int, entrant: int, seat: int = 0, move: int = 0) -> Iterator[None]:
    now = _current
    now.count += 1
    now.game, now.entrant, now.seat, now.move = game, entrant, seat, move
    now.seconds = seconds
    try:
        yield
    finally:
        now.seconds = 0
