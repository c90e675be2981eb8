"""Commands that share out the work, and serve suggestions while it is done."""

import os
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated

import typer

from goldspan.app.cli.annotation.learning_commands import show_round
from goldspan.app.cli.options import (
    HERE,
    AsJson,
    ProjectFolder,
    Seed,
    Split,
    exit_on_signals,
    format_table,
    open_project,
    say,
    show_report,
    warn,
)
from goldspan.corpus.cache import Cache
from goldspan.projects.tools.tool_lookup import find_tool, tool_names


def assign(
    annotators: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="By default, those who have documents."),
    ] = None,
    overlap: Annotated[
        float, typer.Option(min=0, max=1, metavar="P", help="The share that several annotate.")
    ] = 0.1,
    readers: Annotated[int, typer.Option(min=2, metavar="N", help="Annotators for those.")] = 2,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD", help="Stratify by this field or column. By default, length."),
    ] = None,
    seed: Seed = 0,
    seal: Annotated[
        int, typer.Option(min=0, metavar="N", help="First seal a random sample, up to N in all.")
    ] = 0,
    leaving: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Give this person's unfinished documents to others."),
    ] = None,
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Share the unassigned documents among annotators.

    The app and `goldspan push` then give each annotator their own documents.
    """
    from goldspan.projects.team import assignment

    with open_project(folder) as project:
        report = assignment.assign(
            project,
            annotators or (),
            leaving=leaving,
            overlap=overlap,
            readers=readers,
            by=by,
            seed=seed,
            seal=seal,
            split=split,
        )
    lines = [f"Readings assigned now: {report.added:,}."]
    if report.sealed:
        lines.append(f"Sealed: {report.sealed:,}")
    rows = [(n, s.added, s.assigned, s.shared, s.done) for n, s in report.annotators.items()]
    table = format_table(["annotator", "added now", "in all", "shared with another", "done"], rows)
    show_report(report, as_json, *lines, table)


def _project_around(model: str, context: typer.Context) -> Path:
    """Return an empty project with a packed model, which is deleted when the command ends."""
    from goldspan.corpus.atomic_files import scratch_folder
    from goldspan.projects.suggestions.project_from_model import start_from_model

    folder = context.with_resource(scratch_folder(Path(gettempdir()))) / "project"
    start_from_model(folder, model)
    return folder


def suggest(
    context: typer.Context,
    preannotator: Annotated[
        str | None,
        typer.Option("--with", metavar="NAME", help="By default, the learning loop's best."),
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="FILE|NAME", help="Serve a packed model, with no project.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any other needs GOLDSPAN_SUGGEST_SECRET.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N")] = 9090,
    connect: Annotated[
        bool, typer.Option("--connect", help="Have the Label Studio projects call this server.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the tools reach it, if elsewhere.")
    ] = None,
    no_learn: Annotated[bool, typer.Option("--no-learn", help="Never retrain.")] = False,
    max_request: Annotated[
        int, typer.Option(min=1, metavar="MB", help="Refuse a larger request.")
    ] = 64,
    folder: ProjectFolder = HERE,
) -> None:
    """Serve live suggestions to Label Studio and INCEpTION.

    It retrains as annotators finish documents, and runs until Ctrl-C.
    """
    from goldspan.app.server.http_server import SECRET_VARIABLE, check_secret, running
    from goldspan.app.server.suggestion_routes import suggestion_app
    from goldspan.projects.learning.background_learner import SHORT_ROUND, Learner
    from goldspan.projects.project import Project
    from goldspan.projects.suggestions.live_suggester import Suggester

    check_secret(secret := os.environ.get(SECRET_VARIABLE, ""), host)
    if model:
        folder, no_learn, connect = _project_around(model, context), True, False
    suggester, reopen = Suggester(preannotator), partial(Project, folder, cache=Cache())
    with reopen() as project:
        suggester.suggest(project, "")  # A model that can't be loaded fails here.
        say(f"Suggestions from: {suggester.name(project)}")
    exit_on_signals()
    learner = Learner(folder, None if no_learn else SHORT_ROUND, warn, show_round)
    tools = {name: find_tool(name) for name in reversed(tool_names())}
    with closing(learner), suppress(KeyboardInterrupt):
        app = suggestion_app(reopen, suggester, learner, secret, max_request * 1_000_000)
        with running(app, host, port) as (url, wait):
            url = (public_url or url).rstrip("/")
            for name, tool in tools.items():
                if connect and tool.connect:
                    with reopen() as project:
                        count = tool.connect(project, "/".join(filter(None, [url, secret, name])))
                    say(f"{tool.title} projects connected: {count}")
                shown = f"{url}/${SECRET_VARIABLE}" if secret else url
                say(f"{tool.title}'s {tool.live_address}: {shown}/{name}")
            wait()
