"""Mark what the roster and a document's own metadata already say."""

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.model import Guideline
from goldspan.preannotators.rules.roster import Roster as Roster


class KnownIdentifiers:
    def __init__(self, guideline: Guideline, roster: Roster | None = None) -> None:
        self._guideline, self._roster = guideline, roster or Roster()

    def find(self, document: Document) -> list[Span]:
        """Return spans that don't overlap, in reading order."""
        return []
