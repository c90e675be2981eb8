"""Annotators' questions, and curators' answers."""

import json
from typing import NamedTuple

from goldspan.corpus.span import Range, Span
from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.revisions.span_json import row_to_span, span_to_row, to_json


class Question(NamedTuple):
    """An annotator's question about a document, and any answer."""

    key: int
    document: str
    annotator: str
    # What it is about. The label is empty if those words are not marked.
    span: Span | None
    question: str
    answer: str | None
    curator: str | None

    @property
    def words(self) -> Range | None:
        """Where the words are that it is about."""
        return (self.span.start, self.span.end) if self.span else None


class Questions(Queries):
    def ask(self, annotator: str, document_id: str, span: Span | None, question: str) -> None:
        self._database.run(
            "INSERT INTO questions (document, annotator, span, question)"
            f" VALUES ({KEY_OF_DOCUMENT}, ?, ?, ?)",
            (document_id, annotator, span and to_json(span_to_row(span)), question),
        )

    def answer(self, key: int, curator: str, answer: str) -> None:
        query = "UPDATE questions SET answer = ?, curator = ? WHERE key = ?"
        self._database.run(query, (answer, curator, key))

    def find(self, annotator: str | None = None, document_id: str | None = None) -> list[Question]:
        """Return the questions, oldest first: all, or those of one annotator or document."""
        rows = self._database.run(
            "SELECT questions.key, id, annotator, span, question, answer, curator"
            " FROM questions CROSS JOIN documents ON documents.key = document"
            " WHERE annotator = coalesce(?, annotator) AND id = coalesce(?, id) ORDER BY 1",
            (annotator, document_id),
        )
        return [
            Question(key, doc, who, span and row_to_span(json.loads(span)), *rest)
            for key, doc, who, span, *rest in rows
        ]
