"""Commands for the web app."""

import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    ProjectFolder,
    exit_on_signals,
    open_project,
    say,
    show_notes,
    show_table,
    warn,
)
from goldspan.app.cli.project.roster_command import RosterOption, read_roster, save_roster

PORT = 8501


class RoleName(StrEnum):
    ANNOTATOR = "annotator"
    CURATOR = "curator"
    LEAD = "lead"


def serve(
    port: Annotated[int, typer.Option(metavar="N", help="0 takes any free one.")] = PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any other needs accounts, and TLS or a proxy.")
    ] = "127.0.0.1",
    tls_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PEM certificate. People then sign in.")
    ] = None,
    tls_key: Annotated[Path | None, typer.Option(metavar="FILE", help="Its private key.")] = None,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="A proxy of yours does TLS. People then sign in.")
    ] = False,
    no_learn: Annotated[bool, typer.Option("--no-learn", help="Train only on request.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open one.")] = False,
    roster: RosterOption = None,
    folder: ProjectFolder = HERE,
) -> None:
    """Open the web app, to annotate, curate and lead.

    It runs until Ctrl-C. In a folder with no project, it offers to start one.
    """
    import webbrowser

    from goldspan.app.web.web_server import ServeOptions, serving

    options = ServeOptions(
        host=host,
        port=port,
        certificate=tls_cert,
        key=tls_key,
        behind_proxy=behind_proxy,
        learns=not no_learn,
    )
    # Scripts read the address from the first line of the output.
    save_roster(folder, read_roster(roster), to_stderr=True)
    exit_on_signals()
    with suppress(KeyboardInterrupt), serving(folder, options, warn) as (url, wait):
        say(f"goldspan is at {url} until you press Ctrl-C.")
        if sys.stdin.isatty() and not (no_browser or tls_cert or behind_proxy):
            webbrowser.open(url)
        wait()


def account(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    role: Annotated[
        RoleName | None,
        typer.Option(case_sensitive=False, help="By default the present one, or annotator."),
    ] = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Their work stays, and others get what is unfinished.")
    ] = False,
    folder: ProjectFolder = HERE,
) -> None:
    """List the app's accounts, or set a role and password.

    With NAME, it asks for the password, or reads it from standard input.
    """
    from goldspan.projects.people.names import known_as
    from goldspan.projects.team import user_accounts

    with open_project(folder) as project:
        if name and remove:
            if report := user_accounts.remove_account(project, name):
                say(f"Unfinished documents given to the others: {report.added:,}.")
                show_notes(report.notes)
        elif name:
            known_as(project, name)  # A bad name is refused before the password is typed.
            password = (
                typer.prompt("Password", hide_input=True, confirmation_prompt=True)
                if sys.stdin.isatty()
                else sys.stdin.readline().rstrip("\r\n")
            )
            chosen = user_accounts.Role[role.upper()] if role else None
            user_accounts.put_account(project, name, chosen, password or None)
        show_table(["name", "role"], user_accounts.account_roles(project).items())
