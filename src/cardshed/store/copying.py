"""Copies every table from one database to another, for backups, restores and moves."""

from typing import NamedTuple

from cardshed.store.database import LARGEST_GROUP, Connection, Database, Row
from cardshed.store.errors import Behind, Damaged, Unavailable, UnusableDatabase
from cardshed.store.store import StoredChange, are_whole

_ROWS = "SELECT version, checkpoint, written_at, body FROM changes WHERE code = ? ORDER BY version"


class Copied(NamedTuple):
    tables: int
    damaged: list[str]  # the codes of the tables that were left out


def copy_tables(source: Database, target: Database) -> Copied:
    """Copy the source as it is at one moment. After UnusableDatabase, the target is as it was."""
    damaged = []
    try:
        with source.snapshot() as reading, target.fill() as writing:
            codes = [code for (code,) in reading.select("SELECT code FROM tables ORDER BY code")]
            for code in codes:
                rows = _read_table(reading, code)
                if not rows:
                    damaged.append(code)
                for start in range(0, len(rows), LARGEST_GROUP):
                    writing.insert(rows[start : start + LARGEST_GROUP])
    except Behind:
        raise UnusableDatabase(
            f"{target.name} is being written by a server. Nothing was copied."
        ) from None
    except Unavailable as fault:
        raise UnusableDatabase(
            f"{source.name} could not be copied to {target.name}: {fault}."
        ) from None
    return Copied(len(codes) - len(damaged), damaged)


def _read_table(connection: Connection, code: str) -> list[Row]:
    """All of a table's rows, or none if it is damaged."""
    try:
        found = connection.select(_ROWS, code)
    except Damaged:
        return []
    rows = [(code, version, bool(checkpoint), at, body) for version, checkpoint, at, body in found]
    if not are_whole([StoredChange(version, body) for _, version, _, _, body in rows], 0):
        return []
    # PostgreSQL would refuse these, and with them the whole copy.
    return rows if all(isinstance(at, float) and "\0" not in body for *_, at, body in rows) else []
