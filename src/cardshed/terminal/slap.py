"""The slap race at a keyboard."""

import time
from collections.abc import Iterable, Mapping

from rich.text import Text

from cardshed.bots.reactions import reaction_ms
from cardshed.engine.dice import Dice
from cardshed.table.slap_judge import SlapLocks, last_to_slap, quickest_first
from cardshed.terminal.keyboard import Keyboard, Presses
from cardshed.terminal.screen import Screen

RACE_SECONDS = 3.0
ANY_KEY = ""
# Digits are in the same place in every layout. The first few are far apart.
_KEYS = "1058372946"


def slap_keys(people: list[int]) -> dict[int, str]:
    """The key of each seat that races. One person alone may press any."""
    return {seat: _KEYS[seat] if len(people) > 1 else ANY_KEY for seat in people}


def locks_after(keys: Mapping[int, str], early: Presses) -> SlapLocks:
    locks = SlapLocks()
    for pressed in sorted(early, key=early.__getitem__):
        for seat in _seats_of(pressed, keys):
            locks.lock(seat, early[pressed])
    return locks


def reactions(
    keys: Mapping[int, str], locks: SlapLocks, shown: float, presses: Iterable[tuple[str, float]]
) -> dict[int, float]:
    """The seconds that each person took."""
    times: dict[int, float] = {}
    for pressed, when in presses:
        for seat in _seats_of(pressed, keys):
            if not locks.is_locked(seat, when):
                times.setdefault(seat, when - shown)
        if len(times) == len(keys):
            break
    return times


class KeyboardRace:
    def __init__(self, screen: Screen, keyboard: Keyboard, names: list[str]) -> None:
        self._screen = screen
        self._keyboard = keyboard
        self._names = names

    def run(
        self, racers: list[int], keys: Mapping[int, str], bots: Mapping[int, str], dice: Dice
    ) -> int:
        """The seat that loses. The racers with no key are bots, whose levels are by seat."""
        slaps = {seat: reaction_ms(bots[seat], dice) / 1000 for seat in racers if seat not in keys}
        if keys:
            slaps |= self._time_people(keys)
        times = {seat: slaps.get(seat) for seat in racers}
        self._screen.flow([self._took(seat, times[seat]) for seat in quickest_first(times)], " · ")
        return last_to_slap(times, dice)

    def show_keys(self, keys: Mapping[int, str]) -> None:
        for seat, key in keys.items():
            message = "terminal-slap-key" if key else "terminal-slap-any-key"
            self._screen.tell(message, "bold", name=self._names[seat], key=key)

    def _time_people(self, keys: Mapping[int, str]) -> dict[int, float]:
        keyboard, screen = self._keyboard, self._screen
        keyboard.pause(0)  # whatever is waiting was pressed too early
        call = screen.words("terminal-slap-now" if len(keys) > 1 else "terminal-slap-now-any-key")
        screen.write(f"▶▶▶ {call} ◀◀◀", "bold reverse gold1 on grey0")
        shown = time.perf_counter()
        locks = locks_after(keys, keyboard.stray)
        times = reactions(keys, locks, shown, keyboard.presses(RACE_SECONDS))
        for seat in keys:
            if locks.is_locked(seat, shown):
                screen.tell("terminal-slap-early", "red", name=self._names[seat])
        return times

    def _took(self, seat: int, seconds: float | None) -> Text:
        message = "terminal-slap-missed" if seconds is None else "terminal-slap-time"
        name = self._names[seat]
        return Text(self._screen.words(message, name=name, seconds=f"{seconds or 0:.2f}"))


def _seats_of(pressed: str, keys: Mapping[int, str]) -> list[int]:
    return [seat for seat, key in keys.items() if key in (ANY_KEY, pressed)]
