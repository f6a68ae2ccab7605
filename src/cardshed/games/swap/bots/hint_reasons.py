"""What can truly be said for a move in SWAP!, from what its player knows."""

from typing import cast

from cardshed.bots.bot import HintReason
from cardshed.engine.dice import Dice
from cardshed.engine.refusal import MessageId
from cardshed.engine.state import Observation

from ..rules.cards import COLOUR_NAMES, SLAP, SWAP, SWITCH, colour_word, kind_of, moves_hands
from ..rules.moves import COLOUR, DRAW, PASS_LEFT, PASS_RIGHT, WITH
from ..rules.state import SwapObservation
from ..text.narration import nothing_to_draw
from .hard import gives_game_away
from .medium import size_received


def reason_for(any_observation: Observation, choice: int, dice: Dice) -> HintReason | None:
    observation = cast("SwapObservation", any_observation)
    if choice < DRAW:
        return _card(observation, choice)
    if choice == DRAW:
        reason = "must-pass" if nothing_to_draw(observation.view()) else "must-draw"
        return (reason, {}) if len(observation.legal()) == 1 else None
    if choice < PASS_LEFT:
        return _colour(observation, choice - COLOUR)
    mine, theirs = observation.hand().size, size_received(observation, choice)
    if not mine:
        return "empty-hand", {}
    if theirs < mine:
        return "smaller-hand", {"mine": mine, "theirs": theirs}
    sizes = [size_received(observation, other) for other in observation.legal()]
    return ("smallest-hand", {"theirs": theirs}) if theirs == min(sizes) < max(sizes) else None


def strands_swap(observation: SwapObservation, move: int) -> bool:
    """Whether it leaves only cards that would give the game away if played last."""
    if not observation.house.last_swap_acts or move == DRAW or moves_hands(move):
        return False
    kept = observation.hand().cards()
    kept.remove(move)
    taken = 1 if kind_of(move) == SLAP else 0
    return len(kept) > taken and all(moves_hands(card) for card in kept)


def smallest_offer(observation: SwapObservation, card: int) -> int:
    """The size of the smallest hand that a Swap or a Super Swap can bring."""
    others = [WITH + seat for seat in range(int(observation.players)) if seat != observation.seat]
    offers = others if card == SWAP else [PASS_LEFT, PASS_RIGHT]
    return min(size_received(observation, offer) for offer in offers)


def _card(observation: SwapObservation, card: int) -> HintReason | None:
    if observation.view()["ask"] == "drawn":
        return "drawn", {}
    if gives_game_away(observation, card) or strands_swap(observation, card):
        return None
    left = observation.hand().size - 1
    if not left:
        return "last-card", {}
    if moves_hands(card):
        theirs = smallest_offer(observation, card)
        return ("can-trade", {"mine": left, "theirs": theirs}) if theirs < left else None
    if kind_of(card) == SLAP:
        return "slap-wins" if left == 1 else "slap", {}
    if SWAP in observation.legal():
        return "keeps-swap", {}
    if len(observation.legal()) == 1:
        return None
    if kind_of(card) == SWITCH:
        return "switch", {}
    return ("keeps-switch", {}) if card + SWITCH in observation.legal() else None


def _colour(observation: SwapObservation, colour: int) -> HintReason | None:
    held = observation.hand().of_colour(colour)
    most = max(observation.hand().of_colour(other - COLOUR) for other in observation.legal())
    if not held or held < most:
        return None
    facts: dict[str, str | int] = {"colour": colour_word(colour), "count": held}
    facts["colours"] = MessageId(f"colours-{COLOUR_NAMES[colour]}")
    return "longest-colour", facts
