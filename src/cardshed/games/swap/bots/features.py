"""What the critic is told of a position in SWAP!: the hands now, and after a forecast round."""

from typing import Final

from cardshed.bots.policy import capped, cell_at
from cardshed.engine.native import i64

from ..rules.cards import (
    COLOURS,
    NO_COLOUR,
    PLAIN,
    SLAP,
    SWAP,
    SWITCH,
    Hand,
    kind_of,
    kinds_in,
)
from ..rules.legal_mask import has
from ..rules.moves import DRAW
from ..rules.state import SwapState
from ..rules.steps import CHOOSING_PLAYER, NAMING_COLOUR, PLAYING, SLAPPING, SWITCHING_COLOUR
from .forecast import expected_move, play_without_luck, settle_slap

# The tables.
_RULES: Final = 0
_STEP: Final = 1
_SPREAD: Final = 2
_NOW: Final = 3  # and the next, for the cards of the current colour
_TURN: Final = 5
_WINNER: Final = 6
_AFTER: Final = 7  # and the next

# Whose hand. Of several players in between, only the one with the fewest cards is described.
_MINE: Final = 0
_NEXT: Final = 1
_BETWEEN: Final = 2
_PREVIOUS: Final = 3


def features_of(table: SwapState, seat: i64) -> list[int]:
    """At any moment of the seat's turn, or just after it. The forecast uses the table up."""
    house, step = table.house, table.step
    rules = (1 if house.may_draw else 0) + (2 if house.switch_wild else 0)
    found: list[int] = [
        cell_at(_RULES, table.players, rules, 1 if house.last_swap_acts else 0),
        cell_at(_STEP, step, 1 if table.turn == seat else 0, capped(table.players, 6)),
    ]
    unnamed = step in (CHOOSING_PLAYER, NAMING_COLOUR, SWITCHING_COLOUR)
    _add_hands(found, _NOW, table, seat, NO_COLOUR if unnamed else table.colour)
    _add_round(found, table, seat)
    if table.over:
        found.append(cell_at(_WINNER, 0, 0, _who(table, seat, table.winner)))
    else:
        _add_hands(found, _AFTER, table, seat, table.colour)
    return found


def _add_round(found: list[int], table: SwapState, seat: i64) -> None:
    """Play on to the seat's next turn, noting what each player does."""
    while True:
        if table.step == SLAPPING:
            settle_slap(table)
        else:
            mask = table.legal_mask(table.turn)
            move = expected_move(table, seat, mask)
            if table.step == PLAYING:
                who = _who(table, seat, table.turn)
                found.append(cell_at(_TURN, _kind_of_turn(move, mask), 0, who))
            play_without_luck(table, move)
        if table.over or (table.turn == seat and table.step == PLAYING):
            return


def _kind_of_turn(move: i64, mask: i64) -> i64:
    if move >= SWAP:
        return 4 if move == DRAW else 5
    kind = kind_of(move)
    either = kind == PLAIN and has(mask, move + SWITCH)  # luck would decide
    return 6 if either else kind


def _who(table: SwapState, seat: i64, other: i64) -> i64:
    ahead = other - seat if other >= seat else other - seat + table.players
    return ahead if ahead <= _NEXT else _PREVIOUS if ahead == table.players - 1 else _BETWEEN


def _add_hands(found: list[int], when: i64, table: SwapState, seat: i64, colour: i64) -> None:
    between: Hand | None = None
    for other in range(table.players):
        hand, who = table.hands[other], _who(table, seat, other)
        if who != _BETWEEN:
            _add_hand(found, when, hand, who, colour)
        elif between is None or hand.size < between.size:
            between = hand
    if between is not None:
        _add_hand(found, when, between, _BETWEEN, colour)


def _add_hand(found: list[int], when: i64, hand: Hand, who: i64, colour: i64) -> None:
    size, held = hand.size, hand.held
    found.append(cell_at(when, capped(size, 11), capped(hand.counts[SWAP], 3), who))
    if colour != NO_COLOUR:
        in_colour = hand.of_colour(colour)
        whole = 2 if in_colour == size else 1 if size <= 3 else 0
        several: i64 = 1 if in_colour > 1 else 0
        found.append(cell_at(when + 1, kinds_in(held, colour), 2 * whole + several, who))
    if when == _NOW:
        colours: i64 = 0
        kinds: i64 = 0
        for each in range(COLOURS):
            colours += 1 if kinds_in(held, each) else 0
            kinds |= kinds_in(held, each)
        found.append(cell_at(_SPREAD, kinds >> SLAP | (8 if size <= 3 else 0), colours, who))
