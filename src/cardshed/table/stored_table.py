"""What is stored of a table: its changes, and where they leave it.

The stored shapes are for good. Add fields with defaults; rename and remove none.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from cardshed.engine.event import Event, Json
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.store.store import Damaged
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


@dataclass
class Draft:
    """The table as a change would leave it. Nobody hears of it until it is stored."""

    room: Room
    match: Match | None
    events: list[Event] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    deals: bool = False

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

    def body(self, draft: Draft) -> str:
        """What to store for a draft."""
        if draft.is_checkpoint:
            start = draft.match.record()["start"] if draft.match else None
            change = Change(draft.room, start, self.finished)
        else:
            change = Change(None if draft.room is self.room else draft.room, moves=draft.moves)
        return msgspec.json.encode(change).decode()

    def enter(self, draft: Draft) -> None:
        """Move on to a draft that has been stored."""
        self.version += 1
        self.room, self.match = draft.room, draft.match
        if draft.is_checkpoint:
            self.legal = [[] for _ in draft.room.seats]
            self.choosing_since = [self.version] * len(self.legal)
        if draft.match is None or not (draft.deals or draft.moves):
            return
        self.moved_at = self.version
        for seat, before in enumerate(self.legal):
            self.legal[seat] = draft.match.legal_moves(seat)
            if self.legal[seat] != before or (draft.moves and draft.moves[0][0] == str(seat)):
                self.choosing_since[seat] = self.version
        if draft.match.state.over:
            self.finished = _finished(draft.room, draft.match)


def first_body(room: Room) -> str:
    return msgspec.json.encode(Change(room)).decode()


def read_table(changes: Iterable[tuple[int, str]]) -> StoredTable:
    """From a checkpoint and the changes after it. Raises Damaged."""
    try:
        (version, checkpoint), *rest = changes
        ledger = _read_checkpoint(version, msgspec.json.decode(checkpoint, type=Change))
        for version, body in rest:
            change = msgspec.json.decode(body, type=Change)
            if version != ledger.version + 1 or ledger.match is None:
                raise Damaged(f"change {ledger.version + 1} is missing")
            for line in change.moves:
                ledger.match.play(line)
            ledger.enter(Draft(change.room or ledger.room, ledger.match, moves=change.moves))
        if len(ledger.room.seated()) != (ledger.match.state.players if ledger.match else 0):
            raise Damaged("its seats do not match its game")
    except (msgspec.DecodeError, Refusal, LookupError, TypeError, ValueError) as error:
        raise Damaged(f"a change cannot be read ({type(error).__name__})") from None
    return ledger


def _read_checkpoint(version: int, change: Change) -> StoredTable:
    if change.room is None:
        raise Damaged("its checkpoint has no room")
    book = change.room.rulebook()
    match = None if change.start is None else Match(book, book.read_position(change.start))
    ledger = StoredTable(version - 1, change.room)
    ledger.finished = change.finished
    ledger.enter(Draft(change.room, match, deals=True))
    return ledger


def _finished(room: Room, match: Match) -> Finished:
    lang = next((person.lang for person in room.humans()), DEFAULT_LANGUAGE)
    seated = room.seated()
    return Finished(
        match.record(),
        [person.name_in(lang) for person in seated],
        [person.avatar for person in seated],
        [person.bot for person in seated],
    )
