"""The connection, its transactions and its schema."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from goldspan.corpus.errors import ProjectError
from goldspan.store.schema import STEPS

WAIT_FOR_WRITER_SECONDS = 600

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
        try:
            self._connection = sqlite3.connect(path, WAIT_FOR_WRITER_SECONDS, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
            for pragma in _PRAGMAS:
                self.run(f"PRAGMA {pragma}")
            self._migrate()
        except sqlite3.DatabaseError as error:
            raise ProjectError.coded("database_unreadable", path=path, cause=error) from None

    def close(self) -> None:
        self._connection.close()

    def run(
        self, statement: str, parameters: Sequence[object] | Mapping[str, object] = ()
    ) -> sqlite3.Cursor:
        return self._connection.execute(statement, parameters)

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
        self.run(f"PRAGMA busy_timeout = {WAIT_FOR_WRITER_SECONDS * 1000}")
        return not busy

    def _version(self) -> int:
        return int(self.run("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        if self._version() > len(STEPS):
            raise ProjectError.coded("database_too_new", path=self._path)
        if self._version() < len(STEPS):
            with self.transaction():
                for step in STEPS[self._version() :]:
                    for statement in step.split(";"):
                        self.run(statement)
                self.run(f"PRAGMA user_version = {len(STEPS)}")


class Queries:
    """The base of the classes that each read and write a few of the tables."""

    def __init__(self, database: Database) -> None:
        self._database = database
