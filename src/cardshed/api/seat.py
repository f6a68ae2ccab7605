"""What a bot is given."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from cardshed.api.errors import SetupError, move_error, setting_up
from cardshed.bots.bot import Bot
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.house_rules import Rules
from cardshed.engine.match import Match
from cardshed.engine.refusal import Illegal, Why
from cardshed.games.levels import make_bot
from cardshed.games.sampling import CannotSample, Sampler

if TYPE_CHECKING:
    from cardshed.api.game import Game


class Seat:
    """One seat of a game, and all that its player could know. Cardshed makes these for bots."""

    def __init__(self, match: Match, number: int, dice: Dice) -> None:
        self._match = match
        self._number = number
        self._dice = dice
        self._sampler: Sampler | None = None

    @property
    def number(self) -> int:
        """Which seat this is, from 0."""
        return self._number

    @property
    def rules(self) -> Rules:
        """The house rules that differ from the defaults."""
        return dict(self._match.rulebook.rules)

    @cached_property
    def random(self) -> Random:
        """A generator that follows from the seed, so that a bot's games can be repeated."""
        return Random(self._dice.below(2**31))

    def legal_moves(self) -> list[str]:
        """The seat's choices. A bot returns one of them."""
        return self._match.legal_moves(self._number)

    def view(self) -> dict[str, Any]:
        """The table as the seat sees it now."""
        return self._match.view(self._number)

    def history(self) -> list[dict[str, Any]]:
        """Every event that the seat has seen, from the deal on."""
        return history_of(self._match, self._number)

    def hint(self, level: str = "medium") -> str:
        """The move that one of Cardshed's own bots would make here."""
        match = self._match
        bot = level_bot(match.rulebook.name, level)
        check_may_move(match, self._number)
        return bot.move(match, self._number, self._dice)

    def sample(self) -> "Game":
        """A game at this same moment, with the cards that the seat has not seen dealt afresh.

        They agree with what it has seen. They, and the luck to come, follow from `random`.
        """
        from cardshed.api.game import game_of

        dice = seeded(self.random.getrandbits(64))
        try:
            if self._sampler is None or self._sampler.moves != len(self._match.moves):
                self._sampler = Sampler(self._match, self._number)
            return game_of(self._sampler.sample(dice), dice)
        except CannotSample as error:
            raise SetupError(str(error)) from None

    def __str__(self) -> str:
        from cardshed.api.render_text import render_text

        return render_text(self._match, [self._number])

    def __repr__(self) -> str:
        return f"<Seat {self._number} of {self._match.rulebook.name}>"


BotFunction = Callable[[Seat], str]


@lru_cache(maxsize=64)  # a search asks for a hint at every move of every playout
def level_bot(game: str, level: str) -> Bot:
    with setting_up():
        return make_bot(game, level)


def check_may_move(match: Match, seat: int) -> None:
    if match.state.over or not match.state.legal(seat):
        raise move_error(Illegal(Why.GAME_OVER if match.state.over else Why.NOT_YOUR_TURN))


def history_of(match: Match, seat: int | None) -> list[dict[str, Any]]:
    match.keep_history()
    # A deep copy, because every seat's history shares the same events.
    events: list[dict[str, Any]] = msgspec.to_builtins(match.observe(seat).history())
    return events
