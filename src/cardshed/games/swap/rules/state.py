"""The rules of SWAP!: what may be played, and what follows."""

from __future__ import annotations

from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.native import i64
from cardshed.engine.refusal import Refusal
from cardshed.engine.state import CHANCE, NOBODY, Observation, State

from . import events, refusals
from .cards import (
    CARD_NAMES,
    COLOUR_NAMES,
    NO_CARD,
    NO_COLOUR,
    SLAP,
    SUPER,
    SWAP,
    SWITCH,
    Hand,
    kind_of,
    moves_hands,
    names,
)
from .house_rules import HouseRules
from .legal_mask import ANY_COLOUR, EITHER_WAY, MAY_DRAW, any_of, has, listed, only, other_players
from .moves import COLOUR, DRAW, PASS_LEFT, WITH
from .steps import (
    CHOOSING_PLAYER,
    CHOOSING_WAY,
    NAMING_COLOUR,
    PLAYING,
    PLAYING_DRAWN,
    SHUFFLING,
    SLAPPING,
    STEP_NAMES,
    SWITCHING_COLOUR,
)


class SwapState(State):
    def __init__(
        self,
        house: HouseRules,
        hands: list[Hand],
        draw: list[int],
        pile: list[int],
        turn: i64,
        colour: i64,
    ) -> None:
        super().__init__(len(hands), turn)
        self.house = house
        self.hands = hands
        self.draw = draw
        self.pile = pile
        self.colour: i64 = colour
        self.step: i64 = NAMING_COLOUR if colour == NO_COLOUR else PLAYING
        self.drawn: i64 = NO_CARD  # the card that must be played, while PLAYING_DRAWN

    def copy(self) -> SwapState:
        hands = [hand.copy() for hand in self.hands]
        draw, pile = self.draw.copy(), self.pile.copy()
        twin = SwapState(self.house, hands, draw, pile, self.turn, self.colour)
        twin.step = self.step
        twin.drawn = self.drawn
        self.copy_progress_to(twin)
        return twin

    # Who may do what

    def actor(self) -> i64:
        if self.over:
            return NOBODY
        if self.step >= SLAPPING:
            return CHANCE
        return self.turn

    def legal_mask(self, seat: i64) -> i64:
        """Everything that a seat may do now."""
        step = self.step
        if self.over or seat != self.turn or step >= SLAPPING:
            return 0
        if step == PLAYING:
            plays: i64 = self.hands[seat].held & self.house.playable[self.colour]
            if not plays or (self.house.may_draw and self.can_draw()):
                return plays | MAY_DRAW
            return plays
        if step == PLAYING_DRAWN:
            return only(self.drawn)
        if step == CHOOSING_PLAYER:
            return other_players(self.players, seat)
        if step == CHOOSING_WAY:
            return EITHER_WAY
        if step == SWITCHING_COLOUR:
            return ANY_COLOUR & ~only(COLOUR + self.colour)
        return ANY_COLOUR

    def legal(self, seat: i64) -> list[int]:
        return listed(self.legal_mask(seat))

    def allows(self, seat: i64, move: i64) -> bool:
        return has(self.legal_mask(seat), move)

    def why_not(self, seat: i64, move: i64) -> Refusal:
        return refusals.why_not(self, seat, move)

    def random_choice(self, seat: i64, dice: Dice) -> i64:
        return any_of(self.legal_mask(seat), dice)

    def can_draw(self) -> bool:
        return len(self.draw) > 0 or len(self.pile) > 1

    def racers(self) -> list[int]:
        if self.over or self.step != SLAPPING or self.players == 2 or not self.house.slap_is_race:
            return []
        return [seat for seat in range(int(self.players)) if seat != self.turn]

    # What can be seen

    def observe(self, seat: i64) -> SwapObservation:
        return SwapObservation(self, seat)

    def view(self, seat: i64) -> Json:
        return {
            "game": "swap",
            "turn": self.turn,
            "ask": None if self.over else STEP_NAMES[self.step],
            "colour": None if self.colour == NO_COLOUR else COLOUR_NAMES[self.colour],
            "hand": None if seat == NOBODY else names(self.hands[seat].cards()),
            "hand_sizes": [hand.size for hand in self.hands],
            "draw_size": len(self.draw),
            "pile": names(self.pile),
        }

    def position(self) -> Json:
        return {
            "hands": [names(hand.cards()) for hand in self.hands],
            "draw": names(self.draw),
            "pile": names(self.pile),
            "turn": self.turn,
            "colour": None if self.colour == NO_COLOUR else COLOUR_NAMES[self.colour],
        }

    def shuffle_unseen(self, dice: Dice) -> None:
        dice.shuffle(self.draw)

    # Moves

    def carry_out(self, seat: i64, move: i64) -> None:
        if move < DRAW:
            self._play_card(seat, move)
        elif move == DRAW:
            self._draw(seat)
        elif move < PASS_LEFT:
            self._name_colour(seat, move - COLOUR)
        elif move < WITH:
            self._pass_hands(seat, move == PASS_LEFT)
        else:
            self._swap_hands(seat, move - WITH)

    def _play_card(self, seat: i64, card: i64) -> None:
        hand = self.hands[seat]
        hand.remove(card)
        self.pile.append(card)
        self.drawn = NO_CARD
        if self.log is not None:
            self.log.append(events.played(seat, card))
        kind = kind_of(card)
        if hand.size == 0 and not (moves_hands(card) and self.house.last_swap_acts):
            self.finish(seat)
        elif card == SWAP:
            self.step = CHOOSING_PLAYER
        elif kind == SLAP:
            self.step = SLAPPING
        elif kind == SWITCH:
            self.step = SWITCHING_COLOUR
        elif kind == SUPER:
            self.step = CHOOSING_WAY
        else:
            self._end_turn()

    def _draw(self, seat: i64) -> None:
        if not self.can_draw():
            if self.log is not None:
                self.log.append(events.drew(seat, []))
            self._end_turn()
            return
        if not self.draw:
            self.step = SHUFFLING
            return
        card: i64 = self.draw.pop()
        self.hands[seat].add(card)
        if self.log is not None:
            self.log.append(events.drew(seat, [card]))
        if has(self.house.playable[self.colour], card):
            self.step = PLAYING_DRAWN
            self.drawn = card
        else:
            self._end_turn()

    def _name_colour(self, seat: i64, colour: i64) -> None:
        self.colour = colour
        if self.log is not None:
            self.log.append(events.named_colour(seat, colour))
        self._end_turn()

    def _swap_hands(self, seat: i64, other: i64) -> None:
        hands = self.hands
        hands[seat], hands[other] = hands[other], hands[seat]
        if self.log is not None:
            self.log.append(events.swapped(seat, other, hands))
        if hands[other].size == 0:
            self.finish(other)
        else:
            self.step = NAMING_COLOUR

    def _pass_hands(self, seat: i64, left: bool) -> None:
        hands = self.hands
        if left:
            hands.insert(0, hands.pop())
        else:
            hands.append(hands.pop(0))
        if self.log is not None:
            self.log.append(events.passed(seat, left, hands))
        receiver = (seat + (1 if left else -1)) % self.players
        if hands[receiver].size == 0:
            self.finish(receiver)
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.step = PLAYING
        self.turn = (self.turn + 1) % self.players

    # Chance: a slap's outcome is its loser and the card taken; a shuffle's, the new draw pile.

    def roll(self, dice: Dice, loser: i64 = NOBODY) -> list[int]:
        if self.step == SHUFFLING:
            cards = self.pile[:-1]
            dice.shuffle(cards)
            return cards
        if loser == NOBODY:
            loser = (self.turn + 1 + dice.below(self.players - 1)) % self.players
        hand = self.hands[self.turn]
        return [loser, hand.card_at(dice.below(hand.size))]

    def resolve(self, outcome: list[int]) -> None:
        if self.step == SHUFFLING:
            self._shuffle(outcome)
        else:
            self._take_card(outcome[0], outcome[1])

    def read_outcome(self, words: list[str]) -> list[int]:
        return refusals.read_outcome(self, words)

    def write_outcome(self, outcome: list[int]) -> str:
        if self.step == SHUFFLING:
            return "shuffle " + " ".join(names(outcome))
        return f"slap {outcome[0]} {CARD_NAMES[outcome[1]]}"

    def _shuffle(self, cards: list[int]) -> None:
        self.draw = cards
        self.pile = self.pile[-1:]
        if self.log is not None:
            self.log.append(events.shuffled(len(cards)))
        self._draw(self.turn)

    def _take_card(self, loser: i64, card: i64) -> None:
        hand = self.hands[self.turn]
        hand.remove(card)
        self.hands[loser].add(card)
        if self.log is not None:
            self.log.append(events.slapped(loser, self.turn, card))
        if hand.size == 0:
            self.finish(self.turn)
        else:
            self._end_turn()


class SwapObservation(Observation):
    """Adds quick ways to what the view holds, for the bots."""

    def __init__(self, state: SwapState, seat: i64) -> None:
        super().__init__(state, seat)
        self._hands = state.hands
        self.house = state.house

    def hand(self) -> Hand:
        return self._hands[self.seat]

    def hand_size(self, seat: i64) -> i64:
        return self._hands[seat].size
