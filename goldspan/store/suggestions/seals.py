"""The sealed sample: documents that people read unassisted, and that no model learns from."""

from collections.abc import Iterable

from goldspan.store.database import Queries

# A seal covers the subject, documents imported later included, since notes copy each other.
SEALED = """(
    documents.key IN (SELECT document FROM seals) OR coalesce(documents.subject IN (
        SELECT subject FROM seals JOIN documents ON key = document WHERE subject NOT NULL), 0))"""


class Seals(Queries):
    """Which documents are sealed, and which can no longer be."""

    def ids(self) -> set[str]:
        return set(self._database.column(f"SELECT id FROM documents WHERE {SEALED}"))

    def covers(self, document_id: str) -> bool:
        """Whether a document is sealed, by itself or through its subject."""
        query = f"SELECT 1 FROM documents WHERE id = ? AND {SEALED}"
        return bool(self._database.column(query, (document_id,)))

    def add(self, document_ids: Iterable[str]) -> None:
        for document_id in document_ids:
            query = "INSERT OR IGNORE INTO seals SELECT key FROM documents WHERE id = ?"
            self._database.run(query, (document_id,))

    def note_exposed(self, document_ids: Iterable[str]) -> None:
        """Record that these documents' suggestions went out other than by a push."""
        query = "INSERT OR IGNORE INTO exposures SELECT key FROM documents WHERE id = ?"
        self._database.write_in_turns(document_ids, lambda doc: self._database.run(query, (doc,)))

    def exposed(self) -> set[str]:
        """Return the documents whose suggestions went out other than by a push."""
        query = "SELECT id FROM exposures JOIN documents ON key = document"
        return set(self._database.column(query))

    def unsealable(self) -> set[str]:
        """Return the documents whose spans trained a model, or that went out with suggestions."""
        return set(
            self._database.column(
                "SELECT id FROM documents WHERE key IN (SELECT document FROM training WHERE spans)"
                " OR key IN (SELECT document FROM revisions WHERE shown != '[]')"
                " OR key IN (SELECT document FROM drafts WHERE shown != '[]')"
                " OR key IN (SELECT document FROM practice)"
                " OR key IN (SELECT document FROM exposures)"
                " OR key IN (SELECT document FROM study WHERE assisted)"
                " OR key IN (SELECT document FROM tasks"
                "  WHERE shown != '[]' OR token IN (SELECT task FROM refreshes))"
            )
        )
