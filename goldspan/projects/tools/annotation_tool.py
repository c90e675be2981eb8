"""What goldspan needs of an outside annotation tool."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.tools.pull_recorder import PullOptions, PullReport
from goldspan.projects.tools.push_plan import PushOptions, PushReport


class LiveContext(NamedTuple):
    """What a tool's request to `goldspan suggest` is answered with."""

    project: Project
    suggester: Suggester
    # Asks for a round of learning. Given work, it does that first, or returns False if it is busy.
    learn: Callable[[Callable[[Project], list[str]] | None], bool]


class Endpoint(NamedTuple):
    """One route of `goldspan suggest`, under the tool's name."""

    method: str
    path: str
    # The JSON that it is sent, or None if that is never read.
    body: type[BaseModel] | None
    answer: Callable[[LiveContext, Any], object]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnnotationTool:
    """Each folder of `goldspan/integrations` has one, as `TOOL` in its `tool.py`.

    The folder's name, with - for _, is the tool's name on the command line, in goldspan.toml and
    in the store.
    """

    title: str
    # The environment variables that hold its account.
    sign_in_variables: Sequence[str]
    push: Callable[[Project, PushOptions, Progress | None], PushReport]
    pull: Callable[[Project, PullOptions, Progress | None], PullReport]
    # Whether there is anything to pull.
    is_in_use: Callable[[Project], bool]
    # Deletes its copies of the documents that were erased here.
    delete_forgotten: Callable[[Project], None]
    # Gives a set's latest suggestions to the tasks that nobody has begun, and counts those.
    refresh: Callable[[Project, str], int] | None = None
    endpoints: Sequence[Endpoint] = ()
    # What its settings call the address of those endpoints.
    live_address: str = "URL"
    # Has its projects call that address, and counts them.
    connect: Callable[[Project, str], int] | None = None
