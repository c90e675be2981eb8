"""Many changes to documents and sets, made all at once without holding up anybody's save."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.store.database import HIDDEN
from goldspan.store.documents import document_to_row, row_to_document
from goldspan.store.revision import Revision
from goldspan.store.revisions.revision_rows import Row, revision_to_row
from goldspan.store.revisions.span_json import to_json
from goldspan.store.store import Store

# A set's name, or "" for the document itself, and the document's id.
Place = tuple[str, str]
_DOCUMENT = "key, id, subject, encounter, language, split, metadata"
_HEAD = "document, set_key, revision, status"


class _Change(NamedTuple):
    set_name: str
    document_id: str
    document: list[str | None] | None = None
    revision: Row | None = None


@contextmanager
def staged_changes(store: Store, folder: Path) -> Iterator["StagedChanges"]:
    """Keep changes on the project's disk, in a file without a name, which no kill leaves behind."""
    with store.long_work(), TemporaryFile(dir=folder) as file:
        yield StagedChanges(store, file)


class StagedChanges:
    """Changes that read here as if they had been made, until `publish` makes them for everybody."""

    def __init__(self, store: Store, file: IO[bytes]) -> None:
        self._store, self._file, self._size = store, file, 0
        # The last revision that was saved before the changes were decided on.
        self.seen = store.sets.last_key()
        # Where each change starts in the file, and the numbers of the changes to each place.
        self._starts: list[int] = []
        self._changes_to: dict[Place, list[int]] = {}
        self._sets: dict[str, SetKind] = {}

    def kinds(self) -> dict[str, SetKind]:
        return self._store.sets.kinds() | self._sets

    def ensure(self, name: str, kind: SetKind) -> None:
        """Call this for each set before saving in it."""
        self._store.sets.check_kind(name, kind)
        self._sets.setdefault(name, kind)

    def find(self, document_id: str) -> Document | None:
        if (change := self._last(("", document_id))) and change.document:
            return row_to_document(change.document)
        return self._store.documents.find(document_id)

    def head(self, name: str, document_id: str) -> Revision | None:
        if (change := self._last((name, document_id))) and change.revision:
            return self._store.sets.decode(change.revision)
        return self._store.sets.head(name, document_id)

    def put(self, document: Document) -> None:
        """Add a document, or describe a stored one anew."""
        self._add(_Change("", document.id, document=document_to_row(document)))

    def save(self, name: str, document_id: str, revision: Revision) -> None:
        revision = self._store.plants.undo(document_id, revision, self._sets[name])
        revision = self._store.sets.with_hidden_work(name, document_id, revision)
        self._add(_Change(name, document_id, revision=revision_to_row(revision)))

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Take the block's changes back if it fails."""
        kept, size, sets = len(self._starts), self._size, dict(self._sets)
        try:
            yield
        except BaseException:
            for number in range(kept, len(self._starts)):
                self._changes_to[self._read(number)[:2]].pop()
            del self._starts[kept:]
            self._size, self._sets = self._file.seek(size), sets
            raise

    def publish(self, made_from: Sequence[str] = ()) -> list[Place]:
        """Make all the changes or none, and return the places that gave way to newer work.

        A revision gives way if its document was saved meanwhile in its set, or in `made_from`.
        """
        store = self._store
        revisions = sum(len(own) for (name, _), own in self._changes_to.items() if name)
        documents = len(self._starts) - revisions
        self._changes_to.clear()
        self._file.seek(0)
        try:
            with store.foreign_keys_unchecked():
                rows = _HiddenRows(store, self._sets, documents, revisions)
                store.write_in_turns((self._next() for _ in self._starts), rows.write)
                with rows.made_ready(), store.transaction():
                    gave_way = rows.give_way(self.seen, made_from)
                    rows.reveal()
        except BaseException:
            # If this fails too, as on a full disk, the next command does it.
            with suppress(sqlite3.Error):
                store.discard_hidden_rows()
            raise
        return gave_way

    def _add(self, change: _Change) -> None:
        self._changes_to.setdefault(change[:2], []).append(len(self._starts))
        self._starts.append(self._size)
        self._size += self._file.write(f"{to_json(change)}\n".encode())

    def _last(self, place: Place) -> _Change | None:
        numbers = self._changes_to.get(place)
        return self._read(numbers[-1]) if numbers else None

    def _read(self, number: int) -> _Change:
        self._file.seek(self._starts[number])
        change = self._next()
        self._file.seek(self._size)
        return change

    def _next(self) -> _Change:
        return _Change(*json.loads(self._file.readline()))


