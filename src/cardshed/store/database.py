"""What SQLite and PostgreSQL must each do for the store. Every call here blocks."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

Row = tuple[str, int, bool, float, str]  # code, version, checkpoint, written_at, body

LARGEST_GROUP = 128  # rows in one insert

# A write may wait behind a group that is itself waiting, so a refusal takes up to twice this.
LOCK_WAIT_SECONDS = 0.9

IS_IDLE = """
    (SELECT written_at FROM changes WHERE code = tables.code ORDER BY version DESC LIMIT 1) < ?"""


class Connection(Protocol):
    """Used by one thread at a time. Any call may raise Unavailable or Damaged."""

    def insert(self, rows: Sequence[Row]) -> None:
        """Store all the rows, or none and raise Behind. Version 0 makes a table."""

    def select(self, sql: str, *values: object) -> list[Any]:
        """Run a query whose placeholders are `?`."""

    def delete_if_idle(self, code: str, before: float) -> bool: ...

    def close(self) -> None: ...


class Database(Protocol):
    """Any call may raise UnusableDatabase."""

    name: str  # fit to print
    shared: bool

    def claim(self) -> tuple[Connection, Connection]:
        """Make or migrate the database for a server, and connect to it twice."""

    def release(self) -> None: ...

    def snapshot(self) -> AbstractContextManager[Connection]:
        """Read the database as it is at this moment, whoever is writing to it."""

    def fill(self) -> AbstractContextManager[Connection]:
        """Write to a database that holds nothing yet. If the block fails, nothing is kept."""
