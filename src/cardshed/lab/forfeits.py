"""Why a bot loses a game of a tournament without finishing it, and who wins that game."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from cardshed.engine.state import State

_LONGEST_DETAIL = 300


class Cause(StrEnum):
    RAISED = "raised"
    ILLEGAL = "illegal"
    TIMEOUT = "timeout"
    EXITED = "exited"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Forfeit:
    game: int
    entrant: int
    seat: int
    move: int  # counted from 0, as in a record
    cause: Cause
    detail: str = ""


def one_line(detail: str) -> str:
    """What a bot said, short and harmless enough for a terminal. The end says where it was."""
    detail = re.sub(r" at 0x[0-9A-Fa-f]+", "", detail)  # an address differs from run to run
    if len(detail) > _LONGEST_DETAIL:
        detail = f"{detail[: _LONGEST_DETAIL // 2]}…{detail[-_LONGEST_DETAIL // 2 :]}"
    return "".join(char if char.isprintable() else " " for char in detail)


def finishing_order(state: State, forfeited: Collection[int]) -> list[int]:
    """The seats that have a place in a finished game, the winner first. A forfeit has none."""
    remaining = [seat for seat in range(state.players) if seat not in forfeited]
    if len(remaining) == 1:
        return remaining
    gone_out: list[int] = state.standings().get("places", [])
    order = [seat for seat in gone_out or [state.winner] if seat in remaining]
    if len(gone_out) == state.players - 1:  # the one seat that was left is last
        order += [seat for seat in remaining if seat not in order]
    return order
