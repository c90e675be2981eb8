"""Bulk fixes, as the revisions that each replaced and made. The words looked for are not kept."""

from typing import NamedTuple

from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT


class Fix(NamedTuple):
    """One bulk fix: who made it, when, and in how many documents."""

    key: int
    curator: str
    action: str
    made_at: str
    documents: int


class Fixes(Queries):
    """The record of bulk fixes, from which they can be undone."""

    def begin(self, set_name: str, curator: str, action: str) -> int:
        """Record a new fix, and return its key."""
        query = "INSERT INTO fixes (set_name, curator, action) VALUES (?, ?, ?)"
        return self._database.run(query, (set_name, curator, action)).lastrowid or 0

    def note(self, fix: int, document_id: str, before: int, after: int) -> None:
        """Record a document's revisions before and after the fix."""
        query = f"INSERT INTO fixed VALUES (?, {KEY_OF_DOCUMENT}, ?, ?)"
        self._database.run(query, (fix, document_id, before, after))

    def standing(self, set_name: str) -> list[Fix]:
        """Return the fixes that have not been undone, newest first."""
        rows = self._database.run(
            "SELECT key, curator, action, made_at, count(*) FROM fixes JOIN fixed ON fix = key"
            " WHERE set_name = ? GROUP BY key ORDER BY key DESC",
            (set_name,),
        )
        return [Fix(*row) for row in rows]

    def pop(self, fix: int) -> dict[str, tuple[int, int]]:
        """Remove a fix from the record, and return each document's revisions before and after."""
        query = "SELECT id, before, after FROM fixed JOIN documents ON key = document WHERE fix = ?"
        changes = {doc: (before, after) for doc, before, after in self._database.run(query, (fix,))}
        self._database.run("DELETE FROM fixed WHERE fix = ?", (fix,))
        return changes
