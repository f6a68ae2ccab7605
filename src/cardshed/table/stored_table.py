"""What is stored of a table: its changes, and where they leave it.

The stored shapes are for good. Add fields with defaults; rename and remove none.
"""

from collections.abc import Iterable

import msgspec

from cardshed.engine.event import Event, Json
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.store.errors import Damaged
from cardshed.table.connection import Connection
from cardshed.table.events import Write
from cardshed.table.room import Room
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


class PendingChange(msgspec.Struct):
    """The table as a change would leave it. Nobody hears of it until it is stored."""

    room: Room
    match: Match | None
    events: list[Event] = []
    moves: list[str] = []
    deals: bool = False
    sender: Connection | None = None  # None when the table acts by itself
    token: str | None = None  # the sender's, if they are joining

    @property
    def is_checkpoint(self) -> bool:
        return self.deals or self.match is None


class StoredTable:
    def __init__(self, version: int, room: Room) -> None:
        self.version = version
        self.moved_at = version  # the version of the last deal or move
        self.room = room
        self.match: Match | None = None
        self.finished: Finished | None = None
        self.legal: list[list[str]] = []  # for each seat
        self.choosing_since: list[int] = []  # for each seat: an older version's move is stale

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.state.over

    def write_for(self, change: PendingChange) -> Write:
        if change.is_checkpoint:
            start = change.match.record()["start"] if change.match else None
            row = Change(change.room, start, self.finished)
        else:
            row = Change(None if change.room is self.room else change.room, moves=change.moves)
        body = msgspec.json.encode(row).decode()
        return Write(self.version + 1, body, change.is_checkpoint, len(change.moves))

    def apply(self, change: PendingChange) -> None:
        """Move on to a change that has been stored."""
        self.version += 1
        self.room, self.match = change.room, change.match
        if change.is_checkpoint:
            self.legal = [[] for _ in change.room.seats]
            self.choosing_since = [self.version] * len(self.legal)
        if change.match is None or not (change.deals or change.moves):
            return
        self.moved_at = self.version
        for seat, before in enumerate(self.legal):
            self.legal[seat] = change.match.legal_moves(seat)
            if self.legal[seat] != before or (change.moves and change.moves[0][0] == str(seat)):
                self.choosing_since[seat] = self.version
        if change.match.state.over:
            self.finished = _finished(change.room, change.match)


def first_body(room: Room) -> str:
    return msgspec.json.encode(Change(room)).decode()


def read_table(changes: Iterable[tuple[int, str]]) -> StoredTable:
    """From a checkpoint and the changes after it. Raises Damaged."""
    try:
        (version, checkpoint), *rest = changes
        stored = _read_checkpoint(version, msgspec.json.decode(checkpoint, type=Change))
        for version, body in rest:
            change = msgspec.json.decode(body, type=Change)
            if version != stored.version + 1 or stored.match is None:
                raise Damaged(f"change {stored.version + 1} is missing")
            for line in change.moves:
                stored.match.play(line)
            room = change.room or stored.room
            stored.apply(PendingChange(room, stored.match, moves=change.moves))
        if len(stored.room.seated()) != (stored.match.state.players if stored.match else 0):
            raise Damaged("its seats do not match its game")
    except (msgspec.DecodeError, Refusal, LookupError, TypeError, ValueError) as error:
        raise Damaged(f"a change cannot be read ({type(error).__name__})") from None
    return stored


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
