"""The stored roster."""

import json
import secrets
from collections.abc import Iterable

from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.labels.kinds import Kind
from goldspan.store.database import Queries
from goldspan.store.revisions.span_json import to_json

_KINDS = {kind.value: kind for kind in Kind}


class RosterRows(Queries):
    """The roster's rows, and the lookup index that is stored with them."""

    def version(self) -> str:
        """Return a token that changes with the rows. It is empty when the roster is."""
        return "".join(self._database.column("SELECT version FROM roster_version"))

    def count(self) -> int:
        return int(self._database.run("SELECT count(*) FROM roster").fetchone()[0])

    def all(self) -> list[RosterRow]:
        rows = self._database.run("SELECT subject, identifiers FROM roster")
        return [
            RosterRow(subject or None, tuple([(_KINDS[k], v) for k, v in json.loads(identifiers)]))
            for subject, identifiers in rows
        ]

    def index(self, format: int) -> str | None:
        """Return the packed index, if one is stored in this format."""
        query = "SELECT packed FROM roster_index WHERE format = ?"
        return next(iter(self._database.column(query, (format,))), None)

    def put_index(self, format: int, packed: str) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM roster_index")
            self._database.run("INSERT INTO roster_index VALUES (?, ?)", (format, packed))

    def add(self, rows: Iterable[RosterRow]) -> int:
        """Add rows, and return how many were new."""
        return self._change("INSERT OR IGNORE INTO roster VALUES (?, ?)", rows)

    def delete(self, rows: Iterable[RosterRow]) -> int:
        return self._change("DELETE FROM roster WHERE subject = ? AND identifiers = ?", rows)

    def clear(self) -> int:
        with self._database.transaction():
            self._database.run("DELETE FROM roster_version")
            self._database.run("DELETE FROM roster_index")
            return self._database.run("DELETE FROM roster").rowcount

    def _change(self, statement: str, rows: Iterable[RosterRow]) -> int:
        run = self._database.run
        with self._database.transaction():
            changed = sum(
                run(statement, (row.subject or "", to_json(row.identifiers))).rowcount
                for row in rows
            )
            if changed:
                run("DELETE FROM roster_version")
                run("DELETE FROM roster_index")
                # Random, since it goes into histories, where a digest could confirm a guess.
                version = secrets.token_hex(4)
                run("INSERT INTO roster_version SELECT ? FROM roster LIMIT 1", (version,))
        return changed
