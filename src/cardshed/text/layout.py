"""A game's table, cards and moves as plain data, for the terminal and `print` to draw."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardshed.engine.event import Json
from cardshed.text.catalogue import say

CARD = re.compile("(10|[2-9JQKA])([CDHS]?)")  # of the ordinary deck, or its rank alone
RED = "red3"
_SUIT_SIGNS = str.maketrans("CDHS", "♣♦♥♠")


class Face(NamedTuple):
    """Colours have their xterm names. A card with no paper is drawn in outline."""

    text: str
    ink: str = "grey0"
    paper: str = "grey93"
    sign: str = ""  # before the text; it keeps its colour when the card is greyed


class Fact(NamedTuple):
    """One with a face is shown beside the pile, and any other after the draw pile."""

    brief: str  # for `print`, which leaves out an empty one
    text: str
    face: Face | None = None


class Layout:
    """Serves any game as it is. A game's `layout.py` may name a subclass as `LAYOUT`."""

    wide_cards = False  # too wide to spread: the pile shows only its top, and the hand is a list
    row_size = 0  # the most cards in any of `rows`
    cardless_asks: tuple[str, ...] = ()  # the values of `ask` at which no card is greyed
    mark_signs: Mapping[str, str] = {}  # for each of the rulebook's marks; a star if it has none
    signs = ""  # that decorate cards and moves, and mean nothing when typed

    def __init__(self, names: Sequence[str], lang: str) -> None:
        self.names = names
        self.lang = lang
        self.say = partial(say, lang)

    def rows(self, view: Json, seat: int) -> dict[str, list[str] | int]:
        """A seat's cards on the table, or a count if face down, by their key in a position."""
        return {}

    def status(self, view: Json, seat: int) -> str:
        """What to show in place of a seat's rows, if anything."""
        return ""

    def facts(self, view: Json) -> list[Fact]:
        return []

    def face(self, card: str) -> Face:
        if not CARD.fullmatch(card):
            return Face(card)
        return Face(card.translate(_SUIT_SIGNS), RED if card[-1] in "DH" else "grey0")

    def group(self, card: str) -> str:
        """Neighbours in a hand that have this in common are shown together."""
        return card[:-1] if CARD.fullmatch(card) else card

    def label(self, move: str, view: Json) -> Sequence[Face | str]:
        verb, *cards = move.split()
        return [self.face(card) for card in cards] if verb == "play" else [move]

    def in_order(self, moves: list[str]) -> list[str]:
        """With the one that moves the game on first."""
        return moves

    def example(self, moves: list[str]) -> str:
        """A short way to type the first of these moves."""
        return moves[0].removeprefix("play ").lower()

    def read(self, words: list[str], view: Json, seat: int) -> str | None:
        """The move that typed words mean, legal or not. None or a Refusal if they mean none."""
        typed = " ".join(words)
        is_card = CARD.fullmatch(typed.upper()) or typed in map(str.lower, view["hand"])
        return f"play {typed}" if is_card else typed
