"""The rules of Crazy Eights: what may be played, and what follows."""

from __future__ import annotations

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.event import Event, Json
from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal, MessageId, Refusal, Why
from cardshed.engine.state import NOBODY, State

from .cards import (
    CARD_NAMES,
    DRAW,
    NAME_SUIT,
    NO_SUIT,
    PASS,
    RANKS,
    SUITS,
    is_wild,
    names,
    rank_of,
    suit_of,
)
from .reasons import EightsWhy

PLAYERS: Final = 5
MOST_DRAWS: Final = 5  # in one turn
PASSES_TO_END: Final = PLAYERS + 1  # in a row, with nothing left to draw


class EightsState(State):
    """The top of `draw` and of `pile` is the last card."""

    def __init__(
        self, hands: list[list[int]], draw: list[int], pile: list[int], turn: i64, suit: int
    ) -> None:
        super().__init__(len(hands), turn)
        self.hands = [sorted(hand) for hand in hands]
        self.draw = draw.copy()
        self.pile = pile.copy()
        self.suit = suit  # the one to follow, or NO_SUIT while an 8's player has yet to name it
        self.drawn = 0
        self.passes = 0

    def copy(self) -> EightsState:
        twin = EightsState(self.hands, self.draw, self.pile, self.turn, self.suit)
        twin.drawn = self.drawn
        twin.passes = self.passes
        self.copy_progress_to(twin)
        return twin

    # Who may do what

    def fits(self, card: int) -> bool:
        same_rank = rank_of(card) == rank_of(self.pile[-1])
        return same_rank or suit_of(card) == self.suit or is_wild(card)

    def may_draw(self) -> bool:
        """Whoever may not draw may pass. Neither depends on holding a card that fits."""
        return len(self.draw) > 0 and self.drawn < MOST_DRAWS

    def legal(self, seat: i64) -> list[int]:
        if self.over or seat != self.turn:
            return []
        if self.suit == NO_SUIT:
            return [NAME_SUIT + suit for suit in range(len(SUITS))]
        moves = [card for card in self.hands[seat] if self.fits(card)]
        moves.append(DRAW if self.may_draw() else PASS)
        return moves

    def why_not(self, seat: i64, move: i64) -> Refusal:
        if seat != self.turn:
            return Illegal(Why.NOT_YOUR_TURN)
        if self.suit == NO_SUIT:
            return Illegal(EightsWhy.NAME_A_SUIT)
        if move >= NAME_SUIT:
            return Illegal(EightsWhy.NO_SUIT_TO_NAME)
        if move == PASS:
            return Illegal(EightsWhy.TOO_SOON_TO_PASS, most=MOST_DRAWS)
        if move == DRAW and not self.draw:
            return Illegal(EightsWhy.NOTHING_TO_DRAW)
        if move == DRAW:
            return Illegal(EightsWhy.DRAWN_ENOUGH, most=MOST_DRAWS)
        if move not in self.hands[seat]:
            return Illegal(EightsWhy.NOT_HELD)
        suit = MessageId(f"suit-{SUITS[self.suit]}")
        rank = MessageId(f"a-rank-{RANKS[rank_of(self.pile[-1])]}")
        return Illegal(EightsWhy.NO_MATCH, suit=suit, rank=rank)

    # What can be seen

    def view(self, seat: i64) -> Json:
        ask = "suit" if self.suit == NO_SUIT else "play"
        return {
            "game": "crazy_eights",
            "turn": self.turn,
            "ask": None if self.over else ask,
            "hand": None if seat == NOBODY else names(self.hands[seat]),
            "hand_sizes": [len(hand) for hand in self.hands],
            "draw_size": len(self.draw),
            "pile": names(self.pile),
            "suit": None if self.suit == NO_SUIT else SUITS[self.suit],
        }

    def position(self) -> Json:
        return {
            "hands": [names(hand) for hand in self.hands],
            "draw": names(self.draw),
            "pile": names(self.pile),
            "turn": self.turn,
            "suit": None if self.suit == NO_SUIT else SUITS[self.suit],
            "drawn": self.drawn,
            "passes": self.passes,
        }

    def shuffle_unseen(self, dice: Dice) -> None:
        dice.shuffle(self.draw)

    # Moves

    def carry_out(self, seat: i64, move: i64) -> None:
        if move < DRAW:
            self._play_card(seat, move)
        elif move == DRAW:
            self._draw(seat)
        elif move == PASS:
            self._pass(seat)
        else:
            self._name_suit(seat, move - NAME_SUIT)

    def _play_card(self, seat: i64, card: int) -> None:
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.suit = suit_of(card)
        self.passes = 0
        if self.log is not None:
            self.log.append(Event({"type": "play", "seat": seat, "cards": [CARD_NAMES[card]]}))
        if not self.hands[seat]:
            self.finish(seat)
        elif is_wild(card):
            self.suit = NO_SUIT
        else:
            self._end_turn()

    def _draw(self, seat: i64) -> None:
        card = self.draw.pop()
        self.hands[seat].append(card)
        self.hands[seat].sort()
        self.drawn += 1
        if self.log is not None:
            private: Json = {"cards": [CARD_NAMES[card]]}
            self.log.append(Event({"type": "draw", "seat": seat, "count": 1}, {seat: private}))

    def _pass(self, seat: i64) -> None:
        if not self.draw:
            self.passes += 1
        if self.log is not None:
            self.log.append(Event({"type": "pass", "seat": seat}))
        if self.passes >= PASSES_TO_END:
            self.finish(NOBODY)
        else:
            self._end_turn()

    def _name_suit(self, seat: i64, suit: int) -> None:
        self.suit = suit
        if self.log is not None:
            self.log.append(Event({"type": "suit", "seat": seat, "suit": SUITS[suit]}))
        self._end_turn()

    def _end_turn(self) -> None:
        self.drawn = 0
        self.turn = (self.turn + 1) % self.players
