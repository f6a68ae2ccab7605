"""The Shiesta lesson. Seat 0 is the learner's, and a bar separates the seats' cards."""

from cardshed.engine.event import Json
from cardshed.engine.lesson import Scene, Task


def _table(
    hands: str,
    pile: str = "",
    *,
    up: str = "||",
    down: str = "||",
    draw: str = "",
    phase: str = "play",
) -> Json:
    rows = {"hands": hands, "up": up, "down": down}
    return {
        **{row: [seat.split() for seat in cards.split("|")] for row, cards in rows.items()},
        "draw": draw.split(),
        "pile": pile.split(),
        "turn": 0,
        "direction": 1,
        "phase": phase,
    }


_OTHERS = "| 4C 8S QC | 4S 6C KD"

SCENES = (
    Scene(
        "higher",
        _table(f"4H 5S 6D 8D JH {_OTHERS}", "5C 8C", draw="9C AD QS"),
        (Task("higher", "play"),),
    ),
    Scene(
        "set",
        _table(f"4H 5S 8D 9H 9S {_OTHERS}", "6H", draw="JC AD QS"),
        (Task("set", "play 9H 9S"),),
    ),
    Scene("stuck", _table(f"5S 8D {_OTHERS}", "6H 9C KS"), (Task("stuck", "pickup"),)),
    Scene("two", _table(f"2H 5S 8D {_OTHERS}", "QH AS"), (Task("two", "play"), "1 play 4C")),
    Scene("three", _table(f"3C 5S 8D {_OTHERS}", "6H 9C JD KS"), (Task("three", "play"),)),
    Scene("seven", _table(f"4H 5S 7D {_OTHERS}", "6H"), (Task("seven", "play"), "2 play 4S")),
    Scene("ten", _table(f"5S 8D 10S {_OTHERS}", "6H 9C JD AS"), (Task("ten", "play"),)),
    Scene(
        "exchange",
        _table(
            "5S 6D 8D 9H AH | 4C 5C 6H 8S 9C | 4S 5D 6C 8H 9D",
            up="4H QS KH | JC QC AC | JD KD AD",
            down="2C 3C 7C | 2D 3D 7D | 2H 3H 7H",
            draw="10C JS QD",
            phase="exchange",
        ),
        (
            Task("exchange", "exchange AH 4H"),
            "1 ready",
            "2 ready",
            Task("ready", "ready"),
            Task("open", "play"),
        ),
    ),
    Scene(
        "rows",
        _table(
            "6D | 5C 8S QC | 4S 9C KD",
            "4C",
            up="JH | JC AC | QD",
            down="AH | 2D 3D | 2H 7H",
        ),
        (
            Task("hand", "play"),
            "1 play 8S",
            "2 play 9C",
            Task("up", "play"),
            "1 play QC",
            "2 play KD",
            Task("down", "flip"),
        ),
    ),
)
