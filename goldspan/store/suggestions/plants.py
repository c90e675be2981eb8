"""The errors that were planted among suggestions, at most one in a document."""

import json
from collections.abc import Sequence
from dataclasses import replace

from goldspan.analysis.study.planted_errors import PlantedError
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.span import Span
from goldspan.store.database import Database
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.revision import Revision
from goldspan.store.revisions.span_json import row_to_span, span_to_row, to_json

# The remark of a revision whose author met a planted error.
CAUGHT, UNDONE = "a planted error was caught", "a planted error was let through, and undone"


class Plants:
    """The planted errors, by which automation bias is measured."""

    def __init__(self, database: Database, guidelines: GuidelineVersions) -> None:
        self._database, self._guidelines = database, guidelines

    def add(self, document_id: str, plant: PlantedError) -> None:
        original = to_json(span_to_row(Span.over(*plant.original.key)))
        query = f"INSERT INTO plants VALUES ({KEY_OF_DOCUMENT}, ?, ?)"
        self._database.run(query, (document_id, original, plant.wrong_label))

    def get(self, document_id: str) -> PlantedError | None:
        """Return a document's planted error under the present labels, if it has one."""
        query = f"SELECT original, wrong_label FROM plants WHERE document = {KEY_OF_DOCUMENT}"
        if not (row := self._database.run(query, (document_id,)).fetchone()):
            return None
        original = row_to_span(json.loads(row[0]))
        original = replace(original, label=self._present(original.label))
        return PlantedError(original, row[1] and self._present(row[1]))

    def undo(self, document_id: str, revision: Revision, kind: SetKind) -> Revision:
        """Take a planted error out of saved work, and record whether its author caught it.

        Nothing changes if the author can't have seen the error. Work whose suggestions are not on
        record may have it, but gold gains no span.
        """
        plant, shown = self.get(document_id), revision.shown
        if not plant or revision.sources or revision.remark in (CAUGHT, UNDONE):
            return revision
        if kind is SetKind.MODEL or (kind is SetKind.GOLD and not plant.wrong_label):
            return revision
        if shown is not None:
            if not (shown and (met := self._as_spelt(plant, shown)).is_in(shown)):
                return revision
            shown = met.taken_out(shown)
        work = revision.annotation
        if (plant := self._as_spelt(plant, work.spans)).is_in(work.spans):
            work = replace(work, spans=plant.taken_out(work.spans))
        remark = CAUGHT if work is revision.annotation else UNDONE
        return replace(revision, annotation=work, shown=shown, remark=remark)

    def _present(self, label: str) -> str:
        return self._guidelines.present.retired.get(label) or label

    def _as_spelt(self, plant: PlantedError, spans: Sequence[Span]) -> PlantedError:
        """An open task keeps the name that a label had when it was sent."""
        names = (s.label for s in spans if self._present(s.label) == plant.wrong_label)
        return replace(plant, wrong_label=next(names, plant.wrong_label))
