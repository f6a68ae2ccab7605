"""A game under one set of house rules: who can play, the deal, and how moves are written."""

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.house_rules import Rules
from cardshed.engine.native import i64
from cardshed.engine.refusal import BadRules, Refusal, Why, game_title
from cardshed.engine.state import State

_MOST_REMEMBERED: Final = 10_000

# By zone and then by card, the moves that use that card. A zone out of reach has the reason.
CardMoves = dict[str, dict[str, list[str]] | Refusal]


class ParsedMove:
    def __init__(self, move: i64, text: str) -> None:
        self.move: i64 = move
        self.text = text  # as a record writes it


# By game, as house rules do not change the notation.
_PARSED: Final[dict[str, dict[str, ParsedMove]]] = {}


class Rulebook:
    """It never changes, so tables share it."""

    def __init__(self, name: str, rules: Rules, fewest: int, most: int) -> None:
        self.name = name  # of the game's folder
        self.rules = rules  # only those that differ from the defaults
        self.effective_rules = rules  # less the moot ones, which the registry takes out
        self.values = rules  # of every rule, as the registry adds the defaults
        self.fewest_players = fewest
        self.most_players = most
        self.marks: dict[str, str] = {}  # for each kind of card that bears one, its power's name
        self.has_races = False  # whether `State.racers` can name anyone
        self._parsed = _PARSED.setdefault(name, {})

    # Every game writes these.

    def deal(self, players: i64, dice: Dice) -> State:
        """A fresh deal, for a number of players that has been checked."""
        raise NotImplementedError

    def read_position(self, written: object) -> State:
        raise NotImplementedError

    def read_move(self, words: list[str]) -> i64:
        """A move from its lower-case words, without the seat. A card is played by `play CARD`."""
        raise NotImplementedError

    def write_move(self, move: i64) -> str:
        raise NotImplementedError

    # A game replaces these where it differs, or to be faster.

    def check_players(self, players: int) -> None:
        if players < self.fewest_players:
            raise BadRules(
                Why.TOO_FEW_PLAYERS, game=game_title(self.name), fewest=self.fewest_players
            )
        if players > self.most_players:
            raise BadRules(Why.TOO_MANY_PLAYERS, game=game_title(self.name), most=self.most_players)

    def list_moves(self, state: State, seat: i64) -> list[str]:
        """The text of each of a seat's choices, in the order of `State.legal`."""
        return [self.write_move(state.name_cards(seat, choice)) for choice in state.legal(seat)]

    def choice_of(self, move: i64) -> i64:
        """The listed choice that an exact move stands for."""
        return move

    def card_moves(self, state: State, seat: i64) -> CardMoves:
        """The cards that a seat could reach for, and the legal moves that each makes."""
        hand: dict[str, list[str]] = {card: [] for card in state.view(seat)["hand"]}
        for move in self.list_moves(state, seat):
            if move.startswith("play "):
                hand[move.split()[1]].append(move)
        return {"hand": hand}

    # This serves every game.

    def parse(self, typed: str) -> ParsedMove:
        """Read a move, or raise a Refusal. Our own spelling is remembered, never someone's."""
        parsed = self._parsed.get(typed)
        if parsed is None:
            move = self.read_move(typed.lower().split())
            parsed = ParsedMove(move, self.write_move(move))
            if len(self._parsed) < _MOST_REMEMBERED:
                self._parsed[parsed.text] = parsed
        return parsed
