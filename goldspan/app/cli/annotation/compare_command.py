"""The command that compares pre-annotators."""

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
    format_table,
    open_project,
    progress_bar,
    say,
    show_report,
    warn,
)

_COLUMNS = ("name", "f1", "recall", "actions", "saving", "tokens", "seconds", "invalid")


def compare(
    names: Annotated[
        list[str],
        typer.Option("--with", metavar="NAME", help="starter, rules, llm or a model; repeat it."),
    ],
    against: Annotated[str, typer.Option(metavar="SET", help="The reference set.")] = "gold",
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="M", help="Run each LLM with this model; repeat it."),
    ] = None,
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", metavar="NAME", help="Run each LLM by this method; repeat it."),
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

    Each LLM is run once for every combination of --model and --method.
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
    spans = report.results[0].from_scratch
    total = f"Documents: {report.documents:,}. Spans in {against}: {spans:,}."
    table = format_table(_COLUMNS, map(attrgetter(*_COLUMNS), report.results))
    show_report(report, as_json, total, table)
    for one in report.results:
        for document_id, cause in [*one.failed.items()][:1]:
            warn(f"{one.name} failed on {len(one.failed):,}, such as {document_id}: {cause}")
    save_comparison(report, out)
    if not as_json:
        say(f"Plot: {out}")
    if any(len(one.failed) == report.documents for one in report.results):
        raise typer.Exit(1)
