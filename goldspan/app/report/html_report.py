"""Fill in the report's page."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import date
from importlib.metadata import version
from math import isfinite
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from goldspan.analysis.findings import ALL, Findings
from goldspan.app.figure_layout import Grid, breakdowns, overall, plain_rows
from goldspan.app.report.plots import as_svg, heat_map, interval_plot
from goldspan.corpus.atomic_files import replace_text
from goldspan.corpus.messages.message import note_sentence
from goldspan.projects.measures.measurement import Scope
from goldspan.projects.report_sections import ReportSection

# For each analysis: what it says, and the figures that are plotted.
_ABOUT = {
    "statistics": ("The size and variety of the corpus.", ["spans_per_document"]),
    "score": ("A span is strictly right if its offsets and label both are.", ["f1"]),
    "errors": ("Each wrong suggestion is paired with the span that it should have been.", []),
    "workload": ("The saving is how many times fewer actions it takes, not time.", ["saving"]),
    "matrix": ("Strict F1 of each model, trained on one corpus and tested on each.", ["f1"]),
    "agreement": ("Before consolidation. A round is a version of the guideline.", ["pairwise_f1"]),
    "effort": (
        "Edits against what each person was shown, and seconds = reading × length + cost × "
        "actions. A stage is a fifth of each person's documents.",
        ["actions_per_document"],
    ),
    "study": ("How many times faster people were with suggestions than without.", ["speed_up"]),
    "bias": (
        "The suggestions' errors that people let through.",
        ["wrong_pass_rate", "missing_pass_rate"],
    ),
    "unmarked": ("A capture–recapture estimate, from unassisted readings.", ["unmarked_share"]),
    "audit": ("The errors in a random sample of a machine-labelled set.", ["error_rate"]),
    "lint": ("Places that a curator should look at again.", []),
}
# The lists that neither quote nor name a document, once these columns are gone.
_SHAREABLE = ("confused", "confusion", "character_confusion", "labels", "matrix", "tests")
_PRIVATE_COLUMNS = ["document", "context"]
# With the number of columns that name a row.
_HEAT_MAPS = {"confusion": 1, "matrix": 2}
_MOST_ROWS, _MOST_SLICES = 500, 60


def save_report(
    name: str, sections: Sequence[ReportSection], scope: Scope, path: Path, *, with_text: bool
) -> None:
    """Write the sections as one HTML file, which quotes or names documents only if `with_text`."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        undefined=StrictUndefined,
    )
    page = environment.get_template("report.html").render(
        name=name,
        today=date.today(),
        version=version("goldspan"),
        scope=scope,
        with_text=with_text,
        sections=sections,
        about={analysis: words for analysis, (words, _) in _ABOUT.items()},
        overall=overall,
        breakdowns=breakdowns,
        lists=lambda findings: _lists(findings, with_text),
        note_sentence=note_sentence,
        pictures=_pictures,
    )
    replace_text(path, page)


def _pictures(analysis: str, findings: Findings) -> list[tuple[str, str]]:
    """Return each plot's title, and the picture as a data URL."""
    drawn = {}
    for figure in _ABOUT[analysis][1]:
        rows = findings.figures[findings.figures["figure"] == figure]
        rows = rows[rows["measure"].isin(rows["measure"][:1]) & rows["value"].notna()]
        for by in rows["by"][rows["by"] != ALL].unique():
            own = plain_rows(rows[rows["by"].isin([ALL, by])][["slice", "value", "low", "high"]])
            points = {name: [x for x in row if x is not None and isfinite(x)] for name, *row in own}
            if len(points) <= _MOST_SLICES and all(points.values()):
                drawn[f"{figure} by {by}"] = interval_plot(f"{figure} by {by}", points)
    for name in findings.tables.keys() & _HEAT_MAPS.keys():
        frame, keys = findings.tables[name], _HEAT_MAPS[name]
        cells = {", ".join(row[:keys]): row[keys:] for row in plain_rows(frame)}
        if any(map(any, cells.values())) and len(frame.columns) - keys <= _MOST_SLICES:
            drawn[name] = heat_map(list(frame.columns[keys:]), cells)
    encoded = {title: b64encode(as_svg(one).encode()).decode() for title, one in drawn.items()}
    return [(title, f"data:image/svg+xml;base64,{svg}") for title, svg in encoded.items()]


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def _lists(findings: Findings, with_text: bool) -> Iterator[Grid]:
    for name, frame in findings.tables.items():
        if not (with_text or name in _SHAREABLE):
            yield Grid(name, [], [], ["It quotes or names documents: see --with-text."])
            continue
        frame = frame if with_text else frame.drop(columns=_PRIVATE_COLUMNS, errors="ignore")
        rows = [list(map(_cell, row)) for row in plain_rows(frame.head(_MOST_ROWS))]
        cut = [f"The first {_MOST_ROWS} of {len(frame):,} rows."] * (len(frame) > _MOST_ROWS)
        yield Grid(name, list(frame.columns), rows, cut if rows else ["There are none."])
