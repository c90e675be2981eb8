"""Delete the tasks that Label Studio should not have."""

from collections.abc import Iterator

from goldspan.integrations.label_studio.client import Json, LabelStudio
from goldspan.integrations.label_studio.connection import NAME, TASK_KEY, connected, find_project
from goldspan.projects.project import Project

_SIGNS_OF_WORK = ("total_annotations", "cancelled_annotations", "draft_exists")
_OUTLINE = ("id", "data", "total_predictions", *_SIGNS_OF_WORK)


def is_begun(task: Json) -> bool:
    """Whether a task has an annotation, a skip or a draft."""
    return any(task[sign] for sign in _SIGNS_OF_WORK)


def delete_unwanted_and_list(
    project: Project, client: LabelStudio, remote_id: int, *, whole: bool
) -> Iterator[Json]:
    """Yield a Label Studio project's tasks; only if `whole`, with their annotations.

    After the last, delete those of forgotten documents, and untouched second copies, which a
    request that outlives an interrupted push can leave.
    """
    forgotten = project.store.remotes.forgotten_tokens()
    untouched: dict[str, list[int]] = {}
    begun, unwanted = set(), []
    for task in client.tasks(remote_id, () if whole else _OUTLINE):
        token = task["data"].get(TASK_KEY)
        if token in forgotten:
            unwanted.append(task["id"])
            continue
        if is_begun(task):
            begun.add(token)
        elif token:
            untouched.setdefault(token, []).append(task["id"])
        yield task
    for token, copies in untouched.items():
        unwanted += copies if token in begun else sorted(copies)[1:]
    for task_id in unwanted:
        client.delete_task(task_id)


def delete_unwanted_and_list_ids(project: Project, client: LabelStudio, remote_id: int) -> set[str]:
    """Delete a project's unwanted tasks, and return the ids of its documents."""
    tasks = delete_unwanted_and_list(project, client, remote_id, whole=False)
    return {str(task["data"].get("doc_id")) for task in tasks}


def delete_forgotten_tasks(project: Project) -> None:
    """Delete the tasks of erased documents in every annotator's project."""
    with connected(project) as client:
        for remote in project.store.remotes.all(NAME).values():
            if remote_id := find_project(client, remote):
                delete_unwanted_and_list_ids(project, client, remote_id)


def delete_withdrawn_tasks(project: Project, client: LabelStudio) -> int:
    """Delete the tasks that someone who left never began, unless resent to them as referee."""
    store, deleted = project.store, 0
    for name, remote in store.remotes.all(NAME).items():
        withdrawn = store.assignments.withdrawn_from(name)
        if withdrawn and (remote_id := find_project(client, remote)):
            withdrawn -= {doc for gold in store.sets.kinds() for doc in store.sets.disputed(gold)}
            unwanted = [
                task["id"]
                for task in delete_unwanted_and_list(project, client, remote_id, whole=False)
                if task["data"].get("doc_id") in withdrawn and not is_begun(task)
            ]
            for task_id in unwanted:
                client.delete_task(task_id)
            deleted += len(unwanted)
    return deleted
