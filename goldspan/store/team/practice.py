"""The documents that newcomers practise on, and how each attempt scored. No span is kept."""

from collections.abc import Iterable

from goldspan.analysis.scores.strict import Score
from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT

# CROSS keeps SQLite from going through every document.
_IDS = "SELECT id FROM practice CROSS JOIN documents ON key = document"


class Practice(Queries):
    """The practice documents, and newcomers' scores on them."""

    def ids(self) -> list[str]:
        return self._database.column(_IDS)

    def replace(self, document_ids: Iterable[str]) -> None:
        self._database.run("DELETE FROM practice")
        for document_id in document_ids:
            self._database.run(f"INSERT INTO practice VALUES ({KEY_OF_DOCUMENT})", (document_id,))

    def left_for(self, annotator: str) -> list[str]:
        """Return the practice documents that an annotator has not tried."""
        return self._database.column(
            f"{_IDS} WHERE key NOT IN (SELECT document FROM rehearsals WHERE annotator = ?)",
            (annotator,),
        )

    def record(self, annotator: str, document_id: str, score: Score) -> None:
        """Store an attempt's score. Only the first attempt at a document counts."""
        query = f"INSERT OR IGNORE INTO rehearsals VALUES ({KEY_OF_DOCUMENT}, ?, ?, ?, ?)"
        self._database.run(
            query, (document_id, annotator, score.correct, score.suggested, score.reference)
        )

    def scores(self) -> dict[str, Score]:
        """Return each annotator's score over all of their attempts."""
        rows = self._database.run(
            "SELECT annotator, sum(correct), sum(marked), sum(wanted) FROM rehearsals GROUP BY 1"
        )
        return {name: Score(*counts) for name, *counts in rows}
