"""Who is here, who is away, and whose seat a bot is minding. None of this is stored."""

from cardshed.table.connection import Connection
from cardshed.table.limits import GRACE_SECONDS
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Room


class Presence:
    def __init__(self) -> None:
        self.links: list[Connection] = []
        self.here: list[int] = []
        self.away_since: dict[int, float] = {}
        self.minded: set[int] = set()

    def update(self, room: Room, now: float) -> bool:
        """Take stock after a link or the room has changed. True if anyone came or went."""
        linked = {link.person for link in self.links}
        humans = [person.id for person in room.humans()]
        here = [person for person in humans if person in linked]
        # Time does not count while nobody is here, so after a restart all have their full grace.
        earlier = self.away_since if self.here else {}
        self.away_since = {p: earlier.get(p, now) for p in humans if p not in linked}
        self.minded.intersection_update(self.away_since)
        changed = here != self.here
        self.here = here
        return changed

    def links_of(self, person: int) -> list[Connection]:
        return [link for link in self.links if link.person == person]

    def mind(self, person: int) -> None:
        if person not in self.away_since:
            raise RequestRefusal("not_away")
        self.minded.add(person)

    def next_grace_end(self) -> float | None:
        waiting = [since for p, since in self.away_since.items() if p not in self.minded]
        return min(waiting) + GRACE_SECONDS if waiting else None

    def end_grace(self, now: float) -> bool:
        """Mind the seats of those who have been away too long. True if there were any."""
        before = len(self.minded)
        self.minded.update(p for p, t in self.away_since.items() if t + GRACE_SECONDS <= now)
        return len(self.minded) > before
