"""The command that runs Label Studio."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.options import HERE, ProjectFolder, exit_on_signals, say
from goldspan.corpus.errors import ToolError

if TYPE_CHECKING:
    from goldspan.integrations.label_studio.local_server import LocalServer


@contextmanager
def running_server(port: int, allow_local: bool = False) -> Iterator["LocalServer"]:
    """Start the user's own server, say how to sign in, and stop it however the block ends."""
    from goldspan.integrations.label_studio.client import LabelStudio
    from goldspan.integrations.label_studio.local_account import account_file
    from goldspan.integrations.label_studio.local_server import ALLOW_LOCAL, local_server

    exit_on_signals()
    with local_server(port, say, ALLOW_LOCAL if allow_local else {}) as server:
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
    allow_local: Annotated[
        bool,
        typer.Option(
            "--allow-local", help="Let it call this machine, as `goldspan suggest` needs."
        ),
    ] = False,
    folder: ProjectFolder = HERE,
) -> None:
    """Install and run your own Label Studio, until Ctrl-C.

    One server, reachable only from this machine, serves all of your projects.
    """
    with suppress(KeyboardInterrupt), running_server(port, allow_local) as server:
        say("Next, in another terminal: goldspan push label-studio")
        while server.process.poll() is None:
            time.sleep(0.5)
        raise ToolError.coded("label_studio_stopped", log=server.log)
