"""Why a move is not allowed. `ShiestaState.legal_mask` decides; this only explains."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardshed.engine.refusal import Illegal, Why

from .cards import CARD_NAMES, a_rank
from .house_rules import MOST_EXCHANGES
from .moves import EXCHANGE, FLIP, PICKUP, READY, cards_named, choice_of, rank_played
from .packed import Hand, lowest_rank
from .player import Player
from .powers import A_FLIP, A_NORMAL_CARD, A_TAKE_UP, AN_EXCHANGE, EQUAL_OR_LOWER, THE_LOWEST_CARD
from .reasons import ShiestaWhy

if TYPE_CHECKING:
    from .state import ShiestaState


def _missing_card(player: Player, move: int) -> Illegal | None:
    """The refusal for a move that names a card which is not where the move takes it from."""
    cards = cards_named(move)
    if choice_of(move) >= EXCHANGE:
        return _lacking(player, player.hand, cards[:1]) or _lacking(player, player.up, cards[1:])
    return _lacking(player, player.source(), cards)


def why_not(state: ShiestaState, seat: int, move: int) -> Illegal:
    choice = choice_of(move)
    player = state.seats[seat]
    required = state.requirement().kind
    if required == AN_EXCHANGE:
        if choice < READY:
            return Illegal(ShiestaWhy.STILL_EXCHANGING)
        if player.ready:
            return Illegal(ShiestaWhy.ALREADY_READY)
        too_many = Illegal(ShiestaWhy.TOO_MANY_EXCHANGES, most=MOST_EXCHANGES)
        return _missing_card(player, move) or too_many
    if choice >= READY:
        return Illegal(ShiestaWhy.EXCHANGE_OVER)
    if seat != state.turn:
        return Illegal(Why.NOT_YOUR_TURN)
    if choice == PICKUP and not state.pile:
        return Illegal(ShiestaWhy.NOTHING_TO_PICK_UP)
    flips = FLIP <= choice < PICKUP
    if required == A_FLIP:
        return Illegal(ShiestaWhy.NO_SUCH_FLIP if flips else ShiestaWhy.MUST_FLIP)
    if flips:
        return Illegal(ShiestaWhy.HAND_FIRST if player.hand.size else ShiestaWhy.FACE_UP_FIRST)
    if choice == PICKUP:
        return Illegal(ShiestaWhy.MUST_TAKE_UP if required == A_TAKE_UP else Why.MUST_PLAY)
    if player.hand.size and any(
        player.up.copies(card) and not player.hand.copies(card) for card in cards_named(move)
    ):
        return Illegal(ShiestaWhy.HAND_FIRST)
    return _missing_card(player, move) or _misfit(state, player, rank_played(choice))


def _lacking(player: Player, source: Hand, cards: list[int]) -> Illegal | None:
    for card in cards:
        held = source.copies(card)
        if not held:
            reason = ShiestaWhy.NOT_IN_HAND if source is player.hand else ShiestaWhy.NOT_FACE_UP
            return Illegal(reason, name=CARD_NAMES[card])
        if len(cards) > held and cards.count(card) > held:
            return Illegal(ShiestaWhy.NAMED_TOO_OFTEN, name=CARD_NAMES[card])
    return None


def _misfit(state: ShiestaState, player: Player, rank: int) -> Illegal:
    required, power = state.requirement(), state.house.powers[rank]
    if required.kind == THE_LOWEST_CARD:
        lowest = lowest_rank(required.ranks_for(player.source().counts))
        return Illegal(ShiestaWhy.OPEN_WITH_LOWEST, rank=a_rank(lowest))
    if required.kind == A_NORMAL_CARD:
        return Illegal(ShiestaWhy.START_WITH_NORMAL, rank=a_rank(rank))
    top = a_rank(state.rank_to_beat())
    if required.kind == EQUAL_OR_LOWER:
        reason = ShiestaWhy.NO_TEN_ON_SEVEN if power.is_wild else ShiestaWhy.MUST_GO_LOWER
    else:
        reason = ShiestaWhy.DOES_NOT_BEAT if power.is_normal else ShiestaWhy.SEVEN_TOO_LOW
    return Illegal(reason, rank=a_rank(rank), top=top)
