"""Cards as numbers (four times the colour, plus the kind), and a hand of them."""

from __future__ import annotations

from typing import Final

from cardshed.engine.native import i64
from cardshed.engine.refusal import MessageId, Unreadable, Why, excerpt

COLOUR_NAMES: Final = ["blue", "green", "purple", "red"]
COLOURS: Final = 4
NO_COLOUR: Final = -1

PLAIN: Final = 0
SLAP: Final = 1
SWITCH: Final = 2
SUPER: Final = 3
SWAP: Final = 16  # the one card with no colour
CARDS: Final = 17
NO_CARD: Final = -1

CARD_NAMES: Final = [
    *[colour + kind for colour in COLOUR_NAMES for kind in ("", "-slap", "-switch", "-super")],
    "swap",
]
COPIES: Final = [12, 4, 4, 2] * COLOURS + [16]
DECK: Final = [card for card, copies in enumerate(COPIES) for _ in range(copies)]

_CARDS_BY_NAME: Final = {name: card for card, name in enumerate(CARD_NAMES)}


def card_of(colour: i64, kind: i64) -> i64:
    return 4 * colour + kind


def colour_of(card: i64) -> i64:
    return card >> 2


def kind_of(card: i64) -> i64:
    return card & 3


def moves_hands(card: i64) -> bool:
    return card == SWAP or kind_of(card) == SUPER


def cards_of_colour(colour: i64) -> i64:
    return 15 << 4 * colour


def kinds_in(cards: i64, colour: i64) -> i64:
    """The set of the kinds that a set of cards has in one colour."""
    return cards >> 4 * colour & 15


def a_card(card: int) -> MessageId:
    """The words "a red Slap", for a sentence."""
    return MessageId(f"a-card-{CARD_NAMES[card]}")


def colour_word(colour: int) -> MessageId:
    return MessageId(f"colour-{COLOUR_NAMES[colour]}")


def read_card(name: str) -> i64:
    card = _CARDS_BY_NAME.get(name.strip().lower())
    if card is None:
        raise Unreadable(Why.UNKNOWN_CARD, given=excerpt(name), example="red-slap")
    return card


def read_cards(written: list[str]) -> list[int]:
    return [read_card(name) for name in written]


def names(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


class Hand:
    """Cards in no order."""

    def __init__(self, counts: list[int], size: i64, held: i64) -> None:
        self.counts = counts
        self.size: i64 = size
        self.held: i64 = held  # the set of its cards, with a bit for each

    def add(self, card: i64) -> None:
        self.counts[card] = self.counts[card] + 1  # compiled, `+=` would go through Python
        self.held |= 1 << card
        self.size += 1

    def remove(self, card: i64) -> None:
        left = self.counts[card] - 1
        self.counts[card] = left
        if not left:
            self.held ^= 1 << card
        self.size -= 1

    def of_colour(self, colour: i64) -> i64:
        counts, first = self.counts, 4 * colour
        return counts[first] + counts[first + 1] + counts[first + 2] + counts[first + 3]

    def card_at(self, index: i64) -> i64:
        card: i64 = 0
        for count in self.counts:
            index -= count
            if index < 0:
                break
            card += 1
        return card

    def cards(self) -> list[int]:
        return [card for card, count in enumerate(self.counts) if count for _ in range(count)]

    def copy(self) -> Hand:
        return Hand(self.counts.copy(), self.size, self.held)


def hand_holding(cards: list[int]) -> Hand:
    hand = Hand([0] * CARDS, 0, 0)
    for card in cards:
        hand.add(card)
    return hand
