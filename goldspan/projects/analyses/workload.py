"""Count the edits that suggestions needed."""

from dataclasses import dataclass
from functools import partial
from typing import Unpack

from goldspan.analysis.edits import UNIT_COSTS, Costs
from goldspan.analysis.figures import under
from goldspan.analysis.findings import Findings
from goldspan.analysis.workload import Edits, Workload, edit_figures
from goldspan.corpus.errors import ProjectError
from goldspan.projects.analyses.survey import OF_READINGS, Scope, Survey
from goldspan.projects.project import Project


@dataclass(slots=True, kw_only=True)
class WorkloadReport(Findings):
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
    sets, corrected, measured = project.store.sets, against or set_name, Workload()
    with project.store.snapshot():
        survey = Survey(project, scope, OF_READINGS)
        for doc in survey.in_all_of(set_name, corrected):
            reference = sets.get(corrected, doc)
            suggested = sets.get(set_name, doc).annotation.spans if against else reference.shown
            if suggested is None:
                survey.left_out += 1
                continue
            fields, count = survey.about(doc, {corrected: reference}), partial(Edits, costs=costs)
            edits = survey.add(doc, fields, count, suggested, reference.annotation.spans)
            measured.add(doc, edits, reference.seconds)
    if not survey.documents:
        raise ProjectError(
            f"{set_name} and {against} have no finished document in common."
            if against
            else f"{set_name} has no finished document whose suggestions are on record. "
            "To compare two sets, give --against."
        )
    findings = survey.findings(lambda sums: under("edits", edit_figures(sums)))
    return WorkloadReport(**findings.parts(), workload=measured)
