"""Annotation sets and their revisions. A save only ever appends."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from goldspan.analysis.gold.merged_labels import present_decisions, present_disputes
from goldspan.analysis.gold.rulings import Decision, DecisionMethod
from goldspan.analysis.gold.votes import Dispute
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.document import check_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.store.database import Database
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.revision import Review, Revision
from goldspan.store.span_json import (
    decode_lazily,
    decode_spans,
    encode_spans,
    row_to_span,
    span_to_row,
    to_json,
)
from goldspan.store.suggestions.plants import Plants

KEY_OF_SET = "(SELECT key FROM sets WHERE name = ?)"
_AS_THEY_ARE = "author origin seconds actions remark guideline_version key saved_at".split()  # noqa: SIM905
_HEADS = (
    "FROM heads JOIN revisions ON revisions.key = revision"
    " JOIN documents ON documents.key = heads.document"
    f" WHERE heads.set_key = {KEY_OF_SET}"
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
        row = self._database.run(
            f"SELECT key, {KEY_OF_SET}, key IN (SELECT document FROM plants)"
            " FROM documents WHERE id = ?",
            (name, document_id),
        ).fetchone()
        if not row:
            raise ProjectError.coded("no_such_document", document=document_id)
        *keys, is_planted = row
        # Here, since every way into a set passes here.
        if is_planted:
            revision = self._plants.undo(document_id, revision, self.kinds()[name])
        annotation = revision.annotation
        disputes = [[span_to_row(d.span), d.marked_by] for d in revision.disputes]
        decisions = [
            [span_to_row(d.span), d.proposed_by, d.method, d.referee, d.accepted]
            for d in revision.decisions
        ]
        columns = {
            "guideline_version": revision.guideline_version or self._guidelines.present_version(),
            "author": revision.author,
            "origin": revision.origin,
            "status": annotation.status.value,
            "seconds": revision.seconds,
            "actions": revision.actions,
            "remark": revision.remark,
            "review": revision.review,
            "sources": to_json(revision.sources) if revision.sources else None,
            "disputes": to_json(disputes) if disputes else None,
            "decisions": to_json(decisions) if decisions else None,
            "carried": to_json(dict(annotation.carried)) if annotation.carried else None,
            "shown": None if revision.shown is None else encode_spans(revision.shown),
            "spans": encode_spans(annotation.spans),
        }
        # INSERT … SELECT and an upsert would each copy every page that they touch to a journal.
        given = {column: value for column, value in columns.items() if value is not None}
        cursor = self._database.run(
            f"INSERT INTO revisions (document, set_key, {', '.join(given)})"
            f" VALUES (?, ?{', ?' * len(given)})",
            (*keys, *given.values()),
        )
        head = (cursor.lastrowid, annotation.status.value, *keys)
        update = "UPDATE heads SET revision = ?, status = ? WHERE document = ? AND set_key = ?"
        insert = (
            "INSERT OR IGNORE INTO heads (revision, status, document, set_key) VALUES (?, ?, ?, ?)"
        )
        if not self._database.run(insert, head).rowcount:
            self._database.run(update, head)

    def head(self, name: str, document_id: str) -> Revision | None:
        """Return the latest revision, or None if the set lacks the document."""
        query = f"SELECT revisions.* {_HEADS} AND id = ?"
        row = self._database.run(query, (name, document_id)).fetchone()
        return self._decode(row) if row else None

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
        return self._decode(self._database.run(query, (key,)).fetchone())

    def behind(self, revision: Revision) -> list[str]:
        """Return the sets that a consolidated revision was made from."""
        query = f"SELECT DISTINCT name {_SOURCES}"
        return self._database.column(query, (to_json(revision.sources),))

    def sources_of(self, revision: Revision) -> dict[str, Revision]:
        """Return the readings that a consolidated revision was made from, by their sets."""
        query = f"SELECT name, revisions.* {_SOURCES}"
        rows = self._database.run(query, (to_json(revision.sources),))
        return {row["name"]: self._decode(row) for row in rows}

    def referees(self) -> set[str]:
        """Return the sets that hold a referee's readings, which are not independent ones."""
        rows = self._database.column(
            "SELECT decisions FROM sets JOIN heads ON heads.set_key = sets.key"
            " JOIN revisions ON revisions.key = revision"
            " WHERE kind = 'gold' AND review = 'refereed' AND decisions NOT NULL"
        )
        each = (one for row in rows for one in json.loads(row))
        return {referee for _, _, method, referee, _ in each if method == DecisionMethod.READING}

    def history(self, name: str, document_id: str) -> list[Revision]:
        """Return every revision, oldest first, with the labels that it was saved with."""
        rows = self._database.run(
            f"SELECT * FROM revisions WHERE set_key = {KEY_OF_SET}"
            f" AND document = {KEY_OF_DOCUMENT} ORDER BY key",
            (name, document_id),
        )
        return [_decode_as_saved(row) for row in rows]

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
            f" WHERE set_key = {KEY_OF_SET} AND status = 'done' GROUP BY document",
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
        return self._database.column(
            f"SELECT id {_HEADS} AND sources NOT NULL AND ("
            " guideline_version IN (SELECT value FROM json_each(?)) OR EXISTS"
            " (SELECT 1 FROM json_each(sources) WHERE value NOT IN (SELECT revision FROM heads)))",
            (name, to_json(self._guidelines.versions_hiding_spans())),
        )

    def count_spans(self, name: str) -> int:
        """Count the spans of finished documents."""
        done = f"{_HEADS} AND heads.status = 'done'"
        if self._guidelines.present.retired:
            rows = self._database.run(f"SELECT revisions.* {done}", (name,))
            return sum(len(self._decode(row).annotation.spans) for row in rows)
        query = f"SELECT total(json_array_length(spans)) {done}"
        return int(self._database.run(query, (name,)).fetchone()[0])

    def _decode(self, row: sqlite3.Row) -> Revision:
        revision, guideline = _decode_as_saved(row), self._guidelines.present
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
        )


def _decode_as_saved(row: sqlite3.Row) -> Revision:
    carried = json.loads(row["carried"] or "{}")
    return Revision(
        Annotation(decode_spans(row["spans"]), Status(row["status"]), carried),
        shown=None if row["shown"] is None else decode_spans(row["shown"]),
        review=row["review"] and Review(row["review"]),
        sources=tuple(json.loads(row["sources"] or "[]")),
        disputes=tuple(
            Dispute(row_to_span(span), tuple(marked_by))
            for span, marked_by in json.loads(row["disputes"] or "[]")
        ),
        decisions=tuple(
            Decision(row_to_span(span), tuple(proposed_by), DecisionMethod(method), *rest)
            for span, proposed_by, method, *rest in json.loads(row["decisions"] or "[]")
        ),
        **{name: row[name] for name in _AS_THEY_ARE},
    )
