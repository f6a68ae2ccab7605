"""Whole games that one seat cannot tell from the real one.

A sample is an ordinary game: a deal of its own, the moves that everyone saw, and luck of its own,
all checked by the engine. So its record is true, and every seat in it has a history.
"""

from functools import cached_property

from cardshed.bots.past import Past
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.registry import part

_TRIES = 40


class CannotSample(Exception):
    """The message says why."""


class Sampler:
    """For one seat at one moment. It infers once, and each sample depends only on its dice."""

    def __init__(self, match: Match, seat: int) -> None:
        module = part(match.rulebook.name, "bots.past")
        if module is None:
            raise CannotSample(
                f"{match.rulebook.name} cannot be sampled: its folder has no bots/past.py to say"
                " where the unseen cards may be."
            )
        match.keep_history()
        self.moves = len(match.moves)
        self._real = match.copy()
        self._seat = seat
        self._views = match.start.view(seat), match.view(seat)
        self._lines = [None if line.startswith("*") else line for line in match.moves]
        self._past: Past | None = module.past_of(match.observe(seat), seeded(self.moves))

    def sample(self, dice: Dice) -> Match:
        if self._past is not None:
            for _ in range(_TRIES):
                if match := self._try(self._past, dice):
                    return match
        return self._from_later.sample(dice)

    def _try(self, past: Past, dice: Dice) -> Match | None:
        position, chance = past.deal(dice)
        book, luck = self._real.rulebook, iter(chance)
        try:
            start = book.read_position(position)
            start.moves_made = self._real.start.moves_made
            match = Match(book, start)
            for line in self._lines:
                match.play(line or next(luck))
        except Refusal:
            return None
        return match if (start.view(self._seat), match.view(self._seat)) == self._views else None

    @cached_property
    def _from_later(self) -> "Sampler":
        """As if the game had begun about halfway to here, for when no whole past is found."""
        real = self._real
        replay, later = Match(real.rulebook, real.start), None
        for made, line in enumerate(real.moves, 1):
            replay.play(line)
            if _could_be_a_start(replay):
                later = Match(real.rulebook, replay.state.copy()), real.moves[made:]
                if 2 * made >= self.moves:
                    break
        if later is None:
            raise CannotSample("No deal was found that agrees with what this seat has seen.")
        match, rest = later
        for line in rest:
            match.play(line)
        return Sampler(match, self._seat)


def _could_be_a_start(match: Match) -> bool:
    """A position has no way to say that a turn is half done."""
    try:
        start = match.rulebook.read_position(match.state.position())
    except Refusal:
        return False
    return Match(match.rulebook, start).view(None) == match.view(None)
