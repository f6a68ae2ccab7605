"""Shiesta as actions and observations. Trained agents depend on every place in these."""

from typing import Final, cast

from cardshed.engine.encoding import Encoding, places_among, steps_left
from cardshed.engine.native import i64
from cardshed.engine.state import State

from .rules.cards import NO_RANK, RANK_NAMES, RANKS, rank_of
from .rules.legal_mask import MAY_GET_READY, MAY_PICK_UP
from .rules.moves import FLIP, PICKUP, READY, exchange_choice, play_choice
from .rules.packed import ALL_RANKS, ONE_OF_EACH, count_in, counts_of, ranks_below
from .rules.powers import ASKS
from .rules.state import EXCHANGING, ShiestaState

# Where each part of an observation starts. The first four have a place for each rank.
_HAND: Final = 0
_PILE: Final = 13
_RUN: Final = 26
_TO_BEAT: Final = 39
_ASK: Final = 52
_REVERSED: Final = 60
_DRAW_SIZE: Final = 61
_SEATS: Final = 62
# And within each seat's part, after its face-up cards.
_HAND_SIZE: Final = 13
_DOWN_SIZE: Final = 14
_IS_READY: Final = 15
_HAS_TURN: Final = 16
_SEAT_SIZE: Final = 17

_ASKS: Final = ("exchange", "open", "any", "normal", "higher", "equal", "lower", "flip")


def _choices_by_name() -> dict[str, int]:
    """In the order of the actions."""
    choices: dict[str, int] = {}
    for rank, name in enumerate(RANK_NAMES):
        for count in range(1, 9):
            choices["play" + f" {name}" * count] = play_choice(rank, count)
    for place in range(3):
        choices[f"flip {place}"] = FLIP + place
    choices["pickup"] = PICKUP
    choices["ready"] = READY
    for given in range(RANKS):
        for taken in range(RANKS):
            name = f"exchange {RANK_NAMES[given]} {RANK_NAMES[taken]}"
            choices[name] = exchange_choice(given, taken)
    return choices


class ShiestaEncoding(Encoding):
    def __init__(self) -> None:
        choices = _choices_by_name()
        super().__init__(tuple(choices))
        self._choices = list(choices.values())
        self._actions = [0] * (max(self._choices) + 1)
        for action, choice in enumerate(self._choices):
            self._actions[choice] = action
        self._asks = places_among(ASKS, _ASKS)

    def action_for(self, state: State, seat: i64, choice: i64) -> i64:
        return self._actions[choice]

    def choice_for(self, state: State, seat: i64, action: i64) -> i64:
        return self._choices[action]

    def write_mask(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        """As for any game, but without first making a list of the usual choices."""
        mask = cast("ShiestaState", state).legal_mask(seat)
        if mask & MAY_GET_READY:
            out[at + self._actions[READY]] = 1
            self._write_exchanges(mask & ONE_OF_EACH, mask >> 1 & ONE_OF_EACH, out, at)
        elif mask == MAY_PICK_UP:
            out[at + self._actions[PICKUP]] = 1
        elif mask & ~ALL_RANKS:
            super().write_mask(state, seat, out, at)
        else:
            while mask:
                rank = _highest(mask)
                out[at + self._actions[play_choice(rank, count_in(mask, rank))]] = 1
                mask -= counts_of(rank, 1)

    def _write_exchanges(self, gives: i64, takes: i64, out: bytearray, at: i64) -> None:
        while gives:
            given, left = _highest(gives), takes
            while left:
                taken = _highest(left)
                out[at + self._actions[exchange_choice(given, taken)]] = 1
                left &= ranks_below(taken)
            gives &= ranks_below(given)

    def size(self, players: i64) -> i64:
        return _SEATS + _SEAT_SIZE * players

    def write_observation(self, state: State, seat: i64, out: bytearray, at: i64) -> None:
        table = cast("ShiestaState", state)
        _write_counts(table.seats[seat].hand.counts, out, at + _HAND)
        if table.pile:
            _write_pile(table.pile, out, at)
            to_beat = table.rank_to_beat()
            if to_beat != NO_RANK:
                out[at + _TO_BEAT + to_beat] = 1
        if not table.over:
            ask: i64 = self._asks[table.requirement().kind]
            if ask >= 0:
                out[at + _ASK + ask] = 1
        if table.direction < 0:
            out[at + _REVERSED] = 1
        out[at + _DRAW_SIZE] = len(table.draw)

        at += _SEATS
        for other in range(table.players):
            player = table.seats[other]
            its = at + _SEAT_SIZE * steps_left(table, seat, other)
            _write_counts(player.up.counts, out, its)
            out[its + _HAND_SIZE] = player.hand.size
            out[its + _DOWN_SIZE] = len(player.down)
            if player.ready or table.phase != EXCHANGING:
                out[its + _IS_READY] = 1
        out[at + _SEAT_SIZE * steps_left(table, seat, table.turn) + _HAS_TURN] = 1


def _write_pile(pile: list[int], out: bytearray, at: i64) -> None:
    top = rank_of(pile[-1])
    counts: i64 = 0
    run: i64 = 0
    for card in pile:
        rank = rank_of(card)
        counts += counts_of(rank, 1)
        run += 1
        if rank != top:
            run = 0
    _write_counts(counts, out, at + _PILE)
    out[at + _RUN + top] = run


def _write_counts(counts: i64, out: bytearray, at: i64) -> None:
    while counts:
        rank = _highest(counts)
        out[at + rank] = count_in(counts, rank)
        counts &= ranks_below(rank)


def _highest(counts: i64) -> i64:
    """Going straight to each rank that is held saves a guess by the processor at every other."""
    bits: int = counts
    length: i64 = bits.bit_length()
    return (length - 1) >> 2


ENCODING: Final = ShiestaEncoding()
