"""The rules of a slap race, which are the same at a table and at a keyboard."""

from collections.abc import Mapping

from cardshed.engine.dice import Dice

_LOCK_SECONDS = 1.0

Times = Mapping[int, float | None]  # of every racer, by seat; None is no slap


class SlapLocks:
    """A slap with no race on locks that seat's slap for a while, so hammering never pays."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}

    def lock(self, seat: int, now: float) -> None:
        self._until[seat] = now + _LOCK_SECONDS

    def is_locked(self, seat: int, now: float) -> bool:
        return now < self._until.get(seat, now)


def quickest_first(times: Times) -> list[int]:
    return sorted(times, key=lambda seat: (times[seat] is None, times[seat]))


def last_to_slap(times: Times, dice: Dice) -> int:
    """Those who did not slap tie for last, and a tie is settled by lot."""
    slowest = times[quickest_first(times)[-1]]
    return dice.pick([seat for seat in times if times[seat] == slowest])
