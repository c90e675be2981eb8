"""The order in which documents are given to annotators."""

from collections.abc import Iterable

from goldspan.store.database import Queries
from goldspan.store.suggestions.seals import SEALED

OPENED = """(documents.key IN (SELECT document FROM drafts) OR EXISTS (
    SELECT 1 FROM heads JOIN sets ON sets.key = set_key
    WHERE document = documents.key AND kind != 'model'))"""
_SENT = "documents.key IN (SELECT document FROM tasks WHERE document NOT NULL)"
_BEGUN = f"({OPENED} OR {_SENT})"
# In a tool already, among the next `:ahead` of the queue, or a fifth as many of somebody's own.
SOON = f"""({_SENT} OR documents.key IN (
    SELECT key FROM queue CROSS JOIN documents ON key = queue.document
    WHERE NOT {_BEGUN} ORDER BY place LIMIT :ahead) OR documents.key IN (
    SELECT key FROM (
        SELECT key, row_number() OVER (PARTITION BY annotator ORDER BY place) AS turn
        FROM assignments JOIN queue USING (document) JOIN documents ON key = assignments.document
        WHERE NOT withdrawn AND NOT {_BEGUN})
    WHERE turn <= :ahead / 5))"""
# What these were sent with is being measured.
_FIXED = """documents.key IN (SELECT document FROM plants
    UNION SELECT document FROM audits JOIN revisions ON revisions.key = revision)"""
_IN_ORDER = "documents LEFT JOIN queue ON document = key"
_BY_PLACE = "ORDER BY place IS NULL, place, key"


class Queue(Queries):
    """The order of the documents to annotate.

    Documents that have no place come last, in the order of import.
    """

    def ids(self) -> list[str]:
        """Return the ids of all documents, in the queue's order."""
        return self._database.column(f"SELECT id FROM {_IN_ORDER} {_BY_PLACE}")

    def waiting(self) -> list[str]:
        """Return those that were neither sent to a tool nor worked on."""
        return self._database.column(f"SELECT id FROM {_IN_ORDER} WHERE NOT {_BEGUN} {_BY_PLACE}")

    def unopened(self) -> set[str]:
        """Return those that may be given new suggestions."""
        query = f"SELECT id FROM documents WHERE NOT {OPENED} AND NOT {SEALED} AND NOT {_FIXED}"
        return set(self._database.column(query))

    def is_waiting(self, document_id: str) -> bool:
        """Whether a document was neither sent to a tool nor worked on."""
        query = f"SELECT 1 FROM documents WHERE id = ? AND NOT {_BEGUN}"
        return bool(self._database.column(query, (document_id,)))

    def is_fixed(self, document_id: str) -> bool:
        """Whether its suggestions must not change, because of a planted error or an audit."""
        query = f"SELECT 1 FROM documents WHERE id = ? AND {_FIXED}"
        return bool(self._database.column(query, (document_id,)))

    def drawn(self) -> set[str]:
        """Return the documents that were placed at random, and not by the model's uncertainty."""
        return set(self._database.column(f"SELECT id FROM {_IN_ORDER} WHERE drawn"))

    def is_arranged(self) -> bool:
        """Whether the queue was ever given an order of its own."""
        return bool(self._database.column("SELECT 1 FROM queue LIMIT 1"))

    def arrange(self, order: Iterable[tuple[str, bool]]) -> None:
        """Put these next, each with whether it was drawn at random.

        What was sent to a tool stays ahead, and what was worked on elsewhere goes behind.
        """
        database, query = self._database, f"SELECT id, coalesce(drawn, 0) FROM {_IN_ORDER} WHERE "
        # The editor's saves wait while the project is locked, so the order is drawn up aside.
        database.run(
            "CREATE TEMP TABLE IF NOT EXISTS next (document INTEGER PRIMARY KEY, place, drawn)"
        )
        with database.snapshot():
            sent, opened = (
                database.run(f"{query}{which} {_BY_PLACE}").fetchall() for which in (_SENT, OPENED)
            )
            database.run("DELETE FROM next")
            for place, (document_id, drawn) in enumerate([*sent, *order, *opened]):
                database.run(
                    "INSERT OR IGNORE INTO next SELECT key, ?, ? FROM documents WHERE id = ?",
                    (place, drawn, document_id),
                )
        with database.transaction():
            database.run("DELETE FROM queue")
            database.run(
                "INSERT INTO queue SELECT next.* FROM next JOIN documents ON key = document"
            )
