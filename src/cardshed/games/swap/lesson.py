"""The SWAP! lesson. Seat 0 is the learner's, and a bar separates the seats' cards."""

from cardshed.engine.event import Json
from cardshed.engine.lesson import SLAP, Scene, Task


def _table(hands: str, colour: str, *, draw: str = "green purple blue") -> Json:
    return {
        "hands": [hand.split() for hand in hands.split("|")],
        "draw": draw.split(),
        "pile": [colour],
        "turn": 0,
        "colour": colour,
    }


_OTHERS = "| red red-slap green purple | red blue green purple"

SCENES = (
    Scene(
        "colour",
        _table(f"blue green red {_OTHERS}", "red"),
        (Task("colour", "play"), "1 play red", "2 play red"),
    ),
    Scene(
        "draw",
        _table(f"green red {_OTHERS}", "blue"),
        (Task("draw", "draw"), Task("drawn", "play")),
    ),
    Scene(
        "switch",
        _table(f"blue blue red green-switch {_OTHERS}", "green"),
        (Task("switch", "play"), Task("switch-colour", "colour")),
    ),
    Scene(
        "swap",
        _table(
            "swap blue blue green green purple purple | blue red "
            "| red red blue green green purple purple",
            "red",
        ),
        (Task("swap", "play"), Task("swap-with", "with 1"), Task("swap-colour", "colour")),
    ),
    Scene(
        "super",
        _table("purple-super blue blue green red red | green red | blue green red", "purple"),
        (Task("super", "play"), Task("super-way", "pass")),
    ),
    Scene(
        "slap",
        _table(f"blue green red {_OTHERS}", "red"),
        (Task("watch", "play"), "1 play red-slap", Task("slap", SLAP), "* slap 2 green"),
    ),
    Scene(
        "win",
        _table(f"blue green-slap {_OTHERS}", "green"),
        (Task("win", "play"), "* slap 1 blue"),
    ),
)
