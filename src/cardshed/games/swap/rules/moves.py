"""Moves as numbers, and their notation."""

from typing import Final

from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal, Unreadable, Why, excerpt

from .cards import CARD_NAMES, COLOUR_NAMES, read_card
from .reasons import SwapWhy

DRAW: Final = 17  # below this, a move is the card that it plays
COLOUR: Final = 18  # plus the colour
PASS_LEFT: Final = 22
PASS_RIGHT: Final = 23
WITH: Final = 24  # plus the seat
CHOICES: Final = 34


def write_move(move: i64) -> str:
    if move < DRAW:
        return "play " + CARD_NAMES[move]
    if move == DRAW:
        return "draw"
    if move < PASS_LEFT:
        return "colour " + COLOUR_NAMES[move - COLOUR]
    if move < WITH:
        return "pass left" if move == PASS_LEFT else "pass right"
    return f"with {move - WITH}"


def read_move(words: list[str]) -> i64:
    if words == ["draw"]:
        return DRAW
    if len(words) == 2:
        verb, word = words[0], words[1]
        if verb == "play":
            return read_card(word)
        if verb in ("colour", "color"):
            return COLOUR + read_colour(word)
        if verb == "pass" and word in ("left", "right"):
            return PASS_LEFT if word == "left" else PASS_RIGHT
        if verb == "with" and word.isascii() and word.isdigit():
            if len(word) > 1:
                raise Illegal(SwapWhy.WITH_ANOTHER)
            return WITH + int(word)
    raise Unreadable(
        Why.UNREADABLE_MOVE,
        given=excerpt(" ".join(words)),
        examples="play red-slap, draw, with 2, colour blue, pass left",
    )


def read_colour(name: str) -> i64:
    typed = name.strip().lower()
    if typed not in COLOUR_NAMES:
        raise Unreadable(SwapWhy.UNKNOWN_COLOUR, given=excerpt(name))
    return COLOUR_NAMES.index(typed)
