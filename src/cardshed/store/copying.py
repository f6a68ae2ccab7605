"""Copies every table from one database to another, for backups, restores and moves."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from cardshed.store.database import LARGEST_GROUP, Connection, Database, Row
from cardshed.store.errors import Behind, Damaged, Unavailable, UnusableDatabase
from cardshed.store.store import FROM_LAST_CHECKPOINT, StoredChange, changes_in, is_readable

_ROWS = "SELECT version, checkpoint, written_at, body FROM changes WHERE code = ?"
_VERSIONS = "SELECT version FROM changes WHERE code = ?"

ReadTable = Callable[[list[StoredChange]], object]  # as a server does; raises Damaged


class Copied(NamedTuple):
    tables: int
    damaged: list[str]  # the codes of the tables that were left out
    in_part: list[str]  # and of those that play, but have earlier rows that could not be read


def copy_tables(source: Database, target: Database, read_table: ReadTable) -> Copied:
    """Copy the source as it is at one moment. After UnusableDatabase, the target is as it was."""
    damaged, in_part = [], []
    try:
        with source.snapshot() as reading, target.fill() as writing:
            codes = [code for (code,) in reading.select("SELECT code FROM tables ORDER BY code")]
            for code in codes:
                try:
                    changes = changes_in(reading.select(FROM_LAST_CHECKPOINT, code, code))
                    read_table(changes)
                    rows, is_whole = _readable_rows(reading, code, changes)
                except Damaged:
                    damaged.append(str(code))  # which may itself have become bytes
                    continue
                if not is_whole:
                    in_part.append(code)
                writing.execute("INSERT INTO tables VALUES (?)", code)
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
    return Copied(len(codes) - len(damaged), damaged, in_part)


def _readable_rows(
    connection: Connection, code: str, needed: list[StoredChange]
) -> tuple[list[Row], bool]:
    """A table's rows that can be read, and whether that is all of them."""
    try:
        found, is_whole = connection.select(f"{_ROWS} ORDER BY version", code), True
    except Damaged:
        found, is_whole = _read_singly(connection, code, needed), False
    rows = [
        Row(code, version, bool(checkpoint), at if isinstance(at, float) else 0.0, body)
        for version, checkpoint, at, body in found
        if is_readable(version, body)
    ]
    return rows, is_whole and len(rows) == len(found)


def _read_singly(connection: Connection, code: str, needed: list[StoredChange]) -> list[Any]:
    first, found = needed[0].version, []
    with suppress(Damaged):  # a bad page hides even which versions there are
        for (version,) in connection.select(f"{_VERSIONS} AND version < ?", code, first):
            with suppress(Damaged):
                found += connection.select(f"{_ROWS} AND version = ?", code, version)
    return found + connection.select(f"{_ROWS} AND version >= ?", code, first)
