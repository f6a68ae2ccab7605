"""Who is here, who is away, and for whom a bot plays. None of this is stored."""

from math import inf

from cardshed.table.connection import Connection
from cardshed.table.events import Socket
from cardshed.table.limits import GRACE_SECONDS
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Room


class Presence:
    def __init__(self) -> None:
        self.connections: dict[Socket, Connection] = {}
        self.here: list[int] = []
        self.away_since: dict[int, float] = {}
        self.played_by_bot: set[int] = set()

    def identify(self, room: Room) -> list[Connection]:
        """A connection speaks for whoever holds its token now. Returns those that this changes."""
        changed = []
        for connection in self.connections.values():
            holder = room.holder_of(connection.token_hash) if connection.token_hash else None
            if connection.person != (holder.id if holder else None):
                connection.person = holder.id if holder else None
                connection.watching = holder is not None
                changed.append(connection)
        return changed

    def update(self, room: Room, now: float) -> bool:
        """Call after a connection or the room has changed. True if anyone came or went."""
        connected = {connection.person for connection in self.connections.values()}
        humans = [person.id for person in room.humans()]
        here = [person for person in humans if person in connected]
        # Time does not count while nobody is here, so after a restart all have their full grace.
        earlier = self.away_since if self.here else {}
        self.away_since = {p: earlier.get(p, now) for p in humans if p not in connected}
        self.played_by_bot.intersection_update(self.away_since)
        changed = here != self.here
        self.here = here
        return changed

    def give_to_bot(self, person: int) -> None:
        if person not in self.away_since:
            raise RequestRefusal("not_away")
        self.played_by_bot.add(person)

    def next_grace_end(self) -> float:
        if len(self.away_since) == len(self.played_by_bot):
            return inf
        waiting = [since for p, since in self.away_since.items() if p not in self.played_by_bot]
        return min(waiting) + GRACE_SECONDS

    def end_grace(self, now: float) -> bool:
        """Have a bot play for those who have been away too long. True if there were any."""
        before = len(self.played_by_bot)
        self.played_by_bot.update(p for p, t in self.away_since.items() if t + GRACE_SECONDS <= now)
        return len(self.played_by_bot) > before
