"""The options and output that all analysis commands share."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

import typer

from goldspan.app.cli.options import (
    HERE,
    AsCsv,
    AsJson,
    ProjectFolder,
    Split,
    notes_json,
    open_project,
    read_label_pairs,
    say,
    show_csv,
    show_json,
    show_notes,
    show_table,
    show_warnings,
)
from goldspan.app.figure_layout import Grid, breakdowns, overall, plain, plain_rows

if TYPE_CHECKING:
    import pandas as pd

    from goldspan.analysis.findings import Findings
    from goldspan.projects.measures.measurement import Scope

Annotators = Annotated[
    list[str] | None, typer.Argument(metavar="[SET]...", help="By default, every annotator's.")
]
Gold = Annotated[
    str | None, typer.Option(metavar="SET", help="The reference. By default, the only gold set.")
]


class AnalysisOutput(NamedTuple):
    """What an analysis command returns: its findings, and how to show them."""

    findings: "Findings"
    # More keys for the JSON, and more lines for the table.
    json: Mapping[str, object] = {}
    lines: Sequence[str] = ()
    # The tables whose first rows are shown by default.
    tables: Sequence[str] = ()
    first_rows: int | None = 15


def _scope(
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD",
            help="Break down by label, annotator, an imported column, …; repeat it, join fields "
            "with a comma, or give none.",
        ),
    ] = None,
    split: Split = None,
    sample: Annotated[
        Literal["sealed", "drawn"] | None,
        typer.Option(help="Only the sealed documents, or those that the queue drew at random."),
    ] = None,
    label_pairs: Annotated[
        list[str] | None,
        typer.Option(
            "--map", metavar="OLD=NEW", help="Count OLD as NEW; OLD= drops it; * is all others."
        ),
    ] = None,
    resamples: Annotated[int, typer.Option(metavar="N", help="For the intervals.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", help="For the resamples.")] = 0,
) -> "Scope":
    return {
        "by": by,
        "split": split,
        "sample": sample,
        "label_map": read_label_pairs(label_pairs),
        "resamples": resamples,
        "seed": seed,
    }


def _output(
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="Show only this list, in full.")
    ] = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> Callable[[AnalysisOutput], None]:
    if as_json and as_csv:
        raise typer.BadParameter("Give --json or --csv, not both.")

    def show(output: AnalysisOutput) -> None:
        findings = output.findings
        tables = {"figures": findings.figures, **findings.tables}
        if (frame := tables.get((table or "figures").lower())) is None:
            raise typer.BadParameter(f"Choose from: {', '.join(tables)}.", param_hint="--table")
        if as_csv:
            show_csv(frame.columns, plain_rows(frame))
        elif as_json:
            show_json(_records(frame) if table else _as_json(output))
        elif table:
            _show_frame(frame)
        else:
            _show_output(output)
        show_notes(findings.notes)
        show_warnings(findings.warnings)

    return show


def _folder(folder: ProjectFolder = HERE) -> Any:
    return folder


def scoped(command: Callable[..., None], *more: Callable[..., Any]) -> Callable[..., None]:
    """Give `command(project, scope, …)` the options that choose its project and scope.

    The parameters of each function in `more` become options too, and its result is passed to the
    command before `project`.
    """
    makers: list[Callable[..., Any]] = [_scope, _folder, *more]
    groups = {make: inspect.signature(make).parameters for make in makers}
    own = list(inspect.signature(command).parameters.values())[2:]

    @wraps(command)
    def run(**options: Any) -> None:
        scope, folder, *rest = (
            make(**{name: options.pop(name) for name in names}) for make, names in groups.items()
        )
        with open_project(folder) as project:
            command(*rest, project, scope, **options)

    every = [*own, *(one for group in groups.values() for one in group.values())]
    run.__annotations__ = {one.name: one.annotation for one in every}
    run.__dict__["__signature__"] = inspect.Signature(every)
    return run


def reporting(analysis: Callable[..., AnalysisOutput]) -> Callable[..., None]:
    """Like `scoped`, and also print the analysis's output as a table, JSON or CSV."""

    @wraps(analysis)
    def command(show: Callable[[AnalysisOutput], None], *arguments: Any, **options: Any) -> None:
        show(analysis(*arguments, **options))

    return scoped(command, _output)


def _records(frame: "pd.DataFrame") -> list[dict[str, object]]:
    return [dict(zip(frame.columns, row, strict=True)) for row in plain_rows(frame)]


def _as_json(output: AnalysisOutput) -> dict[str, object]:
    findings = output.findings
    whole = findings.figures.query("by == 'all'")
    # At the top, a name that several later measures share would not say whose figure it is.
    is_clear = whole["measure"].isin(whole["measure"][:1]) | ~whole.duplicated("figure", keep=False)
    first = whole[is_clear]
    return {
        **{row.figure: plain(row.value) for row in first.itertuples()},
        "documents": findings.documents,
        "left_out": findings.left_out,
        **output.json,
        "figures": _records(findings.figures),
        "tables": {name: _records(frame) for name, frame in findings.tables.items()},
        "warnings": findings.warnings,
        **notes_json(findings.notes),
    }


def _show_frame(frame: "pd.DataFrame") -> None:
    show_table(list(frame.columns), plain_rows(frame))


def _show_grid(grid: Grid) -> None:
    say(f"{grid.title}:")
    if grid.rows:
        show_table(grid.header, grid.rows)
    for reason in grid.reasons:
        say(reason)
    say()


def _show_output(output: AnalysisOutput) -> None:
    findings = output.findings
    say(f"Documents: {findings.documents:,}. Left out: {findings.left_out:,}.")
    say("".join(f"{line}\n" for line in output.lines))
    for grid in (overall(findings.figures), *breakdowns(findings.figures)):
        if grid.rows or grid.reasons:
            _show_grid(grid)
    for name in output.tables:
        if len(frame := findings.tables[name]):
            first = frame[: output.first_rows]
            say(name + f" ({len(frame):,} rows: --table {name})" * (len(first) < len(frame)) + ":")
            _show_frame(first)
            say()
    if others := [name for name in findings.tables if name not in output.tables]:
        say(f"More with --table: {', '.join(others)}.")
