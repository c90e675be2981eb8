"""The plan of the cross-over study."""

from goldspan.analysis.study.crossover_plan import Slot
from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT


class Study(Queries):
    """Each study document's annotator, arm and place in the order of reading."""

    def slots(self) -> dict[str, Slot]:
        """Return each study document's slot, in the order in which they are to be read."""
        rows = self._database.run(
            "SELECT id, annotator, assisted, place FROM study JOIN documents ON key = document"
            " ORDER BY place, annotator"
        )
        return {name: Slot(who, bool(assisted), place) for name, who, assisted, place in rows}

    def slot(self, document_id: str) -> Slot | None:
        query = f"SELECT annotator, assisted, place FROM study WHERE document = {KEY_OF_DOCUMENT}"
        row = self._database.run(query, (document_id,)).fetchone()
        return Slot(row[0], bool(row[1]), row[2]) if row else None

    def unassisted(self) -> set[str]:
        """Return the documents of the unassisted arm."""
        return {name for name, slot in self.slots().items() if not slot.assisted}

    def add(self, document_id: str, slot: Slot) -> None:
        query = f"INSERT INTO study VALUES ({KEY_OF_DOCUMENT}, ?, ?, ?)"
        self._database.run(query, (document_id, *slot))

    def clear(self) -> None:
        self._database.run("DELETE FROM study")
