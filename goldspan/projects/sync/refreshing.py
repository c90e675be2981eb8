"""Give better suggestions to the tasks that nobody has begun.

A prediction is only ever appended: deleting one fails the Submit of anyone who has it open.
"""

from goldspan.corpus.overlaps import split_fragments
from goldspan.formats.label_studio import Json, displayed_text
from goldspan.projects.project import Project
from goldspan.projects.store.remotes import Remote
from goldspan.projects.sync.connection import TASK_KEY, TOOL, connected, find_project
from goldspan.projects.sync.offers import latest_prediction
from goldspan.projects.sync.pushing import BATCH_TASKS, remote_project
from goldspan.projects.sync.tidying import is_begun, tidy_tasks


def refresh_tasks(project: Project, set_name: str) -> int:
    """Return how many tasks were given the set's spans."""
    store, count = project.store, 0
    with connected(project) as client:
        for remote in store.remotes.all(TOOL).values():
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
                for task in tidy_tasks(project, client, remote_id, whole=False)
                if not is_begun(task) and str(task["data"].get("doc_id")) in unopened
            ]
            # Our copies are committed first, so that no person sees what is not on record.
            with store.transaction():
                due = list(
                    filter(None, (_prediction(project, remote, set_name, *t) for t in tasks))
                )
            if due:  # Its labels may have changed.
                remote_project(project, client, remote, recreate=False)
            for first in range(0, len(due), BATCH_TASKS):
                client.import_predictions(remote_id, due[first : first + BATCH_TASKS])
            count += len(due)
    return count


def _prediction(
    project: Project,
    remote: Remote,
    set_name: str,
    task_id: int,
    name: str,
    token: str,
    arrived: int,
) -> Json | None:
    store = project.store
    task, suggested = store.remotes.task(remote, name), project.spans(set_name, name)
    if not task or task.blind or task.token != token or suggested is None:
        return None
    spans = split_fragments(suggested)
    if tuple(spans) != task.offers[-1]:
        task = store.remotes.add_offer(task, spans)
    elif arrived >= len(task.offers):  # Otherwise a request was lost, and is made again.
        return None
    text = displayed_text(store.documents.get(name).text)
    return {"task": task_id} | latest_prediction(task, text, project.guideline)
