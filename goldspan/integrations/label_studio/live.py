"""Answer Label Studio as its ML back end."""

from pydantic import BaseModel

from goldspan.corpus.errors import InputError, ProjectError, ToolError
from goldspan.corpus.overlaps import split_fragments
from goldspan.formats.flat_details import for_a_tool
from goldspan.formats.json.label_studio_config import Control, read_config, text_key
from goldspan.formats.json.label_studio_tasks import Json, displayed_text, spans_to_results
from goldspan.integrations.http_client import StatusError
from goldspan.integrations.label_studio.connection import NAME, TASK_KEY, connected, find_project
from goldspan.integrations.label_studio.linked_projects import linked_projects
from goldspan.integrations.label_studio.predictions import latest_prediction
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.tools.annotation_tool import LiveContext
from goldspan.store.team.remotes import Task


class _Task(BaseModel):
    data: Json


class TaskBatch(BaseModel):
    """Label Studio's request for predictions."""

    tasks: list[_Task]
    label_config: str


class WebhookEvent(BaseModel):
    """A webhook call from Label Studio. It has no signature, so it is only a hint to pull."""

    action: str


def setup(context: LiveContext, _: None) -> Json:
    """Give the model's version. Label Studio asks about a task again when that has changed."""
    return {"model_version": context.suggester.version(context.project)}


def webhook(context: LiveContext, event: WebhookEvent) -> Json:
    """Ask for a round of learning if there may be new work."""
    if event.action.startswith(("ANNOTATION", "START_TRAINING")):
        context.learn(None)
    return {}


def predict(context: LiveContext, request: TaskBatch) -> Json:
    """Give one prediction for each task, since only one pre-fills."""
    project, suggester, _ = context
    controls, version = read_config(request.label_config), suggester.version(project)
    key, predictions = text_key(controls), []
    for task in request.tasks:
        if not isinstance(text := task.data.get(key), str):
            raise InputError.coded("task_without_text", key=key)
        document_id = str(task.data.get("doc_id"))
        if pushed := _pushed_task(project, document_id, text, task.data.get(TASK_KEY)):
            results = _next_offer(project, suggester, document_id, pushed)
        else:
            results = _results(project, suggester, document_id, text, controls)
        predictions.append({"model_version": version, "result": results})
    return {"results": predictions}


def _pushed_task(project: Project, document_id: str, text: str, token: object) -> Task | None:
    store = project.store
    tasks = (store.remotes.task(remote, document_id) for remote in store.remotes.all(NAME).values())
    task = next((task for task in tasks if task and task.token == token), None)
    return task if task and displayed_text(store.documents.get(document_id).text) == text else None


def _next_offer(project: Project, suggester: Suggester, document_id: str, task: Task) -> list[Json]:
    """It goes on record first, so that workload is measured against what was shown."""
    if task.unassisted:
        return []
    text = project.store.documents.get(document_id).text
    if not project.store.queue.is_fixed(document_id):
        spans = for_a_tool(suggester.suggest(project, text, document_id), project.guideline)
        if tuple(spans) != task.offers[-1]:
            task = project.store.remotes.add_offer(task, spans)
    return list(latest_prediction(task, displayed_text(text), project.guideline)["result"])


def _results(
    project: Project,
    suggester: Suggester,
    document_id: str,
    text: str,
    controls: dict[str, Control],
) -> list[Json]:
    """Spell labels as the config does, and leave out those that it lacks: it doesn't check."""
    guideline = project.guideline
    theirs = {guideline.retired.get(n, n): s for s in controls if (n := guideline.recognise(s))}
    spans = [s for s in suggester.suggest(project, text, document_id) if s.label in theirs]
    results = spans_to_results(split_fragments(spans), text, guideline, "goldspan-")
    for result in results:
        label = theirs[result["value"]["labels"][0]]
        result |= {"from_name": controls[label].from_name, "to_name": controls[label].to_name}
        result["value"]["labels"] = [label]
    return results


def connect(project: Project, url: str) -> int:
    """Have Label Studio's projects call `url`, and return how many do.

    Those that were pushed get only a webhook. Their tasks have suggestions already, and with a back
    end they would open blank whenever it is down.
    """
    remotes, numbers = project.store.remotes.all(NAME).values(), linked_projects(project)
    if not (remotes or numbers):
        raise ProjectError.coded("nothing_to_connect")
    with connected(project) as client:
        pushed = [found for remote in remotes if (found := find_project(client, remote))]
        try:
            for number in numbers:
                client.attach_backend(number, url)
            for number in (*pushed, *numbers):
                client.add_webhook(number, f"{url}/webhook")
        except StatusError as error:
            if error.status == 403:
                raise ToolError.coded("label_studio_blocks_local") from None
            if error.status == 400:
                raise ToolError.coded("suggestion_server_unreachable") from None
            raise
    return len(pushed) + len(numbers)
