"""Who is at a table and what they have agreed. These are stored, so their fields are for good."""

import hashlib

import msgspec
from msgspec.structs import replace

from cardshed.engine.house_rules import Rules
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, rulebook
from cardshed.table.messages import Pace
from cardshed.table.refusal import RequestRefusal
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    name: str  # a bot's is its number, which each language words in its own way
    avatar: int
    token_hash: str | None = None
    bot: str | None = None
    lang: str = DEFAULT_LANGUAGE
    score: int = 0
    shared: bool = False
    left: bool = False  # gone, but still in a seat of the game on the table

    @property
    def is_human(self) -> bool:
        return self.token_hash is not None

    def name_in(self, lang: str) -> str:
        return self.name if self.bot is None else say(lang, "bot-name", number=self.name)


class Settings(msgspec.Struct, frozen=True):
    turn_seconds: int = 0
    slap_seconds: int = 3
    locked: bool = False
    hints: bool = True
    pace: Pace = "normal"


class Room(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    rules: Rules = {}
    people: tuple[Person, ...] = ()  # clockwise
    seats: tuple[int, ...] = ()  # who has each seat of the game on the table, if there is one
    host: int | None = None
    singled_out: int | None = None
    settings: Settings = Settings()
    next_id: int = 1

    def rulebook(self) -> Rulebook:
        return rulebook(self.game, self.rules)

    def players(self) -> list[Person]:
        """Those who would be dealt in next."""
        return [person for person in self.people if not person.left]

    def humans(self) -> list[Person]:
        return [person for person in self.people if person.is_human]

    def seated(self) -> list[Person]:
        by_id = {person.id: person for person in self.people}
        return [by_id[person] for person in self.seats]

    def person(self, person_id: int) -> Person:
        for person in self.people:
            if person.id == person_id and not person.left:
                return person
        raise RequestRefusal("no_such_person")

    def holder_of(self, token_hash: str) -> Person | None:
        return next((person for person in self.people if person.token_hash == token_hash), None)

    def seat_of(self, person_id: int | None) -> int | None:
        return self.seats.index(person_id) if person_id in self.seats else None

    def next_seats(self) -> tuple[int, ...]:
        """The seats of the next deal: the youngest first, or the dealer last."""
        ids = [person.id for person in self.players()]
        if self.singled_out not in ids:
            return tuple(ids)
        first = ids.index(self.singled_out) + (GAMES[self.game].singles_out == "dealer")
        return (*ids[first:], *ids[:first])

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)


def hash_token(token: str) -> str:
    # A token is 192 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(token.encode()).hexdigest()
