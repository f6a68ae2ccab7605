"""SWAP! as actions and observations. Trained agents depend on every place in these."""

from typing import Final, cast

from cardshed.engine.encoding import NO_CHOICE, Encoding, places_among, steps_left
from cardshed.engine.native import i64
from cardshed.engine.state import State

from .rules.cards import CARD_NAMES, COLOUR_NAMES, NO_COLOUR, SWAP
from .rules.legal_mask import lowest
from .rules.moves import WITH, read_move
from .rules.state import SwapState
from .rules.steps import STEP_NAMES

# Where each part of an observation starts. The first three have a place for each card.
_HAND: Final = 0
_PILE: Final = 17
_TOP: Final = 34
_COLOUR: Final = 51
_ASK: Final = 55
_DRAW_SIZE: Final = 61
_SEATS: Final = 62
# And within each seat's part, after the size of its hand.
_HAS_TURN: Final = 1
_SEAT_SIZE: Final = 2

_ASKS: Final = ("play", "drawn", "with", "colour", "switch", "pass")
_WITH_NEXT: Final = 24  # this action and those after it count seats to the left


class SwapEncoding(Encoding):
    def __init__(self) -> None:
        moves = [
            *[f"play {card}" for card in CARD_NAMES],
            "draw",
            *[f"colour {colour}" for colour in COLOUR_NAMES],
            *["pass left", "pass right"],
        ]
        super().__init__(tuple(moves + [f"with +{steps}" for steps in range(1, 10)]))
        self._choices: list[int] = [read_move(move.split()) for move in moves]
        self._actions = [self._choices.index(choice) for choice in range(WITH)]
        self._asks = places_among(STEP_NAMES, _ASKS)

    def action_for(self, state: State, seat: i64, choice: i64) -> i64:
        if choice < WITH:
            return self._actions[choice]
        return _WITH_NEXT + steps_left(state, seat, choice - WITH) - 1

    def choice_for(self, state: State, seat: i64, action: i64) -> i64:
        if action < _WITH_NEXT:
            return self._choices[action]
        steps = action - _WITH_NEXT + 1
        if steps >= state.players:
            return NO_CHOICE
        return WITH + (seat + steps) % state.players

    def write_mask(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        """As for any game, but without first making a list of the choices."""
        mask = cast("SwapState", state).legal_mask(seat)
        while mask:
            out[at + self.action_for(state, seat, lowest(mask))] = 1
            mask &= mask - 1

    def size(self, players: i64) -> i64:
        return _SEATS + _SEAT_SIZE * players

    def write_observation(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        table = cast("SwapState", state)
        hand = table.hands[seat]
        held = hand.held
        while held:
            card = lowest(held)
            out[at + _HAND + card] = hand.counts[card]
            held &= held - 1
        _write_pile(table.pile, out, at + _PILE)
        out[at + _TOP + table.pile[-1]] = 1
        if table.colour != NO_COLOUR:
            out[at + _COLOUR + table.colour] = 1
        if not table.over:
            ask: i64 = self._asks[table.step]
            out[at + _ASK + ask] = 1
        out[at + _DRAW_SIZE] = len(table.draw)

        at += _SEATS
        for other in range(table.players):
            out[at + _SEAT_SIZE * steps_left(table, seat, other)] = table.hands[other].size
        out[at + _SEAT_SIZE * steps_left(table, seat, table.turn) + _HAS_TURN] = 1


def _write_pile(pile: list[int], out: bytearray, at: i64) -> None:
    """Counts in one number, four bits to a card, which is quicker than counting in `out`.

    No coloured card has 16 copies. The Swap has, and no room is left, so it is counted apart.
    """
    counts: i64 = 0
    swaps: i64 = 0
    for each in pile:
        card: i64 = each
        is_swap = card >> 4
        swaps += is_swap
        counts += (1 - is_swap) << 4 * (card & 15)
    for card in range(i64(SWAP)):
        out[at + card] = counts >> 4 * card & 15
    out[at + SWAP] = swaps


ENCODING: Final = SwapEncoding()
