"""Save the work that a pull finds, once, whatever the tool."""

from collections import Counter
from dataclasses import dataclass, field, replace
from zlib import crc32

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.projects.store.encoding import encode_spans
from goldspan.projects.store.revision import Revision
from goldspan.projects.store.store import Store


@dataclass(slots=True)
class Pulled:
    """How many tasks are in each state, and how many revisions this pull saved."""

    saved: int = 0
    done: int = 0
    skipped: int = 0
    draft: int = 0
    not_annotated_yet: int = 0

    def count(self, status: Status) -> None:
        self.done += status is Status.DONE
        self.skipped += status is Status.SKIPPED
        self.draft += status is Status.DRAFT


@dataclass(slots=True)
class PullReport:
    annotators: dict[str, Pulled] = field(default_factory=dict)
    # Each names a task or project that was left as it was, and says why.
    problems: list[str] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)

    def of(self, name: str) -> Pulled:
        return self.annotators.setdefault(name, Pulled())


def origin_of(place: str, annotation: Annotation) -> str:
    """Name a version of the work at `place` by its content, where a tool gives it no name."""
    return f"{place} {annotation.status} {crc32(encode_spans(annotation.spans).encode()):x}"


def last_origin(store: Store, name: str, document_id: str) -> str:
    origins = [revision.origin for revision in store.sets.history(name, document_id)]
    return next(filter(None, reversed(origins)), "")


def save_once(
    store: Store, name: str, document_id: str, revision: Revision, kind: SetKind = SetKind.PERSON
) -> bool:
    if last_origin(store, name, document_id) == revision.origin:
        return False
    with store.transaction():
        store.sets.ensure(name, kind)
        store.sets.save(name, document_id, revision)
    return True


def withdraw(store: Store, name: str, document_id: str, place: str, report: PullReport) -> None:
    """Work that came from `place` and is gone from there is kept, but is no longer finished."""
    head = store.sets.head(name, document_id)
    if head and head.is_done and (head.origin or "").startswith(place):
        draft = replace(head.annotation, status=Status.DRAFT)
        with store.transaction():
            store.sets.save(name, document_id, replace(head, annotation=draft, origin="withdrawn"))
        report.of(name).saved += 1
        report.notes["annotations were deleted in the tool, and are now drafts here"] += 1
