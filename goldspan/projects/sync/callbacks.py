"""Have Label Studio call the suggestion server."""

from goldspan.corpus.errors import ProjectError, ToolError
from goldspan.projects.project import Project
from goldspan.projects.sync.adopting import followed
from goldspan.projects.sync.connection import TOOL, connected, find_project
from goldspan.tools.http import StatusError


def connect(project: Project, url: str) -> int:
    """Return how many of Label Studio's projects now call `url`.

    Those that were pushed get only a webhook. Their tasks have suggestions already, and with a
    back end they would open blank whenever it is down.
    """
    remotes, numbers = project.store.remotes.all(TOOL).values(), followed(project)
    if not (remotes or numbers):
        raise ProjectError(
            "There is nothing to connect. First run `goldspan push label-studio`, or "
            "`goldspan pull label-studio --from-project N`."
        )
    with connected(project) as client:
        pushed = [found for remote in remotes if (found := find_project(client, remote))]
        try:
            for number in numbers:
                client.attach_backend(number, url)
            for number in (*pushed, *numbers):
                client.add_webhook(number, f"{url}/webhook")
        except StatusError as error:
            if error.status == 403:
                raise ToolError(
                    "Label Studio refuses to call this machine or a private network. To allow it, "
                    "start it with `goldspan label-studio --allow-local`, or with "
                    "LABEL_STUDIO_ML_BLOCK_LOCAL_IP and LABEL_STUDIO_SSRF_PROTECTION_ENABLED false."
                ) from None
            if error.status == 400:
                raise ToolError(
                    "Label Studio can't reach the suggestion server. Check --host and --public-url."
                ) from None
            raise
    return len(pushed) + len(numbers)
