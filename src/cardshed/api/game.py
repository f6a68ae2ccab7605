"""The public game."""

import secrets
from collections.abc import Iterator, Mapping
from copy import deepcopy
from os import PathLike
from typing import Any, Self, SupportsIndex

from cardshed.api import records
from cardshed.api.entrants import FunctionBot, entrant
from cardshed.api.errors import SetupError, check_house_rules, in_english, move_error, whole_number
from cardshed.api.seat import BotFunction, Seat, check_may_move, history_of, level_bot
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.house_rules import Rules
from cardshed.engine.match import Match, deal_match
from cardshed.engine.refusal import Refusal, Why
from cardshed.engine.state import CHANCE, NOBODY
from cardshed.games.registry import rulebook


class Game:
    """One game, from the deal on.

    `game` is the game's name. `rules` are house rules, on top of those of `preset`. The same
    `seed` and moves give the same game. Moves are text, such as "play 9H 9S". Shuffles and slaps
    are settled by lot as they come up, so until the game is over some seat can always move.
    """

    def __init__(
        self,
        game: str,
        players: SupportsIndex = 4,
        *,
        seed: SupportsIndex | None = None,
        rules: Mapping[str, object] | None = None,
        preset: str | None = None,
    ) -> None:
        check_house_rules(rules, preset)
        dice = _dice(seed)
        try:
            book = rulebook(str(game), rules, preset)
            match = deal_match(book, whole_number("players", players), dice)
        except Refusal as refusal:
            raise SetupError(in_english(refusal)) from None
        self._take_up(match, dice)

    @property
    def name(self) -> str:
        """Which game this is."""
        return self._match.rulebook.name

    @property
    def players(self) -> int:
        """The number of seats. They are numbered from 0, clockwise."""
        return self._match.state.players

    @property
    def rules(self) -> Rules:
        """The house rules that differ from the defaults."""
        return dict(self._match.rulebook.rules)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over. If several may, it is the lowest."""
        return None if self._turn == NOBODY else self._turn

    @property
    def over(self) -> bool:
        """Whether the game has ended, in a win or in a draw."""
        return self._turn == NOBODY

    @property
    def winner(self) -> int | None:
        """The winning seat; None until the game is over, and after a draw."""
        return self._match.winner()

    @property
    def moves(self) -> list[str]:
        """The game so far as a record has it: each move after its seat, and chance after `*`."""
        return self._match.moves.copy()

    def legal_moves(self, seat: SupportsIndex | None = None) -> list[str]:
        """Each distinct choice of the seat to move, or of `seat`: one pair of 9s stands for all."""
        if seat is None:
            return [] if self._turn == NOBODY else self._match.legal_moves(self._turn)
        return self._match.legal_moves(self._seat(seat))

    def play(self, move: str, seat: SupportsIndex | None = None) -> None:
        """Make a move for the seat to move, or for `seat`.

        Raises UnreadableMoveError or IllegalMoveError, and then nothing has changed.
        """
        if not isinstance(move, str):
            raise TypeError(f"a move is text, such as one of legal_moves(), not {move!r}")
        mover = self._turn if seat is None else self._seat(seat)
        try:
            self._turn: int = self._match.play_move(mover, move)
        except Refusal as refusal:
            raise move_error(refusal) from None
        if self._turn == CHANCE:
            self._settle_chance()

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """The table as a seat sees it now, or as an onlooker does for None."""
        return self._match.view(None if seat is None else self._seat(seat))

    def history(self, seat: SupportsIndex | None) -> list[dict[str, Any]]:
        """Every event that a seat has seen from the deal on, or an onlooker for None."""
        return history_of(self._match, None if seat is None else self._seat(seat))

    def hint(self, bot: BotFunction | str = "medium", seat: SupportsIndex | None = None) -> str:
        """The move that a bot would make for the seat to move, or for `seat`. It is not played.

        `bot` is a level, such as "hard", or a function from a `Seat` to a move.
        """
        chooser = entrant(self.name, bot)
        number = self._turn if seat is None else self._seat(seat)
        if seat is not None or number == NOBODY:
            check_may_move(self._match, number)
        dice = self._spare_dice()
        if isinstance(chooser, FunctionBot):
            return chooser.sit(self._match, number, dice)()
        return level_bot(self.name, chooser).move(self._match, number, dice)

    def seat(self, number: SupportsIndex) -> Seat:
        """What a bot in that seat is given. It follows the game as that goes on."""
        return Seat(self._match, self._seat(number), self._spare_dice())

    def copy(self) -> Self:
        """An independent game in the same position, with the same luck to come."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._take_up(self._match.copy(), Dice(self._dice.state))
        return twin

    def record(self) -> dict[str, Any]:
        """The start position and all that has happened since, secrets included, ready for JSON."""
        return self._match.record()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game's record to a file."""
        records.write(self._match, path)

    @classmethod
    def from_record(cls, record: Mapping[str, Any], *, seed: SupportsIndex | None = None) -> Self:
        """The game after a record's moves. `seed` is for the luck to come. Raises RecordError."""
        game = object.__new__(cls)
        game._take_up(records.replay(record), _dice(seed))
        return game

    @classmethod
    def load(
        cls,
        path: str | PathLike[str],
        index: SupportsIndex = 0,
        *,
        seed: SupportsIndex | None = None,
    ) -> Self:
        """As `from_record`, from a file. Where it holds many records, `index` counts from 0."""
        return cls.from_record(records.read(path, whole_number("index", index)), seed=seed)

    @classmethod
    def load_all(
        cls, path: str | PathLike[str], *, seed: SupportsIndex | None = None
    ) -> Iterator[Self]:
        """Each game in a file, one at a time. A RecordError names the faulty record's line."""
        for match in records.replay_all(path):
            game = object.__new__(cls)
            game._take_up(match, _dice(seed))
            yield game

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.copy()
        twin.__dict__.update(deepcopy(self._subclass_state(), memo))
        return twin

    def __getstate__(self) -> tuple[dict[str, Any], int, dict[str, Any]]:
        # A record means the same to either build of the engine.
        return self._match.record(), self._dice.state, self._subclass_state()

    def __setstate__(self, state: tuple[dict[str, Any], int, dict[str, Any]]) -> None:
        record, dice, others = state
        self.__dict__.update(others)
        self._take_up(records.replay(record), Dice(dice))

    def __str__(self) -> str:
        from cardshed.api.render_text import render_text

        return render_text(self._match, range(self.players))

    def __repr__(self) -> str:
        if not self.over:
            stage = f"seat {self.turn} to move"
        else:
            stage = "drawn" if self.winner is None else f"won by seat {self.winner}"
        return f"<{type(self).__name__} of {self.name} for {self.players}, {stage}>"

    def _take_up(self, match: Match, dice: Dice) -> None:
        self._match = match
        self._dice = dice
        self._settle_chance()

    def _settle_chance(self) -> None:
        while self._match.chance_is_due():
            self._match.settle(self._dice)
        self._turn = self._match.state.actor()

    def _spare_dice(self) -> Dice:
        """For a bot, so that asking it does not change the luck of the game."""
        return seeded(self._dice.state, len(self._match.moves))

    def _seat(self, given: SupportsIndex) -> int:
        seat = whole_number("seat", given)
        if not 0 <= seat < self.players:
            refusal = Refusal(Why.NO_SUCH_SEAT, given=str(seat), last=self.players - 1)
            raise SetupError(in_english(refusal))
        return seat

    def _subclass_state(self) -> dict[str, Any]:
        ours = ("_match", "_dice", "_turn")
        return {name: value for name, value in self.__dict__.items() if name not in ours}


def game_of(match: Match, dice: Dice) -> Game:
    game = object.__new__(Game)
    game._take_up(match, dice)
    return game


def _dice(seed: SupportsIndex | None) -> Dice:
    return seeded(secrets.randbits(64) if seed is None else whole_number("seed", seed))
