"""A round of SWAP! with the luck taken out, which shows the critic what a position leads to."""

from typing import Final

from cardshed.bots.policy import capped
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64

from ..rules.cards import SLAP, SUPER, kinds_in
from ..rules.legal_mask import has, has_several, lowest, only
from ..rules.moves import COLOUR, DRAW
from ..rules.state import SwapObservation, SwapState
from ..rules.steps import NAMING_COLOUR, SWITCHING_COLOUR
from .medium import rule_of_thumb


class _FirstOfEquals(Dice):
    def below(self, limit: i64) -> i64:
        return limit - 1


_NO_LUCK: Final = _FirstOfEquals(1)


def hands_only(table: SwapState) -> SwapState:
    """A copy to forecast on, which needs neither pile."""
    hands = [hand.copy() for hand in table.hands]
    twin = SwapState(table.house, hands, [], [], table.turn, table.colour)
    twin.step = table.step
    twin.drawn = table.drawn
    return twin


def expected_move(table: SwapState, seat: i64, mask: i64) -> i64:
    """By rule of thumb, except that `seat` looks at every hand when it names a colour."""
    if not has_several(mask):
        return lowest(mask)
    if table.turn == seat and table.step in (NAMING_COLOUR, SWITCHING_COLOUR):
        return _safest_colour(table, seat, mask)
    return rule_of_thumb(SwapObservation(table, table.turn), mask, _NO_LUCK)


def play_without_luck(table: SwapState, move: i64) -> None:
    """A card that is drawn counts in the size of its hand, and is of no use."""
    turn = table.turn
    hand = table.hands[turn]
    if move == DRAW:
        table.draw, table.pile = [], []
        hand.size += 1
    table.play(turn, move)


def settle_slap(table: SwapState) -> None:
    """Nobody is given the card, unless only one player could be."""
    turn = table.turn
    held = table.hands[turn].held
    if not held:  # all that is left was drawn in this forecast
        table.hands[turn].size -= 1
        table.hands[turn].add(0)
    card, loser = lowest(held or 1), 0 if turn else 1
    table.resolve([loser, card])
    if table.players > 2:
        table.hands[loser].remove(card)


def _safest_colour(table: SwapState, seat: i64, mask: i64) -> i64:
    mine = table.hands[seat]
    best: i64 = 0
    most: i64 = -1000
    while mask:
        move = lowest(mask)
        mask -= only(move)
        colour = move - COLOUR
        held = mine.of_colour(colour)
        score = capped(held, 2) + (8 if held else 0)
        for hand in table.hands:
            kinds = kinds_in(hand.held, colour)
            if kinds and hand is not mine:
                goes_out = hand.size == 1 or (hand.size == 2 and has(kinds, SLAP))
                score -= 40 if goes_out else 5 if hand.size <= 3 else 1
                score -= 4 if has(kinds, SUPER) and mine.size < hand.size - 1 else 0
        if score > most:
            best, most = move, score
    return best
