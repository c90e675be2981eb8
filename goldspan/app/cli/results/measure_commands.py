"""Commands that compare sets, and count the work that went into them."""

from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.analysis_options import AnalysisOutput, Annotators, Gold, reporting
from goldspan.app.cli.options import SetName, describe_span, progress_bar, span_json

if TYPE_CHECKING:
    from goldspan.analysis.workload.edit_counts import Workload
    from goldspan.analysis.workload.edit_distance import Costs
    from goldspan.projects.measures.measurement import Scope
    from goldspan.projects.project import Project

Direct = Annotated[
    list[str] | None, typer.Option(metavar="LABEL", help="A direct identifier; repeat it.")
]
Versus = Annotated[
    str | None, typer.Option(metavar="SET", help="Run a paired test against this set.")
]
Gamma = Annotated[bool, typer.Option("--gamma", help="Also γ, which is slower.")]


@reporting
def score(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    against: Annotated[
        list[str],
        typer.Option(metavar="SET", help="The reference set; repeat it for several."),
    ],
    measures: Annotated[
        list[str] | None,
        typer.Option(
            "--measure",
            metavar="NAME",
            help="Also overlap, blind, blind-overlap, tokens, iob-exact, iob-partial, binary, "
            "characters, entities, meddocan or all; repeat it.",
        ),
    ] = None,
    versus: Versus = None,
    direct: Direct = None,
    direct_weight: Annotated[
        float, typer.Option(metavar="N", help="Of a direct identifier; a quasi one has 1.")
    ] = 5,
) -> AnalysisOutput:
    """Show precision, recall and F1.

    Matching is strict: offsets and label must both be right. --measure adds other measures.
    """
    from goldspan.projects.measures import score_and_errors

    report = score_and_errors.score(
        project,
        set_name,
        against,
        measures=measures or (),
        versus=versus,
        direct=direct or (),
        direct_weight=direct_weight,
        **scope,
    )
    by_label = {label: one.figures() for label, one in report.by_label.items()}
    return AnalysisOutput(report, report.total.figures() | {"by_label": by_label})


@reporting
def errors(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    against: Annotated[str, typer.Option(metavar="SET", help="The reference set.")],
) -> AnalysisOutput:
    """List a set's errors in context.

    A second table shows which labels it confuses.
    """
    from goldspan.projects.measures import score_and_errors

    findings = score_and_errors.errors(project, set_name, against, **scope)
    return AnalysisOutput(
        findings,
        tables=[name for name in ("errors", "confused", "details") if name in findings.tables],
    )


@reporting
def matrix(
    project: "Project",
    scope: "Scope",
    corpora: Annotated[list[str], typer.Argument(metavar="[DIR/]SET[:SPLIT]...")],
    kinds: Annotated[
        list[str],
        typer.Option("--with", metavar="KIND", help="crf, ensemble, rules, …; repeat it."),
    ],
) -> AnalysisOutput:
    """Train on each corpus, and test on every one.

    This is done for each kind of model that --with names.
    """
    from goldspan.projects.measures import matrix

    with progress_bar("Training and testing") as progress:
        findings = matrix.matrix(project, corpora, kinds, progress=progress, **scope)
    return AnalysisOutput(findings, tables=["matrix", "tests"])


@reporting
def workload(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="SET",
            help="The corrected set. Without it, a person's set is measured against the "
            "suggestions that the person was shown.",
        ),
    ] = None,
    script: Annotated[bool, typer.Option("--script", help="List every edit.")] = False,
    cost: Annotated[
        list[str] | None,
        typer.Option(metavar="ACTION=N", help="Find the cheapest script if, say, add=3."),
    ] = None,
) -> AnalysisOutput:
    """Count the edits that suggestions needed, and the saving."""
    from goldspan.analysis.findings import table
    from goldspan.projects.measures import workload

    costs = _read_costs(cost or [])
    report = workload.workload(project, set_name, against, costs=costs, **scope)
    measured, lines = report.workload, ["A saving counts actions, not time: reading remains."]
    if measured.seconds:
        minutes = sum(measured.seconds.values()) / 60
        timed = len(measured.seconds)
        lines.append(f"Time spent: {minutes:,.1f} minutes. Documents timed: {timed:,}.")
    keys = _workload_json(measured, costs)
    if script:
        header = ["document", "action", "before", "after"]
        edits = [(doc, edit) for doc, own in measured.scripts.items() for edit in own]
        spans, words = (
            [(doc, e.action.value, show(e.before), show(e.after)) for doc, e in edits]
            for show in (span_json, describe_span)
        )
        keys["script"] = [dict(zip(header, row, strict=True)) for row in spans]
        report.tables["script"] = table(words, header)
    return AnalysisOutput(report, keys, lines, list(report.tables), first_rows=None)


def _read_costs(pairs: list[str]) -> "Costs":
    from goldspan.analysis.workload.edit_distance import UNIT_COSTS, Costs

    try:
        given = {name: float(value) for name, value in (pair.split("=") for pair in pairs)}
        return Costs(**given) if given else UNIT_COSTS
    except (TypeError, ValueError):
        message = "Write add, delete, relabel or resize, then = and a number."
        raise typer.BadParameter(message, param_hint="--cost") from None


def _workload_json(measured: "Workload", costs: "Costs") -> dict[str, object]:
    return {
        **measured.total.figures(),
        "cost": sum(costs.of(action) * count for action, count in measured.total.counts.items()),
        "seconds": sum(measured.seconds.values()) if measured.seconds else None,
        "documents_timed": len(measured.seconds),
        "by_label": {name: effort.figures() for name, effort in sorted(measured.by_label.items())},
        "by_document": {
            name: effort.figures() | {"seconds": measured.seconds.get(name)}
            for name, effort in measured.by_document.items()
        },
    }


@reporting
def effort(
    project: "Project",
    scope: "Scope",
    annotators: Annotators = None,
    gold: Gold = None,
    suggestions: Annotated[
        str | None, typer.Option("--set", metavar="SET", help="For recall on the sealed sample.")
    ] = None,
) -> AnalysisOutput:
    """Show each annotator's edits and time, and the hours left."""
    from goldspan.projects.measures import effort

    findings = effort.effort(project, annotators or (), gold=gold, suggestions=suggestions, **scope)
    return AnalysisOutput(findings)


@reporting
def agreement(
    project: "Project", scope: "Scope", annotators: Annotators = None, gamma: Gamma = False
) -> AnalysisOutput:
    """Show how far annotators agree, and where they disagree."""
    from goldspan.projects.measures import agreement

    findings = agreement.agreement(project, annotators or (), gamma=gamma, **scope)
    return AnalysisOutput(findings, tables=list(findings.tables))
