"""The figures that the benchmarks give for a set of suggestions."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import mean

import numpy as np

from goldspan import Span
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.scores.strict import strict_scores
from goldspan.analysis.workload.edit_counts import measure_workload
from goldspan.analysis.workload.edit_distance import Costs

FIELD_LINE = re.compile(r"^[^:\n]{1,40}:.{0,80}$", re.MULTILINE)


def figures(comparisons: Sequence[Comparison], texts: Mapping[str, str]) -> dict[str, float]:
    score = strict_scores(comparisons)[0]
    effort = measure_workload(comparisons, Costs()).total
    narrative = [
        one._replace(reference=outside_fields(one.reference, texts[one.document_id]))
        for one in comparisons
    ]
    return {
        "f1": score.f1,
        "recall": score.recall,
        "saving": effort.saving,
        "exact": effort.exact_boundary_saving,
        "macro": character_macro_f1(comparisons),
        "narrative": strict_scores(narrative)[0].recall,
        "no miss": mean(misses_nothing(one, texts[one.document_id]) for one in comparisons),
        "calibration": calibration_error(comparisons),
    }


def outside_fields(spans: Sequence[Span], text: str) -> list[Span]:
    fields = [match.span() for match in FIELD_LINE.finditer(text)]
    return [span for span in spans if not any(a <= span.start < b for a, b in fields)]


def characters(spans: Sequence[Span]) -> set[tuple[str, int]]:
    return {(span.label, at) for span in spans for at in range(span.start, span.end)}


def character_macro_f1(comparisons: Sequence[Comparison]) -> float:
    """The mean over the labels that either side uses. Unmarked text is no class."""
    right, marked = Counter(), Counter()
    for one in comparisons:
        mine, theirs = characters(one.suggested), characters(one.reference)
        right.update(label for label, _ in mine & theirs)
        marked.update(label for side in (mine, theirs) for label, _ in side)
    return mean(2 * right[label] / marked[label] for label in marked)


def misses_nothing(one: Comparison, text: str) -> bool:
    """Whether some suggestion, of any label, covers every letter and digit of the reference."""
    covered = {at for _, at in characters(one.suggested)}
    return all(at in covered for _, at in characters(one.reference) if text[at].isalnum())


def calibration_error(comparisons: Sequence[Comparison]) -> float:
    """The mean gap between confidence and the share that is right, over ten bins."""
    gaps, count = Counter(), 0
    for one in comparisons:
        reference = {span.key for span in one.reference}
        for span in one.suggested:
            confidence = 1 if span.confidence is None else span.confidence
            gaps[min(int(confidence * 10), 9)] += confidence - (span.key in reference)
            count += 1
    return sum(map(abs, gaps.values())) / max(count, 1)


def ratio(above: list[float], below: list[float]) -> str:
    """Return the ratio of the sums, with a 95% interval from resampling the pairs."""
    draws = np.random.default_rng(0).integers(len(above), size=(2000, len(above)))
    ratios = np.array(above)[draws].sum(1) / np.maximum(np.array(below)[draws].sum(1), 1)
    return "{:.2f} ({:.2f} to {:.2f})".format(
        sum(above) / sum(below), *np.percentile(ratios, [2.5, 97.5])
    )
