"""Each annotator's documents, found without listing the project's."""

from collections.abc import Iterable
from typing import NamedTuple

from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT

_OWN_SET = "(SELECT key FROM sets WHERE name = :name)"
_OWN_HEAD = f"SELECT 1 FROM heads WHERE set_key = {_OWN_SET} AND heads.document = documents.key"
# Until anything is assigned, every document is everybody's.
_IS_GIVEN = """(documents.key NOT IN (
        SELECT document FROM practice
        UNION ALL SELECT document FROM rehearsals WHERE annotator = :name
    ) AND (NOT EXISTS (SELECT 1 FROM assignments) OR EXISTS (
        SELECT 1 FROM assignments
        WHERE assignments.document = documents.key AND annotator = :name AND NOT withdrawn)))"""
_IS_DUE = f"{_IS_GIVEN} AND NOT EXISTS ({_OWN_HEAD} AND status != 'draft')"
_FROM = "SELECT id FROM {0} CROSS JOIN documents ON key = {0}.document WHERE"
_DRAFTS = f"{_FROM.format('drafts')} drafts.annotator = :name"
_EDITED = f"""{_DRAFTS} AND (drafts.spans IS NOT drafts.shown OR actions)
    AND iif(EXISTS ({_OWN_HEAD}), NOT EXISTS ({_OWN_HEAD} AND status = 'done'
        AND drafts.spans = (SELECT spans FROM revisions WHERE key = revision)), {_IS_GIVEN})
    ORDER BY drafts.rowid DESC"""
_BY_PRIORITY = (
    _EDITED,
    f"{_FROM.format('rereads')} rereads.annotator = :name AND NOT times_skipped",
    f"{_DRAFTS} AND NOT EXISTS ({_OWN_HEAD}) AND {_IS_GIVEN} ORDER BY drafts.rowid DESC",
    f"{_FROM.format('study')} {_IS_DUE} ORDER BY study.annotator != :name, place",
    f"{_FROM.format('queue')} {_IS_DUE} ORDER BY place",
    f"SELECT id FROM documents WHERE {_IS_DUE} ORDER BY key",
    f"{_FROM.format('rereads')} rereads.annotator = :name ORDER BY times_skipped",
)


class SavedDocument(NamedTuple):
    """One row of the list of an annotator's saved documents."""

    document: str
    status: str
    saved_at: str
    spans: int


class AnnotatorProgress(NamedTuple):
    """How many documents an annotator has finished, has in all, and has skipped."""

    done: int
    total: int
    skipped: int


class Worklists(Queries):
    """What each annotator is to read next, has saved, and must read again."""

    def next(self, annotator: str) -> str | None:
        """Return the id of the annotator's next document, or None if none is left.

        Edits that are not accepted come first, then what is to be read again, what was only
        opened, the study and the queue.
        """
        for query in _BY_PRIORITY:
            if row := self._database.run(f"{query} LIMIT 1", {"name": annotator}).fetchone():
                return str(row[0])
        return None

    def edited(self, annotator: str) -> list[str]:
        """Return the documents whose drafts have been edited, the latest first."""
        return [row[0] for row in self._database.run(_EDITED, {"name": annotator})]

    def may_open(self, annotator: str, document_id: str) -> bool:
        """Whether a document is the annotator's to read, or one that they have saved."""
        query = f"SELECT 1 FROM documents WHERE id = :id AND ({_IS_GIVEN} OR EXISTS ({_OWN_HEAD}))"
        return bool(self._database.run(query, {"name": annotator, "id": document_id}).fetchone())

    def progress(self, annotator: str) -> AnnotatorProgress:
        done, skipped, total = self._database.run(
            f"""SELECT total(status = 'done'), total(status = 'skipped'),
            iif(EXISTS (SELECT 1 FROM assignments),
                (SELECT count(*) FROM assignments WHERE annotator = :name AND NOT withdrawn),
                (SELECT count(*) FROM documents) - (SELECT count(*) FROM practice))
            FROM heads WHERE set_key = {_OWN_SET}""",
            {"name": annotator},
        ).fetchone()
        return AnnotatorProgress(int(done), int(max(done, total)), int(skipped))

    def latest(
        self, annotator: str, most: int, before: str | None = None, status: str | None = None
    ) -> list[SavedDocument]:
        """Return the saved documents, newest first; with `before`, those saved ahead of it."""
        rows = self._database.run(
            f"""SELECT id, heads.status, saved_at, json_array_length(spans)
            FROM heads JOIN revisions ON revisions.key = revision
            JOIN documents ON documents.key = heads.document
            WHERE heads.set_key = {_OWN_SET} AND heads.status = coalesce(:status, heads.status)
            AND revision < coalesce((
                SELECT revision FROM heads JOIN documents ON key = document
                WHERE set_key = {_OWN_SET} AND id = :before), 9e18)
            ORDER BY revision DESC LIMIT :most""",
            {"name": annotator, "most": most, "before": before, "status": status},
        )
        return [SavedDocument(*row) for row in rows]

    def versions_read(self, annotator: str) -> set[int]:
        """Return the versions of the guideline under which the annotator finished documents."""
        rows = self._database.run(
            f"""SELECT DISTINCT guideline_version FROM heads JOIN revisions ON key = revision
            WHERE heads.set_key = {_OWN_SET} AND heads.status = 'done'""",
            {"name": annotator},
        )
        return {version for (version,) in rows}

    def read_under(self, annotator: str, versions: Iterable[int]) -> dict[str, int]:
        """Return the documents finished under these versions of the guideline, and not yet sent
        back, each with its version."""
        rows = self._database.run(
            f"""SELECT id, guideline_version FROM heads JOIN revisions ON revisions.key = revision
            JOIN documents ON documents.key = heads.document
            WHERE heads.set_key = {_OWN_SET} AND heads.status = 'done'
            AND guideline_version IN (SELECT value FROM json_each(:versions))
            AND documents.key NOT IN (SELECT document FROM rereads WHERE annotator = :name)
            ORDER BY heads.document""",
            {"name": annotator, "versions": str(list(versions))},
        )
        return dict(rows)

    def send_back(self, annotator: str, document_id: str, reason: str) -> None:
        """Ask an annotator to read a document again."""
        query = f"INSERT OR REPLACE INTO rereads VALUES ({KEY_OF_DOCUMENT}, ?, ?, 0)"
        self._database.run(query, (document_id, annotator, reason))

    def why_sent_back(self, annotator: str, document_id: str) -> str | None:
        query = f"SELECT reason FROM rereads WHERE document = {KEY_OF_DOCUMENT} AND annotator = ?"
        return next(iter(self._database.column(query, (document_id, annotator))), None)

    def postpone(self, annotator: str, document_id: str) -> None:
        """Move a document that was sent back to the end of the annotator's list."""
        self._database.run(
            "UPDATE rereads SET times_skipped = times_skipped + 1"
            f" WHERE document = {KEY_OF_DOCUMENT} AND annotator = ?",
            (document_id, annotator),
        )

    def note_reread(self, annotator: str, document_id: str) -> None:
        """Record that a document that was sent back has been read again."""
        query = f"DELETE FROM rereads WHERE document = {KEY_OF_DOCUMENT} AND annotator = ?"
        self._database.run(query, (document_id, annotator))

    def count_sent_back(self) -> dict[str, int]:
        """Count, for each annotator, the documents that they have yet to read again."""
        return dict(self._database.run("SELECT annotator, count(*) FROM rereads GROUP BY 1"))
