"""The documents that a model set still needs, found without ever listing them all."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from goldspan.corpus.document import Document
from goldspan.store.database import Database
from goldspan.store.documents import WHOLE_DOCUMENTS, row_to_document
from goldspan.store.suggestions.queue import OPENED, SOON
from goldspan.store.suggestions.seals import SEALED

# The keys of the first and last document.
KeyRange = tuple[int, int]

_WANTED = f"""
    (:split IS NULL OR split = :split)
    AND NOT (:unsealed AND {SEALED}) AND NOT (:unopened AND {OPENED})
    AND id NOT IN (SELECT value FROM json_each(:without))
    AND (:ahead IS NULL OR {SOON})
    AND (:redo OR NOT EXISTS (
        SELECT 1 FROM heads JOIN revisions ON revisions.key = revision
        WHERE heads.set_key = (SELECT key FROM sets WHERE name = :set_name)
        AND heads.document = documents.key AND (origin = :origin OR heads.status = 'done' AND (
            :origin IS NULL OR origin = :better_origin OR :authors != '[]'
            AND author NOT IN (SELECT value FROM json_each(:authors))))))
"""


@dataclass(frozen=True, slots=True, kw_only=True)
class Backlog:
    """A filter that selects the documents that a model set still needs suggestions for."""

    set_name: str
    split: str | None = None
    redo: bool = False
    # If given, a document is wanted until this version of a model has tried it; with `authors`,
    # unless some other author has done it.
    origin: str | None = None
    authors: tuple[str, ...] = ()
    # What this version has done is left as it is too.
    better_origin: str | None = None
    # If given, only those that are in a tool, and so many from the head of the queue.
    ahead: int | None = None
    unopened: bool = False
    unsealed: bool = False
    # The ids of documents to pass over.
    without: tuple[str, ...] = ()

    def _parameters(self) -> dict[str, object]:
        return asdict(self) | {
            "authors": json.dumps(self.authors),
            "without": json.dumps(self.without),
        }

    def keys(self, database: Database, limit: int | None) -> Iterator[int]:
        """Yield the database keys of the selected documents, in the order of import."""
        query = f"SELECT key FROM documents WHERE {_WANTED} ORDER BY key LIMIT :limit"
        parameters = self._parameters() | {"limit": -1 if limit is None else limit}
        return (key for (key,) in database.run(query, parameters))

    def read(self, database: Database, keys: KeyRange) -> list[Document]:
        """Return the selected documents within a range of keys."""
        query = f"{WHOLE_DOCUMENTS} WHERE key BETWEEN :first AND :last AND {_WANTED} ORDER BY key"
        parameters = self._parameters() | {"first": keys[0], "last": keys[1]}
        return list(map(row_to_document, database.run(query, parameters)))
