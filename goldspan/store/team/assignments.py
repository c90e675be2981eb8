"""Who is to read each document, and whom goldspan has locked out of it in INCEpTION."""

from collections import defaultdict

from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT

_ROWS = "FROM assignments JOIN documents ON key = document"


class Assignments(Queries):
    """Who is assigned to each document, and how many readers it should have."""

    def readers(self) -> dict[str, set[str]]:
        """Return the readers of every document that was ever assigned, even if all have left."""
        readers: defaultdict[str, set[str]] = defaultdict(set)
        for name, annotator, left in self._database.run(f"SELECT id, annotator, withdrawn {_ROWS}"):
            readers[name].update([] if left else [annotator])
        return dict(readers)

    def documents_of(self, annotator: str | None) -> set[str]:
        """Return the documents that an annotator has or, for None, that anybody has."""
        query = f"SELECT id {_ROWS} WHERE NOT withdrawn AND annotator = coalesce(?, annotator)"
        return set(self._database.column(query, (annotator,)))

    def readers_of(self, document_id: str) -> list[str]:
        query = f"SELECT annotator {_ROWS} WHERE id = ? AND NOT withdrawn ORDER BY annotator"
        return self._database.column(query, (document_id,))

    def exist(self) -> bool:
        """Whether any document was ever assigned, even if its readers have left."""
        return bool(self._database.column("SELECT 1 FROM assignments LIMIT 1"))

    def team(self) -> list[str]:
        """Return the annotators who have documents assigned."""
        return self._database.column(
            "SELECT DISTINCT annotator FROM assignments WHERE NOT withdrawn ORDER BY annotator"
        )

    def withdrawn_from(self, annotator: str) -> set[str]:
        """Return the documents that were taken from an annotator who left."""
        query = f"SELECT id {_ROWS} WHERE withdrawn AND annotator = ?"
        return set(self._database.column(query, (annotator,)))

    def begun_by(self, document_id: str) -> set[str]:
        """Return those who have a document open in the editor, and the sets that have it."""
        query = (
            f"SELECT annotator FROM drafts WHERE document = {KEY_OF_DOCUMENT} UNION ALL"
            f" SELECT name FROM heads JOIN sets ON key = set_key WHERE document = {KEY_OF_DOCUMENT}"
        )
        return set(self._database.column(query, (document_id, document_id)))

    def wanted(self) -> dict[str, int]:
        """Return how many readers each document should have."""
        query = "SELECT id, wanted FROM readings JOIN documents ON key = document"
        return dict(self._database.run(query))

    def want(self, document_id: str, count: int) -> None:
        """Set how many readers a document should have."""
        query = f"INSERT OR REPLACE INTO readings VALUES ({KEY_OF_DOCUMENT}, ?)"
        self._database.run(query, (document_id, count))

    def add(self, document_id: str, annotator: str) -> None:
        query = f"INSERT OR REPLACE INTO assignments VALUES ({KEY_OF_DOCUMENT}, ?, 0)"
        self._database.run(query, (document_id, annotator))

    def remove(self, document_id: str, annotator: str) -> None:
        """Undo `add`, and keep no record."""
        query = f"DELETE FROM assignments WHERE document = {KEY_OF_DOCUMENT} AND annotator = ?"
        self._database.run(query, (document_id, annotator))

    def withdraw(self, annotator: str) -> None:
        """Take all of an annotator's documents from them, and keep a record of which."""
        # Those that only a study gave out have no number of readers yet.
        self._database.run(
            "INSERT OR IGNORE INTO readings SELECT document, count(*) FROM assignments"
            " WHERE document IN (SELECT document FROM assignments WHERE annotator = ?)"
            " AND NOT withdrawn GROUP BY document",
            (annotator,),
        )
        self._database.run("UPDATE assignments SET withdrawn = 1 WHERE annotator = ?", (annotator,))

    def locked_out(self, document_id: str) -> set[str]:
        """Return the annotators whom goldspan has locked out of a document in INCEpTION."""
        query = f"SELECT annotator FROM locks WHERE document = {KEY_OF_DOCUMENT}"
        return set(self._database.column(query, (document_id,)))

    def note_lock(self, document_id: str, annotator: str, is_locked: bool) -> None:
        """Record that goldspan has made or lifted such a lock."""
        query = (
            f"INSERT OR IGNORE INTO locks VALUES ({KEY_OF_DOCUMENT}, ?)"
            if is_locked
            else f"DELETE FROM locks WHERE document = {KEY_OF_DOCUMENT} AND annotator = ?"
        )
        self._database.run(query, (document_id, annotator))
