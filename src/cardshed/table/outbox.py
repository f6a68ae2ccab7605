"""The effects of one event as they gather, and the messages among them."""

from collections.abc import Callable, Sequence

from msgspec.json import encode

from cardshed.engine.event import Event, Json
from cardshed.table.connection import Connection
from cardshed.table.events import Effects
from cardshed.table.game_log import GameLog
from cardshed.table.game_runner import GameRunner
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import hash_token
from cardshed.table.room_state import RoomState, room_state
from cardshed.table.seat_state import NO_GAME, seat_state
from cardshed.table.stored_table import StoredTable
from cardshed.text.catalogue import say


class Outbox:
    def __init__(
        self, code: str, stored: StoredTable, presence: Presence, runner: GameRunner
    ) -> None:
        self.effects = Effects()
        self.log = GameLog(stored)
        self._code = code
        self._stored = stored
        self._presence = presence
        self._runner = runner
        self._rooms: dict[str, RoomState] = {}

    def take(self, now: float) -> Effects:
        if self._runner.turns.reset:
            self.announce_clocks(now)
        effects, self.effects = self.effects, Effects()
        while self._runner.jobs:
            effects.jobs.append(self._runner.jobs.pop())
        return effects

    def send(self, to: Connection, message: Json) -> None:
        self.effects.send.append((to.socket, encode(message)))

    def tell_all(self, message: Json) -> None:
        for to in self._presence.connections.values():
            if to.watching:
                self.send(to, message)

    def close(self, connection: Connection, code: int) -> None:
        if not connection.is_closing:
            connection.is_closing = True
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

    def follow_presence(
        self, now: float, but: Connection | None = None, tell: bool = False
    ) -> None:
        """Catch up with a change that is not a stored one. `tell` if it is known to show."""
        tell |= self._presence.update(self._stored.room, now)
        self._runner.plan(now)
        if tell:
            self.end_void_claims()
            self._announce_room(lambda to: to is not but)

    def announce_claims(self, claimant: Connection) -> None:
        self._announce_room(lambda to: to is claimant or to.person == self._presence.host)

    def refuse_claim(self, claimant: Connection) -> None:
        claimant.claim = None
        self.refuse(claimant, RequestRefusal("claim_refused"))

    def end_void_claims(self) -> None:
        for it in self._presence.connections.values():
            if it.claim and not self._presence.may_claim(self._stored.room, it, it.claim.person):
                self.refuse_claim(it)

    def announce_clocks(self, now: float) -> None:
        seats, self._runner.turns.reset = self._runner.turns.reset, set()
        for to in self._presence.connections.values():
            if self._stored.room.seat_of(to.person) in seats:
                self.state(to, [], now, with_log=False)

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
        if game["over"] or match is None:
            self._add_last_game(message, to.person)
        if with_log:
            message["log"] = self.log.tell(seat, room.names, to.lang, now)
        self.send(to, message)

    def _add_last_game(self, message: Json, person: int | None) -> None:
        """Its link is for good and a code can be guessed, so not everyone is told it."""
        last, owner = self._stored.finished, self._stored.room.owner()
        if last and last.id and person is not None and person in (owner, *last.people):
            message["last_game"] = last.id

    def _announce_room(self, is_told: Callable[[Connection], bool]) -> None:
        self.forget_room()
        for to in self._presence.connections.values():
            if to.watching and is_told(to):
                self.send(to, {"type": "table", "table": self._room(to.lang).table})

    def _room(self, lang: str) -> RoomState:
        if lang not in self._rooms:
            guests = self._runner.guests
            self._rooms[lang] = room_state(self._code, self._stored, self._presence, guests, lang)
        return self._rooms[lang]
