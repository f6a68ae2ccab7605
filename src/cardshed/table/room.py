"""Who is at a table and what they have agreed. These are stored, so their fields are for good."""

import hashlib
import secrets
from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from cardshed.engine.house_rules import Rules
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import rulebook
from cardshed.table.messages import GoesFirst, Pace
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
    shared: bool = False  # as `join` said; a socket's `device` message overrules it
    left: bool = False  # gone, and kept only for their seat in this game or for their return
    may_return: bool = False  # they left, and were not removed
    is_new: bool = False  # not yet dealt in
    sat_out: int = 0  # their place in the queue to sit out a game
    left_token: str | None = None  # the hash of the token that they left with, which lets them back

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
    reactions: bool = True
    goes_first: GoesFirst = "youngest"


class Choices(msgspec.Struct, frozen=True, omit_defaults=True):
    """What was agreed for a game that is not being played now."""

    rules: Rules = {}
    singled_out: int | None = None


class Room(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    rules: Rules = {}
    people: tuple[Person, ...] = ()  # clockwise
    seats: tuple[int, ...] = ()  # who has each seat of the game on the table, if there is one
    host: int | None = None  # the owner; `Presence.host` is who has the role at this moment
    singled_out: int | None = None
    last_seats: tuple[int, ...] = ()  # of the last game that was played to its end
    loser: int | None = None  # of that game
    settings: Settings = Settings()
    next_id: int = 1
    kept: dict[str, Choices] = {}
    owner_key: str | None = None  # the hash of the key in the owner's private link
    # The hash of the owner's last token, if they left or a stand-in gave their place to a device.
    # It serves as a key, and until a key is used that device is not known to be the owner's.
    owner_token: str | None = None
    name: str | None = None
    practice: bool = False  # its games are not kept
    has_games: bool = False
    since: int = 0  # the version at which it last started afresh: earlier games are not the owner's
    earlier: tuple["Room", ...] = ()  # as each was when all had left it, kept for their return

    def rulebook(self) -> Rulebook:
        return rulebook(self.game, self.rules)

    def players(self) -> list[Person]:
        """Those who want to be dealt in."""
        return [person for person in self.people if not person.left]

    def humans(self) -> list[Person]:
        return [person for person in self.people if person.is_human]

    def shown(self) -> list[Person]:
        return [person for person in self.people if not person.left or person.id in self.seats]

    def has_past(self) -> bool:
        return any(person.bot is None and not person.is_new for person in self.people)

    def trusted(self) -> list[int]:
        """Who may stand in for the host. A code can be guessed, so no newcomer gets a past."""
        has_past = self.has_past()
        return [person.id for person in self.humans() if not (has_past and person.is_new)]

    def owner(self) -> int | None:
        if self.owner_token is None or self.host is None or self.returner(self.host).left:
            return self.host
        return None

    def seated(self) -> list[Person]:
        by_id = {person.id: person for person in self.people}
        return [by_id[person] for person in self.seats]

    def person(self, person_id: int) -> Person:
        for person in self.people:
            if person.id == person_id and not person.left:
                return person
        raise RequestRefusal("no_such_person")

    def returner(self, person_id: int) -> Person:
        """As `person`, or someone who has left and may come back."""
        leavers = (person for person in self.people if person.id == person_id and person.may_return)
        return next(leavers, None) or self.person(person_id)

    def holder_of(self, token_hash: str) -> Person | None:
        return next((person for person in self.people if person.token_hash == token_hash), None)

    def recognises(self, token_hash: str) -> tuple["Room", Person] | None:
        """Who holds a token or can come back with it, in this room or an earlier one."""
        for room in (self, *self.earlier):
            for person in room.people:
                as_owner = room.owner_token if person.id == room.host else None
                if token_hash in (person.token_hash, person.left_token, as_owner):
                    return room, person
        return None

    def seat_of(self, person_id: int | None) -> int | None:
        return self.seats.index(person_id) if person_id in self.seats else None

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def without(self, people: Collection[int]) -> "Room":
        return replace(self, people=tuple(p for p in self.people if p.id not in people))

    def pruned(self) -> "Room":
        """Without those who are gone for good, unless they have a seat."""
        kept = (p for p in self.people if not p.left or p.may_return or p.id in self.seats)
        return replace(self, people=tuple(kept))

    def cleared(self) -> "Room":
        """With the game taken off the table."""
        return replace(self, seats=()).pruned()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    # A token is 192 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(token.encode()).hexdigest()
