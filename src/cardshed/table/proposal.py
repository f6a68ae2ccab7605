"""A change that is waiting to be stored, and what it will mean for the links."""

from dataclasses import dataclass, field

from cardshed.table.connection import Connection
from cardshed.table.room import Room
from cardshed.table.stored_table import Draft, StoredTable


@dataclass
class Proposal:
    """Store it, then call `stored` or `not_stored`, before giving the table anything else."""

    draft: Draft
    sender: Connection | None = None
    token: str | None = None  # the sender's, if they are joining
    dismissed: list[Connection] = field(default_factory=list)
    rebound: dict[Connection, int] = field(
        default_factory=dict
    )  # links, and whom they now speak for


def room_change(ledger: StoredTable, room: Room, sender: Connection | None = None) -> Proposal:
    """A change that leaves the game as it is."""
    return Proposal(Draft(room, ledger.match), sender)
