"""A game at one keyboard: all that is needed to carry on with it another day."""

from dataclasses import dataclass

import msgspec

from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match, deal_match
from cardshed.engine.refusal import Refusal
from cardshed.engine.rulebook import Rulebook
from cardshed.table.names import clean_name, told_apart
from cardshed.text.catalogue import say

_USUAL_PLAYERS = 3  # where there is one person


class Settings(msgspec.Struct):
    """People take the first seats and bots the rest."""

    people: list[str]  # none for one person who gave no name
    bots: str
    lang: str
    seed: int


@dataclass(frozen=True)
class Session:
    match: Match
    settings: Settings

    @property
    def people(self) -> int:
        return len(self.settings.people) or 1

    def names(self) -> list[str]:
        lang = self.settings.lang
        people = self.settings.people or [say(lang, "terminal-you")]
        taken = {name.casefold() for name in people}
        bots = say(lang, "terminal-bot-names").split(", ")
        free = [name for name in bots if name.casefold() not in taken]
        return [*people, *free][: self.match.state.players]

    def dice(self) -> Dice:
        """The luck for the next move, which is the same after a break or a hint."""
        return seeded(self.settings.seed, 1 + len(self.match.moves))


def deal_session(book: Rulebook, players: int | None, settings: Settings) -> Session:
    """A new game, with the names cleaned as a table's are. Raises a Refusal."""
    people = settings.people
    if players is None:
        players = max(len(people) if len(people) > 1 else _USUAL_PLAYERS, book.fewest_players)
    match = deal_match(book, players, seeded(settings.seed))
    for seat, name in enumerate(people):
        people[seat] = told_apart(clean_name(name), people[:seat])
    if len(people) > players:
        raise Refusal("terminal-too-many-names", people=len(people), players=players)
    return Session(match, settings)
