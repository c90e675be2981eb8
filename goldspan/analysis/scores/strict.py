"""Strict precision, recall and F1: a span is right if its offsets and label both are."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from goldspan.analysis.comparison import Comparison, ratio
from goldspan.analysis.span_pairs import unshared


@dataclass(slots=True)
class Score:
    """Counts of correct, suggested and reference spans, with their precision, recall and F1."""

    correct: int = 0
    suggested: int = 0
    reference: int = 0

    @property
    def precision(self) -> float | None:
        return ratio(self.correct, self.suggested)

    @property
    def recall(self) -> float | None:
        return ratio(self.correct, self.reference)

    @property
    def f1(self) -> float | None:
        return ratio(2 * self.correct, self.suggested + self.reference)

    def figures(self) -> dict[str, float | None]:
        names = ("precision", "recall", "f1", "correct", "suggested", "reference")
        return {name: getattr(self, name) for name in names}


def strict_scores(comparisons: Iterable[Comparison]) -> tuple[Score, dict[str, Score]]:
    """Return the micro-averaged score, and the score of each label."""
    by_label: defaultdict[str, Score] = defaultdict(Score)
    for comparison in comparisons:
        for span in comparison.reference:
            by_label[span.label].reference += 1
        for span in comparison.suggested:
            by_label[span.label].suggested += 1
            by_label[span.label].correct += 1
        for span in unshared(comparison.suggested, comparison.reference)[0]:
            by_label[span.label].correct -= 1
    total = Score(
        sum(score.correct for score in by_label.values()),
        sum(score.suggested for score in by_label.values()),
        sum(score.reference for score in by_label.values()),
    )
    return total, dict(sorted(by_label.items()))
