"""The effects of one event as they gather, and the messages among them."""

from collections.abc import Sequence

from msgspec.json import encode

from cardshed.engine.event import Event, Json
from cardshed.table.connection import Connection
from cardshed.table.events import Effects
from cardshed.table.game_runner import GameRunner
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import hash_token
from cardshed.table.room_state import RoomState, room_state
from cardshed.table.seat_state import NO_GAME, log, seat_state
from cardshed.table.stored_table import StoredTable
from cardshed.text.catalogue import say


class Outbox:
    def __init__(
        self, code: str, stored: StoredTable, presence: Presence, runner: GameRunner
    ) -> None:
        self.effects = Effects()
        self._code = code
        self._stored = stored
        self._presence = presence
        self._runner = runner
        self._rooms: dict[str, RoomState] = {}

    def take(self) -> Effects:
        effects, self.effects = self.effects, Effects()
        while self._runner.jobs:
            effects.jobs.append(self._runner.jobs.pop())
        return effects

    def send(self, to: Connection, message: Json) -> None:
        self.effects.send.append((to.socket, encode(message)))

    def close(self, connection: Connection, code: int) -> None:
        self.effects.close.append((connection.socket, code))

    def refuse(self, to: Connection, refusal: RequestRefusal) -> None:
        self.send(to, refusal.message(to.lang))

    def ping(self, to: Connection, now: float) -> None:
        self.send(to, {"type": "ping", "id": to.ping(now)})

    def welcome(self, to: Connection, token: str, now: float) -> None:
        to.token_hash, to.watching = hash_token(token), True
        self.send(to, {"type": "joined", "token": token})
        self.ping(to, now)

    def forget_room(self) -> None:
        self._rooms.clear()

    def announce_room(self, but: Connection | None = None) -> None:
        """Tell of a change to the room that is not a stored one."""
        self.forget_room()
        for to in self._presence.connections.values():
            if to.watching and to is not but:
                self.send(to, {"type": "table", "table": self._room(to.lang).table})

    def state(self, to: Connection, events: Sequence[Event], now: float, with_log: bool) -> None:
        stored, race = self._stored, self._runner.slaps.race
        match, room = stored.match, self._room(to.lang)
        seat = stored.room.seat_of(to.person)
        if match is None:
            game = {**NO_GAME, "prompt": say(to.lang, "wait-deal")}
        else:
            legal = [] if seat is None else stored.legal[seat]
            game = seat_state(match, seat, room.names, to.lang, events, legal)
        racing = race is not None and seat is not None and race.show(seat, to.extra_time(), now)
        message = {
            "type": "state",
            "version": stored.version,
            "you": to.person,
            **game,
            "race": racing,
            "timer_ms": self._runner.turns.timer_ms(seat, now),
            "table": room.table,
        }
        if with_log:
            message["log"] = [] if match is None else log(match, seat, room.names, to.lang)
        self.send(to, message)

    def _room(self, lang: str) -> RoomState:
        if lang not in self._rooms:
            self._rooms[lang] = room_state(self._code, self._stored, self._presence, lang)
        return self._rooms[lang]
