"""Reach the project's INCEpTION server, and the project there."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from filelock import FileLock

from goldspan.corpus.errors import ToolError
from goldspan.integrations.inception.client import Inception, RemoteDocument
from goldspan.projects.project import SYNC_LOCK, Project
from goldspan.store.team.remotes import Remote

NAME = "inception"
# The one remote, whose marker is the slug of INCEpTION's project.
TEAM = ""


@contextmanager
def connected(
    project: Project, url: str | None = None
) -> Iterator[tuple[Inception, dict[str, int]]]:
    """Yield the client, and the ids of its projects by their slugs."""
    address = url or project.settings.table(NAME).get("url") or os.environ.get("INCEPTION_URL")
    name, password = (os.environ.get(f"INCEPTION_{part}") for part in ("USERNAME", "PASSWORD"))
    if not (address and name and password):
        raise ToolError.coded("no_inception_account" if address else "inception_unknown")
    with (
        FileLock(project.folder / SYNC_LOCK),
        closing(Inception(str(address), name, password)) as client,
    ):
        projects = client.projects()
        if url:
            project.settings.put(NAME, "url", client.url)
        yield client, projects


def project_gone(client: Inception, remote: Remote) -> ToolError:
    """Return the error for a project that is no longer on the server."""
    return ToolError.coded(
        "inception_project_gone", url=client.url, marker=remote.marker, account=client.username
    )


def delete_forgotten_and_list(
    project: Project, client: Inception, remote: Remote, remote_id: int
) -> dict[str, RemoteDocument]:
    """Delete the forgotten documents, and return the others by name."""
    documents, forgotten = client.documents(remote_id), project.store.remotes.forgotten_tokens()
    for name in [name for name in documents if remote.token_for(name) in forgotten]:
        documents.pop(name).delete()
    # The same id may be imported and pushed again.
    project.store.remotes.drop_tokens(remote, forgotten)
    return documents


def delete_forgotten_documents(project: Project) -> None:
    remote = project.store.remotes.all(NAME)[TEAM]
    with connected(project) as (client, projects):
        if remote.marker in projects:
            delete_forgotten_and_list(project, client, remote, projects[remote.marker])
