"""From a guess at the unseen cards of SWAP!, back to the deal and luck that would lead to them."""

from typing import cast

from cardshed.bots.past import Past
from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.state import Observation

from ..rules.cards import CARD_NAMES, CARDS
from ..rules.state import SwapObservation
from .memory import SwapMemory, card_drawn


def past_of(observation: Observation, dice: Dice) -> Past | None:
    memory = SwapMemory(cast("SwapObservation", observation), dice)
    return None if memory.lost_track else _SwapPast(observation, memory)


class _SwapPast(Past):
    def __init__(self, observation: Observation, memory: SwapMemory) -> None:
        self._seat = int(observation.seat)
        self._memory = memory
        self._history = observation.history()
        self._draw_size: int = observation.view()["draw_size"]

    def deal(self, dice: Dice) -> tuple[Json, list[str]]:
        dealer = self._memory.pick_dealer(dice)
        by_hand, left_over = dealer.unseen.deal_afresh(dice)
        tied = list(by_hand.pop().values())
        undrawn = [_name(card) for card in (tied or left_over)[: self._draw_size]]
        hidden = {number: _name(card) for hand in by_hand for number, card in hand.items()}
        taken = [
            _name(card) if card < CARDS else hidden[card - CARDS]
            for card in dealer.hypothesis.taken
        ]

        start: Json = self._history[0]["view"]
        hands: list[list[str]] = []
        number = 0
        for seat, size in enumerate(start["hand_sizes"]):
            dealt = range(number, number + size)
            hands.append(start["hand"] if seat == self._seat else [hidden[at] for at in dealt])
            number += size
        draw, chance = self._luck(number, hidden, taken, undrawn)
        shown = {name: start[name] for name in ("pile", "turn", "colour")}
        return {"hands": hands, "draw": draw, **shown}, chance

    def _luck(
        self, number: int, hidden: dict[int, str], taken: list[str], undrawn: list[str]
    ) -> tuple[list[str], list[str]]:
        """The first draw pile and the lines of chance. `number` is the first drawn card's."""
        first: list[str] = []
        pile = first
        chance: list[tuple[str, list[str]]] = []
        for index, event in enumerate(self._history):
            kind: str = event["type"]
            if kind == "draw" and event["count"]:
                pile.insert(0, (card_drawn(self._history, index) or [hidden[number]])[0])
                number += 1
            elif kind == "slap":
                chance.append((f"slap {event['seat']}", event.get("cards") or [taken.pop(0)]))
            elif kind == "shuffle":
                pile = []
                chance.append(("shuffle", pile))
        pile[:0] = undrawn
        return first, [f"* {words} {' '.join(cards)}" for words, cards in chance]


def _name(unseen_card: int) -> str:
    return CARD_NAMES[unseen_card % CARDS]
