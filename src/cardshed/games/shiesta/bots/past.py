"""From a guess at the unseen cards of Shiesta, back to the deal that would have led to them."""

from typing import cast

from cardshed.bots.past import Past
from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.state import Observation

from ..rules.cards import names
from ..rules.state import ShiestaObservation
from .memory import ShiestaMemory


def past_of(observation: Observation, dice: Dice) -> Past | None:
    return _ShiestaPast(cast("ShiestaObservation", observation), dice)


class _ShiestaPast(Past):
    def __init__(self, observation: ShiestaObservation, dice: Dice) -> None:
        history = observation.history()
        self._seat = int(observation.seat)
        self._unseen = ShiestaMemory(observation, dice).unseen()
        self._start: Json = history[0]["view"]
        self._now = observation.view()
        self._latest_first = [it for it in reversed(history) if it["type"] in ("draw", "flip")]

    def deal(self, dice: Dice) -> tuple[Json, list[str]]:
        hidden, left_over = self._unseen.deal_afresh(dice)
        hands = [names([cards[number] for number in sorted(cards)]) for cards in hidden]
        hands[self._seat] = self._start["hand"]
        spare = names(left_over)
        down = [[spare.pop() for _ in range(size)] for size in self._now["down_sizes"]]
        draw = spare[: self._now["draw_size"]]
        for event in self._latest_first:
            seat: int = event["seat"]
            if event["type"] == "flip":
                down[seat].insert(event["index"], event["card"])
            elif seat == self._seat:
                draw += event["cards"]
            else:
                draw += [hands[seat].pop() for _ in range(event["count"])]
        shown = {name: self._start[name] for name in ("up", "pile", "turn", "direction", "phase")}
        return {"hands": hands, "down": down, "draw": draw, **shown}, []
