"""Exchange work with one outside tool, or with each that the project has work in."""

from collections.abc import Iterator
from typing import Any

from goldspan.corpus.errors import GoldspanError, ToolError
from goldspan.corpus.messages.message import message
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.tools.annotation_tool import AnnotationTool
from goldspan.projects.tools.pull_recorder import PullOptions, PullReport
from goldspan.projects.tools.push_plan import PushOptions, PushReport
from goldspan.projects.tools.tool_lookup import find_tool, tool_names


def push(
    project: Project, tool: str, *, progress: Progress | None = None, **options: Any
) -> PushReport:
    """Send documents and suggestions to the annotators. `PushOptions` lists the options."""
    return find_tool(tool).push(project, PushOptions(**options), progress)


def pull(
    project: Project, tool: str, *, progress: Progress | None = None, **options: Any
) -> PullReport:
    """Bring each annotator's work into that annotator's set. `PullOptions` lists the options."""
    return find_tool(tool).pull(project, PullOptions(**options), progress)


def _tools_in_use(project: Project) -> list[AnnotationTool]:
    return [tool for tool in map(find_tool, tool_names()) if tool.is_in_use(project)]


def pull_everywhere(project: Project) -> Iterator[str]:
    """Pull from each tool in use, and yield the problems. One that is down holds up no other."""
    for tool in _tools_in_use(project):
        try:
            yield from tool.pull(project, PullOptions(quick=True), None).problems
        except ToolError as error:
            yield error.message


def refresh_everywhere(project: Project, set_name: str, problems: list[str]) -> int:
    """Refresh the tasks in each tool, count them, and add any new problem to the list."""
    count = 0
    for tool in _tools_in_use(project):
        try:
            count += tool.refresh(project, set_name) if tool.refresh else 0
        except ToolError as error:
            problems += [error.message] * (error.message not in problems)
    return count


def delete_forgotten(project: Project, names: set[str]) -> Iterator[str]:
    """Delete erased documents in these tools, and yield a warning for each that keeps a copy."""
    for tool in map(find_tool, sorted(names.intersection(tool_names()))):
        try:
            tool.delete_forgotten(project)
        except GoldspanError as error:
            yield message("tool_keeps_copies", tool=tool.title, cause=error.message)
    if names.difference(tool_names()):
        yield message("linked_project_keeps_copies")
