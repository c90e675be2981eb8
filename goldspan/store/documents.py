"""The stored documents."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

from goldspan.corpus.document import SYNTHETIC, WRITTEN_BY, Document, group_name
from goldspan.corpus.errors import ProjectError
from goldspan.store.database import Queries
from goldspan.store.revisions.span_json import to_json

KEY_OF_DOCUMENT = "(SELECT key FROM documents WHERE id = ?)"
WHOLE_DOCUMENTS = (
    "SELECT id, text, subject, encounter, language, split, metadata"
    " FROM documents JOIN texts ON texts.document = key"
)


def row_to_document(row: sqlite3.Row | Sequence[Any]) -> Document:
    return Document(*row[:-1], metadata=json.loads(row[-1] or "{}"))  # type: ignore[misc]


def document_to_row(document: Document) -> list[str | None]:
    """Return the row that `row_to_document` reads."""
    *details, document_id = _details(document)
    return [document_id, document.text, *details]


class Documents(Queries):
    """The documents' texts and metadata."""

    def add(self, document: Document) -> None:
        cursor = self._database.run(
            "INSERT INTO documents (subject, encounter, language, split, metadata, id)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            _details(document),
        )
        self._database.run("INSERT INTO texts VALUES (?, ?)", (cursor.lastrowid, document.text))

    def find(self, document_id: str) -> Document | None:
        """Return the document, or None if there is none with this id."""
        row = self._database.run(f"{WHOLE_DOCUMENTS} WHERE id = ?", (document_id,)).fetchone()
        return row_to_document(row) if row else None

    def key(self, document_id: str) -> int | None:
        row = self._database.run(
            "SELECT key FROM documents WHERE id = ?", (document_id,)
        ).fetchone()
        return int(row[0]) if row else None

    def has(self, document_id: str) -> bool:
        return bool(self._database.column("SELECT id FROM documents WHERE id = ?", (document_id,)))

    def get(self, document_id: str) -> Document:
        """Return the document, or raise `ProjectError`."""
        if document := self.find(document_id):
            return document
        raise ProjectError.coded("no_such_document", document=document_id)

    def ids(self, split: str | None = None) -> list[str]:
        """Return ids in the order of import."""
        self.check_split(split)
        return self._database.column(
            "SELECT id FROM documents WHERE ?1 IS NULL OR split = ?1 ORDER BY key", (split,)
        )

    def first_ids(self, count: int) -> list[str]:
        return self._database.column("SELECT id FROM documents ORDER BY key LIMIT ?", (count,))

    def check_split(self, split: str | None) -> None:
        """Refuse a split that no document is in. None stands for all documents."""
        if split is not None and split not in self.count_by_split():
            splits = ", ".join(name for name in self.count_by_split() if name) or "none"
            raise ProjectError.coded("no_such_split", split=split, splits=splits)

    def groups(self) -> dict[str, str]:
        """Return each document's group: its subject or, if it has none, a group of its own."""
        rows = self._database.run("SELECT id, subject FROM documents")
        return {document_id: group_name(document_id, subject) for document_id, subject in rows}

    def texts(self) -> Iterator[str]:
        query = "SELECT text FROM documents JOIN texts ON document = key"
        return (row[0] for row in self._database.run(query))

    def lengths(self) -> dict[str, int]:
        """Return each text's length, without loading it. SQLite stops counting at a NUL."""
        query = "SELECT id, length(text) FROM documents JOIN texts ON document = key"
        return dict(self._database.run(query))

    def synthetic(self) -> dict[str, str | None]:
        """Return the synthetic documents, each with the model that wrote part of it, if one did."""
        rows = self._database.run(
            "SELECT id FROM documents WHERE id LIKE ? OR json_extract(metadata, ?) = 1",
            (f"{SYNTHETIC}-%", f"$.{SYNTHETIC}"),
        )
        return {doc: doc.partition(WRITTEN_BY)[2] or None for (doc,) in rows}

    def ids_about(self, subject: str) -> list[str]:
        """Return the ids of a subject's documents."""
        return self._database.column("SELECT id FROM documents WHERE subject = ?", (subject,))

    def subjects(self) -> list[str]:
        query = "SELECT DISTINCT subject FROM documents WHERE subject NOT NULL"
        return self._database.column(query)

    def count_by_split(self) -> dict[str | None, int]:
        return dict(self._database.run("SELECT split, count(*) FROM documents GROUP BY split"))

    def delete(self, document_id: str) -> None:
        """Delete a document, and with it all of its revisions."""
        self._database.run("DELETE FROM documents WHERE id = ?", (document_id,))


def _details(document: Document) -> tuple[str | None, ...]:
    metadata = to_json(dict(document.metadata)) if document.metadata else None
    return (
        document.subject,
        document.encounter,
        document.language,
        document.split,
        metadata,
        document.id,
    )
