"""Commands of the learning loop."""

import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    PlotFile,
    ProjectFolder,
    Split,
    check_plot_file,
    exit_on_signals,
    figure,
    format_table,
    open_project,
    progress_bar,
    say,
    show_json,
    show_notes,
    show_report,
    warn,
)
from goldspan.app.cli.project.roster_command import RosterOption, read_roster, save_roster

if TYPE_CHECKING:
    from goldspan.projects.learning.loop import LearnOptions, LearnReport


Kind = Annotated[str, typer.Option("--with", metavar="KIND", help="The kind of model to train.")]
RandomShare = Annotated[
    float, typer.Option(min=0, max=1, metavar="P", help="The share of the queue drawn at random.")
]


def learn(
    kind: Kind = "ensemble",
    name: Annotated[str | None, typer.Option(help="The model's name. By default, KIND.")] = None,
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--from",
            metavar="SET",
            help="Learn only from this set, from now on; repeat it for several. By default, gold "
            "and people's.",
        ),
    ] = None,
    set_name: Annotated[
        str, typer.Option("--set", metavar="NAME", help="The set of suggestions to keep fresh.")
    ] = "suggestions",
    split: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Learn only from this split, from now on; '' for any."),
    ] = None,
    every: Annotated[
        int, typer.Option(min=2, metavar="N", help="Retrain once N documents are new to the model.")
    ] = 4,
    random_share: RandomShare = 0.2,
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Refresh at most N a round, beyond the next few."),
    ] = None,
    watch: Annotated[
        int | None,
        typer.Option(min=1, metavar="SECONDS", help="Go on, with this pause, until Ctrl-C."),
    ] = None,
    roster: RosterOption = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Retrain, refresh the suggestions and order the queue.

    Only finished documents are trained on, and no held-out split, such as test, unless it is named.
    """
    from goldspan.projects.learning import loop

    options = loop.LearnOptions(
        kind=kind,
        name=name,
        sources=sources or (),
        set_name=set_name,
        split=split,
        every=every,
        random_share=random_share,
        limit=limit,
    )
    save_roster(folder, read_roster(roster), as_json)
    _run_rounds(folder, options, watch, as_json)


def sync(
    watch: Annotated[bool, typer.Option("--watch", help="Go on until Ctrl-C.")] = False,
    interval: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="The pause between rounds.")
    ] = 60,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Pull from every tool, retrain and refresh the suggestions.

    It is `goldspan learn` in short rounds, meant to be left running with --watch.
    """
    from goldspan.projects.learning.background_learner import SHORT_ROUND

    _run_rounds(folder, SHORT_ROUND, interval if watch else None, as_json)


def _run_rounds(folder: Path, options: "LearnOptions", watch: int | None, as_json: bool) -> None:
    from goldspan.projects.learning.background_learner import Learner
    from goldspan.projects.learning.loop import learn

    with open_project(folder) as project, progress_bar("Learning") as progress:
        last = learn(project, progress=progress, **dict(options))
    show_round(last, as_json)
    if not watch:
        raise typer.Exit(1 if last.problems else 0)

    def show_if_changed(report: "LearnReport") -> None:
        nonlocal last
        if report != last:
            show_round(last := report, as_json)

    exit_on_signals()
    with closing(Learner(folder, options, warn, show_if_changed)) as learner:
        while True:
            time.sleep(watch)
            learner.wake()


def show_round(report: "LearnReport", as_json: bool = False) -> None:
    """Print what one round of the learning loop did."""
    from goldspan.projects.learning.retraining import Verdict

    outcome = report.retraining
    if as_json:
        show_json(report)
    else:
        say(f"Finished documents to learn from: {report.finished:,}.")
        if report.sources:
            say(f"Only from the sets: {', '.join(report.sources)}. --from '' lifts this limit.")
        if report.split:
            say(f"Only from the split: {report.split}. --split '' lifts this limit.")
        if outcome.verdict is Verdict.WAITING:
            say("Not retrained: waiting for more finished documents.")
        else:
            say(
                f"{'Kept' if outcome.verdict is Verdict.BETTER else 'Discarded'} the new model. "
                f"On {outcome.judged:,} held-out documents it leaves {outcome.edits_after:g} "
                f"edits, against {outcome.edits_before:g}."
            )
        say(
            f"In use: {report.in_use}. Documents refreshed: {report.refreshed:,}. "
            f"Tasks refreshed: {report.tasks_refreshed:,}."
        )
        show_notes(outcome.notes)
    for problem in report.problems:
        warn(problem)


def queue(
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many to list.")] = 20,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """List the documents that push sends next."""
    from goldspan.projects import status

    with open_project(folder) as project:
        coming = status.next_in_queue(project, limit)
    listed = [{"document": name, "chosen": why} for name, why in coming.items()]
    show_report(listed, as_json, format_table(["document", "chosen"], coming.items()))


def seal(
    documents: Annotated[list[str] | None, typer.Argument(metavar="[DOCUMENT]...")] = None,
    sample: Annotated[int, typer.Option(min=0, metavar="N", help="Draw N at random.")] = 0,
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Set documents aside, to be annotated without suggestions.

    They stay sealed for good, and no model is trained on them.
    """
    from goldspan.projects.team import sealed_sample

    if not documents and not sample:
        raise typer.BadParameter("Name some documents, or give --sample N.")
    with open_project(folder) as project:
        report = sealed_sample.seal(project, documents or (), sample=sample, split=split)
    show_report(report, as_json, f"Sealed now: {len(report.added):,}. In all: {report.sealed:,}.")


def simulate(
    set_name: Annotated[
        str | None, typer.Argument(metavar="[SET]", help="The reference. By default, gold.")
    ] = None,
    from_set: Annotated[str | None, typer.Option("--from", hidden=True)] = None,
    kind: Kind = "ensemble",
    split: Split = None,
    batch: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Documents a round. By default 10, then growing."),
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after N.")] = None,
    random_share: RandomShare = 0.2,
    forecast: Annotated[
        int | None,
        typer.Option(
            min=1, max=10**7, metavar="N", help="For a corpus of N. By default, the project's size."
        ),
    ] = None,
    out: PlotFile = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Forecast the edits by replaying a gold corpus.

    A simulated annotator takes the documents through the learning loop, and the learning curve is
    saved as a plot.
    """
    from goldspan.app.report.command_plots import save_learning_curve
    from goldspan.projects.learning import loop, simulation

    out = out or folder / "simulation.svg"
    learning = loop.LearnOptions(kind=kind, split=split, random_share=random_share)
    options = simulation.SimulateOptions(
        learning=learning, batch=batch, limit=limit, forecast=forecast
    )
    with open_project(folder) as project, progress_bar("Simulating") as progress:
        check_plot_file(out, project)
        report = simulation.simulate(
            project, set_name or from_set or "gold", options, progress=progress
        )
    header = ["done", "edits a document", "saving", "edits so far", "new model"]
    rows = [
        (r.done, r.edits_per_document, r.saving, r.edits_so_far, r.verdict) for r in report.rounds
    ]
    show_report(
        report,
        as_json,
        f"Edits for {report.forecast_documents:,} documents: "
        f"{figure(report.forecast_edits, 0)} if the curve goes on as it began, and "
        f"{figure(report.forecast_edits_if_flat, 0)} if it stops falling here.",
        f"All of this rests on {report.sealed:,} held-out documents.",
        f"From scratch, a document takes {report.from_scratch_per_document:.1f} edits.\n",
        format_table(header, rows, digits=1),
        f"Plot: {out}",
    )
    save_learning_curve(report, out)
