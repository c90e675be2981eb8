"""Count the edits that suggestions needed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Unpack

from goldspan.analysis.figures import Figure, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores import detail_scores
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.tallies import Sums
from goldspan.analysis.workload.edit_counts import Edits, Workload, edit_figures
from goldspan.analysis.workload.edit_distance import UNIT_COSTS, Costs
from goldspan.corpus.errors import ProjectError
from goldspan.projects.measures.detail_measurement import DetailMeasurement
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.project import Project


@dataclass(slots=True, kw_only=True)
class WorkloadReport(Findings):
    """The findings of `workload`, with the edit counts behind them."""

    workload: Workload


def workload(
    project: Project,
    set_name: str,
    against: str | None = None,
    *,
    costs: Costs = UNIT_COSTS,
    **scope: Unpack[Scope],
) -> WorkloadReport:
    """Count the edits that turn a set into `against`.

    Without `against`, count those that turned what a person was shown into that person's set.
    """
    corrected, measured, count = against or set_name, Workload(), partial(Edits, costs=costs)
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS)
        details = DetailMeasurement(measurement)
        ids = measurement.in_all_of(set_name, corrected)
        before = (
            (spans for spans, _ in measurement.sets.stream(set_name, ids))
            if against
            else (measurement.sets.get(set_name, doc).shown for doc in ids)
        )
        after = measurement.sets.stream(corrected, ids)
        for doc, suggested, (reference, seconds) in zip(ids, before, after, strict=True):
            if suggested is None:
                measurement.left_out += 1
                continue
            fields = measurement.about_set(doc, corrected)
            edits = measurement.add(doc, fields, count, suggested, reference)
            measured.add(doc, edits, seconds)
            details.count_edits(doc, fields, suggested, reference)
    if against and not measurement.documents:
        raise ProjectError.coded("nothing_in_common", names=set_name, references=against)
    if not measurement.documents:
        raise ProjectError.coded("no_suggestions_on_record", set_name=set_name)
    findings = details.added_to(measurement.findings(_figures), detail_scores.edit_figures)
    return WorkloadReport(**findings.parts(), workload=measured)


def _figures(sums: Sums) -> Iterator[Figure]:
    yield from under("edits", edit_figures(sums))
    yield from under(STRICT.name, (one for one in STRICT.figures(sums) if not one.is_exact))
