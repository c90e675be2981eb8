"""Work that is open in the editor."""

from typing import NamedTuple

from goldspan.corpus.span import Span
from goldspan.store.database import Database
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.revisions.span_json import decode_spans, encode_spans

_ONE = f"document = {KEY_OF_DOCUMENT} AND annotator = ?"


class Draft(NamedTuple):
    """An annotator's unsubmitted work on one document."""

    # Another for each save, so that a save from an outdated copy can be refused.
    version: str
    # For these, None is unknown, as in a revision.
    shown: tuple[Span, ...] | None
    spans: tuple[Span, ...]
    seconds: float | None
    actions: int | None


class Drafts:
    """The editor's drafts. A save overwrites the last one, and makes no revision."""

    def __init__(self, database: Database, guidelines: GuidelineVersions) -> None:
        self._database, self._guidelines = database, guidelines

    def get(self, annotator: str, document_id: str) -> Draft | None:
        query = f"SELECT {', '.join(Draft._fields)} FROM drafts WHERE {_ONE}"
        if not (row := self._database.run(query, (document_id, annotator)).fetchone()):
            return None
        present = self._guidelines.present.under_present_labels
        shown = None if row[1] is None else present(decode_spans(row[1]))
        return Draft(row[0], shown, present(decode_spans(row[2])), row[3], row[4])

    def put(self, annotator: str, document_id: str, draft: Draft) -> None:
        shown = None if draft.shown is None else encode_spans(draft.shown)
        self._database.run(
            f"INSERT OR REPLACE INTO drafts VALUES ({KEY_OF_DOCUMENT}, ?, ?, ?, ?, ?, ?)",
            (document_id, annotator, draft.version, shown, encode_spans(draft.spans), *draft[3:]),
        )

    def drop(self, annotator: str, document_id: str) -> None:
        self._database.run(f"DELETE FROM drafts WHERE {_ONE}", (document_id, annotator))

    def documents_of(self, annotator: str) -> list[str]:
        return self._database.column(
            "SELECT id FROM drafts JOIN documents ON key = document WHERE annotator = ?",
            (annotator,),
        )
