"""What the policy looks at in Shiesta."""

from typing import Final

from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import LONGEST_PLAYOUT, Policy, Weights, capped
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64

from ..rules.cards import NO_RANK, RANKS, SEVEN, TEN
from ..rules.house_rules import HouseRules
from ..rules.legal_mask import MAY_PICK_UP
from ..rules.moves import FLIP, PICKUP, count_played, rank_played
from ..rules.packed import ALL_RANKS, count_in, counts_of, distinct_ranks, rank_set, ranks_below
from ..rules.player import Player
from ..rules.powers import BURNS, FORCES_PICKUP, MIRRORS, NOTHING, REPLAYS, REVERSES, SKIPS
from ..rules.state import EXCHANGING, ShiestaState
from .features import Features, next_seat, turns_left
from .medium import WILD_WORTH, cheapest_play, cheapest_rank, worth

# The tables.
_ROW_RANK: Final = 0
_ROW_SHAPE: Final = 1
_PICKING_UP: Final = 2
_RANK: Final = 3
_RANK_AND_PILE: Final = 4
_KEPT: Final = 5
_RANK_AND_RACE: Final = 6
_HARM: Final = 7
_NEXT_FLIPS: Final = 8
_RETURN: Final = 9
_RETURN_AND_RACE: Final = 10
_ANSWER: Final = 11
_SHED: Final = 12

# How the turn is expected to come back.
_FRESH_PILE: Final = 0
_CAN_PLAY: Final = 1
_NEEDS_WILD: Final = 2
_STUCK: Final = 3
_HANDED_PILE: Final = 4
_BLIND: Final = 5
_UNCLEAR: Final = 6
_FREE_FLIP: Final = 7  # a last face-down card meets an empty pile

_PILE_BANDS: Final = 0x766665554433210  # a digit for each size of pile, from the right


