"""The plots that `simulate`, `compare` and `risk dates` save."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

from goldspan.app.report.plots import bar_panels, line_plot, save_plot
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
    """Plot the edits per document, round by round, beside the edits from scratch."""
    rounds, from_scratch = simulation.rounds, simulation.from_scratch_per_document
    series = {
        "With suggestions": [(one.done, one.edits_per_document) for one in rounds],
        "From scratch": [(one.done, from_scratch) for one in rounds],
    }
    title = f"Edits a document: a simulated annotator, on {simulation.sealed:,} held-out documents"
    save_plot(line_plot(title, "Documents done", series), path)


def save_comparison(report: ComparisonReport, path: Path) -> None:
    """Plot a panel for each figure, with a bar for each pre-annotator."""
    panels: dict[str, dict[str, tuple[float, str]]] = {}
    for (name, (title, form)), one in product(_COMPARED.items(), report.results):
        if (value := getattr(one, name)) is not None:
            panels.setdefault(title, {})[one.name] = value, f"{value:,{form}}"
    title = f"Against {report.against}, on {report.documents:,} documents"
    save_plot(bar_panels(title, panels), path)


def save_date_risks(risks: Sequence[DateRisk], most_risk: float, path: Path) -> None:
    """Plot a curve for each way of shifting dates, and a line at the allowed risk."""
    leaky = sorted((one for one in risks if max(one.leaks)), key=lambda one: max(one.leaks))
    series = {
        f"One offset a {scheme.replace('_', ' ')}": [
            (max(r.leaks), getattr(r, scheme)) for r in leaky
        ]
        for scheme in SCHEMES
    }
    series["Most allowed"] = [(max(one.leaks), most_risk) for one in leaky]
    title = "Risk that an offset is found"
    save_plot(line_plot(title, "Probability of a leak", series, log_x=True), path)
