"""What the table has to send, and to whom."""

from collections.abc import Sequence

from cardshed.engine.event import Event, Json
from cardshed.table.connection import Connection
from cardshed.table.game_runner import Play
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room_state import RoomState, room_state
from cardshed.table.seat_state import NO_GAME, log, seat_state
from cardshed.table.stored_table import StoredTable

Letter = tuple[Connection, Json | None]  # None closes the link for good


class Post:
    def __init__(self, code: str, ledger: StoredTable, presence: Presence, play: Play) -> None:
        self._code = code
        self._ledger = ledger
        self._presence = presence
        self._play = play
        self._letters: list[Letter] = []
        self._rooms: dict[str, RoomState] = {}

    def take(self) -> list[Letter]:
        letters, self._letters = self._letters, []
        return letters

    def send(self, link: Connection, message: Json) -> None:
        self._letters.append((link, message))

    def deny(self, link: Connection, refusal: RequestRefusal) -> None:
        self.send(link, refusal.message(link.lang))

    def dismiss(self, link: Connection) -> None:
        self.deny(link, RequestRefusal("removed"))
        self._letters.append((link, None))
        link.person, link.watching = None, False

    def room_changed(self) -> None:
        self._rooms.clear()

    def announce_room(self, but: Connection | None = None) -> None:
        """Tell of a change to the room that is not a stored one."""
        self.room_changed()
        for link in self._presence.links:
            if link.watching and link is not but:
                self.send(link, {"type": "table", "table": self._room(link.lang).table})

    def state(self, link: Connection, events: Sequence[Event], now: float, with_log: bool) -> None:
        ledger, race = self._ledger, self._play.slaps.race
        match, room = ledger.match, self._room(link.lang)
        seat = ledger.room.seat_of(link.person)
        if match is None:
            game = {**NO_GAME, "prompt": room.lobby_prompt}
        else:
            legal = [] if seat is None else ledger.legal[seat]
            game = seat_state(match, seat, room.names, link.lang, events, legal)
        racing = race is not None and seat is not None and race.show(seat, link.patience(), now)
        message = {
            "type": "state",
            "version": ledger.version,
            "you": link.person,
            **game,
            "race": racing,
            "timer_ms": self._play.turns.timer_ms(seat, now),
            "table": room.table,
        }
        if with_log:
            message["log"] = [] if match is None else log(match, seat, room.names, link.lang)
        self.send(link, message)

    def _room(self, lang: str) -> RoomState:
        if lang not in self._rooms:
            self._rooms[lang] = room_state(self._code, self._ledger, self._presence, lang)
        return self._rooms[lang]
