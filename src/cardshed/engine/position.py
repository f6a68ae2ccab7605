"""The checks that the start positions of every game go through."""

from collections import Counter
from collections.abc import Iterable

from cardshed.engine.refusal import BadPosition, Why, excerpt


def check_copies(cards: Iterable[int], deck: Iterable[int], names: list[str]) -> None:
    in_deck = Counter(deck)
    for card, count in Counter(cards).items():
        if count > in_deck[card]:
            raise BadPosition(Why.TOO_MANY_COPIES, name=names[card], n=count, most=in_deck[card])


def check_seats(cards_held: list[int], turn: int) -> None:
    if not 0 <= turn < len(cards_held):
        raise BadPosition(Why.NO_SUCH_SEAT, given=excerpt(turn), last=len(cards_held) - 1)
    if 0 in cards_held:
        raise BadPosition(Why.EMPTY_SEAT, seat=cards_held.index(0))
