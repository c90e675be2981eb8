"""Bring each annotator's work from Label Studio into that annotator's set."""

from collections import Counter
from dataclasses import dataclass, field, replace

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, ProjectError
from goldspan.corpus.span import Span
from goldspan.formats.label_studio import (
    Json,
    displayed_text,
    read_submission,
    results_to_annotation,
)
from goldspan.formats.places import located
from goldspan.guidelines.translation import LabelTranslator
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.remotes import Remote, Task
from goldspan.projects.store.revision import Revision
from goldspan.projects.sync.connection import TASK_KEY, TOOL, connected, find_project, gone
from goldspan.projects.sync.offers import offer_shown
from goldspan.projects.sync.submissions import latest_by_account
from goldspan.projects.sync.tidying import tidy_tasks
from goldspan.tools.label_studio.client import LabelStudio

_WITHDRAWN = f"{TOOL}:withdrawn"


@dataclass(slots=True)
class Pulled:
    """How many tasks are in each state, and how many revisions this pull saved."""

    saved: int = 0
    done: int = 0
    skipped: int = 0
    draft: int = 0
    not_annotated_yet: int = 0


@dataclass(slots=True)
class PullReport:
    annotators: dict[str, Pulled] = field(default_factory=dict)
    # Each names a task or project that was left as it was, and says why.
    problems: list[str] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)


def pull(
    project: Project, *, url: str | None = None, progress: Progress | None = None
) -> PullReport:
    store, report = project.store, PullReport()
    if not (remotes := store.remotes.all(TOOL)):
        raise ProjectError("Nothing was pushed yet. Run `goldspan push label-studio` first.")
    with connected(project, url) as client:
        puller = _Puller(project, client.emails(), report)
        for remote in remotes.values():
            if remote_id := find_project(client, remote):
                puller.pull(client, remote, remote_id, progress)
            elif remote.guideline_version:
                report.problems.append(str(gone(client, remote)))
    report.notes = +report.notes
    return report


class _Puller:
    def __init__(self, project: Project, emails: dict[int, str], report: PullReport) -> None:
        self._project, self._emails, self._report = project, emails, report
        self._store = project.store
        self._labels = LabelTranslator(project.guideline, {})

    def pull(
        self, client: LabelStudio, remote: Remote, remote_id: int, progress: Progress | None
    ) -> None:
        counts = self._report.annotators[remote.annotator] = Pulled()
        # The tasks of one document are read together: an interrupted push can have made two.
        work: dict[str, list[Json]] = {}
        for task in tracked(tidy_tasks(self._project, client, remote_id, whole=True), progress):
            if ours := self._slim(task, remote):
                work.setdefault(ours["doc_id"], []).append(ours)
        with self._store.transaction():
            for document_id, tasks in work.items():
                try:
                    with located(f"{remote.annotator}, task {tasks[0]['id']} ({document_id})"):
                        self._take(remote, self._store.documents.get(document_id), tasks, counts)
                except InputError as error:
                    self._report.problems.append(str(error))

    def _slim(self, task: Json, remote: Remote) -> Json | None:
        """Check the task's text against ours, and return only the work on it."""
        data = task["data"]
        document = self._store.documents.find(str(data.get("doc_id")))
        if document and displayed_text(document.text) == data.get("text"):
            work = {key: task[key] for key in ("id", "annotations", "drafts")}
            # One result of a prediction is enough to tell which it is.
            work["predictions"] = [
                {"id": one["id"], "result": one["result"][:1]} for one in task["predictions"]
            ]
            return work | {"doc_id": document.id, TASK_KEY: data.get(TASK_KEY)}
        if task["annotations"]:
            self._report.problems.append(
                f"{remote.annotator}, task {task['id']}: it was added or its text was changed in "
                "Label Studio, so its spans fit no document here. Export it there and import it."
            )
        return None

    def _take(self, remote: Remote, document: Document, tasks: list[Json], counts: Pulled) -> None:
        copy = self._store.remotes.task(remote, document.id)
        if copy and copy.token != tasks[0][TASK_KEY]:
            copy = None
        found = self._submitted(remote.annotator, document, tasks)
        found = found or self._drafted(remote.annotator, document, tasks)
        predictions = [prediction for task in tasks for prediction in task["predictions"]]
        revisions = {
            name: self._complete(
                revision, copy, offer_shown(copy, work, predictions) if copy else None
            )
            for name, (revision, work) in found.items()
        }
        for name, revision in revisions.items():
            if self._last_origin(name, document.id) != revision.origin:
                self._store.sets.ensure(name, SetKind.PERSON)
                self._store.sets.save(name, document.id, revision)
                counts.saved += 1
        if own := revisions.get(remote.annotator):
            counts.done += own.annotation.status is Status.DONE
            counts.skipped += own.annotation.status is Status.SKIPPED
            counts.draft += own.annotation.status is Status.DRAFT
        else:
            counts.not_annotated_yet += 1
            counts.saved += self._withdraw(remote.annotator, document.id)

    def _submitted(
        self, annotator: str, document: Document, tasks: list[Json]
    ) -> dict[str, tuple[Revision, Json]]:
        """Return each set's revision and its source. Any other account gets a set of its own."""
        every, notes = [a for task in tasks for a in task["annotations"]], self._report.notes
        latest = latest_by_account(every, annotator, self._emails)
        notes["annotations gave way to a later one from the same account"] += len(every) - len(
            latest
        )
        revisions = {}
        for rank, (email, submission) in enumerate(latest):
            name = f"{annotator}+{email}"[:100] if rank else annotator
            notes[f"tasks were also annotated from another account: see the set {name}"] += rank > 0
            if submission.get("updated_by") not in (None, submission["completed_by"]):
                notes[f"annotations of {name} were last edited from another account"] += 1
            annotation, seconds = read_submission(submission, document.text)
            origin = f"{TOOL}:{submission['id']} {submission['updated_at']}"
            revisions[name] = Revision(annotation, email, origin, seconds), submission
        return revisions

    def _drafted(
        self, annotator: str, document: Document, tasks: list[Json]
    ) -> dict[str, tuple[Revision, Json]]:
        drafts = [draft for task in tasks for draft in task["drafts"]]
        if not (draft := max(drafts, key=lambda draft: draft["updated_at"], default=None)):
            return {}
        annotation = results_to_annotation(draft["result"], document.text, Status.DRAFT)
        origin = f"{TOOL}:draft {draft['id']} {draft['updated_at']}"
        return {annotator: (Revision(annotation, annotator, origin), draft)}

    def _complete(
        self, revision: Revision, copy: Task | None, shown: tuple[Span, ...] | None
    ) -> Revision:
        """Check the labels, and add what our copy of the task knows."""
        spans = self._labels.translate(revision.annotation.spans, Counter())
        return replace(
            revision,
            annotation=replace(revision.annotation, spans=spans),
            shown=shown,
            guideline_version=copy.guideline_version if copy else None,
        )

    def _last_origin(self, name: str, document_id: str) -> str | None:
        origins = [revision.origin for revision in self._store.sets.history(name, document_id)]
        return next(filter(None, reversed(origins)), None)

    def _withdraw(self, name: str, document_id: str) -> bool:
        """Work deleted in Label Studio is kept, but no longer counts as finished."""
        head = self._store.sets.head(name, document_id)
        if not (head and head.is_done and head.origin):
            return False
        draft = Annotation(head.annotation.spans, Status.DRAFT, head.annotation.carried)
        self._store.sets.save(name, document_id, replace(head, annotation=draft, origin=_WITHDRAWN))
        self._report.notes["annotations were deleted in Label Studio, and are now drafts here"] += 1
        return True
