"""Moves as numbers, and their notation.

The low bits are the choice, which knows only ranks. Above them a move may name the suit of each of
its cards, three bits apiece: one more than the suit, or 0 for whichever is held.
"""

from typing import Final

from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal, Unreadable, Why, excerpt

from .cards import CARD_NAMES, RANKS, card_of, rank_of, read_card, read_cards, suit_of
from .packed import Hand
from .player import Player
from .reasons import ShiestaWhy

LARGEST_SET: Final = 8
FLIP: Final = 104  # below this are the plays: eight sizes of set for each rank
PICKUP: Final = 107
READY: Final = 108
EXCHANGE: Final = 109  # and on: a rank in hand for a rank face up
_CHOICE_BITS: Final = 9


def choice_of(move: i64) -> i64:
    return move & 511


def play_choice(rank: i64, count: i64) -> i64:
    return rank * LARGEST_SET + count - 1


def rank_played(choice: i64) -> i64:
    return choice >> 3


def count_played(choice: i64) -> i64:
    return (choice & 7) + 1


def exchange_choice(hand_rank: i64, up_rank: i64) -> i64:
    return EXCHANGE + hand_rank * RANKS + up_rank


def rank_given(choice: i64) -> i64:
    return (choice - EXCHANGE) // RANKS


def rank_taken(choice: i64) -> i64:
    return (choice - EXCHANGE) % RANKS


def with_cards(choice: i64, cards: list[int]) -> i64:
    """The move that makes a choice with exactly these cards."""
    move = choice
    shift: i64 = _CHOICE_BITS
    for card in cards:
        move |= (suit_of(card) + 1) << shift
        shift += 3
    return move


def cards_named(move: i64) -> list[int]:
    """The cards that a move names, in order."""
    choice = choice_of(move)
    suits = move >> _CHOICE_BITS
    cards: list[int] = []
    while suits:
        if choice < FLIP:
            rank = rank_played(choice)
        else:
            rank = rank_taken(choice) if cards else rank_given(choice)
        cards.append(card_of(rank, (suits & 7) - 1))
        suits >>= 3
    return cards


def card_meant(move: i64, place: i64, rank: i64, source: Hand) -> i64:
    """A move's first card, or its second, and so on. If it names no suit, the lowest held."""
    suit = move >> (_CHOICE_BITS + 3 * place) & 7
    return card_of(rank, suit - 1) if suit else source.first(rank)


def with_lowest_suits(choice: i64, player: Player) -> i64:
    if choice < FLIP:
        cards = player.source().of_rank(rank_played(choice))
        return with_cards(choice, cards[: count_played(choice)])
    if choice < EXCHANGE:
        return choice
    given, taken = player.hand.first(rank_given(choice)), player.up.first(rank_taken(choice))
    return with_cards(choice, [given, taken])


def has_cards_for(move: i64, player: Player) -> bool:
    choice, suits = choice_of(move), move >> _CHOICE_BITS
    if choice < EXCHANGE:
        return player.source().holds(rank_played(choice), suits)
    given, taken = rank_given(choice), rank_taken(choice)
    return player.hand.holds(given, suits & 7) and player.up.holds(taken, suits >> 3)


def write_move(move: i64) -> str:
    choice = choice_of(move)
    if choice == READY:
        return "ready"
    if choice == PICKUP:
        return "pickup"
    if FLIP <= choice < PICKUP:
        return f"flip {choice - FLIP}"
    cards = " ".join([CARD_NAMES[card] for card in cards_named(move)])
    return ("play " if choice < FLIP else "exchange ") + cards


def read_move(words: list[str]) -> i64:
    verb, rest = (words[0] if words else ""), words[1:]
    if verb == "ready" and not rest:
        return READY
    if verb == "pickup" and not rest:
        return PICKUP
    if verb == "flip" and len(rest) == 1 and rest[0].isascii() and rest[0].isdigit():
        if rest[0] not in ("0", "1", "2"):
            raise Illegal(ShiestaWhy.NO_SUCH_FLIP)
        return FLIP + int(rest[0])
    if verb == "exchange" and len(rest) == 2:
        given, taken = read_card(rest[0]), read_card(rest[1])
        return with_cards(exchange_choice(rank_of(given), rank_of(taken)), [given, taken])
    if verb == "play" and rest:
        return _read_play(rest)
    raise Unreadable(
        Why.UNREADABLE_MOVE,
        given=excerpt(" ".join(words)),
        examples="play 9H 9S, pickup, flip 0, exchange 4H KS, ready",
    )


def _read_play(words: list[str]) -> i64:
    cards = read_cards(words[: LARGEST_SET + 1])
    rank = rank_of(cards[0])
    if any(rank_of(card) != rank for card in cards):
        raise Illegal(ShiestaWhy.MIXED_RANKS)
    if len(cards) > LARGEST_SET:
        raise Illegal(ShiestaWhy.SET_TOO_LARGE)
    return with_cards(play_choice(rank, len(cards)), cards)
