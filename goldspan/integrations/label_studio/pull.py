"""Bring each annotator's work from Label Studio into that annotator's set."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from goldspan.corpus.annotation import Status
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, ProjectError, ToolError, located
from goldspan.corpus.messages.message import Notes, message
from goldspan.corpus.span import Span
from goldspan.formats.json.label_studio_tasks import (
    Json,
    displayed_text,
    read_submission,
    results_to_annotation,
)
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.connection import (
    NAME,
    TASK_KEY,
    connected,
    find_project,
    project_gone,
)
from goldspan.integrations.label_studio.linked_projects import (
    link_project,
    linked_projects,
    pull_linked,
)
from goldspan.integrations.label_studio.predictions import offer_shown
from goldspan.integrations.label_studio.task_deletion import delete_unwanted_and_list
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.tools.pull_recorder import Pulled, PullOptions, PullRecorder, PullReport
from goldspan.store.revision import Revision
from goldspan.store.team.remotes import Remote, Task


def pull(project: Project, options: PullOptions, progress: Progress | None = None) -> PullReport:
    """Pull from the projects that were pushed, and from those that are linked."""
    remotes, report = project.store.remotes.all(NAME), PullReport()
    if not (remotes or options.from_project or linked_projects(project)):
        raise ProjectError.coded("label_studio_not_pushed")
    with connected(project, options.url) as client:
        if options.from_project:
            link_project(project, client, options.from_project)
        puller = _TaskPuller(project, client.emails(), report)
        for remote in remotes.values():
            if remote_id := find_project(client, remote):
                puller.pull(client, remote, remote_id, progress)
            elif remote.guideline_version:
                report.problems.append(project_gone(client, remote).message)
        for number in linked_projects(project):
            try:
                pull_linked(project, client, number, report, progress)
            except (InputError, ToolError) as error:
                report.problems.append(error.message)
    return report


class _TaskPuller:
    def __init__(self, project: Project, emails: dict[int, str], report: PullReport) -> None:
        self._project, self._emails, self._report = project, emails, report
        self._store, self._recorder = project.store, PullRecorder(project.store, f"{NAME}:", report)
        self._labels = LabelTranslator(project.guideline, {})

    def pull(
        self, client: LabelStudio, remote: Remote, remote_id: int, progress: Progress | None
    ) -> None:
        counts = self._report.of(remote.annotator)
        # The tasks of one document are read together: an interrupted push can have made two.
        work: dict[str, list[Json]] = {}
        listed = delete_unwanted_and_list(self._project, client, remote_id, whole=True)
        for task in tracked(listed, progress):
            if ours := self._slim(task, remote):
                work.setdefault(ours["doc_id"], []).append(ours)
        with self._store.transaction():
            for document_id, tasks in work.items():
                try:
                    with located(f"{remote.annotator}, task {tasks[0]['id']} ({document_id})"):
                        self._save_work(
                            remote, self._store.documents.get(document_id), tasks, counts
                        )
                except InputError as error:
                    self._report.problems.append(error.message)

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
                message("task_matches_no_document", annotator=remote.annotator, task=task["id"])
            )
        return None

    def _save_work(
        self, remote: Remote, document: Document, tasks: list[Json], counts: Pulled
    ) -> None:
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
            counts.saved += self._recorder.save(name, document.id, revision)
        if own := revisions.get(remote.annotator):
            counts.count(own.annotation.status)
        else:
            counts.not_annotated_yet += 1
            self._recorder.withdraw(remote.annotator, document.id)

    def _submitted(
        self, annotator: str, document: Document, tasks: list[Json]
    ) -> dict[str, tuple[Revision, Json]]:
        """Return each set's revision and its source. Any other account gets a set of its own."""
        every, notes = [a for task in tasks for a in task["annotations"]], self._report.notes
        latest = latest_by_account(every, annotator, self._emails)
        notes.add("annotation_superseded", len(every) - len(latest))
        revisions = {}
        for rank, (email, submission) in enumerate(latest):
            name = f"{annotator}+{email}"[:100] if rank else annotator
            notes.add("other_account", rank > 0, set_name=name)
            if submission.get("updated_by") not in (None, submission["completed_by"]):
                notes.add("edited_by_other_account", set_name=name)
            annotation, seconds = read_submission(submission, document.text)
            origin = f"{NAME}:{submission['id']} {submission['updated_at']}"
            revisions[name] = Revision(annotation, email, origin, seconds), submission
        return revisions

    def _drafted(
        self, annotator: str, document: Document, tasks: list[Json]
    ) -> dict[str, tuple[Revision, Json]]:
        drafts = [draft for task in tasks for draft in task["drafts"]]
        if not (draft := max(drafts, key=lambda draft: draft["updated_at"], default=None)):
            return {}
        annotation = results_to_annotation(draft["result"], document.text, Status.DRAFT)
        origin = f"{NAME}:draft {draft['id']} {draft['updated_at']}"
        return {annotator: (Revision(annotation, annotator, origin), draft)}

    def _complete(
        self, revision: Revision, copy: Task | None, shown: tuple[Span, ...] | None
    ) -> Revision:
        """Check the labels, and add what our copy of the task knows."""
        spans = self._labels.translate(revision.annotation.spans, Notes())
        return replace(
            revision,
            annotation=replace(revision.annotation, spans=spans),
            shown=shown,
            guideline_version=copy.guideline_version if copy else None,
        )


def latest_by_account(
    annotations: Iterable[Json], annotator: str, emails: Mapping[int, str]
) -> list[tuple[str, Json]]:
    """Return each account's email and latest annotation, with the annotator's own first.

    Label Studio lets any account annotate any task, and the same account do so several times.
    The own one is the account named like the annotator, or else the first to submit. A submission
    always outranks a skip.
    """
    latest: dict[str, Json] = {}
    first_id: dict[str, int] = {}
    for annotation in sorted(annotations, key=lambda a: (not a["was_cancelled"], a["updated_at"])):
        email = emails.get(annotation["completed_by"], f"user {annotation['completed_by']}")
        latest[email] = annotation
        number: int = annotation["id"]
        first_id[email] = min(number, first_id.get(email, number))

    def claim(email: str) -> tuple[bool, bool, int]:
        is_named = annotator.casefold() in (email.casefold(), email.casefold().partition("@")[0])
        return not is_named, latest[email]["was_cancelled"], first_id[email]

    return [(email, latest[email]) for email in sorted(latest, key=claim)]
