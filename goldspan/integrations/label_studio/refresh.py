"""Give better suggestions to the tasks that nobody has begun.

A prediction is only ever appended: deleting one fails the Submit of anyone who has it open.
"""

from goldspan.corpus.span import Span
from goldspan.formats.flat_details import for_a_tool
from goldspan.formats.json.label_studio_tasks import Json, displayed_text
from goldspan.integrations.label_studio.connection import NAME, TASK_KEY, connected, find_project
from goldspan.integrations.label_studio.predictions import latest_prediction
from goldspan.integrations.label_studio.push import BATCH_TASKS, remote_project
from goldspan.integrations.label_studio.task_deletion import delete_unwanted_and_list, is_begun
from goldspan.projects.project import Project
from goldspan.projects.suggestions.shown_suggestions import SuggestionPolicy, WhyNone
from goldspan.store.team.remotes import Task


def refresh_tasks(project: Project, set_name: str) -> int:
    """Give unbegun tasks the set's spans, or none if those are withheld, and count the tasks."""
    store, count, policy = project.store, 0, SuggestionPolicy(project, set_name)
    if not store.remotes.all(NAME):
        return 0
    with connected(project) as client:
        for remote in store.remotes.all(NAME).values():
            if not (remote_id := find_project(client, remote)):
                continue
            unopened = store.queue.unopened()
            tasks = [
                (
                    task["id"],
                    task["data"]["doc_id"],
                    task["data"].get(TASK_KEY),
                    task["total_predictions"],
                )
                for task in delete_unwanted_and_list(project, client, remote_id, whole=False)
                if not is_begun(task) and isinstance(task["data"].get("doc_id"), str)
            ]
            # Our copies are committed first, so that no person sees what is not on record.
            with store.transaction():
                due = []
                for task_id, name, token, arrived in tasks:
                    task = store.remotes.task(remote, name)
                    if not task or task.unassisted or task.token != token:
                        continue
                    spans = _offer(policy, name, task, name in unopened)
                    if spans is None:
                        continue
                    if made := _prediction(project, name, task, spans, arrived):
                        due.append({"task": task_id} | made)
            if due:  # Its labels may have changed.
                remote_project(project, client, remote, recreate=False)
            for first in range(0, len(due), BATCH_TASKS):
                client.import_predictions(remote_id, due[first : first + BATCH_TASKS])
            count += len(due)
    return count


def _offer(
    policy: SuggestionPolicy, name: str, task: Task, is_unopened: bool
) -> tuple[Span, ...] | None:
    """Return what the task should show, or None to leave it alone."""
    store, guideline, offer = policy.project.store, policy.project.guideline, policy.offer(name)
    if offer.why_none not in (None, WhyNone.WITHHELD):
        return None
    if not is_unopened:
        # Once another reader has begun, the same suggestions can only be withheld or given back.
        stored = tuple(
            for_a_tool(store.sets.get(policy.set_name, name).annotation.spans, guideline)
        )
        if task.offers[-1] not in ((), stored) or store.queue.is_fixed(name):
            return None
    return tuple(for_a_tool(offer.spans, guideline))


def _prediction(
    project: Project, name: str, task: Task, spans: tuple[Span, ...], arrived: int
) -> Json | None:
    store = project.store
    if spans != task.offers[-1]:
        task = store.remotes.add_offer(task, spans)
    elif arrived >= len(task.offers):  # Otherwise a request was lost, and is made again.
        return None
    text = displayed_text(store.documents.get(name).text)
    return latest_prediction(task, text, project.guideline)
