"""One table. An event and the time go in; what to store, send and do comes out."""

from math import inf

from cardshed.engine.dice import Dice
from cardshed.store.history import DeleteTable
from cardshed.table import deleting, events, limits, messages
from cardshed.table.commands import Commands
from cardshed.table.connection import Connection
from cardshed.table.game_runner import GameRunner
from cardshed.table.inbox import Inbox, Waiting
from cardshed.table.kept_game import Finished
from cardshed.table.membership import how_place_was_lost
from cardshed.table.outbox import Outbox
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Room, hash_token
from cardshed.table.stored_table import PendingChange, StoredTable

_RETRY_SECONDS = 1.0
_MOVES_RETOLD_FOR_A_MESSAGE = 20
_STALL_SECONDS = 0.25  # to be woken this late is to have been stopped
_SILENT, _FLOODING, _REMOVED, _DELETED = 1001, 1008, 4403, 4404  # close codes


class Table:
    def __init__(
        self,
        code: str,
        stored: StoredTable,
        dice: Dice,
        pace: float = 1.0,
        guests: tuple[str, ...] = (),
    ) -> None:
        """`pace` multiplies the bots' pauses. `guests` names the users' bots on offer."""
        self.code = code
        self._stored = stored
        self._presence = Presence()
        self._runner = GameRunner(stored, self._presence, dice, pace, guests)
        self._outbox = Outbox(code, stored, self._presence, self._runner)
        self._commands = Commands(stored, self._presence, self._runner, self._outbox)
        self._pending: PendingChange | None = None
        self._inbox = Inbox()
        self._ping_at = 0.0
        self._failed_at = -inf  # when the store last failed
        # The table's own clock is the driver's, less the time for which it has been stalled.
        self._stalled_seconds = 0.0
        self._last_event_at, self._wake_at = 0.0, inf

    @property
    def game(self) -> str:
        return self._stored.room.game

    @property
    def version(self) -> int:
        return self._stored.version

    @property
    def room(self) -> Room:
        return self._stored.room

    @property
    def stored(self) -> StoredTable:
        """To be read, and not changed."""
        return self._stored

    @property
    def finished(self) -> Finished | None:
        return self._stored.finished

    @property
    def everyone_is_here(self) -> bool:
        return bool(self._presence.here) and not self._presence.away_since

    def knows_token(self, token: str) -> bool:
        return self._stored.room.holder_of(hash_token(token)) is not None

    def handle(self, event: events.TableEvent, now: float) -> events.Effects:
        """Takes any event at any time. What could change the table waits for a pending change."""
        now = self._own_time(now)
        match event:
            case events.Received():
                self._read(self._presence.connections[event.socket], event.data, now)
            case events.Stored():
                self._commit(now)
            case events.NotStored():
                self._discard(now)
            case events.Timer():
                self._ping(now)
                self._inbox.put(Waiting(None, event, now))
            case events.Opened():
                if not self._presence.connections:
                    self._ping_at = now + limits.PING_SECONDS
                self._commands.entrance.open(Connection(event.socket, event.lang, now))
            case events.Closed() | events.Deletion():
                self._inbox.put(Waiting(self._presence.connections[event.socket], event, now))
            case events.BotAnswered():
                self._runner.turns.answer(event.job, event.move)
            case events.CoachAnswered():
                self._commands.give_hint(event.job, event.advice)

        while self._inbox.size and self._pending is None:
            self._pending = self._take_next(now)
            if self._pending is not None:
                self._outbox.effects.store = self._stored.write_for(self._pending)

        effects = self._outbox.take(now)
        self._last_event_at, self._wake_at = now, self._next_wake()
        if self._wake_at < inf:
            effects.wake_at = self._wake_at + self._stalled_seconds
        return effects

    def _own_time(self, now: float) -> float:
        now -= self._stalled_seconds
        expected = max(self._wake_at, self._last_event_at)
        if now - expected <= _STALL_SECONDS:
            return now
        self._stalled_seconds += now - expected
        # The stall may have begun at any time since the last event.
        unseen = expected - self._last_event_at + _STALL_SECONDS
        self._runner.allow_for_stall(unseen, expected)
        self._presence.allow_for_stall(unseen, expected)
        return expected

    def _read(self, connection: Connection, data: bytes, now: float) -> None:
        try:
            connection.count_message(now)
            message = messages.read_message(data)
            if isinstance(message, messages.Pong):  # not queued, which would skew its time
                if connection.pong(message.id, now) and not connection.is_measured:
                    self._outbox.ping(connection, now)
                return
            connection.rate.owe(now, self._extra_cost(message))
            if messages.stores_nothing(message) and not self._inbox.has_any_from(connection):
                self._commands.run(connection, message, now, now)
                return
            self._inbox.check_room_for(connection)
            self._inbox.put(Waiting(connection, message, now))
        except RequestRefusal as refusal:
            self._outbox.refuse(connection, refusal)
            if connection.ignored > limits.IGNORED_MESSAGES:
                self._outbox.close(connection, _FLOODING)

    def _extra_cost(self, message: messages.Message) -> int:
        """What a message counts for against the rate, beyond one, for the work that it makes."""
        match message:
            case messages.Language() | messages.Watch() | messages.Join() if self._stored.match:
                return len(self._stored.match.moves) // _MOVES_RETOLD_FOR_A_MESSAGE
            case messages.Claim():
                return limits.MESSAGES_PER_SECOND // 4
        return 0

    def _take_next(self, now: float) -> PendingChange | None:
        sender, content, arrived = self._inbox.take()
        if sender is None or isinstance(content, events.Timer):
            return self._run_clocks(arrived, now)
        if isinstance(content, events.Closed):
            del self._presence.connections[sender.socket]
            self._outbox.follow_presence(now, tell=sender.claim is not None)
            return None
        try:
            change: PendingChange | None
            if isinstance(content, events.Deletion):
                change = deleting.delete(self._stored, content)
            else:
                change = self._commands.run(sender, content, arrived, now)
            if change is None:
                return None
            if not change.moves:
                change.clear_if_deserted(self._stored.version)
                if self._stored.is_unchanged_by(change):
                    self._outbox.state(sender, [], now, with_log=False)
                    return None
            if change.moves and arrived < self._failed_at:  # it has waited as long as a move may
                raise RequestRefusal("not_stored")
        except RequestRefusal as refusal:
            self._outbox.refuse(sender, refusal)
            return None
        change.sender = sender
        return change

    def _commit(self, now: float) -> None:
        change, self._pending = self._pending, None
        assert change is not None
        stored, outbox = self._stored, self._outbox
        before = stored.room, stored.finished, stored.only_bots_play
        stored.apply(change)
        outbox.log.forget()
        if change.history is not None and isinstance(change.history, DeleteTable):
            self._close_for_good(change)
            return
        if change.welcome is not None:
            outbox.welcome(*change.welcome, now)
        reseated = []
        if before != (stored.room, stored.finished, stored.only_bots_play) or change.is_checkpoint:
            reseated = self._presence.identify(stored.room)
            self._presence.update(stored.room, now)
            outbox.end_void_claims()
            outbox.forget_room()
        self._runner.follow(change, now)
        self._runner.turns.reset.clear()
        for connection in self._presence.connections.values():
            if connection in reseated and connection.person is None:
                how = how_place_was_lost(before[0], stored.room, connection.token_hash)
                outbox.refuse(connection, RequestRefusal("removed", how=how))
                outbox.close(connection, _REMOVED)
            elif connection.watching:
                with_log = change.skips or change.forgets or connection in reseated
                outbox.state(connection, change.events, now, with_log)
        if change.sender is not None and change.reply is not None:
            outbox.send(change.sender, change.reply)

    def _close_for_good(self, change: PendingChange) -> None:
        for connection in self._presence.connections.values():
            if connection is change.sender and change.reply is not None:
                self._outbox.send(connection, change.reply)
            else:
                self._outbox.refuse(connection, RequestRefusal("table_deleted"))
            self._outbox.close(connection, _DELETED)
            connection.token_hash = connection.claim = None
        self._presence.identify(self._stored.room)
        self._presence.update(self._stored.room, self._last_event_at)
        self._outbox.forget_room()

    def _discard(self, now: float) -> None:
        change, self._pending = self._pending, None
        assert change is not None
        self._failed_at = now
        self._runner.turns.add_time(inf, now)  # nobody could have moved
        self._outbox.announce_clocks(now)
        players = [c for c in self._presence.connections.values() if c.person is not None]
        for connection in [change.sender] if change.sender else players:
            self._outbox.refuse(connection, RequestRefusal("not_stored"))

    def _ping(self, now: float) -> None:
        if now < self._ping_at:
            return
        self._ping_at = now + limits.PING_SECONDS
        for connection in self._presence.connections.values():
            if now - connection.heard_at > limits.SILENT_SECONDS:
                self._outbox.close(connection, _SILENT)
            else:
                self._outbox.ping(connection, now)

    def _run_clocks(self, rang_at: float, now: float) -> PendingChange | None:
        if not self._presence.could_host or rang_at < self._failed_at + _RETRY_SECONDS:
            return None
        if self._presence.end_grace(rang_at):
            self._outbox.follow_presence(now, tell=True)
        # A move that came in time is in time, however long it has had to wait.
        return self._runner.wake(min(rang_at, self._inbox.oldest_move()))

    def _next_wake(self) -> float:
        presence = self._presence
        if not presence.connections:
            return inf
        if self._pending is not None or not presence.could_host:
            return self._ping_at
        due = min(self._runner.next_wake(), presence.next_grace_end())
        return min(self._ping_at, max(due, self._failed_at + _RETRY_SECONDS, self._last_event_at))
