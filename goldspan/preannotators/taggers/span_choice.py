"""Choose, among rival spans, those that leave the fewest edits to expect."""

from collections.abc import Iterable, Sequence

from goldspan.corpus.overlaps import overlapping_pairs, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import without_orphans


def one_edit_apart(one: Span, other: Span) -> bool:
    """Whether a resize alone, or a relabel alone, turns one overlapping span into the other."""
    return (one.label == other.label) != (one.extent == other.extent)


def chances_of_near(candidates: Sequence[Span]) -> list[float]:
    """Return how likely each candidate is to be one edit from right, going by its rivals."""
    near = [0.0] * len(candidates)
    for one, other in overlapping_pairs(candidates, candidates):
        if one_edit_apart(candidates[one], candidates[other]):
            near[one] += candidates[other].confidence or 0
    return [min(n, 1 - (span.confidence or 0)) for n, span in zip(near, candidates, strict=True)]


def choose(
    candidates: Sequence[Span],
    guideline: Guideline,
    *,
    nest: bool,
    near: Sequence[float] | None = None,
    miss_cost: float = 1,
) -> tuple[Span, ...]:
    """Return the candidates to suggest, under the guideline's present labels.

    Where spans `nest`, one that is near a right one may only sit beside it, and so counts as wrong.
    """
    ranked = ranked_by_gain(candidates, [0.0] * len(candidates) if nest else near, miss_cost)
    # Labels may have been renamed, merged or dropped since the model learnt them.
    present = [one for span in ranked for one in guideline.under_present_labels([span])]
    return without_conflicts(present, guideline, nest=nest)


def ranked_by_gain(
    candidates: Sequence[Span], near: Sequence[float] | None = None, miss_cost: float = 1
) -> list[Span]:
    """Return those that are worth suggesting, the best first.

    A right span saves an add, which costs `miss_cost`; one that is near saves the add but costs an
    edit; and a wrong one costs a delete.
    """
    gains = {}
    nears = chances_of_near(candidates) if near is None else near
    for span, is_near in zip(candidates, nears, strict=True):
        is_right = span.confidence or 0
        gain = is_right * miss_cost + is_near * (miss_cost - 1) - (1 - is_right - is_near)
        if gain > 0:
            # Rivals rank as at a cost of 1, so a higher cost only ever adds spans.
            gains[span.with_confidence(round(is_right, 4))] = 2 * is_right + is_near
    return sorted(gains, key=gains.__getitem__, reverse=True)


def without_conflicts(
    ranked: Sequence[Span], guideline: Guideline, *, nest: bool
) -> tuple[Span, ...]:
    """Keep what the guideline allows together, preferring the earlier of two rivals."""
    chosen: list[Span] = []
    for labels in guideline.levels:
        names = {label.name for label in labels}
        rivals = [span for span in ranked if span.label in names]
        may_nest = nest and guideline.overlap != "none"
        chosen += _without_crossings(rivals) if may_nest else without_overlaps(rivals)
    return without_orphans(chosen, guideline)


def _without_crossings(ranked: Sequence[Span]) -> Iterable[Span]:
    beaten: set[int] = set()
    for better, worse in sorted(overlapping_pairs(ranked, ranked)):
        one, other = ranked[better], ranked[worse]
        nested = one.key != other.key and (one.contains(other) or other.contains(one))
        if better < worse and better not in beaten and not nested:
            beaten.add(worse)
    return (span for index, span in enumerate(ranked) if index not in beaten)
