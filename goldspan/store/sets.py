"""Annotation sets and their revisions. A save only ever appends."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from goldspan.analysis.gold.merged_labels import (
    present_decisions,
    present_details,
    present_disputes,
)
from goldspan.analysis.gold.rulings import DecisionMethod
from goldspan.corpus.annotation import SetKind, Status
from goldspan.corpus.document import check_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.store.database import HIDDEN, Database
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.revision import Review, Revision
from goldspan.store.revisions.hidden_work import with_hidden_work
from goldspan.store.revisions.revision_rows import Row, revision_to_row, row_to_revision
from goldspan.store.revisions.span_json import decode_lazily, to_json
from goldspan.store.suggestions.plants import Plants

KEY_OF_SET = "(SELECT key FROM sets WHERE name = ?)"
_HEADS = (
    "FROM heads JOIN revisions ON revisions.key = revision"
    " JOIN documents ON documents.key = heads.document"
    f" WHERE heads.set_key = {KEY_OF_SET}"
)
_STALE = (
    f"SELECT id {_HEADS} AND sources NOT NULL AND ("
    " guideline_version IN (SELECT value FROM json_each(?)) OR EXISTS"
    " (SELECT 1 FROM json_each(sources) WHERE value NOT IN (SELECT revision FROM heads)))"
)
_SOURCES = (
    "FROM revisions JOIN sets ON sets.key = set_key"
    " WHERE revisions.key IN (SELECT value FROM json_each(?)) ORDER BY name"
)


class Sets:
    """The annotation sets, and every revision of their documents.

    Spans are stored as they were saved, and read under the guideline's present labels.
    """

    def __init__(self, database: Database, guidelines: GuidelineVersions, plants: Plants) -> None:
        self._database, self._guidelines, self._plants = database, guidelines, plants

    def kinds(self) -> dict[str, SetKind]:
        """Return each set's kind by its name, oldest set first."""
        rows = self._database.run("SELECT name, kind FROM sets ORDER BY key")
        return {name: SetKind(kind) for name, kind in rows}

    def keys(self) -> dict[str, int]:
        return dict(self._database.run("SELECT name, key FROM sets"))

    def require(self, name: str) -> SetKind:
        """Return a set's kind, or raise `ProjectError` if there is no such set."""
        kinds = self.kinds()
        if name not in kinds:
            raise ProjectError.coded("no_such_set", name=name, names=", ".join(kinds) or "none")
        return kinds[name]

    def check_kind(self, name: str, kind: SetKind) -> None:
        """Refuse to mix kinds, so that a model's spans never pass for a person's."""
        check_name(name)
        if (present := self.kinds().get(name, kind)) is not kind:
            raise ProjectError.coded("wrong_set_kind", name=name, present=present, kind=kind)

    def ensure(self, name: str, kind: SetKind) -> None:
        """Create the set unless it exists, and refuse one of another kind."""
        self.check_kind(name, kind)
        if name not in self.kinds():
            self._database.run("INSERT INTO sets (name, kind) VALUES (?, ?)", (name, kind))

    def save(self, name: str, document_id: str, revision: Revision) -> None:
        """Append a revision, which becomes the latest. Call this inside a transaction."""
        found = self._database.run(
            f"SELECT key, {KEY_OF_SET}, key IN (SELECT document FROM plants)"
            " FROM documents WHERE id = ?",
            (name, document_id),
        ).fetchone()
        if not found:
            raise ProjectError.coded("no_such_document", document=document_id)
        document, set_key, is_planted = found
        # Here and in `StagedChanges`, since every way into a set passes one of the two.
        if is_planted:
            revision = self._plants.undo(document_id, revision, self.kinds()[name])
        revision = self.with_hidden_work(name, document_id, revision)
        key = self.insert(revision_to_row(revision) | {"document": document, "set_key": set_key})
        # INSERT … SELECT and an upsert would each copy every page that they touch to a journal.
        head = (key, revision.annotation.status.value, document, set_key)
        update = "UPDATE heads SET revision = ?, status = ? WHERE document = ? AND set_key = ?"
        insert = (
            "INSERT OR IGNORE INTO heads (revision, status, document, set_key) VALUES (?, ?, ?, ?)"
        )
        if not self._database.run(insert, head).rowcount:
            self._database.run(update, head)

    def with_hidden_work(self, name: str, document_id: str, revision: Revision) -> Revision:
        """Return what to save, so that people's work under a dropped label isn't lost."""
        guideline = self._guidelines.present
        if not guideline.dropped or self.kinds().get(name) is SetKind.MODEL:
            return revision
        query = f"SELECT revisions.* {_HEADS} AND id = ?"
        row = self._database.run(query, (name, document_id)).fetchone()
        return with_hidden_work(revision, row_to_revision(row), guideline) if row else revision

    def insert(self, row: Row) -> int:
        """Store a revision without making it the latest, and return its key."""
        if "guideline_version" not in row:
            row = row | {"guideline_version": self._guidelines.present_version()}
        query = f"INSERT INTO revisions ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return int(self._database.run(query, [*row.values()]).lastrowid or 0)

    def last_key(self) -> int:
        """Return the key of the last revision that was saved in any set."""
        return int(self._database.run("SELECT max(key) FROM revisions").fetchone()[0] or 0)

    def saved_since(self, key: int, names: Sequence[str]) -> list[str]:
        """Return the documents that any of these sets has saved after the revision `key`."""
        return self._database.column(
            "SELECT DISTINCT id FROM heads CROSS JOIN sets ON sets.key = set_key"
            " JOIN documents ON documents.key = document"
            " WHERE revision > ? AND name IN (SELECT value FROM json_each(?))",
            (key, to_json(list(names))),
        )

    def head(self, name: str, document_id: str) -> Revision | None:
        """Return the latest revision, or None if the set lacks the document."""
        query = f"SELECT revisions.* {_HEADS} AND id = ?"
        row = self._database.run(query, (name, document_id)).fetchone()
        return self.decode(row) if row else None

    def get(self, name: str, document_id: str) -> Revision:
        """Return the latest revision, or raise `ProjectError` if the set lacks the document."""
        if head := self.head(name, document_id):
            return head
        raise ProjectError.coded("document_not_in_set", name=name, document=document_id)

    def stream(
        self, name: str, document_ids: Collection[str]
    ) -> Iterator[tuple[Sequence[Span], float | None]]:
        """Yield the spans and seconds of many documents, in the order of import."""
        wanted, guideline = set(document_ids), self._guidelines.present
        query = f"SELECT id, spans, seconds {_HEADS} ORDER BY heads.document"
        for document_id, stored, seconds in self._database.run(query, (name,)):
            if document_id in wanted:
                spans = decode_lazily(stored)
                yield guideline.under_present_labels(spans) if guideline.retired else spans, seconds

    def revision(self, key: int) -> Revision:
        query = "SELECT * FROM revisions WHERE key = ?"
        return self.decode(self._database.run(query, (key,)).fetchone())

    def behind(self, revision: Revision) -> list[str]:
        """Return the sets that a consolidated revision was made from."""
        query = f"SELECT DISTINCT name {_SOURCES}"
        return self._database.column(query, (to_json(revision.sources),))

    def sources_of(self, revision: Revision) -> dict[str, Revision]:
        """Return the readings that a consolidated revision was made from, by their sets."""
        query = f"SELECT name, revisions.* {_SOURCES}"
        rows = self._database.run(query, (to_json(revision.sources),))
        return {row["name"]: self.decode(row) for row in rows}

    def referees(self) -> set[str]:
        """Return the sets that hold a referee's readings, which are not independent ones."""
        rows = self._database.run(
            "SELECT decisions, details FROM sets JOIN heads ON heads.set_key = sets.key"
            " JOIN revisions ON revisions.key = revision"
            " WHERE kind = 'gold' AND review = 'refereed' AND decisions NOT NULL"
        )
        each = (one for row in rows for column in row for one in json.loads(column or "[]"))
        return {referee for _, _, method, referee, _ in each if method == DecisionMethod.READING}

    def history(self, name: str, document_id: str) -> list[Revision]:
        """Return every revision, oldest first, with the labels that it was saved with."""
        rows = self._database.run(
            f"SELECT * FROM revisions WHERE set_key = {KEY_OF_SET}"
            f" AND document = {KEY_OF_DOCUMENT} AND NOT {HIDDEN} ORDER BY key",
            (name, document_id),
        )
        return [row_to_revision(row) for row in rows]

    def statuses(self, name: str) -> dict[str, Status]:
        """Return each document's status, in the order of import."""
        rows = self._database.run(
            "SELECT id, status FROM heads JOIN documents ON key = document"
            f" WHERE set_key = {KEY_OF_SET} ORDER BY document",
            (name,),
        )
        return {document_id: Status(status) for document_id, status in rows}

    def done(self, name: str) -> list[str]:
        """Return the ids of the set's finished documents, in the order of import."""
        return [doc for doc, status in self.statuses(name).items() if status is Status.DONE]

    def first_finished(self, name: str) -> dict[str, int]:
        """Return the key of each document's first finished revision."""
        rows = self._database.run(
            "SELECT id, min(revisions.key) FROM revisions"
            " JOIN documents ON documents.key = document"
            f" WHERE set_key = {KEY_OF_SET} AND status = 'done' AND NOT {HIDDEN} GROUP BY document",
            (name,),
        )
        return dict(rows)

    def reviews(self, name: str) -> dict[str, Review]:
        """Return how each consolidated document was decided."""
        query = f"SELECT id, review {_HEADS} AND review NOT NULL ORDER BY heads.document"
        return {doc: Review(review) for doc, review in self._database.run(query, (name,))}

    def disputed(self, name: str) -> list[str]:
        """Return the ids of the documents that have open disputes."""
        return [doc for doc, review in self.reviews(name).items() if review is Review.DISPUTED]

    def stale(self, name: str) -> list[str]:
        """Return the consolidated documents that are out of date.

        Either a source revision was replaced since, or a label that was dropped then is back.
        """
        return self._database.column(_STALE, (name, self._hiding_spans()))

    def is_stale(self, name: str, document_id: str) -> bool:
        parameters = name, self._hiding_spans(), document_id
        return bool(self._database.column(f"{_STALE} AND id = ?", parameters))

    def _hiding_spans(self) -> str:
        return to_json(self._guidelines.versions_hiding_spans())

    def count_spans(self, name: str) -> int:
        """Count the spans of finished documents."""
        done = f"{_HEADS} AND heads.status = 'done'"
        if self._guidelines.present.retired:
            rows = self._database.run(f"SELECT revisions.* {done}", (name,))
            return sum(len(self.decode(row).annotation.spans) for row in rows)
        query = f"SELECT total(json_array_length(spans)) {done}"
        return int(self._database.run(query, (name,)).fetchone()[0])

    def decode(self, row: sqlite3.Row | Row) -> Revision:
        """Return a stored revision under the guideline's present labels."""
        revision, guideline = row_to_revision(row), self._guidelines.present
        if not guideline.retired:
            return revision
        present = guideline.under_present_labels
        spans = present(revision.annotation.spans)
        return replace(
            revision,
            annotation=replace(revision.annotation, spans=spans),
            shown=revision.shown and present(revision.shown),
            disputes=present_disputes(revision.disputes, spans, guideline),
            decisions=present_decisions(revision.decisions, guideline),
            details=present_details(revision.details, guideline),
        )
