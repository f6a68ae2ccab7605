"""Cards and moves as numbers, and their notation."""

from typing import Final

from cardshed.engine.refusal import Unreadable, Why, excerpt

RANKS: Final = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS: Final = ["C", "D", "H", "S"]
CARD_NAMES: Final = [rank + suit for rank in RANKS for suit in SUITS]
DECK: Final = list(range(len(CARD_NAMES)))
WILD_RANK: Final = RANKS.index("8")
NO_SUIT: Final = -1

DRAW: Final = 52  # below this, a move is the card that it plays
PASS: Final = 53
NAME_SUIT: Final = 54  # plus the suit
MOVE_TEXTS: Final = [
    *[f"play {card}" for card in CARD_NAMES],
    "draw",
    "pass",
    *[f"suit {suit}" for suit in SUITS],
]


def rank_of(card: int) -> int:
    return card // 4


def suit_of(card: int) -> int:
    return card % 4


def is_wild(card: int) -> bool:
    return rank_of(card) == WILD_RANK


def names(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def read_card(name: str) -> int:
    if name.upper() not in CARD_NAMES:
        raise Unreadable(Why.UNKNOWN_CARD, given=excerpt(name), example="10H")
    return CARD_NAMES.index(name.upper())


def read_move(words: list[str]) -> int:
    if len(words) == 2 and words[0] == "play":
        return read_card(words[1])
    typed = " ".join(words)
    for move, text in enumerate(MOVE_TEXTS):
        if typed == text.lower():
            return move
    raise Unreadable(
        Why.UNREADABLE_MOVE, given=excerpt(typed), examples="play 8H, suit S, draw, pass"
    )
