"""Commands that ask whether suggestions save time, and whether the result can be trusted."""

from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.analysis_options import AnalysisOutput, Annotators, Gold, reporting
from goldspan.app.cli.options import (
    HERE,
    AsCsv,
    AsJson,
    ProjectFolder,
    Seed,
    SetName,
    Split,
    open_project,
    say,
    show_csv,
    show_json,
    show_notes,
    show_report,
    show_table,
    show_warnings,
)

if TYPE_CHECKING:
    from goldspan.projects.measures.measurement import Scope
    from goldspan.projects.project import Project

study = typer.Typer(no_args_is_help=True, help="Compare assisted and unassisted annotation.")
audit = typer.Typer(no_args_is_help=True, help="Review a sample of a machine-labelled set.")


@study.command()
def size(
    speed_up: Annotated[
        float, typer.Option(min=1.001, max=1000, metavar="X", help="The smallest to detect.")
    ] = 1.3,
    spread: Annotated[
        float,
        typer.Option(min=0.01, max=10, metavar="S", help="The standard deviation of log seconds."),
    ] = 0.35,
    as_json: AsJson = False,
) -> None:
    """Say how many documents a study needs."""
    from goldspan.analysis.study.speed_up import documents_needed

    needed = documents_needed(speed_up, spread)
    line = f"{needed:,} documents in all show a speed-up of {speed_up:g} four times out of five."
    show_report({"documents_needed": needed}, as_json, line)


@study.command()
def plan(
    annotators: Annotated[list[str], typer.Argument(metavar="NAME...")],
    documents: Annotated[int, typer.Option(min=1, metavar="N", help="In all: see `size`.")] = 60,
    checker: Annotated[
        str | None, typer.Option(metavar="NAME", help="Reads them all too, as a reference.")
    ] = None,
    split: Split = None,
    seed: Seed = 0,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Draw documents, and assign each to an annotator and an arm."""
    from goldspan.projects.measures.study_planning import extend_study

    with open_project(folder) as project:
        slots, notes, warnings = extend_study(
            project, annotators, documents, checker=checker, split=split, seed=seed
        )
    if as_json:
        show_json(slots.to_dict("records"))
    elif as_csv:
        show_csv(slots.columns, slots.itertuples(index=False))
    else:
        say(f"Documents in the study: {len(slots):,}.")
        counts = slots.groupby(["annotator", "arm"]).size()
        show_table(["annotator", "arm", "documents"], [(*key, n) for key, n in counts.items()])
        say("Next: push, annotate in the order given, pull, and `goldspan study result`.")
    show_notes(notes)
    show_warnings(warnings)


@study.command()
def cancel(
    yes: Annotated[bool, typer.Option("--yes", help="Even if that loses a result.")] = False,
    folder: ProjectFolder = HERE,
) -> None:
    """Make the study's documents ordinary ones, and keep all work."""
    from goldspan.projects.measures.study_planning import cancel_study

    with open_project(folder) as project:
        count = cancel_study(project, may_lose_result=yes)
    say(f"The study is cancelled. Its {count:,} documents are ordinary ones again.")


@study.command("result")
@reporting
def study_result(project: "Project", scope: "Scope", against: Gold = None) -> AnalysisOutput:
    """Estimate the speed-up, and the quality in each arm."""
    from goldspan.projects.measures import crossover_study

    return AnalysisOutput(crossover_study.study(project, against=against, **scope))


@audit.command()
def draw(
    set_name: SetName,
    documents: Annotated[int, typer.Option(min=1, metavar="N", help="In all.")] = 50,
    anew: Annotated[bool, typer.Option("--anew", help="Drop the earlier sample.")] = False,
    split: Split = None,
    seed: Seed = 0,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Draw a random sample of documents for review."""
    from goldspan.projects.measures.audit import draw_audit

    with open_project(folder) as project:
        sample = draw_audit(project, set_name, documents, split=split, seed=seed, anew=anew)
    if as_json:
        show_json(sample)
        return
    say(f"The sample of {set_name} has {len(sample):,} documents. Next:")
    say(f"goldspan push label-studio --audit {set_name} --annotator auditor")
    say(f"Then pull, and: goldspan audit result {set_name} --against auditor")


@audit.command("result")
@reporting
def audit_result(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    against: Annotated[str, typer.Option(metavar="SET", help="The reviewer's.")],
) -> AnalysisOutput:
    """Give the set's error rate, from the reviewed sample."""
    from goldspan.projects.measures import audit as auditing

    return AnalysisOutput(auditing.audit(project, set_name, against, **scope))


@reporting
def bias(
    project: "Project", scope: "Scope", annotators: Annotators = None, gold: Gold = None
) -> AnalysisOutput:
    """Count the wrong suggestions that annotators let through.

    The spans that the suggestions missed, and that the annotator didn't add, are counted too.
    """
    from goldspan.projects.measures import bias_and_misses

    return AnalysisOutput(bias_and_misses.bias(project, annotators or (), gold=gold, **scope))


@reporting
def unmarked(
    project: "Project",
    scope: "Scope",
    annotators: Annotators = None,
    assume_unassisted: Annotated[
        bool,
        typer.Option("--assume-unassisted", help="Count readings with no suggestions on record."),
    ] = False,
) -> AnalysisOutput:
    """Estimate the identifiers that every annotator missed."""
    from goldspan.projects.measures import bias_and_misses

    names = annotators or ()
    return AnalysisOutput(
        bias_and_misses.unmarked(project, names, assume_unassisted=assume_unassisted, **scope)
    )
