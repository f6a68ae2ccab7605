"""Who can play Shiesta, and how it is dealt."""

from typing import cast

from cardshed.engine.dice import Dice
from cardshed.engine.house_rules import Rules
from cardshed.engine.native import i64
from cardshed.engine.refusal import BadRules
from cardshed.engine.rulebook import CardMoves, Rulebook
from cardshed.engine.state import State

from . import move_text, moves, position
from .cards import RANK_NAMES
from .house_rules import ROW, HouseRules
from .player import Player
from .reasons import ShiestaWhy
from .state import EXCHANGING, ShiestaState


class ShiestaRulebook(Rulebook):
    def __init__(self, rules: Rules) -> None:
        house = HouseRules(rules)
        fewest = 2 if house.heads_up else 3
        most = 8 if house.decks == 2 else 5
        if _cards_needed(house, most) > len(house.deck):
            most -= 1
        super().__init__("shiesta", rules, fewest, most)
        self.house = house
        self.marks = {RANK_NAMES[rank]: it.mark for rank, it in enumerate(house.powers) if it.mark}

    def check_players(self, players: int) -> None:
        """Where a house rule would make room, the refusal names it."""
        if self.fewest_players <= players <= self.most_players:
            return
        if players == 2:
            raise BadRules(ShiestaWhy.NEEDS_HEADS_UP)
        if players == 5:
            needed = _cards_needed(self.house, players)
            raise BadRules(ShiestaWhy.NOT_ENOUGH_CARDS, needed=needed, deck=len(self.house.deck))
        if 5 < players <= 8:
            raise BadRules(ShiestaWhy.NEEDS_TWO_DECKS, players=players)
        super().check_players(players)

    def deal(self, players: i64, dice: Dice) -> ShiestaState:
        deck = self.house.deck.copy()
        dice.shuffle(deck)
        hand_size = self.house.hand_size(players)
        seats: list[Player] = []
        for _ in range(players):
            player = Player([deck.pop(), deck.pop(), deck.pop()])
            for _ in range(ROW):
                player.lay_up(deck.pop())
            for _ in range(hand_size):
                player.hand.add(deck.pop())
            seats.append(player)
        return ShiestaState(self.house, seats, deck, [], 0, 1, EXCHANGING)

    def read_position(self, written: object) -> ShiestaState:
        return position.read_position(written, self.house, self.check_players)

    def read_move(self, words: list[str]) -> i64:
        return moves.read_move(words)

    def write_move(self, move: i64) -> str:
        return moves.write_move(move)

    def choice_of(self, move: i64) -> i64:
        return moves.choice_of(move)

    def list_moves(self, state: State, seat: i64) -> list[str]:
        table = cast("ShiestaState", state)
        return move_text.list_moves(table.legal_mask(seat), table.seats[seat])

    def card_moves(self, state: State, seat: i64) -> CardMoves:
        table = cast("ShiestaState", state)
        mask, player = table.legal_mask(seat), table.seats[seat]
        if table.phase == EXCHANGING:
            return move_text.exchanges_by_card(mask, player)
        return move_text.plays_by_card(mask, player)


def _cards_needed(house: HouseRules, players: int) -> int:
    return players * (2 * ROW + house.hand_size(players))
