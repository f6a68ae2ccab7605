"""What the critic is told of a position in Shiesta."""

from typing import Final

from cardshed.bots.policy import capped, cell_at
from cardshed.engine.native import i64

from ..rules.cards import NO_RANK, RANKS, SEVEN, rank_of
from ..rules.house_rules import HouseRules
from ..rules.packed import distinct_ranks, highest_rank, lowest_rank, rank_set, ranks_below
from ..rules.player import Player
from ..rules.powers import MIRRORS, REPLAYS, SKIPS
from ..rules.state import ShiestaState

_THREE: Final = 1

# The tables.
_RULES: Final = 0
_CROWD: Final = 1
_DRAW: Final = 2
_TOP: Final = 3
_PILE: Final = 4
_CHEAPEST: Final = 5
_HAND: Final = 6
_ROW: Final = 7
_SHAPE: Final = 8
_REACH: Final = 9

# Whose cards. Of several players in between, only the one nearest to going out is described.
_MINE: Final = 0
_NEXT: Final = 1
_BETWEEN: Final = 2
_PREVIOUS: Final = 3

# A rank's role is the rank itself, unless a house rule makes it one of these.
_NORMAL_THREE: Final = 13
_NORMAL_SEVEN: Final = 14
_MIRROR: Final = 15


class Features:
    def __init__(self, house: HouseRules) -> None:
        self._wild: i64 = house.wild
        self._roles: i64 = 0  # four bits for each rank
        for rank in range(RANKS):
            self._roles |= _role(house, rank) << 4 * rank
        rules = [
            house.to_beat[RANKS - 1].ranks & rank_set(RANKS - 1) != 0,
            house.four_burns,
            house.burn_replays,
            house.may_pick_up,
            house.decks > 1,
            house.normal & rank_set(_THREE) != 0,
            house.normal & rank_set(SEVEN) != 0,
            house.mirrors != 0,
            house.take_up,
            any(power.effect == REPLAYS for power in house.powers),
            any(power.effect == SKIPS for power in house.powers),
        ]
        self._rules: list[int] = [
            cell_at(_RULES, rule, 0, 0) for rule in range(len(rules)) if rules[rule]
        ]

    def of(self, table: ShiestaState, seat: i64) -> list[int]:
        found = self._rules.copy()
        drawing: i64 = 1 if table.draw else 0
        me = table.seats[seat]
        self._add_player(found, me, _MINE, drawing)
        self._add_pile(found, table, me, drawing)
        others: i64 = table.players - len(table.places) - 1
        found.append(cell_at(_CROWD, others, drawing, 0))
        if drawing:
            found.append(cell_at(_DRAW, capped(len(table.draw), 15), 0, 0))
        between: Player | None = None
        turn = seat
        for ahead in range(others):
            turn = next_seat(table, turn, table.direction)
            player = table.seats[turn]
            if ahead in (0, others - 1):
                self._add_rival(found, player, _PREVIOUS if ahead else _NEXT, me, drawing)
            elif between is None or turns_left(player) < turns_left(between):
                between = player
        if between is not None:
            self._add_rival(found, between, _BETWEEN, me, drawing)
        return found

    def _add_player(self, found: list[int], player: Player, who: i64, drawing: i64) -> None:
        hand, row = player.hand.counts, player.up.counts
        held = distinct_ranks(hand)
        stage: i64 = 4 if drawing else 0 if held <= 3 else 2
        self._add_ranks(found, _HAND, hand, who, stage)
        self._add_ranks(found, _ROW, row, who, 4 if drawing else 2 if hand else 0)
        left: i64 = distinct_ranks(row) + len(player.down)
        found.append(cell_at(_SHAPE, capped(held, 9), capped(left, 7), 4 * drawing + who))

    def _add_ranks(self, found: list[int], table: i64, counts: i64, who: i64, stage: i64) -> None:
        roles = self._roles
        while counts:
            if counts & 15:
                found.append(cell_at(table, roles & 15, who, stage + (1 if counts & 14 else 0)))
            counts >>= 4
            roles >>= 4

    def _add_rival(
        self, found: list[int], rival: Player, who: i64, me: Player, drawing: i64
    ) -> None:
        self._add_player(found, rival, who, drawing)
        mine, theirs = me.source().counts, rival.source().counts
        if mine and theirs and not drawing:
            reach = 4 * self._out_of_reach(mine, theirs) + self._out_of_reach(theirs, mine)
            wilds = (1 if mine & self._wild else 0) + (2 if theirs & self._wild else 0)
            found.append(cell_at(_REACH, reach, who, wilds))

    def _out_of_reach(self, cards: i64, others: i64) -> i64:
        """How many ranks of some cards only a wild card among the others can beat."""
        tame = others & ~self._wild
        beaten = ranks_below(highest_rank(tame)) if tame else 0
        return capped(distinct_ranks(cards & ~self._wild & ~beaten), 3)

    def _add_pile(self, found: list[int], table: ShiestaState, me: Player, drawing: i64) -> None:
        top, mine = table.rank_to_beat(), me.source().counts
        playable: i64 = mine & table.house.to_beat[top].ranks
        tame = playable & ~self._wild
        fate: i64 = 0 if tame else 1 if playable else 2 if mine else 3
        if tame:
            cheapest = lowest_rank(tame)
            stranded = capped(distinct_ranks(mine & ~playable), 3)
            found.append(cell_at(_CHEAPEST, self._role_of(cheapest), stranded, drawing))
        piled: i64 = 0
        for card in table.pile:
            piled |= rank_set(rank_of(card))
        if top != NO_RANK:
            found.append(cell_at(_TOP, self._role_of(top), fate, drawing))
        wilds: i64 = 2 if piled & self._wild else 0
        found.append(cell_at(_PILE, capped(distinct_ranks(piled), 8), fate, wilds + drawing))

    def _role_of(self, rank: i64) -> i64:
        return self._roles >> 4 * rank & 15


def next_seat(table: ShiestaState, seat: i64, way: i64) -> i64:
    while True:
        seat += way
        seat = table.players - 1 if seat < 0 else 0 if seat == table.players else seat
        if not table.places or not table.seats[seat].is_out():
            return seat


def turns_left(player: Player) -> i64:
    """The fewest turns in which a player could go out."""
    down: i64 = len(player.down)
    return distinct_ranks(player.hand.counts) + distinct_ranks(player.up.counts) + down


def _role(house: HouseRules, rank: i64) -> i64:
    if house.powers[rank].effect == MIRRORS:
        return _MIRROR
    if house.powers[rank].is_normal and rank in (_THREE, SEVEN):
        return _NORMAL_THREE if rank == _THREE else _NORMAL_SEVEN
    return rank
