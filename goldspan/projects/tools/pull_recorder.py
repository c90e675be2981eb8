"""Save the work that a pull finds, once, whatever the tool."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from pydantic import PositiveInt

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.messages.message import Notes
from goldspan.projects.settings import Options
from goldspan.store.revision import Revision
from goldspan.store.revisions.span_json import encode_spans
from goldspan.store.store import Store


class PullOptions(Options):
    """The options of `goldspan pull`."""

    url: str | None = None
    # A project in the tool that goldspan didn't make. Later pulls take it too.
    from_project: PositiveInt | None = None
    # The tool may trust its timestamps, and not download a finished copy again.
    quick: bool = False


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
    """What a pull found for each annotator, and what it could not read."""

    annotators: dict[str, Pulled] = field(default_factory=dict)
    # Each names a task or project that was left as it was, and says why.
    problems: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)

    def of(self, name: str) -> Pulled:
        """Return an annotator's counts, adding them the first time."""
        return self.annotators.setdefault(name, Pulled())


def origin_of(place: str, annotation: Annotation) -> str:
    """Name a version of the work at `place` by its content, where a tool gives it no name."""
    return f"{place} {annotation.status} {crc32(encode_spans(annotation.spans).encode()):x}"


class PullRecorder:
    """Saves what comes from one source. The origins of its revisions start with `source`."""

    def __init__(self, store: Store, source: str, report: PullReport) -> None:
        self._store, self._source, self._report = store, source, report

    def last_origin(self, name: str, document_id: str) -> str:
        """Return the origin of the latest revision from this source, or "" if there is none."""
        origins = [one.origin or "" for one in self._store.sets.history(name, document_id)]
        return next((one for one in reversed(origins) if one.startswith(self._source)), "")

    def save(
        self, name: str, document_id: str, revision: Revision, kind: SetKind = SetKind.PERSON
    ) -> bool:
        """Save a revision, and return whether it was saved.

        It is not if it was pulled before, or is unfinished and would replace work finished
        elsewhere.
        """
        if self.last_origin(name, document_id) == revision.origin:
            return False
        sets = self._store.sets
        head = sets.head(name, document_id)
        if head and head.is_done and not (head.origin or "").startswith(self._source):
            if not revision.is_done:
                self._report.notes.add("unfinished_superseded")
                return False
            self._report.notes.add("finished_elsewhere")
        with self._store.transaction():
            sets.ensure(name, kind)
            sets.save(name, document_id, revision)
        return True

    def withdraw(self, name: str, document_id: str, place: str = "") -> None:
        """Turn finished work into a draft, if it came from this source and was deleted there."""
        head = self._store.sets.head(name, document_id)
        if head and head.is_done and (head.origin or "").startswith(place or self._source):
            draft = replace(head.annotation, status=Status.DRAFT)
            withdrawn = replace(head, annotation=draft, origin=f"{self._source}withdrawn")
            self.save(name, document_id, withdrawn)
            self._report.of(name).saved += 1
            self._report.notes.add("deleted_in_tool")
