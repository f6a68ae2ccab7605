"""How long a bot pauses before its move."""

from cardshed.engine.dice import Dice
from cardshed.table.messages import Pace

_PACES = {"slow": 1.8, "normal": 1.0, "quick": 0.5}
_LEAST_PAUSE_MS = 1000  # no shorter than a bot may think, so its pace says nothing of its hand
_PAUSE_SPREAD_MS = 600
_MS_TO_FOLLOW_AN_EVENT = 300
_MOST_EVENTS_WAITED_FOR = 4


def pause_seconds(pace: Pace, events: int, dice: Dice) -> float:
    """`events` is how many the players have just been shown."""
    watching = min(max(events - 1, 0), _MOST_EVENTS_WAITED_FOR) * _MS_TO_FOLLOW_AN_EVENT
    return (_LEAST_PAUSE_MS + dice.below(_PAUSE_SPREAD_MS) + watching) / 1000 * _PACES[pace]
