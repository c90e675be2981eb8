"""Plots, drawn without the network."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import altair as alt

from goldspan.corpus.atomic_files import staged
from goldspan.projects.learning.simulation import Simulation
from goldspan.projects.measures.preannotator_comparison import ComparisonReport
from goldspan.projects.release.date_risk import SCHEMES, DateRisk

_COMPARED = {
    "f1": ("Strict F1", ".3f"),
    "recall": ("Recall", ".3f"),
    "actions": ("Edits left", "d"),
    "tokens": ("Tokens", "d"),
    "seconds": ("Seconds", ".1f"),
    "invalid": ("Invalid outputs", "d"),
}


def save_learning_curve(simulation: Simulation, path: Path) -> None:
    rounds = simulation.rounds
    series = {
        "With suggestions": [one.edits_per_document for one in rounds],
        "From scratch": [simulation.from_scratch_per_document] * len(rounds),
    }
    points = [
        {"done": one.done, "edits": edits, "series": name}
        for name, curve in series.items()
        for one, edits in zip(rounds, curve, strict=True)
    ]
    subtitle = f"A simulated annotator; measured on {simulation.sealed:,} held-out documents"
    chart = (
        alt.Chart({"values": points}, width=560, height=320)
        .mark_line(point=True, interpolate="step-after")
        .encode(
            alt.X("done:Q", title="Documents done", axis=alt.Axis(tickMinStep=1, format="d")),
            alt.Y(
                "edits:Q",
                title="Edits a document (square-root scale)",
                scale=alt.Scale(type="sqrt"),
            ),
            alt.Color("series:N", title=None, sort=list(series)),
        )
        .properties(title=alt.Title("Learning curve", subtitle=subtitle))
    )
    _save(chart, path)


def save_comparison(report: ComparisonReport, path: Path) -> None:
    """One panel for each figure, with a bar for each pre-annotator."""
    bars = [
        {"name": one.name, "figure": title, "value": value, "text": f"{value:,{form}}"}
        for one in report.results
        for name, (title, form) in _COMPARED.items()
        if (value := getattr(one, name)) is not None
    ]
    names = [one.name for one in report.results]
    base = alt.Chart(width=150).encode(
        alt.X("value:Q", axis=None),
        alt.Y("name:N", title=None, sort=names, axis=alt.Axis(labelLimit=400)),
    )
    layers = base.mark_bar() + base.mark_text(align="left", dx=3).encode(text="text:N")
    titles = [title for title, _ in _COMPARED.values()]
    chart = (
        layers.facet(
            alt.Facet("figure:N", title=None, sort=titles), data={"values": bars}, columns=3
        )
        .resolve_scale(x="independent")
        .properties(title=f"Against {report.against}, on {report.documents:,} documents")
    )
    _save(chart, path)


def save_date_risks(risks: Sequence[DateRisk], most_risk: float, path: Path) -> None:
    points = [
        {"leak": max(one.leaks), "risk": getattr(one, scheme), "by": scheme.replace("_", " ")}
        for one in risks
        for scheme in SCHEMES
        if max(one.leaks)
    ]
    curves = (
        alt.Chart({"values": points}, width=520, height=300, title="Risk that an offset is found")
        .mark_line(point=True)
        .encode(
            alt.X("leak:Q", title="Probability of a leak").scale(type="log"),
            alt.Y("risk:Q", title=None).scale(domain=[0, 1]),
            alt.Color("by:N", title="One offset for each", sort=None),
        )
    )
    limit = alt.Chart({"values": [{}]}).mark_rule(strokeDash=[4, 4]).encode(y=alt.datum(most_risk))
    _save(curves + limit, path)


def _save(chart: alt.TopLevelMixin, path: Path) -> None:
    with staged(path) as draft:
        chart.save(draft, format=cast(Any, path.suffix[1:].lower()))
