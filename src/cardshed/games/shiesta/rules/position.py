"""Reads and checks a Shiesta position, as a record writes it."""

from collections.abc import Callable
from typing import Literal

import msgspec

from cardshed.engine.fields import read_fields
from cardshed.engine.position import check_copies, check_seats
from cardshed.engine.refusal import BadPosition, Why, excerpt

from .cards import CARD_NAMES, a_rank, rank_of, read_cards
from .house_rules import ROW, HouseRules
from .player import player_holding
from .powers import BURNS, FORCES_PICKUP
from .reasons import ShiestaWhy
from .state import OPENING, PHASE_NAMES, PLAYING, ShiestaState


class _Position(msgspec.Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    up: list[list[str]]
    down: list[list[str]]
    draw: list[str]
    pile: list[str]
    turn: int
    direction: Literal[1, -1]
    phase: str


def read_position(
    position: object, house: HouseRules, check_players: Callable[[int], None]
) -> ShiestaState:
    given = read_fields(position, _Position, Why.MALFORMED_POSITION)
    if not len(given.hands) == len(given.up) == len(given.down):
        raise BadPosition(ShiestaWhy.UNEVEN_SEATS)
    check_players(len(given.hands))
    if any(len(row) > ROW for row in given.up + given.down):
        raise BadPosition(ShiestaWhy.ROW_TOO_LONG, most=ROW)
    phase_name = given.phase.strip().lower()
    if phase_name not in PHASE_NAMES:
        raise BadPosition(ShiestaWhy.UNKNOWN_PHASE, given=excerpt(given.phase))

    hands, up, down = (
        [read_cards(row) for row in rows] for rows in (given.hands, given.up, given.down)
    )
    draw, pile = read_cards(given.draw), read_cards(given.pile)
    heaps = [*hands, *up, *down, draw, pile]
    check_copies((card for heap in heaps for card in heap), house.deck, CARD_NAMES)
    holdings = list(zip(hands, up, down, strict=True))
    check_seats([sum(map(len, holding)) for holding in holdings], given.turn)

    seats = [player_holding(*holding) for holding in holdings]
    phase = PHASE_NAMES.index(phase_name)
    state = ShiestaState(house, seats, draw, pile, given.turn, given.direction, phase)
    _check_pile(state)
    if phase == OPENING:
        state.find_opener()
    return state


def _check_pile(state: ShiestaState) -> None:
    # The order of the ranks is not checked, so that a scene can leave out the cards between.
    if state.pile and state.phase != PLAYING:
        raise BadPosition(ShiestaWhy.PILE_TOO_EARLY)
    for card in state.pile:
        if state.house.powers[rank_of(card)].effect in (BURNS, FORCES_PICKUP):
            raise BadPosition(ShiestaWhy.NEVER_STAYS, rank=a_rank(rank_of(card)))
    if state.house.four_burns and state.four_on_top():
        raise BadPosition(ShiestaWhy.FOUR_NEVER_STAY)
