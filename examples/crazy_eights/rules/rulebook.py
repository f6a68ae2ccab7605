"""Who can play Crazy Eights, and how it is dealt."""

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.house_rules import Rules
from cardshed.engine.native import i64
from cardshed.engine.rulebook import Rulebook

from . import cards, position
from .state import PLAYERS, EightsState

HAND_SIZE: Final = 5


class EightsRulebook(Rulebook):
    def __init__(self, rules: Rules) -> None:
        super().__init__("crazy_eights", rules, PLAYERS, PLAYERS)
        self.marks = {cards.RANKS[cards.WILD_RANK]: "wild"}

    def deal(self, players: i64, dice: Dice) -> EightsState:
        deck = cards.DECK.copy()
        dice.shuffle(deck)
        hands = [[deck.pop() for _ in range(HAND_SIZE)] for _ in range(players)]
        while cards.is_wild(deck[-1]):  # an 8 cannot start the pile
            dice.shuffle(deck)
        top = deck.pop()
        return EightsState(hands, deck, [top], 0, cards.suit_of(top))

    def read_position(self, written: object) -> EightsState:
        return position.read_position(written, self.check_players)

    def read_move(self, words: list[str]) -> i64:
        return cards.read_move(words)

    def write_move(self, move: i64) -> str:
        return cards.MOVE_TEXTS[move]
