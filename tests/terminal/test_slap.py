"""Who was last to slap."""

import runpy
import sys
from types import SimpleNamespace

import pytest

from cardshed.engine.dice import seeded
from cardshed.table.slap_judge import last_to_slap
from cardshed.terminal import keys
from cardshed.terminal.slap import locks_after, reactions, slap_keys

SHOWN = 100.0


def race(people, early, presses):
    their_keys = slap_keys(people)
    return reactions(their_keys, locks_after(their_keys, early), SHOWN, presses)


def test_one_person_slaps_with_any_key_and_only_the_first_press_counts():
    assert race([0], {}, [("x", 100.25), (" ", 100.5)]) == {0: 0.25}


def test_hammering_never_pays():
    hammering = [(" ", SHOWN + step / 8) for step in range(24)]
    assert race([0], {"x": 99.875}, hammering) == {0: 0.875}
    assert race([0], {"x": 98.5}, hammering[2:]) == {0: 0.25}
    assert race([0], {"x": 99.875, "y": 98.5}, hammering) == {0: 0.875}


def test_people_who_share_have_a_key_and_a_lock_each():
    presses = [("1", 100.125), ("x", 100.125), ("0", 100.25), ("1", 101.0)]
    assert race([0, 1, 2], {"1": 99.5}, presses) == {0: 1.0, 1: 0.25}
    assert len(set(slap_keys(list(range(10))).values())) == 10


def test_the_slowest_loses_and_those_who_did_not_slap_draw_lots():
    assert last_to_slap({0: 0.3, 1: 0.9, 2: 0.5}, seeded(1)) == 1
    assert {last_to_slap({0: None, 1: 2.9, 2: None}, seeded(seed)) for seed in range(20)} == {0, 2}


def test_windows_reads_keys_from_its_console(monkeypatch):
    waiting = ["\x03", "x"]
    console = SimpleNamespace(kbhit=lambda: bool(waiting), getwch=waiting.pop)
    with monkeypatch.context() as windows:
        windows.setitem(sys.modules, "msvcrt", console)
        windows.setattr(sys, "platform", "win32")
        console_keys = runpy.run_path(keys.__file__)["Keys"]()
    assert console_keys.read(60) == "x"
    with pytest.raises(KeyboardInterrupt):
        console_keys.read(60)
    assert console_keys.read(0.01) == ""