class ShiestaPolicy(Policy[ShiestaState]):
    """In the exchange, a "move" is the whole face-up row that the seat wants.

    A score is in hundredths of a natural logarithm of the odds of choosing the move.
    """

    def __init__(self, weights: Weights, house: HouseRules) -> None:
        super().__init__(weights)
        self._features = Features(house)
        self._distances: i64 = 0  # four bits for each seat
        self._rival: i64 = 0  # the least of the others' distances
        self._stage: i64 = 0

    def prepare(self, table: ShiestaState, seat: i64) -> None:
        self._distances, self._rival = 0, 7
        self._stage = _stage(table, table.seats[seat])
        for other in range(table.players):
            distance = _distance(table.seats[other])
            self._distances |= distance << 4 * other
            if other != seat:
                self._rival = capped(self._rival, distance)

    def features(self, table: ShiestaState, seat: i64) -> list[int]:
        return self._features.of(table, seat)

    def win_chance(self, table: ShiestaState, seat: i64, horizon: i64, dice: Dice) -> i64:
        if table.seats[seat].is_out():
            return CERTAIN
        gone = len(table.places)
        last = table.moves_made + LONGEST_PLAYOUT
        turns: i64 = 0
        while not table.over and len(table.places) == gone and table.moves_made < last:
            turn = table.turn
            if turn == seat:
                if turns == horizon:
                    return self.judge(table, seat)
                turns += 1
            mask = table.legal_mask(turn)
            if not mask & ALL_RANKS:
                table.play(turn, PICKUP if mask == MAY_PICK_UP else FLIP)
            elif turn == seat:
                table.play(turn, self.best(table, seat, table.legal(seat)))
            else:
                table.play(turn, cheapest_play(table.house, mask & ALL_RANKS))
        return CERTAIN if len(table.places) > gone and table.places[gone] == seat else 0

    def score(self, table: ShiestaState, seat: i64, move: i64) -> i64:
        me = table.seats[seat]
        if table.phase == EXCHANGING:
            return self._row_score(table.house, move, me.hand.counts + me.up.counts - move)
        if move < FLIP:
            return self._play_score(table, seat, rank_played(move), count_played(move))
        if move == PICKUP:
            return self.cell(_PICKING_UP, self._stage, _pile_band(len(table.pile)), 0)
        return 0

    def _distance_of(self, seat: i64) -> i64:
        return self._distances >> 4 * seat & 7

    def _row_score(self, house: HouseRules, row: i64, hand: i64) -> i64:
        wild = house.wild
        wilds_up, wilds_held = distinct_ranks(row & wild), capped(distinct_ranks(hand & wild), 3)
        spread = capped(distinct_ranks(hand), 7)
        score = self.cell(_ROW_SHAPE, 4 * wilds_up + wilds_held, distinct_ranks(row), spread)
        for rank in range(RANKS):
            up: i64 = count_in(row, rank)
            if up:
                held = capped(count_in(hand, rank), 2)
                score += self.cell(_ROW_RANK, _rank_row(house, rank), up, held)
        return score

    def _play_score(self, table: ShiestaState, seat: i64, rank: i64, count: i64) -> i64:
        house, me = table.house, table.seats[seat]
        kept: i64 = me.source().counts - counts_of(rank, count)
        role, stage, pile = _rank_row(house, rank), self._stage, _pile_band(len(table.pile))
        split: i64 = 1 if kept & rank_set(rank) else 0
        tame = kept & ~house.wild
        wilds = capped(distinct_ranks(kept ^ tame), 3)
        lower = capped(distinct_ranks(tame & ranks_below(rank) if role < WILD_WORTH else tame), 3)
        return (
            self.cell(_RANK, role, stage, 4 * split + capped(count, 3))
            + self.cell(_RANK_AND_PILE, role, pile, 2 * wilds + split)
            + self.cell(_KEPT, role, 2 * lower + split, capped(distinct_ranks(tame), 7))
            + self.cell(_RANK_AND_RACE, role, self._rival, self._distance_of(seat))
            + self.cell(_SHED, 4 * wilds + lower, stage, 4 * split + capped(count, 3))
            + self._round_score(table, seat, rank, count, kept)
        )

    def _round_score(self, table: ShiestaState, seat: i64, rank: i64, count: i64, kept: i64) -> i64:
        """A rough guess at the others' next turns: whom they hurt, and what they leave."""
        house, me = table.house, table.seats[seat]
        turn, way, top = seat, table.direction, table.rank_to_beat()
        pile: i64 = len(table.pile)
        score: i64 = 0
        fate: i64 = _UNCLEAR
        for step in range(table.players + 1):
            effect: i64 = NOTHING
            if rank != NO_RANK:
                effect = house.powers[rank].effect
            if effect == BURNS:
                pile, top = 0, NO_RANK
            elif effect != FORCES_PICKUP:
                pile += count
                top = top if effect == MIRRORS else rank
                way = -way if effect == REVERSES else way
            if effect == SKIPS:
                turn = next_seat(table, turn, way)
            if effect != REPLAYS and not (effect == BURNS and house.burn_replays):
                turn = next_seat(table, turn, way)
            handed = effect == FORCES_PICKUP and pile > 0
            if turn == seat:
                fate = _HANDED_PILE if handed else _fate(house, kept or _next_source(me), top)
                break
            player = table.seats[turn]
            source, distance = player.source(), self._distance_of(turn)
            playable: i64 = 0 if handed else source.counts & house.to_beat[top].ranks
            if playable:
                rank = cheapest_rank(house, playable)
                count = count_in(playable, rank) if worth(house, rank) < WILD_WORTH else 1
                score += self.cell(_ANSWER, _rank_row(house, rank), distance, capped(step, 2))
            elif source.size or handed:
                behind = capped(distance - self._rival, 2) + (0 if player.hand.size else 4)
                score += self.cell(_HARM, _pile_band(pile), distance, behind)
                pile, rank, count = 0, NO_RANK, 0
            else:
                beat = 0 if top == NO_RANK else _rank_row(house, top)
                score += self.cell(_NEXT_FLIPS, beat, distance, capped(_pile_band(pile) // 2, 3))
                fate = _FREE_FLIP if distance == 1 and not pile else _UNCLEAR
                break
        score += self.cell(_RETURN, fate + (0 if kept else 8), _pile_band(pile), self._stage)
        return score + self.cell(_RETURN_AND_RACE, fate, self._distance_of(seat), self._rival)


def _fate(house: HouseRules, cards: i64, top: i64) -> i64:
    if top == NO_RANK:
        return _FRESH_PILE
    if not cards:
        return _BLIND
    playable: i64 = cards & house.to_beat[top].ranks
    if not playable:
        return _STUCK
    return _CAN_PLAY if playable & ~house.wild else _NEEDS_WILD


def _next_source(player: Player) -> i64:
    return player.up.counts if player.hand.size else 0


def _rank_row(house: HouseRules, rank: i64) -> i64:
    """A rank's row in the tables. A 7 that is normal takes the row that the 10 left free."""
    return TEN if rank == SEVEN and house.powers[SEVEN].is_normal else worth(house, rank)


def _stage(table: ShiestaState, player: Player) -> i64:
    if table.draw:
        return 0
    if not player.hand.size:
        return 1
    size = 0 if player.hand.size <= 2 else 1 if player.hand.size <= 5 else 2
    return size + (2 if player.up.size else 5)


def _distance(player: Player) -> i64:
    """About how many turns from going out, on a scale that ends at 7."""
    turns = turns_left(player)
    if turns <= 4:
        return turns or 7
    return 5 if turns <= 6 else 6 if turns <= 8 else 7


def _pile_band(cards: i64) -> i64:
    return _PILE_BANDS >> 4 * capped(cards, 14) & 7
