"""Commands that take a model out of its project, and put it to work."""

from pathlib import Path
from typing import Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    Encoding,
    ProjectFolder,
    open_project,
    progress_bar,
    show_notes,
    show_report,
    show_warnings,
)
from goldspan.app.cli.results import masking_commands as masking


def pack(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A trained model, starter or rules.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file.")],
    keep_private: Annotated[
        bool, typer.Option("--keep-private", help="Pack it as it is, with patients' words.")
    ] = False,
    fewest_subjects: Annotated[
        int, typer.Option("-k", "--fewest-subjects", min=2, metavar="K", help="Keep no rarer word.")
    ] = 5,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Write a model as one file that holds no patient.

    It is trained again without identifiers' words and rare ones, and then checked.
    """
    from goldspan.projects.release import packing

    with open_project(folder) as project, progress_bar("Packing") as progress:
        report = packing.pack(
            project,
            name,
            out,
            keep_private=keep_private,
            fewest_subjects=fewest_subjects,
            progress=progress,
        )
    lines = [f"Wrote {report.path}, with its model card. Documents learnt: {report.documents:,}."]
    if report.f1 is not None and report.f1_packed is not None:
        lines.append(
            f"Documents held out: {report.held_out:,}. F1: {report.f1_packed:.3f} packed, and "
            f"{report.f1:.3f} in the project. Packing costs {report.f1 - report.f1_packed:.3f}."
        )
    if not keep_private:
        lines.append(f"Checked against {report.identifiers_checked:,} marked spans: it holds none.")
        lines.append("It has no neural weights from these documents, as nobody can check those.")
    show_report(report, as_json, *lines)


def _columns(flag: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="NAME", help=f"{help}; repeat it.")
    return option


def apply(
    inputs: Annotated[
        list[Path],
        typer.Argument(metavar="INPUT...", help="Files, folders, or - for standard input."),
    ],
    model: Annotated[
        str, typer.Option(metavar="FILE|NAME", help="A packed model, or a built-in guideline.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A new file or folder, or - for standard output.")
    ] = Path("-"),
    strategy: masking.Strategy = None,
    preset: masking.Preset = None,
    labels: masking.PerLabel = None,
    language: masking.Language = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A table of known patients and staff.")
    ] = None,
    text_columns: Annotated[list[str] | None, _columns("--text-column", "By default, text")] = None,
    date_columns: Annotated[list[str] | None, _columns("--date-column", "Dates to shift")] = None,
    id_columns: Annotated[list[str] | None, _columns("--id-column", "Ids to replace")] = None,
    subject_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default subject, or the first id column.")
    ] = None,
    whole_weeks: masking.WholeWeeks = False,
    key_file: masking.KeyFile = None,
    format: Annotated[
        str | None, typer.Option(metavar="F", help="text, csv, jsonl, excel or parquet.")
    ] = None,
    encoding: Encoding = "utf-8",
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default, one for each core.")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Tag on a Ray cluster, or local.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """De-identify files or tables, with no project."""
    from goldspan.pipeline import apply as applying
    from goldspan.pipeline.model import load
    from goldspan.pipeline.row_masking import ColumnChoice

    if as_json and str(out) == applying.STANDARD:
        raise typer.BadParameter("--json needs --out, as both would go to standard output.")
    texts, dates, ids = (tuple(one or ()) for one in (text_columns, date_columns, id_columns))
    options = applying.ApplyOptions(
        settings=masking.policy_settings(
            labels, strategy=strategy, preset=preset, whole_weeks=whole_weeks or None
        ),
        columns=ColumnChoice(texts, dates, ids, subject_column),
        format=format,
        encoding=encoding,
        key_file=key_file,
        workers=workers,
        ray=ray,
    )
    loaded = load(model, language=language, roster=roster)
    with progress_bar("Masking") as progress:
        report = applying.apply(loaded, inputs, out, options, progress)
    untouched = ", ".join(report.untouched_columns)
    lines = [f"Columns left untouched: {untouched}."] * bool(untouched)
    lines += [f"Subjects are from the column {report.subject_column}."] * bool(
        report.subject_column
    )
    if not report.record:
        show_notes(report.notes)
        show_warnings([*lines, *report.warnings])
        return
    counts = (
        f"Files: {report.files:,}. Rows or texts: {report.rows:,}. Spans: {report.spans.total():,}."
    )
    lines += ["Files' names are kept as they were."] * report.path.is_dir()
    show_report(
        report, as_json, f"Wrote {report.path}, and its record to {report.record}.", counts, *lines
    )
