"""Connections to PostgreSQL: a plain one, and one that mends itself for a server."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

import psycopg
from psycopg import errors

from cardshed.store.database import IS_IDLE, LOCK_WAIT_SECONDS, Row, Statement, storing
from cardshed.store.errors import Behind, Damaged, Unavailable
from cardshed.store.watchdog import Watchdog

STATEMENT_SECONDS = 2
SILENCE_SECONDS = 3

Session = psycopg.Connection[tuple[Any, ...]]
T = TypeVar("T")

SETTINGS = """
    SET search_path = cardshed;
    SET default_transaction_isolation = 'read committed';
    -- Any other value waits for the disk, and may be the operator's choice for replicas.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""
_SERVING = f"""
    SET lock_timeout = '{LOCK_WAIT_SECONDS}s';
    SET statement_timeout = '{STATEMENT_SECONDS}s';
    SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s';
    -- Every query here goes by key. A plan made while the tables were tiny would scan them.
    SET enable_seqscan = off;
    -- The one row of `uptime` must be scanned, which would now seem dear enough to compile for.
    SET jit = off"""


def cause(error: psycopg.Error) -> str:
    """The first line only: the rest may quote a row, and rows hold players' names."""
    line = error.diag.message_primary or str(error).partition("\n")[0]
    return " ".join(line.split()).rstrip(".")


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except psycopg.IntegrityError:
        raise Behind from None
    except (errors.DataCorrupted, errors.IndexCorrupted, psycopg.DataError) as error:
        raise Damaged(cause(error)) from None
    except psycopg.Error as error:
        raise Unavailable(cause(error)) from None


class PostgresConnection:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._cursor = session.cursor()

    def insert(self, rows: Sequence[Row]) -> None:
        # In one order on every node, two groups cannot each wait for the other.
        self._commit(storing(sorted(rows, key=lambda row: row[:2])))

    def select(self, sql: str, *values: object) -> list[Any]:
        with _translating_errors():
            return self._run(sql, values).fetchall()

    def execute(self, sql: str, *values: object) -> None:
        self._commit([(sql, values)])

    def delete_if_idle(self, code: str, seconds: float) -> bool:
        # Wait for a move that another node is storing, and only then judge the table idle.
        lock = "SELECT FROM tables WHERE code = ? FOR UPDATE"
        delete = f"DELETE FROM tables WHERE code = ? AND {IS_IDLE}"
        self._commit([(lock, [code]), (delete, [code, seconds])])
        return self._cursor.rowcount > 0

    def close(self) -> None:
        self._session.close()

    def holds(self, row: Row) -> bool:
        same = "code = ? AND version = ? AND checkpoint = ? AND written_at = ? AND body = ?"
        return bool(self.select(f"SELECT 1 FROM changes WHERE {same}", *row[:5]))

    def _commit(self, statements: list[Statement]) -> None:
        together = self._session.transaction() if len(statements) > 1 else nullcontext()
        with _translating_errors(), together:
            for statement in statements:
                self._run(*statement)

    def _run(self, sql: str, values: Sequence[object]) -> psycopg.Cursor[tuple[Any, ...]]:
        return self._cursor.execute(sql.replace("?", "%s"), values)


class MendingConnection:
    """Gives up on a silent server, and connects afresh after any fault."""

    def __init__(self, connect: Callable[[], Session]) -> None:
        self._connect = connect
        self._current: tuple[Session, PostgresConnection, Watchdog] | None = None

    def insert(self, rows: Sequence[Row]) -> None:
        def insert_again(connection: PostgresConnection) -> None:
            try:
                connection.insert(rows)
            except Behind:  # perhaps only behind the first try, whose answer was lost
                if not all(connection.holds(row) for row in rows):
                    raise

        self._call(lambda connection: connection.insert(rows), insert_again)

    def select(self, sql: str, *values: object) -> list[Any]:
        return self._call(lambda connection: connection.select(sql, *values))

    def execute(self, sql: str, *values: object) -> None:
        self._call(lambda connection: connection.execute(sql, *values))

    def delete_if_idle(self, code: str, seconds: float) -> bool:
        return self._call(lambda connection: connection.delete_if_idle(code, seconds))

    def close(self) -> None:
        if self._current:
            _, connection, watchdog = self._current
            self._current = None
            watchdog.stop()
            connection.close()

    def _call(
        self,
        work: Callable[[PostgresConnection], T],
        again: Callable[[PostgresConnection], T] | None = None,
    ) -> T:
        """A connection may have died while idle, so work that finds it broken gets a new one."""
        is_old = self._current is not None
        session, connection, watchdog = self._current or self._open()
        try:
            with watchdog:
                return work(connection)
        except Unavailable:
            was_broken = session.broken
            self.close()  # which also leaves a primary that has become a standby
            if watchdog.has_cut:
                raise Unavailable(f"no answer in {SILENCE_SECONDS} seconds") from None
            if not (is_old and was_broken):
                raise
        return self._call(again or work)

    def _open(self) -> tuple[Session, PostgresConnection, Watchdog]:
        try:
            session = self._connect()
        except psycopg.Error as error:
            raise Unavailable(cause(error)) from None
        watchdog = Watchdog(session.fileno(), SILENCE_SECONDS)
        self._current = session, PostgresConnection(session), watchdog
        try:
            with watchdog:
                session.execute(SETTINGS + _SERVING)
        except psycopg.Error as error:
            self.close()
            raise Unavailable(cause(error)) from None
        return self._current
