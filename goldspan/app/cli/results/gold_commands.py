"""The curator's commands, from consolidation to release."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.analysis_options import AnalysisOutput, reporting
from goldspan.app.cli.options import (
    HERE,
    AsCsv,
    AsJson,
    ProjectFolder,
    SetName,
    SkipDisputed,
    describe_span,
    detail_json,
    format_table,
    open_project,
    progress_bar,
    say,
    show_csv,
    show_json,
    show_report,
    show_table,
    span_json,
)

if TYPE_CHECKING:
    from goldspan.projects.measures.measurement import Scope
    from goldspan.projects.project import Project

Tagger = Annotated[
    bool, typer.Option("--tagger", help="Also ask a cross-validated tagger, which takes minutes.")
]


def consolidate(
    set_names: Annotated[list[str], typer.Argument(metavar="SET...")],
    into: Annotated[str, typer.Option(metavar="SET", help="The gold set to write.")],
    method: Annotated[
        str, typer.Option(metavar="NAME", help="majority, unanimous, union or reliability.")
    ] = "majority",
    certainty: Annotated[
        float, typer.Option(metavar="P", help="For reliability: what is less sure is disputed.")
    ] = 0.8,
    referee: Annotated[
        str | None, typer.Option(metavar="SET", help="Take disputed documents from this set.")
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Merge several annotators' sets into a gold set.

    What the vote can't decide stays an open dispute.
    """
    from goldspan.projects.gold import consolidation

    with open_project(folder) as project, progress_bar("Consolidating") as progress:
        report = consolidation.consolidate(
            project,
            set_names,
            into,
            method=method,
            certainty=certainty,
            referee=referee,
            progress=progress,
        )
    documents = ", ".join(f"{count:,} {review}" for review, count in report.documents.items())
    lines = [
        f"{into}: documents: {documents}. Spans: {report.spans:,}. "
        f"Open disputes: {report.open_disputes:,}."
    ]
    if report.reliability:
        header = ["annotator", "marks a true span", "marks a false candidate"]
        rows = [(name, *rates.values()) for name, rates in report.reliability.items()]
        lines.append(format_table(header, rows))
    advice = [
        f"See them with `goldspan disputes {into}`, and decide them with `goldspan settle`. Or:",
        f"goldspan push label-studio --disputed {into} --annotator referee",
        "Then pull, and consolidate again with --referee referee.",
    ]
    show_report(report, as_json, *lines, advice=advice if report.open_disputes else [])


def disputes(
    set_name: SetName, folder: ProjectFolder = HERE, as_json: AsJson = False, as_csv: AsCsv = False
) -> None:
    """List a gold set's open disputes."""
    from goldspan.projects.gold.disputes import referee_queue

    with open_project(folder) as project:
        queue = list(referee_queue(project, set_name))
    header = ["document", "span", "marked by", "context"]
    rows = [
        (d.document, str(d.detail or describe_span(d.span)), ", ".join(d.marked_by), d.context)
        for d in queue
    ]
    if as_json:
        show_json(
            [
                d._asdict() | {"span": span_json(d.span), "detail": detail_json(d.detail)}
                for d in queue
            ]
        )
    elif as_csv:
        show_csv(header, rows)
    elif queue:
        say(f"Open disputes: {len(queue):,}.")
        show_table(header, rows)
    else:
        say(f"{set_name} has no open disputes.")


def settle(
    set_name: SetName,
    document: Annotated[str, typer.Argument(metavar="DOCUMENT")],
    referee: Annotated[str, typer.Option(metavar="NAME", help="Who decides.")],
    accept: Annotated[
        list[str] | None,
        typer.Option(metavar="SPAN", help='Such as "PER 0-8" or "0-8 Negated"; repeat it.'),
    ] = None,
    reject: Annotated[list[str] | None, typer.Option(metavar="SPAN", help="Likewise.")] = None,
    reject_rest: Annotated[
        bool, typer.Option("--reject-rest", help="Reject the document's other disputes.")
    ] = False,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Decide the disputes of one document.

    Name each as `goldspan disputes` lists it. --accept and --reject can also add or remove one
    that isn't disputed.
    """
    from goldspan.projects.gold import disputes as settling

    with open_project(folder) as project:
        left = settling.settle(
            project,
            set_name,
            document,
            referee,
            accept=accept or (),
            reject=reject or (),
            reject_rest=reject_rest,
        )
    show_report({"open_disputes": left}, as_json, f"Disputes left in this document: {left:,}.")


def provenance(
    set_name: SetName,
    details: Annotated[
        bool, typer.Option("--details", help="List the attributes, codes and relations instead.")
    ] = False,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """List who proposed and who decided each gold span."""
    from goldspan.projects.gold import disputes as settling

    with open_project(folder) as project:
        origins = (settling.detail_provenance if details else settling.provenance)(
            project, set_name
        )
    if as_json:
        show_json([origin._asdict() for origin in origins])
    else:
        rows = (origin._replace(referee=origin.referee or "") for origin in origins)
        header = (settling.DetailOrigin if details else settling.Origin)._fields
        (show_csv if as_csv else show_table)(header, rows)


@reporting
def lint(
    project: "Project", scope: "Scope", set_name: SetName, tagger: Tagger = False
) -> AnalysisOutput:
    """Find where a set is inconsistent, or breaks the guideline."""
    from goldspan.projects.gold import lint_and_statistics

    with progress_bar("Cross-validating") as progress:
        findings = lint_and_statistics.lint(
            project, set_name, tagger=tagger, progress=progress, **scope
        )
    return AnalysisOutput(findings, tables=["doubts"])


@reporting
def statistics(project: "Project", scope: "Scope", set_name: SetName) -> AnalysisOutput:
    """Count a set's documents, tokens and spans."""
    from goldspan.projects.gold import lint_and_statistics

    return AnalysisOutput(lint_and_statistics.statistics(project, set_name, **scope))


def release(
    set_name: SetName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    version: Annotated[str, typer.Option(metavar="TEXT", help="For the data card.")] = "1.0",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Likewise.")] = None,
    licence: Annotated[
        str | None, typer.Option("--licence", "--license", metavar="TEXT", help="Likewise.")
    ] = None,
    formats: Annotated[
        list[str] | None,
        typer.Option("--format", metavar="F", help="Repeat it. By default, brat and jsonl."),
    ] = None,
    skip_disputed: SkipDisputed = False,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Freeze a gold set, with checksums and a data card.

    The corpus's statistics are included.
    """
    from goldspan.projects.release import corpus_release

    with open_project(folder) as project:
        report = corpus_release.release(
            project,
            set_name,
            out,
            version=version,
            title=title,
            licence=licence,
            formats=formats or corpus_release.FORMATS,
            skip_disputed=skip_disputed,
        )
    total = f"Released to {report.path}. Documents: {report.documents:,}. Spans: {report.spans:,}."
    show_report(report, as_json, total, f"SHA-256 of {corpus_release.CHECKSUMS}: {report.sha256}")
