"""Every version of the guideline that work was saved under."""

from hashlib import sha256

from goldspan.guidelines.model import Guideline
from goldspan.projects.store.database import Database


class GuidelineVersions:
    def __init__(self, database: Database, guideline: Guideline, source: str) -> None:
        self._database = database
        self.adopt(guideline, source)

    def adopt(self, guideline: Guideline, source: str) -> None:
        self.present, self._source = guideline, source
        self._digest = sha256(source.encode()).hexdigest()

    def present_version(self) -> int:
        """Return the present guideline's number, recording it the first time."""
        query = "SELECT version FROM guidelines WHERE digest = ?"
        while not (row := self._database.run(query, (self._digest,)).fetchone()):
            self._database.run(
                "INSERT OR IGNORE INTO guidelines (digest, source) VALUES (?, ?)",
                (self._digest, self._source),
            )
        return int(row[0])
