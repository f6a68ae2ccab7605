"""One table. An event and the time go in; what to store, send and do comes out."""

from collections import deque

from msgspec.structs import replace

from cardshed.engine.dice import Dice
from cardshed.table import events, limits, messages
from cardshed.table.commands import Commands
from cardshed.table.connection import Connection
from cardshed.table.game_runner import GameRunner
from cardshed.table.outbox import Outbox
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.stored_table import Finished, PendingChange, StoredTable

_RETRY_SECONDS = 1.0
_MOVES_RETOLD_FOR_A_MESSAGE = 20
_SILENT, _FLOODING, _REMOVED = 1001, 1008, 4403  # close codes

_Request = tuple[Connection, messages.Message, float]  # with the time at which it arrived


class Table:
    def __init__(self, code: str, stored: StoredTable, dice: Dice, pace: float = 1.0) -> None:
        """`pace` multiplies the bots' pauses."""
        self.code = code
        self._stored = stored
        self._presence = Presence()
        self._runner = GameRunner(stored, self._presence, dice, pace)
        self._outbox = Outbox(code, stored, self._presence, self._runner)
        self._commands = Commands(stored, self._presence, self._runner, self._outbox)
        self._pending: PendingChange | None = None
        self._queue: deque[_Request | events.Closed | events.Timer] = deque()
        self._ping_at = 0.0
        self._retry_at = float("-inf")  # after the store has failed

    @property
    def game(self) -> str:
        return self._stored.room.game

    @property
    def version(self) -> int:
        return self._stored.version

    @property
    def finished(self) -> Finished | None:
        return self._stored.finished

    @property
    def everyone_is_here(self) -> bool:
        return bool(self._presence.here) and not self._presence.away_since

    def handle(self, event: events.TableEvent, now: float) -> events.Effects:
        """Takes any event at any time. What could change the table waits for a pending change."""
        match event:
            case events.Received():
                self._read(self._presence.connections[event.socket], event.data, now)
            case events.Stored():
                self._commit(now)
            case events.NotStored():
                self._discard(now)
            case events.Timer():
                self._ping(now)
                self._queue.append(event)
            case events.Opened():
                if not self._presence.connections:
                    self._ping_at = now + limits.PING_SECONDS
                self._presence.connections[event.socket] = Connection(event.socket, event.lang, now)
            case events.Closed():
                self._queue.append(event)
            case events.BotAnswered():
                self._runner.turns.answer(event.job, event.move)
            case events.CoachAnswered():
                self._commands.give_hint(event.job, event.advice)

        while self._queue and self._pending is None:
            self._pending = self._take_next(now)
            if self._pending is not None:
                self._outbox.effects.store = self._stored.write_for(self._pending)

        effects = self._outbox.take()
        effects.wake_at = self._next_wake()
        return effects

    def _read(self, connection: Connection, data: bytes, now: float) -> None:
        try:
            connection.count_message(now)
            message = messages.read_message(data)
            if isinstance(message, messages.Pong):  # not queued, which would skew its time
                if connection.pong(message.id, now) and not connection.is_measured:
                    self._outbox.ping(connection, now)
                return
            if isinstance(message, messages.Language | messages.Watch) and self._stored.match:
                # Retelling a long game over and over would hold up every other table.
                cost = len(self._stored.match.moves) // _MOVES_RETOLD_FOR_A_MESSAGE
                connection.rate.owe(now, cost)
            if len(self._queue) >= limits.QUEUED_PER_TABLE:
                raise RequestRefusal("too_fast")
            self._queue.append((connection, message, now))
        except RequestRefusal as refusal:
            self._outbox.refuse(connection, refusal)
            if connection.ignored > limits.IGNORED_MESSAGES:
                self._outbox.close(connection, _FLOODING)

    def _take_next(self, now: float) -> PendingChange | None:
        waiting = self._queue.popleft()
        if isinstance(waiting, events.Timer):
            return self._run_clocks(now)
        if isinstance(waiting, events.Closed):
            self._commands.disconnect(waiting.socket, now)
            return None
        connection, message, arrived = waiting
        try:
            change = self._commands.run(connection, message, arrived)
        except RequestRefusal as refusal:
            self._outbox.refuse(connection, refusal)
            return None
        if change is not None:
            change.sender = connection
        return change

    def _commit(self, now: float) -> None:
        change, self._pending = self._pending, None
        assert change is not None
        stored, outbox = self._stored, self._outbox
        room, finished = stored.room, stored.finished
        stored.apply(change)
        if change.sender is not None and change.token is not None:
            outbox.welcome(change.sender, change.token, now)
        reseated = []
        if stored.room is not room or stored.finished is not finished:
            reseated = self._presence.identify(stored.room)
            self._presence.update(stored.room, now)
            outbox.forget_room()
        self._runner.follow(change, now)
        for connection in self._presence.connections.values():
            if connection in reseated and connection.person is None:
                outbox.refuse(connection, RequestRefusal("removed"))
                outbox.close(connection, _REMOVED)
            elif connection.watching:
                outbox.state(connection, change.events, now, with_log=connection in reseated)

    def _discard(self, now: float) -> None:
        change, self._pending = self._pending, None
        assert change is not None
        self._retry_at = now + _RETRY_SECONDS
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

    def _run_clocks(self, now: float) -> PendingChange | None:
        presence, room = self._presence, self._stored.room
        if not presence.here or now < self._retry_at:
            return None
        if presence.end_grace(now):
            self._commands.presence_changed(now)
        if room.host in presence.played_by_bot:
            return PendingChange(replace(room, host=presence.here[0]), self._stored.match)
        return self._runner.wake(now)

    def _next_wake(self) -> float | None:
        presence = self._presence
        if not presence.connections:
            return None
        if self._pending is not None or not presence.here:
            return self._ping_at
        due = min(self._runner.next_wake(), presence.next_grace_end())
        if self._stored.room.host in presence.played_by_bot:
            due = self._retry_at
        return min(self._ping_at, max(due, self._retry_at))
