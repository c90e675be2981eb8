"""Give each annotator a Label Studio project of tasks with suggestions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.overlaps import split_fragments
from goldspan.corpus.span import Span
from goldspan.formats.label_studio import Json, displayed_text, labelling_config
from goldspan.guidelines.handbook import render_handbook
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.remotes import Remote
from goldspan.projects.sync.connection import TASK_KEY, TOOL, connected, find_project, gone
from goldspan.projects.sync.offers import MODEL_VERSION, latest_prediction
from goldspan.projects.sync.tidying import documents_in
from goldspan.tools.label_studio.client import LabelStudio

# The set that the learning loop keeps fresh, unless it is given another.
DEFAULT_SUGGESTIONS = "suggestions"
BATCH_TASKS = 250
BATCH_CHARACTERS = 2_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class PushOptions:
    """The options of `goldspan push`."""

    annotators: Sequence[str] = ()
    suggestions: str | None = None
    blind: bool = False
    split: str | None = None
    disputed_in: str | None = None
    limit: int | None = None
    recreate: bool = False
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Pushed:
    sent: int
    already_there: int
    link: str


@dataclass(slots=True)
class PushReport:
    suggestions: str | None
    annotators: dict[str, Pushed] = field(default_factory=dict)
    notes: Counter[str] = field(default_factory=Counter)


def push(project: Project, options: PushOptions, *, progress: Progress | None = None) -> PushReport:
    """Send each annotator the documents that they neither have nor have finished."""
    store = project.store
    report = PushReport(_suggestion_set(project, options))
    wanted, sealed = set(store.documents.ids(options.split)), store.seals.ids()
    ids = [document_id for document_id in store.queue.ids() if document_id in wanted]
    # A referee of a sealed document is shown what its readers marked, never what a model did.
    from_people = report.suggestions == options.disputed_in
    blind = wanted if options.blind else set() if options.disputed_in and from_people else sealed
    if options.disputed_in:
        store.sets.require(options.disputed_in)
        disputed = set(store.sets.disputed(options.disputed_in))
        ids = [document_id for document_id in ids if document_id in disputed]
    with connected(project, options.url) as client:
        team = project.settings.names(TOOL, "annotators")
        annotators = options.annotators or team or [client.whoami()]
        with store.transaction():
            for name in annotators:
                store.sets.ensure(name, SetKind.PERSON)
            remotes = [store.remotes.ensure(TOOL, name) for name in dict.fromkeys(annotators)]
        if not options.disputed_in:  # A referee doesn't join the team.
            project.settings.put(TOOL, "annotators", list(dict.fromkeys([*team, *annotators])))
        for remote in remotes:
            remote_id = remote_project(project, client, remote, options.recreate)
            link = client.labelling_url(remote_id)
            there = documents_in(project, client, remote_id)
            had = there.union(store.sets.done(remote.annotator))
            missing = [
                document_id for document_id in ids[: options.limit] if document_id not in had
            ]
            if options.disputed_in:
                again = (
                    f"disputed documents were sent to {remote.annotator} before, to update there"
                )
                report.notes[again] = len(had.intersection(ids))
            resending = any(store.remotes.task(remote, document_id) for document_id in missing)
            for batch in _batches(project, remote, tracked(missing, progress), blind, report):
                client.import_tasks(remote_id, batch)
            if resending:  # The interrupted request may have arrived since the tasks were listed.
                documents_in(project, client, remote_id)
            report.annotators[remote.annotator] = Pushed(len(missing), len(there), link)
    report.notes = +report.notes
    return report


def _suggestion_set(project: Project, options: PushOptions) -> str | None:
    if options.suggestions and options.blind:
        raise ProjectError("Give --set or --no-suggestions, not both.")
    if name := options.suggestions or (not options.blind and options.disputed_in):
        project.store.sets.require(name)
        return name
    models = [name for name, kind in project.store.sets.kinds().items() if kind is SetKind.MODEL]
    models = [DEFAULT_SUGGESTIONS] if DEFAULT_SUGGESTIONS in models else models
    if len(models) > 1 and not options.blind:
        raise ProjectError(f"Choose the suggestions with --set: {', '.join(models)}.")
    return models[0] if models and not options.blind else None


def remote_project(project: Project, client: LabelStudio, remote: Remote, recreate: bool) -> int:
    """Find or make the annotator's project, and give it the present guideline."""
    remote_id = find_project(client, remote)
    if remote_id is None and remote.guideline_version and not recreate:
        raise gone(client, remote)
    from_guideline = {
        "label_config": labelling_config(project.guideline),
        "expert_instruction": render_handbook(project.guideline, whole_page=False),
    }
    if remote_id is None:
        settings = {
            "title": f"{remote.annotator}: {project.folder.resolve().name}"[:50],
            "description": f"goldspan finds this project by this word: {remote.marker}",
            "maximum_annotations": 1,
            "model_version": MODEL_VERSION,
        }
        remote_id = client.create_project(settings | from_guideline)
    elif remote.guideline_version != project.store.guidelines.present_version():
        client.update_project(remote_id, from_guideline)
    project.store.remotes.mark_configured(remote)
    return remote_id


def _batches(
    project: Project, remote: Remote, ids: Iterator[str], blind: set[str], report: PushReport
) -> Iterator[list[Json]]:
    """Our copy of each batch is committed before the batch is yielded to be sent."""
    while True:
        batch, characters = [], 0
        with project.store.transaction():
            for document_id in ids:
                batch.append(_task(project, remote, document_id, document_id in blind, report))
                characters += len(batch[-1]["data"]["text"])
                if len(batch) == BATCH_TASKS or characters > BATCH_CHARACTERS:
                    break
        if not batch:
            return
        yield batch


def _task(
    project: Project, remote: Remote, document_id: str, blind: bool, report: PushReport
) -> Json:
    remotes = project.store.remotes
    # A task is sent again just as it was, since the first request may yet arrive.
    task = remotes.task(remote, document_id) or remotes.add_task(
        remote, document_id, [] if blind else _suggestions(project, document_id, report), blind
    )
    text = displayed_text(project.store.documents.get(document_id).text)
    report.notes["tasks are sealed, and went without suggestions"] += blind and bool(
        report.suggestions
    )
    return {
        "data": {"text": text, "doc_id": document_id, TASK_KEY: task.token},
        "predictions": [latest_prediction(task, text, project.guideline)],
    }


def _suggestions(project: Project, document_id: str, report: PushReport) -> list[Span]:
    if not report.suggestions:
        return []
    head = project.store.sets.head(report.suggestions, document_id)
    if not head or not (head.is_done or head.disputes):
        report.notes[f"tasks went without suggestions, as {report.suggestions} has none"] += 1
        return []
    spans = [*head.annotation.spans, *(dispute.span for dispute in head.disputes)]
    known = [span for span in spans if span.label in project.guideline.by_name]
    report.notes["suggestions have a label that the guideline lacks, and were not sent"] += len(
        spans
    ) - len(known)
    report.notes["discontinuous spans were sent as one span for each fragment"] += sum(
        bool(span.fragments) for span in known
    )
    return split_fragments(known)
