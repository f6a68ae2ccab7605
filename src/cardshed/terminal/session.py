"""A game at one keyboard: all that is needed to carry on with it another day."""

from dataclasses import dataclass

import msgspec

from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match
from cardshed.table.names import clean_name, told_apart
from cardshed.text.catalogue import say


class Company(msgspec.Struct):
    """People take the first seats and bots the rest."""

    people: list[str]  # none for one person who gave no name
    bots: str
    lang: str
    seed: int


@dataclass(frozen=True)
class Session:
    match: Match
    company: Company

    @property
    def people(self) -> int:
        return len(self.company.people) or 1

    def names(self) -> list[str]:
        lang = self.company.lang
        people = self.company.people or [say(lang, "terminal-you")]
        taken = {name.casefold() for name in people}
        bots = say(lang, "terminal-bot-names").split(", ")
        free = [name for name in bots if name.casefold() not in taken]
        return [*people, *free][: self.match.state.players]

    def dice(self) -> Dice:
        """The luck for the next move, which is the same after a break or a hint."""
        return seeded(self.company.seed, 1 + len(self.match.moves))


def clean_names(typed: list[str]) -> list[str]:
    """As the table takes them. Raises RequestRefusal for one that is empty or too long."""
    names: list[str] = []
    for name in typed:
        names.append(told_apart(clean_name(name), names))
    return names
