"""The command by which a lead picks a pre-annotator."""

from operator import attrgetter
from typing import Annotated

import typer

from goldspan.app.cli.llm_options import Backend, Cascade, Taggers, Url, given
from goldspan.app.cli.options import (
    HERE,
    AsJson,
    PlotFile,
    ProjectFolder,
    Split,
    check_plot_file,
    open_project,
    progress_bar,
    say,
    show_json,
    show_notes,
    show_table,
    warn,
)

_COLUMNS = ("name", "f1", "recall", "actions", "saving", "tokens", "seconds", "invalid")


def compare(
    names: Annotated[
        list[str],
        typer.Option("--with", metavar="NAME", help="starter, rules, llm or a model; repeat it."),
    ],
    against: Annotated[str, typer.Option(metavar="SET", help="The set taken as right.")] = "gold",
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="M", help="Run each LLM with this model; repeat it."),
    ] = None,
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", metavar="NAME", help="And by this method; repeat it."),
    ] = None,
    backend: Backend = None,
    url: Url = None,
    taggers: Taggers = None,
    cascade: Cascade = None,
    split: Split = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Draw N documents at random.")
    ] = None,
    out: PlotFile = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Compare pre-annotators on the same gold documents.

    Run methods, models and taggers on the same gold documents.
    """
    from goldspan.app.report.command_plots import save_comparison
    from goldspan.projects.measures import preannotator_comparison

    out = out or folder / "comparison.svg"
    variants = {"model": models or [], "method": methods or []}
    settings = given(backend=backend, url=url, taggers=taggers, cascade=cascade)
    with open_project(folder) as project, progress_bar("Comparing") as progress:
        check_plot_file(out, project)
        contestants = list(
            preannotator_comparison.list_contestants(project, names, variants, settings)
        )
        report = preannotator_comparison.compare(
            project, contestants, against, split=split, limit=limit, progress=progress
        )
    if as_json:
        show_json(report)
    else:
        spans = report.results[0].from_scratch
        say(f"Documents: {report.documents:,}. Spans in {against}: {spans:,}.")
        show_table(_COLUMNS, map(attrgetter(*_COLUMNS), report.results))
        show_notes(report.notes)
    for warning in report.warnings:
        warn(f"Warning: {warning}")
    for one in report.results:
        for document_id, cause in [*one.failed.items()][:1]:
            warn(f"{one.name} failed on {len(one.failed):,}, such as {document_id}: {cause}")
    save_comparison(report, out)
    if not as_json:
        say(f"Plot: {out}")
    if any(len(one.failed) == report.documents for one in report.results):
        raise typer.Exit(1)
