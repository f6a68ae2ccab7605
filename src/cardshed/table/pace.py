"""How long a bot pauses before its move. Only public facts count, so it says nothing of a hand."""

from typing import NamedTuple

from cardshed.engine.dice import Dice
from cardshed.table.messages import Pace

_PACES = {"slow": 2.5, "normal": 1.0, "quick": 0.6}
_LEAST_PAUSE_MS = 320  # for the last card to land
_PAUSE_SPREAD_MS = 80
_MS_TO_FOLLOW_A_MOVE = 280
_USUAL_EVENTS = 2  # a play, and a draw
_MS_TO_FOLLOW_AN_EVENT = 300
_MOST_EVENTS_WAITED_FOR = 4
_SECONDS_TO_SEARCH = 1.0  # over BotPool's timeout, so a search and a forced move take as long


class LastMove(NamedTuple):
    events: int = 0
    needs_a_look: bool = True  # not if its turn goes on, or if the only person here made it


def pause_seconds(pace: Pace, last: LastMove, searches: bool, dice: Dice) -> float:
    more_events = min(max(last.events - _USUAL_EVENTS, 0), _MOST_EVENTS_WAITED_FOR)
    following = last.needs_a_look * _MS_TO_FOLLOW_A_MOVE + more_events * _MS_TO_FOLLOW_AN_EVENT
    seconds = (_LEAST_PAUSE_MS + dice.below(_PAUSE_SPREAD_MS) + following) / 1000 * _PACES[pace]
    return max(seconds, _SECONDS_TO_SEARCH) if searches else seconds
