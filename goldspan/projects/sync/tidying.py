"""Delete the tasks that Label Studio should not have."""

from goldspan.projects.project import Project
from goldspan.projects.sync.connection import TASK_KEY, TOOL, connected, find_project
from goldspan.tools.label_studio.client import LabelStudio

_FIELDS = ("id", "data", "total_annotations", "cancelled_annotations", "draft_exists")


def tidy(project: Project, client: LabelStudio, remote_id: int) -> set[str]:
    """Return the ids of the documents that the Label Studio project has.

    On the way, delete the tasks of forgotten documents, and untouched second copies, which a
    request that outlives an interrupted push can leave.
    """
    forgotten = project.store.remotes.forgotten_tokens()
    untouched: dict[str, list[int]] = {}
    begun, unwanted = set(), []
    for page in client.tasks(remote_id, _FIELDS):
        for task in page:
            document_id = str(task["data"].get("doc_id"))
            if task["data"].get(TASK_KEY) in forgotten:
                unwanted.append(task["id"])
            elif any(task[field] for field in _FIELDS[2:]):
                begun.add(document_id)
            elif TASK_KEY in task["data"]:
                untouched.setdefault(document_id, []).append(task["id"])
    for document_id, tasks in untouched.items():
        unwanted += tasks if document_id in begun else sorted(tasks)[1:]
    for task_id in unwanted:
        client.delete_task(task_id)
    return begun | untouched.keys()


def delete_forgotten_tasks(project: Project) -> None:
    with connected(project) as client:
        for remote in project.store.remotes.all(TOOL).values():
            if remote_id := find_project(client, remote):
                tidy(project, client, remote_id)
