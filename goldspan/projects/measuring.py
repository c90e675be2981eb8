"""Compare sets on the documents that both have finished."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from goldspan.analysis.comparison import Comparison
from goldspan.analysis.edits import UNIT_COSTS, Costs
from goldspan.analysis.scores import Score, strict_scores
from goldspan.analysis.workload import Workload, measure_workload
from goldspan.corpus.errors import ProjectError
from goldspan.projects.project import Project

Sample = Literal["sealed", "drawn"]


@dataclass(frozen=True, slots=True)
class ScoreReport:
    total: Score
    by_label: dict[str, Score]
    documents: int
    left_out: int


@dataclass(frozen=True, slots=True)
class WorkloadReport:
    workload: Workload
    documents: int
    left_out: int


def score(
    project: Project,
    set_name: str,
    against: str,
    *,
    split: str | None = None,
    sample: Sample | None = None,
) -> ScoreReport:
    """Return the strict precision, recall and F1 of a set, taking `against` as right."""
    with project.store.snapshot():
        comparisons = _Comparisons(project, set_name, against, split, sample)
        total, by_label = strict_scores(comparisons)
    return ScoreReport(total, by_label, comparisons.documents, comparisons.left_out)


def workload(
    project: Project,
    set_name: str,
    against: str | None = None,
    *,
    split: str | None = None,
    sample: Sample | None = None,
    costs: Costs = UNIT_COSTS,
) -> WorkloadReport:
    """Count the edits that turn a set into `against`.

    Without `against`, count those that turned what a person was shown into that person's set.
    """
    with project.store.snapshot():
        if against:
            comparisons = _Comparisons(project, set_name, against, split, sample)
        else:
            comparisons = _Comparisons(project, None, set_name, split, sample)
        measured = measure_workload(comparisons, costs)
    return WorkloadReport(measured, comparisons.documents, comparisons.left_out)


def _ids(project: Project, split: str | None, sample: Sample | None) -> list[str]:
    store = project.store
    ids = store.documents.ids(split)
    if sample is None:
        return ids
    chosen = store.seals.ids() if sample == "sealed" else store.queue.drawn()
    if not chosen:
        raise ProjectError(f"No document is {sample}. See `goldspan seal` and `goldspan learn`.")
    return [document_id for document_id in ids if document_id in chosen]


class _Comparisons:
    """Streams the documents, and counts those that only one side has finished.

    If `suggested` is None, that side is what the reference's author was shown.
    """

    def __init__(
        self,
        project: Project,
        suggested: str | None,
        reference: str,
        split: str | None,
        sample: Sample | None,
    ) -> None:
        self._store, self._ids = project.store, _ids(project, split, sample)
        self._suggested, self._reference = suggested, reference
        self.documents = self.left_out = 0

    def __iter__(self) -> Iterator[Comparison]:
        sets = self._store.sets
        sides = []
        for name in filter(None, (self._suggested, self._reference)):
            sets.require(name)
            sides.append(set(sets.done(name)))
        for document_id in self._ids:
            finished = [document_id in done for done in sides]
            if all(finished) and (comparison := self._compare(document_id)):
                self.documents += 1
                yield comparison
            elif any(finished):
                self.left_out += 1
        if not self.documents:
            raise ProjectError(
                f"{self._suggested} and {self._reference} have no finished document in common."
                if self._suggested
                else f"{self._reference} has no finished document whose suggestions are on record. "
                "To compare two sets, give --against."
            )

    def _compare(self, document_id: str) -> Comparison | None:
        sets = self._store.sets
        reference = sets.get(self._reference, document_id)
        name = self._suggested
        suggested = sets.get(name, document_id).annotation.spans if name else reference.shown
        if suggested is None:
            return None
        return Comparison(document_id, suggested, reference.annotation.spans, reference.seconds)
