"""Reads and checks a position, as a record writes it."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardshed.engine.fields import read_fields
from cardshed.engine.position import check_copies, check_seats
from cardshed.engine.refusal import BadPosition, Why

from .cards import CARD_NAMES, DECK, NO_SUIT, SUITS, is_wild, read_card, suit_of
from .reasons import EightsWhy
from .state import MOST_DRAWS, PASSES_TO_END, EightsState


class _Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    draw: list[str]
    pile: Annotated[list[str], Meta(min_length=1)]
    turn: int
    suit: Literal["C", "D", "H", "S"] | None
    drawn: Annotated[int, Meta(ge=0, le=MOST_DRAWS)] = 0
    passes: Annotated[int, Meta(ge=0, lt=PASSES_TO_END)] = 0


def read_position(written: object, check_players: Callable[[int], None]) -> EightsState:
    given = read_fields(written, _Position, Why.MALFORMED_POSITION)
    check_players(len(given.hands))
    heaps = [list(map(read_card, heap)) for heap in (*given.hands, given.draw, given.pile)]
    check_copies((card for heap in heaps for card in heap), DECK, CARD_NAMES)
    *hands, draw, pile = heaps
    check_seats([len(hand) for hand in hands], given.turn)
    suit = NO_SUIT if given.suit is None else SUITS.index(given.suit)
    if suit != suit_of(pile[-1]) and not is_wild(pile[-1]):
        raise BadPosition(EightsWhy.WRONG_SUIT, top=CARD_NAMES[pile[-1]])
    state = EightsState(hands, draw, pile, given.turn, suit)
    state.drawn, state.passes = given.drawn, given.passes
    return state
