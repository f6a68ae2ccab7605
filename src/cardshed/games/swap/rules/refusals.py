"""Why a move is not allowed, and whether an outcome of chance could have happened."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardshed.engine.refusal import Illegal, Unreadable, Why, excerpt

from . import steps
from .cards import a_card, colour_word, read_card, read_cards
from .moves import COLOUR, DRAW, PASS_LEFT, WITH
from .reasons import SwapWhy

if TYPE_CHECKING:
    from .state import SwapState

_CHANCE_FIRST: Final = {steps.SLAPPING: SwapWhy.SLAP_FIRST, steps.SHUFFLING: SwapWhy.SHUFFLE_FIRST}


def why_not(state: SwapState, seat: int, move: int) -> Illegal:
    step = state.step
    if step in _CHANCE_FIRST:
        return Illegal(_CHANCE_FIRST[step])
    if seat != state.turn:
        return Illegal(Why.NOT_YOUR_TURN)
    if step == steps.PLAYING_DRAWN:
        return Illegal(SwapWhy.MUST_PLAY_DRAWN, card=a_card(state.drawn))
    if step == steps.CHOOSING_PLAYER:
        return Illegal(SwapWhy.WITH_ANOTHER if move >= WITH else SwapWhy.CHOOSE_PLAYER)
    if step == steps.CHOOSING_WAY:
        return Illegal(SwapWhy.CHOOSE_WAY)
    if step == steps.SWITCHING_COLOUR and COLOUR <= move < PASS_LEFT:
        return Illegal(SwapWhy.MUST_CHANGE_COLOUR, colour=colour_word(state.colour))
    if step in (steps.NAMING_COLOUR, steps.SWITCHING_COLOUR):
        return Illegal(SwapWhy.CHOOSE_COLOUR)
    if move > DRAW:
        return Illegal(SwapWhy.PLAY_OR_DRAW)
    if move == DRAW:
        return Illegal(SwapWhy.NOTHING_TO_DRAW if state.house.may_draw else Why.MUST_PLAY)
    if not state.hands[seat].counts[move]:
        return Illegal(SwapWhy.NOT_HELD, card=a_card(move))
    return Illegal(SwapWhy.WRONG_COLOUR, card=a_card(move), colour=colour_word(state.colour))


def read_outcome(state: SwapState, words: list[str]) -> list[int]:
    if len(words) == 3 and words[0] == "slap" and words[1].isascii() and words[1].isdigit():
        _expect(state, steps.SLAPPING)
        return _read_slap(state, words[1], read_card(words[2]))
    if words and words[0] == "shuffle":
        _expect(state, steps.SHUFFLING)
        cards = read_cards(words[1:])
        if sorted(cards) != sorted(state.pile[:-1]):
            raise Illegal(SwapWhy.WRONG_SHUFFLE)
        return cards
    raise Unreadable(
        Why.UNREADABLE_MOVE,
        given=excerpt("* " + " ".join(words)),
        examples="* slap 2 green, * shuffle red swap blue",
    )


def _expect(state: SwapState, step: int) -> None:
    if state.step != step:
        raise Illegal(_CHANCE_FIRST.get(state.step, Why.NO_CHANCE_DUE))


def _read_slap(state: SwapState, seat: str, card: int) -> list[int]:
    if len(seat) > 2 or int(seat) >= state.players:
        raise Illegal(Why.NO_SUCH_SEAT, given=excerpt(seat), last=state.players - 1)
    if int(seat) == state.turn:
        raise Illegal(SwapWhy.OWN_SLAP)
    if not state.hands[state.turn].counts[card]:
        raise Illegal(SwapWhy.NOT_THERE_TO_TAKE, card=a_card(card))
    return [int(seat), card]
