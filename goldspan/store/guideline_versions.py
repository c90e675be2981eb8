"""Every version of the guideline that work was saved under."""

import json
from hashlib import sha256

from goldspan.guidelines.guideline import Guideline
from goldspan.store.database import Database
from goldspan.store.revisions.span_json import to_json


class GuidelineVersions:
    """The present guideline, and the numbered history of its YAML."""

    def __init__(self, database: Database, guideline: Guideline, source: str) -> None:
        self._database = database
        self.set_present(guideline, source)

    def set_present(self, guideline: Guideline, source: str) -> None:
        self.present, self._source = guideline, source
        self.digest = sha256(source.encode()).hexdigest()

    def present_version(self) -> int:
        """Return the present guideline's number, recording it the first time."""
        query = "SELECT version FROM guidelines WHERE digest = ?"
        while not (row := self._database.run(query, (self.digest,)).fetchone()):
            self._database.run(
                "INSERT OR IGNORE INTO guidelines (digest, dropped, source) VALUES (?, ?, ?)",
                (self.digest, to_json(self._dropped()), self._source),
            )
        return int(row[0])

    def sources(self) -> dict[int, str]:
        """Return the YAML of each version, by its number. Older ones may have had words erased."""
        query = "SELECT version, CASE digest WHEN ? THEN ? ELSE source END FROM guidelines"
        return dict(self._database.run(query, (self.digest, self._source)))

    def rewrite(self, version: int, source: str) -> None:
        """Replace a version's stored YAML. It keeps its digest, and so is never recorded again."""
        query = "UPDATE guidelines SET source = ? WHERE version = ?"
        self._database.run(query, (source, version))

    def versions_hiding_spans(self) -> list[int]:
        """Return the versions in which a label was dropped that has since been brought back."""
        rows = self._database.run("SELECT version, dropped FROM guidelines")
        return [version for version, names in rows if {*json.loads(names)} - {*self._dropped()}]

    def _dropped(self) -> list[str]:
        return [name for name, successor in self.present.retired.items() if not successor]
