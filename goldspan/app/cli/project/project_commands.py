"""Commands about a project as a whole."""

from pathlib import Path
from typing import Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    Encoding,
    Feature,
    Format,
    Layer,
    Offsets,
    ProjectFolder,
    TagColumn,
    TagNames,
    TokenColumn,
    TypeSystem,
    format_table,
    open_project,
    say,
    show_json,
    show_report,
    show_table,
)
from goldspan.app.cli.project.guideline_commands import describe_guesses
from goldspan.app.cli.project.roster_command import RosterOption, read_roster, save_roster
from goldspan.projects.tools.tool_lookup import find_tool


def init(
    directory: Annotated[Path | None, typer.Argument(metavar="DIR", show_default=False)] = None,
    guideline: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="meddocan, occupational-health, mapa, hipaa, identifiers, or a YAML file.",
        ),
    ] = None,
    guideline_from: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Take the labels of an annotated corpus.")
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Go on from a packed model and its guideline."),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="That corpus's language, such as es.")
    ] = None,
    format: Format = None,
    encoding: Encoding = "utf-8",
    layer: Layer = None,
    feature: Feature = None,
    type_system: TypeSystem = None,
    offsets: Offsets = None,
    token_column: TokenColumn = None,
    tag_column: TagColumn = None,
    tag_names: TagNames = None,
    roster: RosterOption = None,
    folder: ProjectFolder = HERE,
) -> None:
    """Start a project."""
    from goldspan.projects.documents.file_import import ImportOptions, read_options
    from goldspan.projects.documents.guideline_from_corpus import derive_guideline
    from goldspan.projects.project import Project, start_project

    folder, listed = directory or folder, read_roster(roster, encoding)
    if sum(map(bool, (guideline, guideline_from, model))) != 1:
        raise typer.BadParameter("Give either --guideline or --guideline-from, or else --model.")
    if guideline:
        Project.create(folder, guideline).close()
    elif model:
        from goldspan.projects.suggestions.project_from_model import start_from_model

        start_from_model(folder, model)
    elif guideline_from:
        options = ImportOptions(
            format=format,
            encoding=encoding,
            layer=layer,
            feature=feature,
            type_system=type_system,
            offsets=offsets,
            token_column=token_column,
            tag_column=tag_column,
            tag_names=tag_names.split(",") if tag_names else (),
        )
        start_project(folder, derive_guideline(guideline_from, read_options(options), language))
    with open_project(folder) as project:
        say(f"Started {folder}. Labels in its guideline.yaml: {len(project.guideline.labels)}.")
        if guesses := describe_guesses(project.guideline):
            say(guesses)
    save_roster(folder, listed)
    say(f"Next: goldspan import PATH -p {folder}")


def status(folder: ProjectFolder = HERE, as_json: AsJson = False) -> None:
    """Show the project's documents, sets and models."""
    from goldspan.projects import status

    with open_project(folder) as project:
        report = status.status(project)
    if as_json:
        # Released keys, which `tasks` replaces.
        pushed, team = report.tasks["label-studio"], sum(report.tasks["inception"].values())
        show_json(report, pushed=pushed, pushed_to_inception=team)
        return
    splits = ", ".join(f"{name} {count:,}" for name, count in report.splits.items())
    say(f"Guideline: {report.guideline} ({report.labels} labels)")
    say(f"Documents: {report.documents:,}" + (f" ({splits})" if splits else ""))
    if report.sealed:
        say(f"Sealed: {report.sealed:,}")
    if report.sets:
        states = list(next(iter(report.sets.values())).documents)
        rows = [(n, s.kind, *s.documents.values(), s.spans) for n, s in report.sets.items()]
        say()
        show_table(["set", "kind", *states, "spans"], rows)
        say()
    for name, summary in report.sets.items():
        if summary.reviews:
            counts = summary.reviews | ({"stale": summary.stale} if summary.stale else {})
            say(f"{name}: " + ", ".join(f"{count:,} {review}" for review, count in counts.items()))
    for name, description in report.models.items():
        say(f"Model {name}: {description}")
    for withheld in report.withheld:
        say(str(withheld))
    for tool, counts in report.tasks.items():
        for name, count in counts.items():
            say(f"Pushed to {name + ' in ' if name else ''}{find_tool(tool).title}: {count:,}")
    for name, share in report.assigned.items():
        say(f"Assigned to {name}: {share.assigned:,}, of which done: {share.done:,}")
    if not report.sets:
        step = "serve" if report.documents else "import PATH"
        say(f"Next: goldspan {step}")


def history(
    document: Annotated[str, typer.Argument(metavar="DOCUMENT")],
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """List every revision of a document.

    With --json, their spans are listed too.
    """
    from goldspan.projects import status

    with open_project(folder) as project:
        revisions = status.history(project, document)
    header = ["saved", "set", "author", "status", "spans", "seconds", "guideline", "remark"]
    rows = [
        (
            r.saved_at,
            name,
            r.author,
            r.annotation.status,
            len(r.annotation.spans),
            r.seconds,
            r.guideline_version,
            r.remark or r.review or "",
        )
        for name, r in revisions
    ]
    listed = [{"set": name, "revision": revision} for name, revision in revisions]
    show_report(listed, as_json, format_table(header, rows, digits=1))


def backup(
    destination: Annotated[Path, typer.Argument(metavar="NEW_DIR")], folder: ProjectFolder = HERE
) -> None:
    """Copy the project, even while it is in use."""
    from goldspan.projects.documents import backup

    with open_project(folder) as project:
        backup.backup(project, destination)
    say(f"Copied to {destination}. Open it like any project.")


def forget(
    documents: Annotated[list[str] | None, typer.Argument(metavar="[DOCUMENT]...")] = None,
    subject: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Every document about this subject.")
    ] = None,
    roster_entry: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|NUMBER", help="Erase only the roster's rows that have it."),
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Erase documents or subjects with all their history.

    Models that learnt from them are deleted too, and so are the copies pushed to a tool, the
    project's reports that quote documents, and the guideline's examples that were copied from
    them. A subject's rows of the roster go with their last document.
    """
    from goldspan.projects.documents import erasure

    with open_project(folder) as project:
        report = erasure.forget(
            project, documents or (), subjects=subject or (), roster_entries=roster_entry or ()
        )
    lines = [
        f"Documents erased: {report.documents:,}. Earlier backups and exports still have them."
    ]
    if report.roster_rows:
        lines.append(f"Rows of the roster erased: {report.roster_rows:,}.")
    if report.examples_removed:
        lines.append(f"Examples taken out of the guideline: {report.examples_removed:,}.")
    lines += [
        f"{name} could quote or name them, and was deleted." for name in report.reports_deleted
    ]
    for name in report.models_deleted:
        lines.append(f"The model {name} had learnt from them and was deleted. Train it again.")
    show_report(report, as_json, *lines)
