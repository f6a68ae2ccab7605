"""A game at one keyboard: all that is needed to carry on with it another day."""

from dataclasses import dataclass
from itertools import cycle

import msgspec
from msgspec.structs import replace

from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match, deal_match
from cardshed.engine.refusal import Refusal
from cardshed.engine.rulebook import Rulebook
from cardshed.games.guests import names_guest
from cardshed.games.levels import make_bot
from cardshed.table.names import clean_name, told_apart
from cardshed.text.catalogue import say

_USUAL_PLAYERS = 3  # where there is one person


class Settings(msgspec.Struct, omit_defaults=True):
    """People take the first seats and bots the rest."""

    people: list[str]  # none for one person who gave no name
    bots: str  # as --bots takes them
    lang: str
    seed: int
    wins: list[int] = []  # by seat, in the games before this one


@dataclass(frozen=True)
class Session:
    match: Match
    settings: Settings

    @property
    def people(self) -> int:
        return len(self.settings.people) or 1

    def names(self, unnamed: str = "terminal-you") -> list[str]:
        lang = self.settings.lang
        people = self.settings.people or [say(lang, unnamed)]
        taken = {name.casefold() for name in people}
        bots = say(lang, "terminal-bot-names").split(", ")
        free = [name for name in bots if name.casefold() not in taken]
        return [*people, *free][: self.match.state.players]

    def bots(self) -> dict[int, str]:
        """Each bot's level or `module:function`, by seat. Raises a Refusal, and imports nothing."""
        names, seats = bot_names(self.settings.bots), range(self.people, self.match.state.players)
        for name in names:
            if not names_guest(name):
                make_bot(self.match.rulebook.name, name)
        if len(names) not in (1, len(seats)):
            raise Refusal("terminal-bots-for-seats", count=len(names), players=len(seats))
        return dict(zip(seats, cycle(names)))

    def dice(self) -> Dice:
        """The luck for the next move, which is the same after a break or a hint."""
        return seeded(self.settings.seed, 1 + len(self.match.moves))

    def score(self) -> list[int]:
        """Each seat's wins, in this game and those before it."""
        before = self.settings.wins or [0] * self.match.state.players
        return [wins + (seat == self.match.winner()) for seat, wins in enumerate(before)]

    def rematch(self) -> "Session":
        settings = replace(self.settings, seed=self.settings.seed + 1, wins=self.score())
        return deal_session(self.match.rulebook, self.match.state.players, settings)


def bot_names(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(",")]


def deal_session(book: Rulebook, players: int | None, settings: Settings) -> Session:
    """A new game, with the names cleaned as a table's are. Raises a Refusal."""
    people, bots = settings.people, len(bot_names(settings.bots))
    if players is None and bots > 1:
        players = (len(people) or 1) + bots
    elif players is None:
        players = max(len(people) if len(people) > 1 else _USUAL_PLAYERS, book.fewest_players)
    match = deal_match(book, players, seeded(settings.seed))
    for seat, name in enumerate(people):
        people[seat] = told_apart(clean_name(name), people[:seat])
    if len(people) > players:
        raise Refusal("terminal-too-many-names", people=len(people), players=players)
    session = Session(match, settings)
    session.bots()
    return session
