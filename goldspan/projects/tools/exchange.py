"""Do the same in each tool that the project has work in."""

from collections.abc import Callable, Iterator
from functools import partial

from goldspan.corpus.errors import GoldspanError, ToolError
from goldspan.integrations.inception import pull as inception_pulling
from goldspan.integrations.inception.connection import TOOL as INCEPTION
from goldspan.integrations.inception.connection import delete_forgotten_documents
from goldspan.integrations.label_studio import pull as pulling
from goldspan.integrations.label_studio.connection import TOOL as LABEL_STUDIO
from goldspan.integrations.label_studio.linked_projects import followed
from goldspan.integrations.label_studio.task_deletion import delete_forgotten_tasks
from goldspan.projects.project import Project
from goldspan.projects.tools.pull_recorder import PullReport


def is_in_inception(project: Project) -> bool:
    return any(remote.guideline_version for remote in project.store.remotes.all(INCEPTION).values())


def pull_everywhere(project: Project) -> Iterator[str]:
    """Yield the problems. A server that is down is one, and doesn't hold up the other."""
    pulls: list[Callable[[Project], PullReport]] = []
    pulls += [pulling.pull] * bool(project.store.remotes.all(LABEL_STUDIO) or followed(project))
    pulls += [partial(inception_pulling.pull, quick=True)] * is_in_inception(project)
    for pull in pulls:
        try:
            yield from pull(project).problems
        except ToolError as error:
            yield str(error)


def delete_forgotten(project: Project, tools: set[str]) -> Iterator[str]:
    """Yield a warning for each of the tools that keeps a copy."""
    deleters = {
        LABEL_STUDIO: ("Label Studio", delete_forgotten_tasks),
        INCEPTION: ("INCEpTION", delete_forgotten_documents),
    }
    for name, delete in (deleters[tool] for tool in sorted(tools & deleters.keys())):
        try:
            delete(project)
        except GoldspanError as error:
            yield f"{name} still has them; the next push or pull deletes them. {error}"
    if tools - deleters.keys():
        yield "They came from a tool's project that goldspan didn't make. Delete them there too."
