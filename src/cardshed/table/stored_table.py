"""What is stored of a table: its changes, and where they leave it.

The stored shapes are for good. Add fields with defaults; rename and remove none.
"""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from cardshed.engine.event import Event, Json
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.guests import names_bot
from cardshed.store.errors import Damaged
from cardshed.store.history import Delete, DeleteTable, Edit, Merge
from cardshed.table.connection import Connection
from cardshed.table.events import Write
from cardshed.table.kept_game import Finished, finished_at, to_keep
from cardshed.table.membership import afresh
from cardshed.table.room import Room
from cardshed.table.seat_state import UNTIMED

# What a row that is not as it was written may raise.
UNREADABLE = (msgspec.DecodeError, Refusal, LookupError, TypeError, ValueError)


class Change(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A checkpoint has the room, any start position and moves so far, and the last finished game.

    Any other change has the moves made, and the room if that changed too.
    """

    room: Room | None = None
    start: Json | None = None
    finished: Finished | None = None
    moves: list[str] = []
    note: Json | None = None  # the table's own event that led to the moves: a race or a time-out
    follows: int | None = None  # the version of the row before, if this one replaced those between
    by_bot: bool = False  # any of the moves that are a person's were made for them
    game_id: str | None = None  # of the game that the moves end
    notes: dict[int, Json] | None = None  # of a checkpoint's moves, as `StoredTable` has them
    played_for: tuple[int, ...] = ()  # likewise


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
    by_bot: bool = False
    game_id: str | None = None
    history: Delete | DeleteTable | Merge | None = None  # which rewrites all the table's rows

    @property
    def is_checkpoint(self) -> bool:
        return self.deals or self.match is None

    def clear_if_deserted(self, version: int) -> None:
        """Whoever opens a table that everyone has left gets none of its past."""
        if not self.room.trusted():
            self.room, self.match, self.forgets = afresh(self.room, version), None, True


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
        self.played_for: tuple[int, ...] = ()  # which moves a bot has made for a person
        self.human_seats: set[int] = set()
        self.bot_seats: tuple[int, ...] = ()
        self.only_bots_play = False
        # A checkpoint replaces every row but those before the one that the table was loaded from,
        # which an upgrade leaves where it finds damage.
        self._kept_up_to = version

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.state.over

    def is_unchanged_by(self, change: PendingChange) -> bool:
        return change.match is self.match and change.room == self.room and not change.history

    def whole_body(self) -> str:
        """A checkpoint of the table as it stands."""
        return encoded(self._whole(PendingChange(self.room, self.match)))

    def write_for(self, change: PendingChange) -> Write:
        version, kept, edit = self.version + 1, self.version, None
        if change.history is not None:
            edit = Edit(change.history, _owners(change.room))
            return Write(version, encoded(self._whole(change)), True, 0, 0, edit)
        if change.is_checkpoint:
            row, kept = self._whole(change), self._kept_up_to
        elif change.moves:
            room = None if change.room is self.room else change.room
            row = Change(room, moves=change.moves, note=change.note, by_bot=change.by_bot)
            if change.game_id is not None and change.match is not None:
                row.game_id, game = change.game_id, self._ended_by(change, change.match)
                edit = Edit(to_keep(game, change.match, version), _owners(change.room))
        else:
            kept = self.moved_at
            row = Change(change.room, follows=kept if kept < self.version else None)
        body = encoded(row)
        replaces_from = kept + 1 if kept < self.version else None
        return Write(version, body, change.is_checkpoint, len(change.moves), replaces_from, edit)

    def apply(self, change: PendingChange) -> None:
        """Move on to a change that has been stored."""
        self.version += 1
        if change.room is not self.room or change.is_checkpoint:
            seated = list(enumerate(change.room.seated()))
            self.human_seats = {seat for seat, person in seated if person.is_human}
            self.bot_seats = tuple(seat for seat, person in seated if person.bot)
        self.room, self.match = change.room, change.match
        if not change.moves:
            self.finished = self._last_game_after(change)
            if change.history is not None:
                self.moved_at = self.version  # its row holds the moves
        if change.is_checkpoint:
            self.legal = [[] for _ in change.room.seats]
            self.choosing_since = [self.version] * len(self.legal)
            self.notes, self.played_for = {}, ()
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
            self.finished = self._ended_by(change, match)
        if change.by_bot:
            self.played_for = self._played_for_after(change, match)

    def _played_for_after(self, change: PendingChange, match: Match) -> tuple[int, ...]:
        if not change.by_bot:
            return self.played_for
        not_people = {"*", *map(str, self.bot_seats)}
        lines = enumerate(change.moves, len(match.moves) - len(change.moves))
        return self.played_for + tuple(at for at, line in lines if line[0] not in not_people)

    def _ended_by(self, change: PendingChange, match: Match) -> Finished:
        played_for = list(self._played_for_after(change, match))
        return finished_at(change.room, match, change.game_id, played_for)

    def _last_game_after(self, change: PendingChange) -> Finished | None:
        if self.finished is not None and isinstance(change.history, Merge):
            return replace(self.finished, people=change.history.applied_to(self.finished.people))
        return None if change.forgets else self.finished

    def _whole(self, change: PendingChange) -> Change:
        row = Change(change.room, finished=self._last_game_after(change))
        if change.match is not None:
            row.start, row.moves = change.match.record()["start"], change.match.moves
            if not change.deals:
                row.notes, row.played_for = self.notes or None, self.played_for
        return row


def encoded(change: Change) -> str:
    return msgspec.json.encode(change).decode()


def first_body(room: Room) -> str:
    return encoded(Change(room))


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
            made = PendingChange(room, stored.match, moves=change.moves, note=note)
            made.by_bot, made.game_id = change.by_bot, change.game_id
            stored.apply(made)
        _check(stored)
        # Older versions did not clear a table that everyone had left.
        if stored.room.next_id > 1 and not stored.room.trusted():
            stored.version -= 1
            stored.apply(PendingChange(afresh(stored.room, stored.version + 1), None, forgets=True))
    except UNREADABLE as error:
        raise Damaged(f"a change cannot be read ({type(error).__name__})") from None
    return stored


def _check(stored: StoredTable) -> None:
    room = stored.room
    if len(room.seated()) != (stored.match.state.players if stored.match else 0):
        raise Damaged("its seats do not match its game")
    if not all(person.bot is None or names_bot(person.bot) for person in room.people):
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
    for line in change.moves:
        if match is None:
            raise Damaged("its checkpoint has moves but no game")
        match.play(line)
    stored = StoredTable(version - 1, change.room)
    stored.apply(PendingChange(change.room, match, deals=True))
    stored.notes, stored.played_for = change.notes or {}, change.played_for
    stored.finished = change.finished or stored.finished
    return stored


def _owners(room: Room) -> list[int]:
    return [it.since for it in (*room.earlier, room)]
