"""Reach the project's Label Studio server."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from filelock import FileLock

from goldspan.corpus.errors import ToolError
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.local_account import saved_account
from goldspan.projects.project import SYNC_LOCK, Project
from goldspan.store.team.remotes import Remote

NAME = "label-studio"
TOKEN_VARIABLE = "LABEL_STUDIO_API_KEY"
URL_VARIABLE = "LABEL_STUDIO_URL"
# The key in a task's data that holds the token of our copy of it.
TASK_KEY = "goldspan_task"


@contextmanager
def connected(project: Project, url: str | None = None) -> Iterator[LabelStudio]:
    """Yield a client of the project's server.

    Only one push or pull of a project runs at a time; another waits for it.
    """
    own = saved_account()
    chosen = url or project.settings.table(NAME).get("url") or os.environ.get(URL_VARIABLE)
    address = str(chosen or (own.url if own else "")).rstrip("/")
    if not address:
        raise ToolError.coded("label_studio_unknown", variable=TOKEN_VARIABLE)
    is_own = own and own.url == address.replace("//localhost:", "//127.0.0.1:")
    token = os.environ.get(TOKEN_VARIABLE) or (own and is_own and own.token)
    if not token:
        raise ToolError.coded("no_label_studio_token", variable=TOKEN_VARIABLE)
    with FileLock(project.folder / SYNC_LOCK), closing(LabelStudio(address, token)) as client:
        client.whoami()
        if url:
            project.settings.put(NAME, "url", client.url)
        yield client


def find_project(client: LabelStudio, remote: Remote) -> int | None:
    """Return the id of the project whose description has the remote's marker, or None."""
    found = (p["id"] for p in client.projects() if remote.marker in (p["description"] or ""))
    # A duplicate made in Label Studio has the marker too, and a higher id.
    return min(found, default=None)


def project_gone(client: LabelStudio, remote: Remote) -> ToolError:
    """Return the error for a project that is no longer on the server."""
    return ToolError.coded(
        "label_studio_project_gone",
        url=client.url,
        annotator=remote.annotator,
        marker=remote.marker,
    )
