"""The connection, its transactions and its schema."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from goldspan.corpus.errors import ProjectError
from goldspan.store.schema import STEPS

WAIT_FOR_WRITER_SECONDS = 600
# Long work holds the write lock for a turn, and then lets go for long enough that whoever waits
# has several tries. SQLite's own waiting tries only ten times a second, and would miss the pause.
TURN_SECONDS, _PAUSE_SECONDS, _RETRY_SECONDS = 0.15, 0.02, 0.003
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)
_T = TypeVar("_T")

# Whether a revision belongs to an import or merge that is not finished.
HIDDEN = """EXISTS (SELECT 1 FROM reserved_keys
    WHERE reserved_keys.name = 'revisions' AND revisions.key BETWEEN first AND last)"""
_DISCARD = {
    "documents": "DELETE FROM texts WHERE document = ?",
    "revisions": "DELETE FROM revisions WHERE key = ?",
}

_PRAGMAS = (
    "page_size = 32768",  # Documents are large rows. This takes effect only in a new database.
    "cache_size = -32000",
    "journal_mode = WAL",
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Database:
    """A connection to a project's SQLite file. Opening it brings the schema up to date."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._long_work = FileLock(f"{path}-lock", mode=0o600)
        try:
            self._connection = sqlite3.connect(path, timeout=0, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
            for pragma in _PRAGMAS:
                self.run(f"PRAGMA {pragma}")
            self.run("ATTACH ':memory:' AS scratch")
            self._migrate()
        except sqlite3.DatabaseError as error:
            raise ProjectError.coded("database_unreadable", path=path, cause=error) from None

    def close(self) -> None:
        self._connection.close()

    def run(
        self, statement: str, parameters: Sequence[object] | Mapping[str, object] = ()
    ) -> sqlite3.Cursor:
        """Run a statement, once no other connection's lock is in its way."""
        deadline = time.monotonic() + WAIT_FOR_WRITER_SECONDS
        while True:
            try:
                return self._connection.execute(statement, parameters)
            except sqlite3.OperationalError as error:
                code = getattr(error, "sqlite_errorcode", None)
                if code not in _LOCKED or time.monotonic() > deadline:
                    raise
            time.sleep(_RETRY_SECONDS)

    def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        """Run a statement for each row. Call this inside a transaction."""
        self._connection.executemany(statement, rows)

    @contextmanager
    def scratch_table(
        self, name: str, columns: str, rows: Iterable[Sequence[object]]
    ) -> Iterator[None]:
        """Hold rows in memory as `scratch.name`, without locking the project.

        A transaction can copy them from there five times as fast as from Python.
        """
        create = f"CREATE TABLE IF NOT EXISTS scratch.{name} ({columns})"
        self.run(create)
        try:
            marks = ", ".join("?" for _ in columns.split(","))
            self._connection.executemany(f"INSERT INTO scratch.{name} VALUES ({marks})", rows)
            yield
        finally:
            # A rollback may have taken it. It can't be dropped while any query is being read.
            self.run(create)
            self.run(f"DELETE FROM scratch.{name}")

    def column(self, statement: str, parameters: Sequence[object] = ()) -> list[str]:
        """Run a query, and return the first column of its rows."""
        return [row[0] for row in self.run(statement, parameters)]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the block's writes all or nothing. A block inside another can fail by itself."""
        nested = self._connection.in_transaction
        self.run("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            # SQLite has rolled back by itself after some errors, such as a full disk.
            if self._connection.in_transaction:
                for statement in ("ROLLBACK TO part", "RELEASE part") if nested else ("ROLLBACK",):
                    self.run(statement)
            raise
        self.run("RELEASE part" if nested else "COMMIT")

    @contextmanager
    def long_work(self) -> Iterator[None]:
        """Wait for any other long work, and keep it out. People's saves go on meanwhile.

        Work that grows with the project never holds one transaction. Inside this block it reads,
        checks and plans first, and then calls `write_in_turns`.
        """
        # The other work may be waiting for our transaction, so to wait for it would be a deadlock.
        if self._connection.in_transaction or self._long_work.is_locked:
            yield
            return
        with self._long_work:
            self.discard_hidden_rows()
            yield

    def reserve_keys(self, table: str, count: int) -> int:
        """Return the first of `count` keys that nobody else will give to a row of this table."""
        used = self.column("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,))
        first = int(used[0]) + 1 if used else 1
        if count:
            self.run("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            self.run("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, first + count - 1))
            self.run(
                "INSERT INTO reserved_keys VALUES (?, ?, ?)", (table, first, first + count - 1)
            )
        return first

    def discard_hidden_rows(self) -> None:
        """Delete what a failed or killed import or merge had stored under its reserved keys."""
        if not self.column("SELECT name FROM reserved_keys"):
            return
        # If the lock is taken, they belong to work that is still running.
        with suppress(Timeout), self._long_work.acquire(timeout=0):
            for name, first, last in self.run("SELECT * FROM reserved_keys").fetchall():
                if query := _DISCARD.get(name):
                    keys = ((key,) for key in range(first, last + 1))
                    self.write_in_turns(keys, partial(self.run, query))
            self.run("DELETE FROM reserved_keys")

    @contextmanager
    def foreign_keys_unchecked(self) -> Iterator[None]:
        """Let the block store rows before those that they refer to."""
        # Inside a transaction SQLite ignores the first, and outside one the second.
        self.run("PRAGMA foreign_keys = OFF")
        self.run("PRAGMA defer_foreign_keys = ON")
        try:
            yield
        finally:
            self.run("PRAGMA foreign_keys = ON")

    def write_in_turns(self, items: Iterable[_T], write: Callable[[_T], object]) -> None:
        """Write each item whole, in short transactions between which others can save.

        An item is drawn in the transaction that writes it, so what is read for it is up to date.
        A failure or a kill keeps the earlier turns, and the same work run again must do the rest.
        """
        left = iter(items)
        while True:
            with self.transaction():
                ends = time.monotonic() + TURN_SECONDS
                for item in left:
                    write(item)
                    if time.monotonic() >= ends:
                        break
                else:
                    return
            self._pause()

    def _pause(self) -> None:
        if not self._connection.in_transaction:
            time.sleep(_PAUSE_SECONDS)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read one state of the project, whatever others write meanwhile."""
        self.run("SAVEPOINT reading")
        try:
            yield
        finally:
            self.run("RELEASE reading")

    def copy_to(self, path: Path) -> None:
        """Write a consistent copy of the database, which only its owner can read."""
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def purge_log(self) -> bool:
        """Empty the write-ahead log, which holds old pages; False if a reader still needs it."""
        self.run("PRAGMA busy_timeout = 30000")
        busy = self.run("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        self.run("PRAGMA busy_timeout = 0")
        return not busy

    def _version(self) -> int:
        return int(self.run("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        if self._version() > len(STEPS):
            raise ProjectError.coded("database_too_new", path=self._path)
        if self._version() < len(STEPS):
            with self.transaction():
                for step in STEPS[self._version() :]:
                    if callable(step):
                        step(self.run)
                    else:
                        for statement in step.split(";"):
                            self.run(statement)
                self.run(f"PRAGMA user_version = {len(STEPS)}")


class Queries:
    """The base of the classes that each read and write a few of the tables."""

    def __init__(self, database: Database) -> None:
        self._database = database
