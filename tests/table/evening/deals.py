"""Deals of a few cards each, so that an evening has time for several games."""

from cardshed.engine.match import Match
from tests.support.table import shiesta_start, swap_start

SWAP_CARDS = ["red-slap", "red", "blue-slap", "swap", "blue", "red-super", "red-switch", "green"]


def short_deal(book, players, dice):
    book.check_players(players)
    if book.name == "swap":
        cards = _shuffled(SWAP_CARDS * 2 + ["red", "blue", "green", "purple"] * 2, dice)
        start = swap_start(*_hands(cards, players, 2), draw=" ".join(cards))
    else:
        ranks = ["2", "3", "4", "7", "9", "10", "J", "K"]
        cards = _shuffled([rank + suit for rank in ranks for suit in "CDHS"], dice)
        start = shiesta_start(*_hands(cards, players, 2))
    return Match(book, book.read_position(start))


def _shuffled(cards, dice):
    return [cards.pop(dice.below(len(cards))) for _ in range(len(cards))]


def _hands(cards, players, size):
    return [" ".join(cards.pop() for _ in range(size)) for _ in range(players)]
