"""Legal moves as text. Where several cards would do for a choice, the lowest suits stand in."""

from typing import Final

from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal
from cardshed.engine.rulebook import CardMoves

from .cards import CARD_NAMES, RANKS, names, rank_of
from .legal_mask import MAY_GET_READY, listed
from .moves import write_move
from .packed import ALL_RANKS, Hand, count_in, highest_rank, ranks_below
from .player import Player
from .reasons import ShiestaWhy

_EXCHANGES: Final = [[f"exchange {give} {take}" for take in CARD_NAMES] for give in CARD_NAMES]
# These two are filled in as they are needed. The sets of a rank go by `Hand.holding`.
_SETS: Final[list[list[str]]] = [[] for _ in range(RANKS * 256)]
_OTHERS: Final[dict[int, list[str]]] = {}


def list_moves(mask: i64, player: Player) -> list[str]:
    if mask & MAY_GET_READY:
        words = ["ready"]
        if mask != MAY_GET_READY:
            takes = player.up.one_of_each_rank()
            for give in player.hand.one_of_each_rank():
                exchanges = _EXCHANGES[give]
                for take in takes:
                    words.append(exchanges[take])
        return words

    plays = mask & ALL_RANKS
    words = [] if plays == mask else _others(mask ^ plays)
    source = player.source()
    while plays:
        rank = highest_rank(plays)
        plays &= ranks_below(rank)
        words = (_SETS[source.holding(rank)] or _write_sets(source, rank)) + words
    return words


def exchanges_by_card(mask: i64, player: Player) -> CardMoves:
    if not mask & ALL_RANKS:
        return {}
    hand, row = player.hand.cards(), player.row()
    return {
        "hand": {CARD_NAMES[give]: [_EXCHANGES[give][take] for take in row] for give in hand},
        "up": {CARD_NAMES[take]: [_EXCHANGES[give][take] for give in hand] for take in row},
    }


def plays_by_card(mask: i64, player: Player) -> CardMoves:
    """For each card, the sets that hold that very card, from the smallest."""
    source = player.source()
    sets: dict[str, list[str]] = {}
    for card in source.cards():
        sets[CARD_NAMES[card]] = _sets_with(card, source, count_in(mask, rank_of(card)))
    if source is player.up:
        return {"up": sets}
    return {"hand": sets, "up": Illegal(ShiestaWhy.HAND_FIRST)}


def _sets_with(card: int, source: Hand, most: i64) -> list[str]:
    if not most:
        return []
    others = source.of_rank(rank_of(card))
    others.remove(card)
    return ["play " + " ".join(names([card, *others[:extra]])) for extra in range(most)]


def _write_sets(source: Hand, rank: i64) -> list[str]:
    sets = _sets_with(source.first(rank), source, source.count(rank))
    _SETS[source.holding(rank)] = sets
    return sets


def _others(mask: i64) -> list[str]:
    if mask not in _OTHERS:
        _OTHERS[mask] = [write_move(choice) for choice in listed(mask)]
    return _OTHERS[mask].copy()
