"""Commands that run Label Studio and exchange work with it."""

import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.common import (
    HERE,
    AsJson,
    ProjectFolder,
    Split,
    open_project,
    progress_bar,
    say,
    show_json,
    show_notes,
    show_table,
    warn,
)
from goldspan.corpus.errors import ToolError

if TYPE_CHECKING:
    from goldspan.tools.label_studio.server import Server


class Tool(StrEnum):
    LABEL_STUDIO = "label-studio"


ToolName = Annotated[Tool, typer.Argument(metavar="label-studio")]
Url = Annotated[
    str | None,
    typer.Option(
        "--url",
        metavar="URL",
        help="An existing server; kept in goldspan.toml. Its token goes in LABEL_STUDIO_API_KEY.",
    ),
]


@contextmanager
def running_server(port: int) -> Iterator["Server"]:
    """Start the user's own server, say how to sign in, and stop it however the block ends."""
    from goldspan.tools.label_studio.account import account_file
    from goldspan.tools.label_studio.client import LabelStudio
    from goldspan.tools.label_studio.server import local_server

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: sys.exit(0))
    with local_server(port, say) as server:
        account = server.account
        say(f"Label Studio is at {account.url}. Sign in as {account.email}.")
        say(f"The password is in {account_file()}.")
        # These are for a person at a terminal, never for a log.
        if sys.stdout.isatty():
            with closing(LabelStudio(account.url, account.token)) as client:
                say(f"  Password: {account.password}")
                say(f"  Others on this machine sign up at: {client.invitation()}")
        yield server


def serve(
    port: Annotated[int, typer.Option(metavar="N", help="On 127.0.0.1.")] = 8080,
    folder: ProjectFolder = HERE,
) -> None:
    """Install and run your own Label Studio, until Ctrl-C.

    One server, reachable only from this machine, serves all of your projects.
    """
    with suppress(KeyboardInterrupt), running_server(port) as server:
        say("Next, in another terminal: goldspan push label-studio")
        server.process.wait()
        raise ToolError(f"Label Studio stopped. {server.log} says why.")


def push(
    tool: ToolName,
    annotator: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Who gets the tasks, and the name of their set; repeat it for several. By "
            "default the annotators in goldspan.toml, or else the token's owner.",
        ),
    ] = None,
    set_name: Annotated[
        str | None,
        typer.Option(
            "--set", metavar="SET", help="The suggestions. By default, the only model set."
        ),
    ] = None,
    no_suggestions: Annotated[
        bool, typer.Option("--no-suggestions", help="Send bare texts.")
    ] = False,
    split: Split = None,
    disputed: Annotated[
        str | None, typer.Option(metavar="SET", help="Only this gold set's disputed documents.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the first N documents.")
    ] = None,
    recreate: Annotated[
        bool, typer.Option("--recreate", help="Make a new project where one was deleted.")
    ] = False,
    url: Url = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Send documents and suggestions to each annotator's project."""
    from goldspan.projects.sync import pushing

    options = pushing.PushOptions(
        annotators=annotator or (),
        suggestions=set_name,
        blind=no_suggestions,
        split=split,
        disputed_in=disputed,
        limit=limit,
        recreate=recreate,
        url=url,
    )
    with open_project(folder) as project, progress_bar("Pushing") as progress:
        report = pushing.push(project, options, progress=progress)
    if as_json:
        show_json(report)
        return
    say(f"Suggestions: {report.suggestions or 'none'}")
    rows = [(name, p.sent, p.already_there, p.link) for name, p in report.annotators.items()]
    show_table(["annotator", "sent", "already there", "start here"], rows)
    show_notes(report.notes)


def pull(
    tool: ToolName, url: Url = None, folder: ProjectFolder = HERE, as_json: AsJson = False
) -> None:
    """Bring each annotator's work into that annotator's set."""
    from goldspan.projects.sync import pulling

    with open_project(folder) as project, progress_bar("Pulling") as progress:
        report = pulling.pull(project, url=url, progress=progress)
    if as_json:
        show_json(report)
    elif report.annotators:
        show_table(
            ["set", "done", "skipped", "draft", "not annotated yet", "saved now"],
            [
                (n, p.done, p.skipped, p.draft, p.not_annotated_yet, p.saved)
                for n, p in report.annotators.items()
            ],
        )
        show_notes(report.notes)
    for problem in report.problems:
        warn(f"Not pulled: {problem}")
    raise typer.Exit(1 if report.problems else 0)