class _HiddenRows:
    """Texts and revisions, which are nearly all the bytes, stored under reserved keys.

    Nothing leads to them until `reveal` adds the small rows: the sets, documents and heads.
    """

    def __init__(
        self, store: Store, kinds: dict[str, SetKind], documents: int, revisions: int
    ) -> None:
        self._store, self._kinds = store, kinds
        with store.transaction():
            self._document_keys = count(store.reserve_keys("documents", documents))
            self._revision_keys = count(store.reserve_keys("revisions", revisions))
            stored = store.sets.keys()
            new = [name for name in kinds if name not in stored]
            self._new_sets = dict(zip(new, count(store.reserve_keys("sets", len(new)))))
        self._sets = stored | self._new_sets
        # By id: the key, and then the other columns.
        self._added: dict[str, tuple[object, ...]] = {}
        self._described: dict[str, tuple[object, ...]] = {}
        self._heads: dict[Place, tuple[object, ...]] = {}
        # The keys of the revisions that gave way.
        self._overtaken: list[object] = []

    def write(self, change: _Change) -> None:
        store, doc = self._store, change.document_id
        key = self._added[doc][0] if doc in self._added else store.documents.key(doc)
        if change.document:
            _, text, *details = change.document
            if key is None:
                key = next(self._document_keys)
                store.run("INSERT INTO texts VALUES (?, ?)", (key, text))
                self._added[doc] = ()
            (self._added if doc in self._added else self._described)[doc] = key, doc, *details
        if row := change.revision:
            keys = {"document": key, "set_key": self._sets[change.set_name]}
            revision = store.sets.insert(row | keys | {"key": next(self._revision_keys)})
            self._heads[change[:2]] = *keys.values(), revision, row["status"]

    @contextmanager
    def made_ready(self) -> Iterator[None]:
        """Do beforehand what can be done of `reveal`, whose transaction holds up people's saves."""
        with (
            self._store.scratch_table("new_documents", _DOCUMENT, self._added.values()),
            self._store.scratch_table("new_heads", _HEAD, self._heads.values()),
        ):
            yield

    def give_way(self, seen: int, made_from: Sequence[str]) -> list[Place]:
        """Drop the revisions that work saved after the revision `seen` has overtaken."""
        store, gave_way = self._store, list[Place]()
        for name in self._kinds:
            for doc in store.sets.saved_since(seen, [name, *made_from]):
                if head := self._heads.pop((name, doc), None):
                    query = f"DELETE FROM revisions WHERE document = ? AND set_key = ? AND {HIDDEN}"
                    store.run(query, head[:2])
                    self._overtaken.append(head[2])
                    gave_way.append((name, doc))
        return gave_way

    def reveal(self) -> None:
        store = self._store
        sets = [(key, name, self._kinds[name]) for name, key in self._new_sets.items()]
        try:
            store.run_many("INSERT INTO sets VALUES (?, ?, ?)", sets)
            store.run(f"INSERT INTO documents ({_DOCUMENT}) SELECT * FROM scratch.new_documents")
        except sqlite3.IntegrityError:
            raise ProjectError.coded("changed_meanwhile") from None
        if any(store.sets.keys().get(name) != self._sets[name] for name in self._kinds):
            raise ProjectError.coded("changed_meanwhile")
        store.run_many(
            "UPDATE documents SET (subject, encounter, language, split, metadata)"
            " = (?3, ?4, ?5, ?6, ?7) WHERE key = ?1 AND id = ?2",
            self._described.values(),
        )
        store.run(
            f"REPLACE INTO heads ({_HEAD}) SELECT * FROM scratch.new_heads"
            " WHERE revision NOT IN (SELECT value FROM json_each(?))",
            (json.dumps(self._overtaken),),
        )
        store.run("DELETE FROM reserved_keys")
