"""Count the editor actions that suggestions left to do, beside annotating from scratch."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from goldspan.analysis.comparison import Comparison, ratio
from goldspan.analysis.edits import Action, Costs, Edit, edit_script


@dataclass(slots=True)
class Effort:
    counts: Counter[Action] = field(default_factory=Counter)
    exact_boundary_actions: int = 0
    from_scratch: int = 0

    @property
    def actions(self) -> int:
        return self.counts.total()

    @property
    def saving(self) -> float | None:
        """How many times fewer actions it took; None if it took none."""
        return ratio(self.from_scratch, self.actions)

    @property
    def exact_boundary_saving(self) -> float | None:
        return ratio(self.from_scratch, self.exact_boundary_actions)

    def figures(self) -> dict[str, float | None]:
        return {
            "actions": self.actions,
            **{action.value: self.counts[action] for action in Action},
            "from_scratch": self.from_scratch,
            "saving": self.saving,
            "exact_boundary_actions": self.exact_boundary_actions,
            "exact_boundary_saving": self.exact_boundary_saving,
        }


@dataclass(slots=True)
class Workload:
    total: Effort = field(default_factory=Effort)
    by_label: defaultdict[str, Effort] = field(default_factory=lambda: defaultdict(Effort))
    by_document: dict[str, Effort] = field(default_factory=dict)
    scripts: dict[str, list[Edit]] = field(default_factory=dict)
    # Only the documents whose time is known.
    seconds: dict[str, float] = field(default_factory=dict)


def measure_workload(comparisons: Iterable[Comparison], costs: Costs) -> Workload:
    """An action counts under the label that it ends in, and a delete under the one it removes."""
    workload = Workload()
    for document_id, suggested, reference, seconds in comparisons:
        script = workload.scripts[document_id] = edit_script(suggested, reference, costs)
        document = workload.by_document[document_id] = Effort()
        for span in reference:
            for effort in (workload.total, document, workload.by_label[span.label]):
                effort.from_scratch += 1
        for edit in script:
            for effort in (workload.total, document, workload.by_label[_label(edit)]):
                effort.counts[edit.action] += 1
        for edit in edit_script(suggested, reference, resize=False) if script else ():
            for effort in (workload.total, document, workload.by_label[_label(edit)]):
                effort.exact_boundary_actions += 1
        if seconds is not None:
            workload.seconds[document_id] = seconds
    return workload


def _label(edit: Edit) -> str:
    return next(span.label for span in (edit.after, edit.before) if span)
