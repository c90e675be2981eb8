"""The roster's command, and the option that other commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    Encoding,
    ProjectFolder,
    open_project,
    say,
    show_json,
    show_notes,
    show_warnings,
    warn,
)
from goldspan.app.figure_layout import printable

if TYPE_CHECKING:
    from goldspan.formats.roster.roster_file import RosterFile
    from goldspan.projects.documents.roster_changes import RosterReport

RosterOption = Annotated[
    Path | None,
    typer.Option(
        "--roster",
        metavar="FILE",
        help="Patients and staff to mark, as CSV or Excel. The project keeps them.",
    ),
]


def read_roster(file: Path | None, encoding: str = "utf-8") -> "RosterFile | None":
    """Read the file that --roster names, if any."""
    if file is None:
        return None
    from goldspan.projects.documents.roster_changes import read_roster_file

    return read_roster_file(file, encoding)


def save_roster(folder: Path, read: "RosterFile | None", to_stderr: bool = False) -> None:
    """Add a roster file's rows to the project, if one was given, and say what was read."""
    if read:
        from goldspan.projects.documents.roster_changes import add_roster

        with open_project(folder) as project:
            _show_added(add_roster(project, read), warn if to_stderr else say)


def _show_added(report: "RosterReport", show: Callable[[str], None]) -> None:
    show(f"Roster rows: {report.rows_added:,} new, {report.rows_known:,} seen before.")
    used = ", ".join(f"{name} ({meaning})" for name, meaning in report.columns_used.items())
    show(printable(f"Columns used: {used}."))
    if report.columns_ignored:
        show(printable(f"Columns ignored: {', '.join(report.columns_ignored)}."))
    show_notes(report.notes)


def roster(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="CSV or Excel.")] = None,
    clear: Annotated[
        bool, typer.Option("--clear", help="Erase the roster; with FILE, replace it.")
    ] = False,
    encoding: Encoding = "utf-8",
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Add known patients and staff, to be marked.

    Their names and numbers are then suggested as spans. Without FILE, it counts the rows.
    """
    from goldspan.projects.documents.erasure import scrub
    from goldspan.projects.documents.roster_changes import add_roster, clear_roster, count_roster

    with open_project(folder) as project:
        read = read_roster(file, encoding)
        if clear and not read:
            clear_roster(project)
        report = add_roster(project, read, replace=clear) if read else None
        warnings = scrub(project) if clear else []
        counts = count_roster(project)
    if as_json:
        show_json({"file": report, "roster": counts, "warnings": warnings})
    else:
        if report:
            _show_added(report, say)
        if counts.rows:
            say(
                f"Rows in the roster: {counts.rows:,}. "
                f"Tied to a subject that has documents: {counts.rows_with_documents:,}."
            )
            kinds = (f"{kind.replace('_', ' ')} {n:,}" for kind, n in counts.identifiers.items())
            say(f"Identifiers: {', '.join(kinds)}.")
        else:
            say("The roster is empty. Add one with `goldspan roster FILE`.")
        if clear or (report and report.rows_added):
            say("Next: goldspan learn")
    show_warnings(warnings)
