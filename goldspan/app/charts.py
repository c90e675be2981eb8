"""Plots, drawn without the network."""

from pathlib import Path

import altair as alt

from goldspan.corpus.staging import staged
from goldspan.projects.learning.simulating import Simulation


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
    with staged(path) as draft:
        chart.save(draft, format=path.suffix[1:].lower())
