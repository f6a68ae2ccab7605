"""What the policy looks at in SWAP!"""

from typing import Final

from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import Policy, capped
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import CHANCE

from ..rules.cards import (
    COLOURS,
    NO_COLOUR,
    PLAIN,
    SLAP,
    SUPER,
    SWAP,
    SWITCH,
    Hand,
    card_of,
    kind_of,
    kinds_in,
)
from ..rules.legal_mask import has, has_several, listed, lowest, only
from ..rules.moves import COLOUR, DRAW, PASS_LEFT, PASS_RIGHT, WITH
from ..rules.state import SwapObservation, SwapState
from ..rules.steps import PLAYING
from .features import around, features_of
from .medium import rule_of_thumb

# The tables.
_SIZES: Final = 0
_SWAPS: Final = 1
_COLOUR_KEPT: Final = 2
_ROUND: Final = 3
_ROUND_AND_RACE: Final = 4
_ROUND_AND_KIND: Final = 5
_GIVEN: Final = 6
_TAKEN: Final = 7
_OFFER: Final = 8
_DRAWS: Final = 9

# The kinds of move, after the four kinds of coloured card.
_SWAP_CARD: Final = 4
_DRAWING: Final = 5
_NAMING: Final = 6
_PASSING: Final = 7
_SWAPPING: Final = 8

# The first thing of note that the others are expected to do.
_LEAVES_A_PLAY: Final = 0
_LEAVES_NO_PLAY: Final = 1
_CHANGES_COLOUR: Final = 2
_WINS: Final = 3  # this and the rest are followed by the same from a later player
_TAKES_MINE: Final = 5
_TAKES_ANOTHER: Final = 7
_PASSES_HANDS: Final = 9
_MUST_SWAP: Final = 11


