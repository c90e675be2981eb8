"""Give each annotator a Label Studio project of tasks with suggestions."""

from collections.abc import Iterator

from goldspan.corpus.errors import ProjectError
from goldspan.formats.json.label_studio_tasks import Json, displayed_text, labelling_config
from goldspan.guidelines.handbook import render_handbook
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.connection import (
    NAME,
    TASK_KEY,
    connected,
    find_project,
    project_gone,
)
from goldspan.integrations.label_studio.predictions import MODEL_VERSION, latest_prediction
from goldspan.integrations.label_studio.task_deletion import (
    delete_unwanted_and_list_ids,
    delete_withdrawn_tasks,
)
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.tools.push_plan import Pushed, PushOptions, PushPlan, PushReport
from goldspan.store.team.remotes import Remote

BATCH_TASKS = 250
BATCH_CHARACTERS = 2_000_000


def push(project: Project, options: PushOptions, progress: Progress | None = None) -> PushReport:
    """Send each annotator the documents that they neither have nor have finished."""
    if options.recommender:
        raise ProjectError.coded("label_studio_recommender")
    store, plan = project.store, PushPlan(project, options)
    report = plan.report
    with connected(project, options.url) as client:
        remotes = [store.remotes.ensure(NAME, name) for name in plan.team(NAME, client.whoami())]
        for remote in remotes:
            remote_id = remote_project(project, client, remote, options.recreate)
            link = client.labelling_url(remote_id)
            there = delete_unwanted_and_list_ids(project, client, remote_id)
            ids = plan.documents_of(remote.annotator)
            had = there.union(store.sets.done(remote.annotator))
            missing = [document_id for document_id in ids if document_id not in had]
            if options.disputed_in:
                report.notes.add(
                    "dispute_sent_before", len(had.intersection(ids)), annotator=remote.annotator
                )
            resending = any(store.remotes.task(remote, document_id) for document_id in missing)
            for batch in _batches(project, remote, tracked(missing, progress), plan):
                client.import_tasks(remote_id, batch)
            if resending:  # The interrupted request may have arrived since the tasks were listed.
                delete_unwanted_and_list_ids(project, client, remote_id)
            report.annotators[remote.annotator] = Pushed(len(missing), len(there), link)
        taken_back = delete_withdrawn_tasks(project, client)
    report.notes.add("task_taken_back", taken_back)
    return report


def remote_project(project: Project, client: LabelStudio, remote: Remote, recreate: bool) -> int:
    """Find or make the annotator's project, and give it the present guideline."""
    remote_id = find_project(client, remote)
    if remote_id is None and remote.guideline_version and not recreate:
        raise project_gone(client, remote)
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
    project: Project, remote: Remote, ids: Iterator[str], plan: PushPlan
) -> Iterator[list[Json]]:
    """Our copy of each batch is committed before the batch is yielded to be sent."""
    while True:
        batch, characters = [], 0
        with project.store.transaction():
            for document_id in ids:
                batch.append(_task(project, remote, document_id, plan))
                characters += len(batch[-1]["data"]["text"])
                if len(batch) == BATCH_TASKS or characters > BATCH_CHARACTERS:
                    break
        if not batch:
            return
        yield batch


def _task(project: Project, remote: Remote, document_id: str, plan: PushPlan) -> Json:
    remotes = project.store.remotes
    # A task is sent again just as it was, since the first request may yet arrive.
    task = remotes.task(remote, document_id) or remotes.add_task(
        remote,
        document_id,
        plan.suggestions(document_id, remote.annotator),
        plan.is_unassisted(document_id, remote.annotator),
    )
    text = displayed_text(project.store.documents.get(document_id).text)
    return {
        "data": {"text": text, "doc_id": document_id, TASK_KEY: task.token},
        "predictions": [latest_prediction(task, text, project.guideline)],
    }
