"""Reads and checks a SWAP! position, as a record writes it."""

from collections.abc import Callable

import msgspec

from cardshed.engine.fields import read_fields
from cardshed.engine.position import check_copies, check_seats
from cardshed.engine.refusal import BadPosition, Why

from . import cards
from .house_rules import HouseRules
from .moves import read_colour
from .reasons import SwapWhy
from .state import SwapState


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    draw: list[str]
    pile: list[str]
    turn: int
    colour: str | None


def read_position(
    position: object, house: HouseRules, check_players: Callable[[int], None]
) -> SwapState:
    given = read_fields(position, _Position, Why.MALFORMED_POSITION)
    check_players(len(given.hands))
    hands = [cards.read_cards(hand) for hand in given.hands]
    draw, pile = cards.read_cards(given.draw), cards.read_cards(given.pile)
    check_copies(
        (card for heap in [*hands, draw, pile] for card in heap), cards.DECK, cards.CARD_NAMES
    )
    check_seats([len(hand) for hand in hands], given.turn)
    colour = cards.NO_COLOUR if given.colour is None else read_colour(given.colour)
    state = SwapState(
        house, [cards.hand_holding(hand) for hand in hands], draw, pile, given.turn, colour
    )
    _check_pile(state)
    return state


def _check_pile(state: SwapState) -> None:
    if not state.pile:
        raise BadPosition(SwapWhy.EMPTY_PILE)
    top = state.pile[-1]
    if state.colour == cards.NO_COLOUR:
        if state.pile != [cards.SWAP] or state.turn != state.players - 1:
            raise BadPosition(SwapWhy.COLOUR_MISSING)
    elif not _could_leave_colour(state, top):
        raise BadPosition(
            SwapWhy.COLOUR_MISMATCH, card=cards.a_card(top), colour=cards.colour_word(state.colour)
        )


def _could_leave_colour(state: SwapState, top: int) -> bool:
    if top == cards.SWAP:
        return True
    if cards.kind_of(top) != cards.SWITCH:
        return cards.colour_of(top) == state.colour
    # A Switch Color leaves its own colour only if it was turned up, or went on another colour.
    return cards.colour_of(top) != state.colour or len(state.pile) == 1 or state.house.switch_wild