class SwapPolicy(Policy[SwapState]):
    def features(self, table: SwapState, seat: i64) -> list[int]:
        return features_of(table, seat)

    def win_chance(self, table: SwapState, seat: i64, dice: Dice) -> i64:
        turns: i64 = 0
        while not table.over:
            turn = table.actor()
            if turn == CHANCE:
                table.resolve(table.roll(dice))
                continue
            if turn == seat and table.step == PLAYING:
                if turns == self.horizon:
                    return self.judge(table, seat)
                turns += 1
            mask = table.legal_mask(turn)
            if not has_several(mask):
                table.play(turn, lowest(mask))
            elif turn == seat:
                table.play(turn, self.best(table, seat, listed(mask)))
            else:
                table.play(turn, rule_of_thumb(SwapObservation(table, turn), mask, dice))
        return CERTAIN if table.winner == seat else 0

    def score(self, table: SwapState, seat: i64, move: i64) -> i64:
        kind = _kind(move)
        hand = _hand_after(table, seat, move, seat)
        size = hand.size - (2 if kind == SLAP else 1 if move < DRAW else 0)
        size = capped(size if size > 0 else 0, 7)
        swaps = capped(hand.counts[SWAP] - (1 if move == SWAP else 0), 3)
        least: i64 = 7
        armed: i64 = 0
        for other in range(table.players):
            if other != seat:
                theirs = _hand_after(table, seat, move, other)
                least = capped(least, theirs.size)
                armed += 1 if has(theirs.held, SWAP) else 0
        score = self.cell(_SIZES, kind, size, least)
        score += self.cell(_SWAPS, kind, 2 * swaps + (1 if armed else 0), least)
        if kind in (_SWAP_CARD, SUPER):
            return score + self._offer_score(table, seat, kind, size)
        colour = table.colour
        if kind == _NAMING:
            colour = move - COLOUR
        elif kind in (SWITCH, _SWAPPING):
            colour = NO_COLOUR
        if move >= PASS_LEFT:
            score += self._trade_score(table, seat, move, hand)
        if colour != NO_COLOUR:
            kept = capped(hand.of_colour(colour) - (1 if move < DRAW else 0), 3)
            switches = hand.counts[card_of(colour, SWITCH)]
            score += self.cell(_COLOUR_KEPT, kind, 2 * kept + capped(switches, 1), size)
        event = self._round(table, seat, move, colour, hand, capped(size, least), size)
        draws, event = event // 16, event % 16
        return (
            score
            + self.cell(_ROUND, event, size, 2 * swaps + (1 if armed > 1 else 0))
            + self.cell(_ROUND_AND_RACE, event, size, least)
            + self.cell(_ROUND_AND_KIND, event, capped(kind, 7), least)
            + self.cell(_DRAWS, kind, capped(draws, 7), least)
        )

    def _offer_score(self, table: SwapState, seat: i64, kind: i64, size: i64) -> i64:
        """For a card that moves hands: the smallest hand that it can bring."""
        offered: Hand | None = None
        for other in range(table.players):
            beside = _where(table, around(table, other - seat)) != 1
            hand = table.hands[other]
            within_reach = other != seat and (beside or kind == _SWAP_CARD)
            if within_reach and (offered is None or hand.size < offered.size):
                offered = hand
        assert offered is not None
        row = 2 * capped(offered.counts[SWAP], 2) + (1 if kind == SUPER else 0)
        return self.cell(_OFFER, row, capped(offered.size, 7), size)

    def _trade_score(self, table: SwapState, seat: i64, move: i64, taken: Hand) -> i64:
        given = table.hands[seat]
        receiver = move - WITH if move >= WITH else seat + (1 if move == PASS_LEFT else -1)
        where = _where(table, around(table, receiver - seat))
        colours: i64 = 0
        for colour in range(COLOURS):
            colours += 1 if kinds_in(taken.held, colour) else 0
        gain = capped(given.size - taken.size + 3 if given.size + 3 > taken.size else 0, 7)
        return self.cell(
            _GIVEN, 4 * where + capped(given.counts[SWAP], 3), capped(given.size, 7), gain
        ) + self.cell(_TAKEN, capped(taken.size, 15), capped(taken.counts[SWAP], 3), colours)

    def _round(
        self, table: SwapState, seat: i64, move: i64, colour: i64, mine: Hand, least: i64, size: i64
    ) -> i64:
        """The expected event, plus 16 times a bit for each of the first three who must draw."""
        draws: i64 = 0
        for ahead in range(1, table.players):
            hand = _hand_after(table, seat, move, around(table, seat + ahead))
            later: i64 = 1 if ahead > 1 else 0
            if colour == NO_COLOUR:  # still to be named, and not so as to suit this player
                plays = hand.held & only(SWAP)
                kinds = only(PLAIN)
            else:
                plays = hand.held & table.house.playable[colour]
                kinds = kinds_in(plays, colour)
            if plays and (hand.size == 1 or (hand.size == 2 and has(kinds, SLAP))):
                return _WINS + later + draws
            if least < hand.size - 1:
                if has(plays, SWAP):
                    return (_TAKES_MINE if size == least else _TAKES_ANOTHER) + later + draws
                if has(kinds, SUPER):
                    return _PASSES_HANDS + later + draws
            if kinds == only(SWITCH):
                return _CHANGES_COLOUR + draws
            if plays and not kinds & ~only(SUPER):
                return _MUST_SWAP + later + draws
            if not plays and colour != NO_COLOUR and ahead <= 3:
                draws |= 8 << ahead
        if colour == NO_COLOUR or mine.of_colour(colour) > (1 if move < DRAW else 0):
            return _LEAVES_A_PLAY + draws
        return _LEAVES_NO_PLAY + draws


def _kind(move: i64) -> i64:
    if move < SWAP:
        return kind_of(move)
    if move <= DRAW:
        return _SWAP_CARD if move == SWAP else _DRAWING
    return _NAMING if move < PASS_LEFT else _PASSING if move < WITH else _SWAPPING


def _hand_after(table: SwapState, mover: i64, move: i64, seat: i64) -> Hand:
    if move >= WITH:
        seat = move - WITH if seat == mover else mover if seat == move - WITH else seat
    elif move >= PASS_LEFT:
        seat = around(table, seat + (1 if move == PASS_RIGHT else -1))
    return table.hands[seat]


def _where(table: SwapState, ahead: i64) -> i64:
    """Whether a player moves next, in between, or just before the seat."""
    return 0 if ahead == 1 else 2 if ahead == table.players - 1 else 1
