"""Commands that compare and combine sets."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from goldspan.app.cli.common import (
    HERE,
    AsJson,
    ProjectFolder,
    SetName,
    Split,
    describe_span,
    figure,
    open_project,
    progress_bar,
    say,
    show_json,
    show_notes,
    show_table,
    span_json,
)

if TYPE_CHECKING:
    from goldspan.analysis.edits import Costs
    from goldspan.analysis.workload import Workload
    from goldspan.projects.measuring import WorkloadReport


OnlySample = Annotated[
    Literal["sealed", "drawn"] | None,
    typer.Option(help="Only the sealed documents, or those that the queue drew by lot."),
]


class Breakdown(StrEnum):
    LABEL = "label"
    DOCUMENT = "document"


def score(
    set_name: SetName,
    against: Annotated[str, typer.Option(metavar="SET", help="The set taken as right.")],
    split: Split = None,
    sample: OnlySample = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Show strict precision, recall and F1."""
    from goldspan.projects import measuring

    with open_project(folder) as project:
        report = measuring.score(project, set_name, against, split=split, sample=sample)
    total = report.total.figures()
    by_label = {label: score.figures() for label, score in report.by_label.items()}
    if as_json:
        show_json(
            {
                **total,
                "documents": report.documents,
                "left_out": report.left_out,
                "by_label": by_label,
            }
        )
        return
    rows = [*by_label.items(), ("all (micro)", total)]
    show_table(["label", *total], [(name, *figures.values()) for name, figures in rows])
    say(
        f"\nDocuments: {report.documents:,}. Left out, as one side is missing: {report.left_out:,}."
    )


def workload(
    set_name: SetName,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="SET",
            help="The corrected set. Without it, a person's set is measured against the "
            "suggestions that the person was shown.",
        ),
    ] = None,
    by: Annotated[Breakdown, typer.Option(help="The table's rows.")] = Breakdown.LABEL,
    script: Annotated[bool, typer.Option("--script", help="List every edit.")] = False,
    cost: Annotated[
        list[str] | None,
        typer.Option(metavar="ACTION=N", help="Find the cheapest script if, say, add=3."),
    ] = None,
    split: Split = None,
    sample: OnlySample = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Count the edits that suggestions needed, and the saving."""
    from goldspan.projects import measuring

    costs = _read_costs(cost or [])
    with open_project(folder) as project:
        report = measuring.workload(
            project, set_name, against, split=split, sample=sample, costs=costs
        )
    measured = report.workload
    if as_json:
        show_json(_workload_json(report, costs, script))
        return
    if script:
        _show_script(measured)
    parts = (
        dict(sorted(measured.by_label.items())) if by is Breakdown.LABEL else measured.by_document
    )
    columns = ("from_scratch", "add", "delete", "relabel", "resize", "actions", "saving")
    rows = [(name, effort.figures()) for name, effort in [*parts.items(), ("all", measured.total)]]
    show_table([by, *columns], [(name, *map(row.get, columns)) for name, row in rows], digits=1)
    total = measured.total
    say(
        f"\nBy the exact-boundary count: {total.exact_boundary_actions:,} actions, "
        f"a saving of {figure(total.exact_boundary_saving, 1)}."
    )
    say("A saving counts actions, not time: every document must still be read.")
    if measured.seconds:
        minutes = sum(measured.seconds.values()) / 60
        say(f"Time spent: {minutes:,.1f} minutes. Documents timed: {len(measured.seconds):,}.")
    say(f"Documents: {report.documents:,}. Left out, as one side is missing: {report.left_out:,}.")


def _read_costs(pairs: list[str]) -> "Costs":
    from goldspan.analysis.edits import Costs

    try:
        return Costs(**{name: float(value) for name, value in (pair.split("=") for pair in pairs)})
    except (TypeError, ValueError):
        message = "Write add, delete, relabel or resize, then = and a number."
        raise typer.BadParameter(message, param_hint="--cost") from None


def _workload_json(report: "WorkloadReport", costs: "Costs", script: bool) -> dict[str, object]:
    measured = report.workload
    edits = [
        {
            "document": document_id,
            "action": e.action,
            "before": span_json(e.before),
            "after": span_json(e.after),
        }
        for document_id, edits in measured.scripts.items()
        for e in edits
    ]
    return {
        **measured.total.figures(),
        "cost": sum(costs.of(action) * count for action, count in measured.total.counts.items()),
        "seconds": sum(measured.seconds.values()) if measured.seconds else None,
        "documents": report.documents,
        "documents_timed": len(measured.seconds),
        "left_out": report.left_out,
        "by_label": {name: effort.figures() for name, effort in sorted(measured.by_label.items())},
        "by_document": {
            name: effort.figures() | {"seconds": measured.seconds.get(name)}
            for name, effort in measured.by_document.items()
        },
        **({"script": edits} if script else {}),
    }


def _show_script(measured: "Workload") -> None:
    rows = [
        (document_id, edit.action, describe_span(edit.before), describe_span(edit.after))
        for document_id, edits in measured.scripts.items()
        for edit in edits
    ]
    show_table(["document", "action", "before", "after"], rows)
    say()


def consolidate(
    set_names: Annotated[list[str], typer.Argument(metavar="SET...")],
    into: Annotated[str, typer.Option(metavar="SET", help="The gold set to write.")],
    referee: Annotated[
        str | None, typer.Option(metavar="SET", help="Take disputed documents from this set.")
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Make gold by majority. A tie stays an open dispute."""
    from goldspan.projects import consolidating

    with open_project(folder) as project, progress_bar("Consolidating") as progress:
        report = consolidating.consolidate(
            project, set_names, into, referee=referee, progress=progress
        )
    if as_json:
        show_json(report)
        return
    documents = ", ".join(f"{count:,} {review}" for review, count in report.documents.items())
    say(
        f"{into}: documents: {documents}. Spans: {report.spans:,}. "
        f"Open disputes: {report.open_disputes:,}."
    )
    show_notes(report.notes)
    if report.open_disputes:
        say(f"To settle them: goldspan push label-studio --disputed {into} --annotator referee")
        say("Then pull, and consolidate again with --referee referee.")


def disputes(set_name: SetName, folder: ProjectFolder = HERE, as_json: AsJson = False) -> None:
    """List a gold set's open disputes."""
    from goldspan.projects.consolidating import open_disputes

    with open_project(folder) as project:
        found = [
            (doc, d) for doc, listed in open_disputes(project, set_name).items() for d in listed
        ]
    if as_json:
        show_json(
            [
                {"document": doc, "span": span_json(d.span), "marked_by": d.marked_by}
                for doc, d in found
            ]
        )
    elif found:
        rows = [(doc, describe_span(d.span), ", ".join(d.marked_by)) for doc, d in found]
        show_table(["document", "span", "marked by"], rows)
    else:
        say(f"{set_name} has no open disputes.")
