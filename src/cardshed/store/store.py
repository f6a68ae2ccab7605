"""What every store offers: for each table, a numbered list of changes that only grows."""

from typing import NamedTuple, Protocol


class StoredChange(NamedTuple):
    version: int
    body: str


class Unavailable(Exception):
    """The database cannot be used just now: it is full, locked or out of reach."""


class Damaged(Unavailable):
    """One table's rows cannot be read. The other tables are not affected."""


class Behind(Exception):
    """That version has been written already, or the table has been deleted."""


class UnusableDatabase(Exception):
    """The database cannot be opened, and was left untouched. The message names it and the cause."""


class InUse(UnusableDatabase):
    """Another server has the database open."""


class Store(Protocol):
    """Any call may raise Unavailable. A write is durable by the time it returns.

    A write that raised Unavailable may still have landed, in which case that version is Behind.
    """

    shared: bool  # whether other nodes may be writing too

    async def create(self, code: str, body: str) -> bool:
        """Make a table whose version 0 is a checkpoint. False if the code is taken."""

    async def append(self, code: str, version: int, body: str, checkpoint: bool) -> None:
        """Add the next change, or raise Behind. A checkpoint needs nothing before it."""

    async def load(self, code: str) -> list[StoredChange]:
        """A table's changes from its last checkpoint on, in order; none if there is no table."""

    async def latest_version(self, code: str) -> int | None: ...

    async def delete_idle(self, before: float) -> int:
        """Delete the tables whose last change is older than a Unix time, and count them."""

    async def close(self) -> None: ...
