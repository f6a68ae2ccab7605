"""Shiesta by rule of thumb."""

from typing import Final, cast

from cardshed.bots.bot import Bot
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import Observation

from ..rules.cards import RANKS
from ..rules.house_rules import HouseRules
from ..rules.moves import FLIP, PICKUP, READY, exchange_choice, play_choice, rank_played
from ..rules.packed import count_in, counts_of, lowest_rank, rank_set
from ..rules.powers import BURNS, NOTHING, REPLAYS
from ..rules.state import ShiestaObservation

WILD_WORTH: Final = 13  # the worth of the least of the cards that go on anything
_LONG_GAME: Final = 300  # moves after which a game may be going round in circles


class ShiestaMedium(Bot):
    """Puts its best cards face up, sheds its lowest rank, and spends a wild card last, singly."""

    def choose(self, observation: Observation, dice: Dice) -> i64:
        legal = observation.legal()
        first: i64 = legal[0]
        if len(legal) == 1:
            return first
        seen = cast("ShiestaObservation", observation)
        if first == READY:
            return best_exchange(seen.house, seen.hand().counts, seen.up().counts)
        if first >= FLIP:
            return FLIP + dice.below(len(legal) - (1 if legal[-1] == PICKUP else 0))
        if observation.moves_made() > _LONG_GAME and dice.below(4) == 0:
            return dice.pick(legal)
        playable: i64 = 0
        for choice in legal:
            if choice < FLIP:
                playable += counts_of(rank_played(choice), 1)
        return cheapest_play(seen.house, playable)


def worth(house: HouseRules, rank: i64) -> i64:
    """How much a card is worth keeping."""
    if not house.wild & rank_set(rank):
        return rank
    effect = house.powers[rank].effect
    if effect in (NOTHING, REPLAYS):
        return WILD_WORTH
    return WILD_WORTH + (1 if effect == BURNS else 2)


def cheapest_rank(house: HouseRules, ranks: i64) -> i64:
    tame = ranks & ~house.wild
    if tame:
        return lowest_rank(tame)
    cheapest = lowest_rank(ranks)
    while ranks:
        rank = lowest_rank(ranks)
        ranks &= ~rank_set(rank)
        if worth(house, rank) < worth(house, cheapest):
            cheapest = rank
    return cheapest


def cheapest_play(house: HouseRules, playable: i64) -> i64:
    """The play to make, given how many cards of each rank may be played."""
    rank = cheapest_rank(house, playable)
    return play_choice(rank, count_in(playable, rank) if worth(house, rank) < WILD_WORTH else 1)


def best_exchange(house: HouseRules, hand: i64, row: i64) -> i64:
    """The best rank in hand for the worst face up, until that gains nothing."""
    if not hand or not row:
        return READY
    worst = cheapest_rank(house, row)
    best = worst
    for rank in range(RANKS):
        if hand & rank_set(rank) and worth(house, rank) > worth(house, best):
            best = rank
    return READY if best == worst else exchange_choice(best, worst)
