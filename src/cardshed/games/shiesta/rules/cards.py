"""Cards as numbers: four times the rank, plus the suit."""

from typing import Final

from cardshed.engine.native import i64
from cardshed.engine.refusal import MessageId, Unreadable, Why, excerpt

RANK_NAMES: Final = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARD_NAMES: Final = [rank + suit for rank in RANK_NAMES for suit in "CDHS"]
RANKS: Final = 13
SUITS: Final = 4
SEVEN: Final = 5
TEN: Final = 8
NO_RANK: Final = 13

_CARDS_BY_NAME: Final = {name.lower(): card for card, name in enumerate(CARD_NAMES)}
_SUIT_SIGNS: Final = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")


def card_of(rank: i64, suit: i64) -> i64:
    return SUITS * rank + suit


def rank_of(card: i64) -> i64:
    return card >> 2


def suit_of(card: i64) -> i64:
    return card & 3


def a_rank(rank: int) -> MessageId:
    """The words "a 9", for a sentence."""
    return MessageId(f"a-rank-{RANK_NAMES[rank]}")


def read_card(name: str) -> i64:
    card = _CARDS_BY_NAME.get(name.strip().lower().translate(_SUIT_SIGNS))
    if card is None:
        raise Unreadable(Why.UNKNOWN_CARD, given=excerpt(name), example="10H")
    return card


def read_cards(written: list[str]) -> list[int]:
    return [read_card(name) for name in written]


def names(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]
