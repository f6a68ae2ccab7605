"""What follows from who is on which device at this moment. None of it is stored."""

from math import inf

from cardshed.table.connection import Connection
from cardshed.table.events import Socket
from cardshed.table.limits import GRACE_SECONDS
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, Room


class Presence:
    def __init__(self) -> None:
        self.connections: dict[Socket, Connection] = {}
        self.here: list[int] = []
        self.away_since: dict[int, float] = {}
        self.played_by_bot: set[int] = set()
        self.sharing: list[int] = []
        self.covered: list[int] = []
        self.host: int | None = None  # the owner, or a stand-in
        self.could_host: list[int] = []  # with none of these here, the table's clocks stop
        self._owner: int | None = None

    def identify(self, room: Room) -> list[Connection]:
        """A connection speaks for whoever holds its token now. Returns those that this changes."""
        changed = []
        for connection in self.connections.values():
            holder = room.holder_of(connection.token_hash) if connection.token_hash else None
            if connection.person != (holder.id if holder else None):
                connection.person = holder.id if holder else None
                connection.watching = holder is not None
                connection.claim = None
                changed.append(connection)
        return changed

    def update(self, room: Room, now: float) -> bool:
        """Call after a connection or the room has changed. True if the others must be told."""
        before = self.here, self.sharing, self.host
        devices: dict[int | None, list[Connection]] = {}
        for connection in self.connections.values():
            devices.setdefault(connection.person, []).append(connection)
        humans = room.humans()
        owner_arrives = room.host in devices and room.host not in self.here
        self.here = [person.id for person in humans if person.id in devices]
        self.sharing = [p.id for p in humans if _shares(p, devices.get(p.id, []))]
        self.covered = [p for p in self.here if all(it.covered for it in devices[p])]
        # Time does not count while the clocks stop, so after a restart all have their full grace.
        earlier = self.away_since if self.could_host else {}
        self.away_since = {p.id: earlier.get(p.id, now) for p in humans if p.id not in devices}
        self.played_by_bot.intersection_update(self.away_since)
        self.could_host = [person for person in room.trusted() if person in devices]
        if owner_arrives or room.host != self._owner or room.owner() in self.here:
            self.host = self._owner = room.host
        self._lend_role(room)
        return before != (self.here, self.sharing, self.host)

    def claimable(self, room: Room) -> list[Person]:
        return [p for p in room.people if p.may_return or p.id in self.away_since]

    def may_claim(self, room: Room, claimant: Connection, person: int) -> bool:
        has_seat = claimant.person in room.seats
        return not has_seat and any(it.id == person for it in self.claimable(room))

    def pass_role(self, person: int) -> None:
        """From one stand-in to another."""
        if person not in self.could_host:
            raise RequestRefusal("cannot_host")
        self.host = person

    def give_to_bot(self, person: int) -> None:
        if person not in self.away_since:
            raise RequestRefusal("not_away")
        self.played_by_bot.add(person)

    def allow_for_stall(self, seconds: float, now: float) -> None:
        self.away_since = {p: min(since + seconds, now) for p, since in self.away_since.items()}

    def next_grace_end(self) -> float:
        if len(self.away_since) == len(self.played_by_bot):
            return inf
        waiting = [since for p, since in self.away_since.items() if p not in self.played_by_bot]
        return min(waiting) + GRACE_SECONDS

    def end_grace(self, now: float) -> bool:
        """Have a bot play for those who have been away too long. True if there were any."""
        if self.next_grace_end() > now:
            return False
        self.played_by_bot.update(p for p, t in self.away_since.items() if t + GRACE_SECONDS <= now)
        return True

    def _lend_role(self, room: Room) -> None:
        """The host keeps the role through a reload, and loses it when a bot takes their seat."""
        if self.host in self.could_host:
            return
        if self.host in self.away_since and self.host not in self.played_by_bot:
            return
        nobody = room.host if room.host in self.away_since else None
        self.host = self.could_host[0] if self.could_host else nobody


def _shares(person: Person, devices: list[Connection]) -> bool:
    said = [person.shared if it.shared is None else it.shared for it in devices]
    return all(said) if said else person.shared
