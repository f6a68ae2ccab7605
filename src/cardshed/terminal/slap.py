"""The slap race at a keyboard."""

import math
import time
from collections.abc import Iterable, Mapping

from rich.text import Text

from cardshed.bots.reactions import reaction_ms
from cardshed.engine.dice import Dice
from cardshed.terminal.keyboard import Keyboard, Presses
from cardshed.terminal.screen import Screen

RACE_SECONDS = 3.0
LOCK_SECONDS = 1.0
ANY_KEY = ""
# Digits are in the same place in every layout. The first few are far apart.
_KEYS = "1058372946"


def slap_keys(people: list[int]) -> dict[int, str]:
    """The key of each seat that races. One person alone may press any."""
    return {seat: _KEYS[seat] if len(people) > 1 else ANY_KEY for seat in people}


def reactions(
    keys: Mapping[int, str], early: Presses, shown: float, presses: Iterable[tuple[str, float]]
) -> dict[int, float]:
    """The seconds that each person took. A press before the Slap locks their key for a while."""
    locked = {seat: _locked_until(key, early) for seat, key in keys.items()}
    times: dict[int, float] = {}
    for pressed, when in presses:
        for seat, key in keys.items():
            if key in (ANY_KEY, pressed) and when >= locked[seat]:
                times.setdefault(seat, when - shown)
        if len(times) == len(keys):
            break
    return times


def last_to_slap(racers: list[int], times: Mapping[int, float], dice: Dice) -> int:
    """Those who did not slap tie for last, and a tie is settled by lot."""
    slowest = max(times.get(seat, math.inf) for seat in racers)
    return dice.pick([seat for seat in racers if times.get(seat, math.inf) == slowest])


class KeyboardRace:
    def __init__(self, screen: Screen, keyboard: Keyboard, names: list[str]) -> None:
        self._screen = screen
        self._keyboard = keyboard
        self._names = names

    def run(self, racers: list[int], keys: Mapping[int, str], bots: str, dice: Dice) -> int:
        """The seat that loses. The racers with no key are bots of that level."""
        times = {seat: reaction_ms(bots, dice) / 1000 for seat in racers if seat not in keys}
        if keys:
            times |= self._time_people(keys)
        self._show_times(racers, times)
        return last_to_slap(racers, times, dice)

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
        times = reactions(keys, keyboard.stray, shown, keyboard.presses(RACE_SECONDS))
        for seat, key in keys.items():
            if _locked_until(key, keyboard.stray) > shown:
                screen.tell("terminal-slap-early", "red", name=self._names[seat])
        return times

    def _show_times(self, racers: list[int], times: Mapping[int, float]) -> None:
        def took(seat: int) -> Text:
            message = "terminal-slap-time" if seat in times else "terminal-slap-missed"
            seconds = f"{times.get(seat, 0):.2f}"
            return Text(self._screen.words(message, name=self._names[seat], seconds=seconds))

        in_order = sorted(racers, key=lambda seat: times.get(seat, math.inf))
        self._screen.flow([took(seat) for seat in in_order], " · ")


def _locked_until(key: str, early: Presses) -> float:
    pressed = (when for other, when in early.items() if key in (ANY_KEY, other))
    return max(pressed, default=-math.inf) + LOCK_SECONDS
