"""What is stored of a table: its changes, and where they leave it.

The stored shapes are for good. Add fields with defaults; rename and remove none.
"""

from collections.abc import Iterable

import msgspec

from cardshed.engine.event import Event, Json
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.levels import LEVELS
from cardshed.store.errors import Damaged
from cardshed.table.connection import Connection
from cardshed.table.events import Write
from cardshed.table.membership import afresh
from cardshed.table.room import Room
from cardshed.table.seat_state import UNTIMED
from cardshed.text.catalogue import DEFAULT_LANGUAGE


class Finished(msgspec.Struct, frozen=True):
    """A finished game, and who had each seat."""

    record: Json
    names: list[str]
    avatars: list[int]
    bots: list[str | None]


class Change(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A checkpoint has the room, any start position and the last finished game.

    Any other change has the moves made, and the room if that changed too.
    """

    room: Room | None = None
    start: Json | None = None
    finished: Finished | None = None
    moves: list[str] = []
    note: Json | None = None  # the table's own event that led to the moves: a race or a time-out
    follows: int | None = None  # the version of the row before, if this one replaced those between


class PendingChange(msgspec.Struct):
    """The table as a change would leave it. Nobody hears of it until it is stored."""

    room: Room
    match: Match | None
    events: list[Event] = []
    moves: list[str] = []
    deals: bool = False
    sender: Connection | None = None  # None when the table acts by itself
    note: Json | None = None
    welcome: tuple[Connection, str] | None = None  # who comes in, and their new token
    reply: Json | None = None  # to the sender
    skips: bool = False  # too much happens for the events to be sent
    forgets: bool = False  # the last finished game

    @property
    def is_checkpoint(self) -> bool:
        return self.deals or self.match is None

    def clear_if_deserted(self) -> None:
        """Whoever opens a table that everyone has left gets none of its past."""
        if not self.room.trusted():
            self.room, self.match, self.forgets = afresh(self.room), None, True


class StoredTable:
    def __init__(self, version: int, room: Room) -> None:
        self.version = version
        self.moved_at = version  # the version of the last deal or move
        self.room = room
        self.match: Match | None = None
        self.finished: Finished | None = None
        self.legal: list[list[str]] = []  # for each seat
        self.choosing_since: list[int] = []  # for each seat: an older version's move is stale
        self.notes: dict[int, Json] = {}  # by the number of moves before each
        self.human_seats: set[int] = set()
        self.only_bots_play = False
        # The table must not grow with rows that no game needs, so a later row replaces them.
        self._kept_up_to = version  # the end of the last finished game, as far as is known

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.state.over

    def is_unchanged_by(self, change: PendingChange) -> bool:
        return change.match is self.match and change.room == self.room

    def write_for(self, change: PendingChange) -> Write:
        kept = self.version
        if change.is_checkpoint:
            start = change.match.record()["start"] if change.match else None
            row = Change(change.room, start, None if change.forgets else self.finished)
            kept = self._kept_up_to
        elif change.moves:
            room = None if change.room is self.room else change.room
            row = Change(room, moves=change.moves, note=change.note)
        else:
            kept = self.moved_at
            row = Change(change.room, follows=kept if kept < self.version else None)
        body = msgspec.json.encode(row).decode()
        replaces_from = kept + 1 if kept < self.version else None
        return Write(self.version + 1, body, change.is_checkpoint, len(change.moves), replaces_from)

    def apply(self, change: PendingChange) -> None:
        """Move on to a change that has been stored."""
        self.version += 1
        if change.room is not self.room or change.is_checkpoint:
            seated = enumerate(change.room.seated())
            self.human_seats = {seat for seat, person in seated if person.is_human}
        self.room, self.match = change.room, change.match
        if change.forgets:
            self.finished = None
        if change.is_checkpoint:
            self.legal = [[] for _ in change.room.seats]
            self.choosing_since = [self.version] * len(self.legal)
            self.notes = {}
        if change.match is not None and (change.deals or change.moves):
            self._follow_moves(change, change.match)
        self.only_bots_play = False
        if self.match is not None and not self.match.state.over:
            out = self.match.places()
            self.only_bots_play = self.human_seats.issubset(out)

    def _follow_moves(self, change: PendingChange, match: Match) -> None:
        self.moved_at = self.version
        if change.note is not None:
            self.notes[len(match.moves) - len(change.moves)] = change.note
        for seat, before in enumerate(self.legal):
            self.legal[seat] = match.legal_moves(seat)
            if self.legal[seat] != before or (change.moves and change.moves[0][0] == str(seat)):
                self.choosing_since[seat] = self.version
        if match.state.over:
            self.finished = _finished(change.room, match)
            self._kept_up_to = self.version


def first_body(room: Room) -> str:
    return msgspec.json.encode(Change(room)).decode()


def read_table(changes: Iterable[tuple[int, str]]) -> StoredTable:
    """From a checkpoint and the changes after it. Raises Damaged."""
    try:
        (version, checkpoint), *rest = changes
        stored = _read_checkpoint(version, msgspec.json.decode(checkpoint, type=Change))
        for version, body in rest:
            change = msgspec.json.decode(body, type=Change)
            follows = version - 1 if change.follows is None else change.follows
            if stored.version != follows or stored.match is None:
                raise Damaged(f"change {stored.version + 1} is missing")
            for line in change.moves:
                stored.match.play(line)
            room = change.room or stored.room
            stored.version = version - 1
            # Older versions kept no note of a race, so it is not known whether this was one.
            is_chance = bool(change.moves) and change.moves[0].startswith("*")
            note = change.note or (UNTIMED if is_chance else None)
            stored.apply(PendingChange(room, stored.match, moves=change.moves, note=note))
        _check(stored)
        # Older versions did not clear a table that everyone had left.
        if stored.room.next_id > 1 and not stored.room.trusted():
            stored.version -= 1
            stored.apply(PendingChange(afresh(stored.room), None, forgets=True))
    except (msgspec.DecodeError, Refusal, LookupError, TypeError, ValueError) as error:
        raise Damaged(f"a change cannot be read ({type(error).__name__})") from None
    return stored


def _check(stored: StoredTable) -> None:
    room = stored.room
    if len(room.seated()) != (stored.match.state.players if stored.match else 0):
        raise Damaged("its seats do not match its game")
    if any(person.bot not in (None, *LEVELS) for person in room.people):
        raise Damaged("a bot has an unknown level")
    if room.host is not None and room.returner(room.host).bot is not None:
        raise Damaged("its host is a bot")
    seats = range(len(room.seats))
    for note in stored.notes.values():
        if len(note.get("times", seats)) != len(seats) or note.get("seat", 0) not in seats:
            raise Damaged("a race or a time-out does not match its game")


def _read_checkpoint(version: int, change: Change) -> StoredTable:
    if change.room is None:
        raise Damaged("its checkpoint has no room")
    book = change.room.rulebook()
    match = None if change.start is None else Match(book, book.read_position(change.start))
    stored = StoredTable(version - 1, change.room)
    stored.finished = change.finished
    stored.apply(PendingChange(change.room, match, deals=True))
    return stored


def _finished(room: Room, match: Match) -> Finished:
    lang = next((person.lang for person in room.humans()), DEFAULT_LANGUAGE)
    seated = room.seated()
    return Finished(
        match.record(),
        [person.name_in(lang) for person in seated],
        [person.avatar for person in seated],
        [person.bot for person in seated],
    )
