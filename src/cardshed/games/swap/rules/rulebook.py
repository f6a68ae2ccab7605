"""Who can play SWAP!, and how it is dealt."""

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.house_rules import Rules
from cardshed.engine.native import i64
from cardshed.engine.rulebook import Rulebook
from cardshed.engine.state import State

from . import moves, position
from .cards import DECK, NO_COLOUR, SWAP, colour_of, hand_holding
from .house_rules import HouseRules
from .state import SwapState

_TEXTS: Final = [moves.write_move(move) for move in range(moves.CHOICES)]


class SwapRulebook(Rulebook):
    def __init__(self, rules: Rules) -> None:
        super().__init__("swap", rules, 2, 10)
        self.house = HouseRules(rules)
        self.has_races = self.house.slap_is_race

    def deal(self, players: i64, dice: Dice) -> SwapState:
        deck = DECK.copy()
        dice.shuffle(deck)
        hands = [hand_holding([]) for _ in range(players)]
        for hand in hands:
            for _ in range(self.house.hand_size):
                hand.add(deck.pop())
        top = deck.pop()
        if top == SWAP:  # the dealer names the colour
            return SwapState(self.house, hands, deck, [top], players - 1, NO_COLOUR)
        return SwapState(self.house, hands, deck, [top], 0, colour_of(top))

    def read_position(self, written: object) -> SwapState:
        return position.read_position(written, self.house, self.check_players)

    def read_move(self, words: list[str]) -> i64:
        return moves.read_move(words)

    def write_move(self, move: i64) -> str:
        return _TEXTS[move]

    def list_moves(self, state: State, seat: i64) -> list[str]:
        return [_TEXTS[move] for move in state.legal(seat)]
