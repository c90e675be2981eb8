"""Commands that measure what masking leaves to an attacker, and what it costs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.analysis_options import AnalysisOutput, reporting
from goldspan.app.cli.llm_options import given
from goldspan.app.cli.options import (
    HERE,
    PLOT_SUFFIXES,
    AsJson,
    ProjectFolder,
    SetName,
    progress_bar,
    say,
    show_json,
    show_table,
)
from goldspan.app.cli.results.masking_commands import (
    Language,
    MaxDays,
    MinDays,
    PerLabel,
    Seed,
    Strategy,
    policy_settings,
)

if TYPE_CHECKING:
    from goldspan.projects.measures.measurement import Scope
    from goldspan.projects.project import Project

risk = typer.Typer(no_args_is_help=True, help="Measure what masking leaves to an attacker.")

Chance = Annotated[
    float | None,
    typer.Option(min=0, max=1, metavar="P", help="In place of --leak, for this part of a date."),
]
Dates = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="Without --set.")]


@risk.command()
def dates(
    leak: Annotated[
        list[float] | None,
        typer.Option(
            min=0,
            max=1,
            metavar="P",
            help="The probability that a date's day leaks, and its month, and its year. "
            "Repeat it. By default, ten values.",
        ),
    ] = None,
    day: Chance = None,
    month: Chance = None,
    year: Chance = None,
    set_name: Annotated[
        str | None,
        typer.Option(
            "--set", metavar="SET", help="Take the numbers of dates and the miss rate from it."
        ),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="SET", help="What shows its misses. By default, the gold.")
    ] = None,
    dates: Dates = 10_000,
    per_patient: Dates = 20,
    per_encounter: Dates = 4,
    min_days: MinDays = None,
    max_days: MaxDays = None,
    most_risk: Annotated[
        float | None, typer.Option(metavar="R", help="For the largest group. By default, 0.05.")
    ] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="For each probability.")] = 100_000,
    seed: Seed = 0,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the curves: .svg, .png or .pdf.")
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Simulate an attack on shifted dates."""
    from goldspan.privacy.risk.date_attack import Leaks
    from goldspan.projects.release import date_risk

    if plot and plot.suffix.lower() not in PLOT_SUFFIXES:
        raise typer.BadParameter(f"It must end in {', '.join(PLOT_SUFFIXES)}.", param_hint="--plot")
    settings = given(min_days=min_days, max_days=max_days, most_risk=most_risk)
    policy, sizes, measured = date_risk.inputs(folder, settings, set_name, against)
    sizes = sizes or {"data_set": [dates], "patient": [per_patient], "encounter": [per_encounter]}
    parts = given(day=day, month=month, year=year)
    usual = [measured] if measured else [0] if parts else date_risk.SWEEP
    leaks = [Leaks(one, one, one)._replace(**parts) for one in leak or usual]
    risks = date_risk.date_risks(leaks, sizes, policy, trials, seed)
    if plot:
        from goldspan.app.report.command_plots import save_date_risks

        save_date_risks(risks, policy.most_risk, plot)
    header = [*Leaks._fields, *date_risk.SCHEMES, "largest_group"]
    rows = [(*r.leaks, r.data_set, r.patient, r.encounter, r.largest_group) for r in risks]
    if as_json:
        curves = [dict(zip(header, row, strict=True)) for row in rows]
        show_json({"measured_leak": measured, "most_risk": policy.most_risk, "risks": curves})
        return
    if set_name:
        say(
            f"Measured miss rate on dates: {measured:.2%}."
            if measured
            else "No miss rate could be measured."
        )
    say("Leak probabilities, and the share of dates recovered with one offset for each:")
    shown = (
        [*(f"{p:.3g}" for p in row[:3]), *row[3:6], "any" if row[6] is None else row[6]]
        for row in rows
    )
    show_table([name.replace("_", " ") for name in header], shown)
    say(f"The largest group keeps the risk at {policy.most_risk:g} or less.")


@risk.command()
@reporting
def linkage(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    background: Annotated[
        Path,
        typer.Option(
            metavar="PATH", help="What is known of each person, under their subject or id."
        ),
    ],
    strategy: Strategy = None,
    labels: PerLabel = None,
    language: Language = None,
) -> AnalysisOutput:
    """Try to link masked documents to their subjects.

    Each document is compared with every person's text in --background.
    """
    from goldspan.projects.release import reidentification_risk

    settings = policy_settings(labels, strategy=strategy, language=language)
    return AnalysisOutput(
        reidentification_risk.linkage(project, set_name, background, settings=settings, **scope),
        tables=["links"],
    )


@risk.command()
@reporting
def entities(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    known: Annotated[
        Path, typer.Option(metavar="FILE", help="A table with a row for each entity.")
    ],
    k: Annotated[int, typer.Option("--k", min=1, help="For k-safety and k-confusability.")] = 5,
    t: Annotated[int, typer.Option("--t", min=1, help="For t-plausibility.")] = 100,
    text_column: Annotated[str, typer.Option(metavar="NAME", help="The column of names.")] = "name",
    strategy: Strategy = None,
    labels: PerLabel = None,
    language: Language = None,
) -> AnalysisOutput:
    """Check masked text against a table of known entities.

    The checks are k-safety, k-confusability and t-plausibility.
    """
    from goldspan.projects.release import reidentification_risk

    settings = policy_settings(labels, strategy=strategy, language=language)
    findings = reidentification_risk.entity_risk(
        project, set_name, known, k=k, t=t, name_column=text_column, settings=settings, **scope
    )
    return AnalysisOutput(findings, tables=["documents"])


@reporting
def utility(
    project: "Project",
    scope: "Scope",
    set_name: SetName,
    predict: Annotated[str, typer.Option(metavar="FIELD", help="The imported column to predict.")],
    strategy: Strategy = None,
    labels: PerLabel = None,
    language: Language = None,
    seeds: Annotated[int, typer.Option(min=1, max=100, metavar="N")] = 5,
) -> AnalysisOutput:
    """Measure what masking costs a document classifier.

    One is trained on the original text and one on the masked text, and their scores are compared.
    """
    from goldspan.projects.release import masking_cost

    settings = policy_settings(labels, strategy=strategy, language=language)
    with progress_bar("Training") as progress:
        findings = masking_cost.utility(
            project, set_name, predict, seeds=seeds, settings=settings, progress=progress, **scope
        )
    return AnalysisOutput(findings)
