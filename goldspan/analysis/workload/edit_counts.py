"""Count the editor actions that suggestions left to do, beside annotating from scratch."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any

from goldspan.analysis.comparison import Comparison, ratio
from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.span_pairs import PLACE, counted, labels_of, unshared
from goldspan.analysis.tallies import WHOLE, Sums
from goldspan.analysis.workload.edit_distance import UNIT_COSTS, Action, Costs, Edit, edit_script
from goldspan.corpus.span import Span


@dataclass(slots=True)
class Effort:
    """The actions that correcting took, beside those that annotating from scratch would take."""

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


class Edits(dict[str, Mapping[Any, float]]):
    """One document's script and strict score, as the columns of a tally."""

    def __init__(
        self, suggested: Sequence[Span], reference: Sequence[Span], costs: Costs = UNIT_COSTS
    ) -> None:
        wrong, missed = unshared(suggested, reference)
        self.script: list[Edit] = []
        self.wanted = labels_of(reference)
        self.exact_boundary = labels_of(missed)
        if wrong or missed:
            both = (wrong, missed) if costs is UNIT_COSTS else (suggested, reference)
            self.script = edit_script(*both, costs)
            # A wrong span in the place of a missed one is relabelled, and any other deleted.
            self.exact_boundary += labels_of(unshared(wrong, missed, PLACE)[0])
        self["documents"] = {WHOLE: 1}
        self.update(STRICT.of_spans(suggested, reference, wrong, missed))
        self["exact_boundary_actions"] = counted(self.exact_boundary)
        actions: dict[str, dict[str, int]] = {}
        for edit in self.script:
            column, label = actions.setdefault(edit.action, {}), edit.span.label
            column[label] = column.get(label, 0) + 1
        self.update(actions)


class Workload:
    """The edit scripts of many documents, summed in total, by label and by document."""

    def __init__(self) -> None:
        self.scripts: dict[str, list[Edit]] = {}
        # Only the documents whose time is known.
        self.seconds: dict[str, float] = {}
        self._sizes: list[tuple[int, int]] = []
        # A label for each action without resize, and for each reference span.
        self._exact_boundary: list[str] = []
        self._wanted: list[str] = []

    def add(self, document_id: str, edits: Edits, seconds: float | None) -> None:
        self.scripts[document_id] = edits.script
        self._sizes.append((len(edits.exact_boundary), len(edits.wanted)))
        self._exact_boundary += edits.exact_boundary
        self._wanted += edits.wanted
        if seconds is not None:
            self.seconds[document_id] = seconds

    @cached_property
    def total(self) -> Effort:
        actions = Counter(edit.action for script in self.scripts.values() for edit in script)
        return Effort(actions, len(self._exact_boundary), len(self._wanted))

    @cached_property
    def by_label(self) -> defaultdict[str, Effort]:
        efforts: defaultdict[str, Effort] = defaultdict(Effort)
        exact_boundary, wanted = Counter(self._exact_boundary), Counter(self._wanted)
        for label in wanted | exact_boundary:
            efforts[label] = Effort(Counter(), exact_boundary[label], wanted[label])
        for edit in chain.from_iterable(self.scripts.values()):
            efforts[edit.span.label].counts[edit.action] += 1
        return efforts

    @cached_property
    def by_document(self) -> dict[str, Effort]:
        return {
            document_id: Effort(Counter(edit.action for edit in script), *sizes)
            for (document_id, script), sizes in zip(self.scripts.items(), self._sizes, strict=True)
        }


def measure_workload(comparisons: Iterable[Comparison], costs: Costs) -> Workload:
    """Return the actions that turn each document's suggestions into its reference.

    An action counts under the label that it ends in, and a delete under the one it removes.
    """
    workload = Workload()
    for document_id, suggested, reference, seconds in comparisons:
        workload.add(document_id, Edits(suggested, reference, costs), seconds)
    return workload


def edit_figures(sums: Sums) -> Iterator[Figure]:
    each = {action.value: sums(action) for action in Action}
    actions, spans, documents = sum(each.values()), STRICT.sums(sums)[2], sums.whole("documents")
    nothing = "no suggestions are on record"
    needless = "no action was needed" if documents[0] else nothing
    yield Figure("saving", spans / actions, needless)
    yield Figure("exact_boundary_saving", spans / sums("exact_boundary_actions"), needless)
    yield Figure("actions_per_document", actions / documents, nothing)
    yield exact("from_scratch", spans[0])
    yield from (exact(name, values[0]) for name, values in each.items())
    yield exact("actions", sum(values[0] for values in each.values()))
