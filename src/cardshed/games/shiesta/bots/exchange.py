"""The face-up rows that an exchange can end with. A row is given as packed counts."""

from cardshed.engine.native import i64

from ..rules.cards import RANKS
from ..rules.moves import READY, exchange_choice
from ..rules.packed import counts_of, lowest_rank, rank_set
from ..rules.state import ShiestaState
from .medium import best_exchange


def rows_from(cards: i64, size: i64) -> list[int]:
    """Every different row of a size that some cards can make."""
    if size == 0:
        return [0]
    rows: list[int] = []
    while cards:
        rank = lowest_rank(cards)
        one = counts_of(rank, 1)
        for rest in rows_from(cards - one, size - 1):
            rows.append(rest + one)
        cards &= ~rank_set(rank)
    return rows


def extra_in(row: i64, other: i64) -> i64:
    """The cards of one row that another lacks."""
    extra: i64 = 0
    for rank in range(RANKS):
        ranks = rank_set(rank)
        if row & ranks > other & ranks:
            extra += (row & ranks) - (other & ranks)
    return extra


def next_exchange(row: i64, wanted: i64) -> i64:
    """A move towards the wanted row, or READY once it lies there."""
    if row == wanted:
        return READY
    return exchange_choice(lowest_rank(extra_in(wanted, row)), lowest_rank(extra_in(row, wanted)))


def lay_row(table: ShiestaState, seat: i64, wanted: i64) -> None:
    """Make the exchanges that give a seat the row it wants, and say that it is ready."""
    player = table.seats[seat]
    while not player.ready and not table.over:
        table.play(seat, next_exchange(player.up.counts, wanted))


def settle_others(table: ShiestaState, seat: i64) -> None:
    """Have everyone but one seat finish the exchange by rule of thumb."""
    for other, player in enumerate(table.seats):
        while other != seat and not player.ready and not table.over:
            table.play(other, best_exchange(table.house, player.hand.counts, player.up.counts))
