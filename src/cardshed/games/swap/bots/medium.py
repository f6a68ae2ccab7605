"""SWAP! by rule of thumb."""

from typing import cast

from cardshed.bots.bot import Bot
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import SLAP, SUPER, SWAP, kind_of
from ..rules.legal_mask import has_several, lowest, mask_of, only
from ..rules.moves import COLOUR, DRAW, PASS_LEFT, PASS_RIGHT, WITH
from ..rules.state import SwapObservation


class SwapMedium(Bot):
    """Swaps when that gets it a smaller hand, takes the smallest, and names its longest colour."""

    def choose(self, observation: Observation, dice: Dice) -> i64:
        mask = mask_of(observation.legal())
        return rule_of_thumb(cast("SwapObservation", observation), mask, dice)


def rule_of_thumb(observation: SwapObservation, mask: i64, dice: Dice) -> i64:
    best = lowest(mask)
    if not has_several(mask):
        return best
    best_score: i64 = -1000
    equals: i64 = 0
    while mask:
        choice = lowest(mask)
        mask -= only(choice)
        score = _score(observation, choice)
        if score > best_score:
            best, best_score, equals = choice, score, 1
        elif score == best_score:
            equals += 1
            if dice.below(equals) == 0:
                best = choice
    return best


def _score(observation: SwapObservation, choice: i64) -> i64:
    if choice < DRAW:
        return _card_score(observation, choice)
    if choice == DRAW:
        return -500
    if choice < PASS_LEFT:
        return observation.hand().of_colour(choice - COLOUR)
    return -size_received(observation, choice)


def _card_score(observation: SwapObservation, card: i64) -> i64:
    """Above 1 for a card that gets a smaller hand, below 0 for one that gets no smaller."""
    if card == SWAP:
        offered = _smallest_other_hand(observation)
    elif kind_of(card) == SUPER:
        offered = min(size_received(observation, PASS_LEFT), size_received(observation, PASS_RIGHT))
    else:
        return 1 if kind_of(card) == SLAP else 0
    gain = observation.hand().size - 1 - offered
    return gain + 1 if gain > 0 else gain - 1


def _smallest_other_hand(observation: SwapObservation) -> i64:
    smallest: i64 = 1000
    for seat in range(observation.players):
        if seat != observation.seat:
            smallest = min(smallest, observation.hand_size(seat))
    return smallest


def size_received(observation: SwapObservation, choice: i64) -> i64:
    """The size of the hand that a way of passing, or a player to swap with, would bring."""
    return observation.hand_size(seat_received_from(observation, choice))


def seat_received_from(observation: SwapObservation, choice: i64) -> i64:
    if choice >= WITH:
        return choice - WITH
    return (observation.seat + (-1 if choice == PASS_LEFT else 1)) % observation.players
