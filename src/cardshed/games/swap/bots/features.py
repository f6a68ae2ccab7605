"""What the critic is told of a position in SWAP!"""

from typing import Final

from cardshed.bots.policy import capped, cell_at
from cardshed.engine.native import i64

from ..rules.cards import COLOURS, SLAP, SUPER, SWAP, SWITCH, Hand, card_of, kinds_in
from ..rules.legal_mask import has
from ..rules.state import SwapState

# The tables.
_RULES: Final = 0
_CROWD: Final = 1
_SIZE: Final = 2
_PLAYS: Final = 3
_SPREAD: Final = 4
_LEAD: Final = 5
_OTHER_COLOUR: Final = 6

# Whose hand. Of several players in between, only the one with the fewest cards is described.
_MINE: Final = 0
_NEXT: Final = 1
_BETWEEN: Final = 2
_PREVIOUS: Final = 3


def features_of(table: SwapState, seat: i64) -> list[int]:
    house, colour, mine = table.house, table.colour, table.hands[seat]
    switch_wild = has(house.playable[0], card_of(1, SWITCH))
    found: list[int] = [
        cell_at(_RULES, 1 if house.may_draw else 0, i64(switch_wild), i64(house.last_swap_acts))
    ]
    _add_hand(found, mine, _MINE, colour)
    least: i64 = 7
    armed: i64 = 0
    between: Hand | None = None
    for ahead in range(1, table.players):
        hand = table.hands[around(table, seat + ahead)]
        least = capped(least, hand.size)
        armed += 1 if has(hand.held, SWAP) else 0
        if ahead in (1, table.players - 1):
            _add_rival(found, hand, _NEXT if ahead == 1 else _PREVIOUS, colour, mine)
        elif between is None or hand.size < between.size:
            between = hand
    if between is not None:
        _add_rival(found, between, _BETWEEN, colour, mine)
    found.append(cell_at(_CROWD, table.players, capped(armed, 4), 0))
    found.append(cell_at(_LEAD, capped(mine.size, 7), least, capped(mine.counts[SWAP], 2)))
    first = table.hands[around(table, seat + 1)].held
    last = table.hands[around(table, seat - 1)].held
    for other in range(COLOURS):
        if other != colour:
            holders = (1 if kinds_in(first, other) else 0) + (2 if kinds_in(last, other) else 0)
            count = capped(mine.of_colour(other), 3)
            found.append(cell_at(_OTHER_COLOUR, kinds_in(mine.held, other), count, holders))
    return found


def around(table: SwapState, seat: i64) -> i64:
    if seat < 0:
        return seat + table.players
    return seat - table.players if seat >= table.players else seat


def _add_rival(found: list[int], hand: Hand, who: i64, colour: i64, mine: Hand) -> None:
    _add_hand(found, hand, who, colour)
    lead = capped(hand.size - mine.size + 4 if hand.size + 4 > mine.size else 0, 7)
    can_swap: i64 = 1 if has(hand.held, SWAP) else 0
    can_pass: i64 = 2 if has(hand.held, card_of(colour, SUPER)) else 0
    found.append(cell_at(_LEAD, 8 + lead, who, can_swap + can_pass))


def _add_hand(found: list[int], hand: Hand, who: i64, colour: i64) -> None:
    size, held = hand.size, hand.held
    swaps: i64 = hand.counts[SWAP]
    found.append(cell_at(_SIZE, capped(size, 11), capped(swaps, 3), who))
    in_colour = hand.of_colour(colour)
    whole = 2 if in_colour == size else 1 if size <= 3 else 0
    few: i64 = 0 if in_colour <= 1 else 1
    found.append(cell_at(_PLAYS, kinds_in(held, colour), 2 * whole + few, who))
    colours: i64 = 0
    kinds: i64 = 0
    for each in range(COLOURS):
        if kinds_in(held, each):
            colours += 1
            kinds |= kinds_in(held, each)
    found.append(cell_at(_SPREAD, kinds >> SLAP | (8 if size <= 3 else 0), colours, who))
