"""Count the editor actions that suggestions left to do, beside annotating from scratch."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from goldspan.analysis.comparison import Comparison, ratio
from goldspan.analysis.edits import UNIT_COSTS, Action, Costs, Edit, edit_script
from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.matching import count_labels, unshared
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.span import Span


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


class Edits(dict[str, dict[str | None, int] | Counter[str]]):
    """One document's script, as the columns of a tally."""

    def __init__(
        self, suggested: Sequence[Span], reference: Sequence[Span], costs: Costs = UNIT_COSTS
    ) -> None:
        wrong = unshared(suggested, reference)
        both = wrong if costs == UNIT_COSTS or not any(wrong) else (suggested, reference)
        self.script = edit_script(*both, costs) if any(wrong) else []
        strict = edit_script(*wrong, resize=False) if self.script else []
        self["documents"], self["from_scratch"] = {WHOLE: 1}, count_labels(reference)
        self["exact_boundary_actions"] = count_labels([edit.span for edit in strict])
        for action in {edit.action for edit in self.script}:
            self[action] = count_labels([e.span for e in self.script if e.action is action])


@dataclass(slots=True)
class Workload:
    total: Effort = field(default_factory=Effort)
    by_label: defaultdict[str, Effort] = field(default_factory=lambda: defaultdict(Effort))
    by_document: dict[str, Effort] = field(default_factory=dict)
    scripts: dict[str, list[Edit]] = field(default_factory=dict)
    # Only the documents whose time is known.
    seconds: dict[str, float] = field(default_factory=dict)

    def add(self, document_id: str, edits: Edits, seconds: float | None) -> None:
        self.scripts[document_id] = edits.script
        document = self.by_document[document_id] = Effort()
        counts: Counts = edits
        for name in ("from_scratch", "exact_boundary_actions"):
            for label, count in counts[name].items():
                effort = self.by_label[label]
                setattr(effort, name, getattr(effort, name) + count)
            setattr(document, name, sum(counts[name].values()))
            setattr(self.total, name, getattr(self.total, name) + getattr(document, name))
        for edit in edits.script:
            for effort in (self.total, document, self.by_label[edit.span.label]):
                effort.counts[edit.action] += 1
        if seconds is not None:
            self.seconds[document_id] = seconds


def measure_workload(comparisons: Iterable[Comparison], costs: Costs) -> Workload:
    """An action counts under the label that it ends in, and a delete under the one it removes."""
    workload = Workload()
    for document_id, suggested, reference, seconds in comparisons:
        workload.add(document_id, Edits(suggested, reference, costs), seconds)
    return workload


def edit_figures(sums: Sums) -> Iterator[Figure]:
    each = {action.value: sums(action) for action in Action}
    actions, spans, documents = sum(each.values()), sums("from_scratch"), sums.whole("documents")
    nothing = "no suggestions are on record"
    needless = "no action was needed" if documents[0] else nothing
    yield Figure("saving", spans / actions, needless)
    yield Figure("exact_boundary_saving", spans / sums("exact_boundary_actions"), needless)
    yield Figure("actions_per_document", actions / documents, nothing)
    yield exact("from_scratch", spans[0])
    yield from (exact(name, values[0]) for name, values in each.items())
    yield exact("actions", sum(values[0] for values in each.values()))
