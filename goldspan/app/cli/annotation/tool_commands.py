"""Commands that exchange work with outside annotation tools."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    ProjectFolder,
    Recommender,
    Split,
    format_table,
    open_project,
    progress_bar,
    show_report,
    warn,
)
from goldspan.projects.tools.tool_lookup import tool_names

if TYPE_CHECKING:
    Tool = str
else:
    Tool = StrEnum("Tool", {name: name for name in tool_names()})


ToolName = Annotated[Tool, typer.Argument(metavar="|".join(tool_names()))]
Url = Annotated[
    str | None,
    typer.Option(
        "--url",
        metavar="URL",
        help="The server; kept in goldspan.toml. Sign in with LABEL_STUDIO_API_KEY, or with "
        "INCEPTION_USERNAME and INCEPTION_PASSWORD.",
    ),
]


def push(
    tool: ToolName,
    annotator: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Who gets the tasks, and the name of their set; repeat it for several. By "
            "default those assigned, or those in goldspan.toml, or else the account in use.",
        ),
    ] = None,
    set_name: Annotated[
        str | None,
        typer.Option(
            "--set", metavar="SET", help="The suggestions. By default, the only model set."
        ),
    ] = None,
    no_suggestions: Annotated[
        bool,
        typer.Option("--no-suggestions", help="Send only the texts, and never any suggestions."),
    ] = False,
    split: Split = None,
    disputed: Annotated[
        str | None, typer.Option(metavar="SET", help="Only this gold set's disputed documents.")
    ] = None,
    audit: Annotated[
        str | None, typer.Option(metavar="SET", help="Only the sample that `audit draw` drew.")
    ] = None,
    plant: Annotated[
        float,
        typer.Option(min=0, max=1, metavar="P", help="Plant a known error in this share of tasks."),
    ] = 0,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the first N documents.")
    ] = None,
    recreate: Annotated[
        bool, typer.Option("--recreate", help="Make a new project where one was deleted.")
    ] = False,
    url: Url = None,
    recommender: Recommender = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Send documents and suggestions to the annotators."""
    from goldspan.projects.tools import exchange

    with open_project(folder) as project, progress_bar("Pushing") as progress:
        report = exchange.push(
            project,
            tool,
            progress=progress,
            annotators=annotator,
            suggestions=set_name,
            unassisted=no_suggestions,
            split=split,
            disputed_in=disputed,
            audited_in=audit,
            plant=plant,
            limit=limit,
            recreate=recreate,
            url=url,
            recommender=recommender,
        )
    sent = sum(one.sent for one in report.annotators.values())
    total = f"Tasks sent: {sent:,}. Suggestions: {report.suggestions or 'none'}"
    rows = [(name, p.sent, p.already_there, p.link) for name, p in report.annotators.items()]
    table = format_table(["annotator", "sent", "already there", "start here"], rows)
    show_report(report, as_json, total, *map(str, report.withheld), table)


def pull(
    tool: ToolName,
    url: Url = None,
    from_project: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Also link this existing Label Studio project."),
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Bring each annotator's work into that annotator's set."""
    from goldspan.projects.tools import exchange

    with open_project(folder) as project, progress_bar("Pulling") as progress:
        report = exchange.pull(project, tool, progress=progress, url=url, from_project=from_project)
    total = f"Readings saved: {sum(one.saved for one in report.annotators.values()):,}."
    rows = [
        (name, p.done, p.skipped, p.draft, p.not_annotated_yet, p.saved)
        for name, p in report.annotators.items()
    ]
    header = ["set", "done", "skipped", "draft", "not annotated yet", "saved now"]
    show_report(report, as_json, total, format_table(header, rows))
    for problem in report.problems:
        warn(f"Not pulled: {problem}")
    raise typer.Exit(1 if report.problems else 0)
