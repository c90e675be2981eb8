"""The app's charts."""

from typing import Any

import altair as alt
import pandas as pd

from goldspan.projects.measures.preannotator_comparison import ComparisonReport

EVERY_LABEL = "(all labels)"
_BLUE = "#2456a6"


def _rows(figures: pd.DataFrame, by: str, name: str) -> pd.DataFrame:
    return figures[(figures["by"] == by) & (figures["figure"] == name)].dropna(subset="value")


def learning_curve(figures: pd.DataFrame) -> Any:
    """Chart the edits per document over time, from the figures of `effort`."""
    edits = _rows(figures, "stage", "actions_per_document")
    base = alt.Chart(edits[["slice", "value", "low", "high"]], height=240).encode(
        alt.X("slice:O", title="Fifths of each annotator's documents, in the order finished").axis(
            labelAngle=0
        )
    )
    band = base.mark_area(color=_BLUE, opacity=0.15).encode(alt.Y("low:Q"), alt.Y2("high:Q"))
    line = base.mark_line(color=_BLUE, point={"color": _BLUE}).encode(
        alt.Y("value:Q", title="Edits a document"), alt.Tooltip("value:Q", format=".2f")
    )
    return band + line


def agreement(figures: pd.DataFrame) -> Any:
    """Chart F1 by pair of annotators and label, as a heat map in which a click selects a cell."""
    whole, parts = (_rows(figures, by, "pairwise_f1") for by in ("pair", "pair,label"))
    cells = [(row.slice, EVERY_LABEL, row.value) for row in whole.itertuples()]
    # No annotator's name has a comma.
    cells += [(*row.slice.split(", ", 1), row.value) for row in parts.itertuples()]
    frame = pd.DataFrame(cells, columns=["pair", "label", "f1"])
    width = max(24, 150 // frame["pair"].nunique())
    base = alt.Chart(frame, width=alt.Step(width), height=alt.Step(22)).encode(
        alt.X("pair:N", title=None).axis(
            orient="top",
            labelAngle=0 if width > 70 else -45,
            labelLimit=200,
            labelAlign="center" if width > 70 else "left",
        ),
        alt.Y("label:N", title=None).axis(labelLimit=240, labelOverlap=False, labelFlush=False),
    )
    base = base.encode(tooltip=["pair:N", "label:N", alt.Tooltip("f1:Q", format=".3f")])
    cell = alt.selection_point("cell", fields=["pair", "label"])
    shade = (
        alt.Color("f1:Q", title="F1")
        .legend(orient="bottom")
        .scale(domain=[0.6, 0.9, 1], range=["#e98b7f", "#fbe7bd", "#dce8f8"], clamp=True)
    )
    boxes = base.mark_rect(cursor="pointer", stroke="white").encode(
        shade, opacity=alt.when(cell).then(alt.value(1)).otherwise(alt.value(0.35))
    )
    return boxes.add_params(cell) + base.mark_text(fontSize=11, cursor="pointer").encode(
        alt.Text("f1:Q", format=".2f")
    )


def arms(figures: pd.DataFrame) -> Any:
    """Chart the annotation speed in each arm, from the figures of `study`."""
    pace = _rows(figures, "all", "seconds_per_1000_characters")[["measure", "value"]]
    return _bars(pace.to_numpy().tolist(), "Seconds for 1,000 characters")


def edits_left(report: ComparisonReport) -> Any:
    """Chart the edits that each pre-annotator leaves, beside the edits from scratch."""
    bars = [(one.name, one.actions) for one in report.results]
    bars.append(("(from scratch)", report.results[0].from_scratch))
    return _bars(bars, f"Edits left in {report.documents:,} documents")


def _bars(bars: list[Any], title: str) -> Any:
    return (
        alt.Chart(pd.DataFrame(bars, columns=["name", "value"]), height=alt.Step(34))
        .mark_bar(color=_BLUE, size=20)
        .encode(alt.X("value:Q", title=title), alt.Y("name:N", title=None, sort=None))
    )
