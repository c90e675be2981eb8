"""Scores of whole spans, and of the characters that they cover."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from goldspan.analysis.figures import Figure
from goldspan.analysis.scores.hits import NO_SPANS, Hits, LazyText
from goldspan.analysis.span_pairs import IDENTITY, PLACE, best_assignment, unshared
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.overlaps import covered, grouped_by_label, overlapping_pairs
from goldspan.corpus.span import Span


@dataclass(frozen=True, slots=True)
class SpanMeasure(Hits):
    """Scores whole spans, ignoring their labels if `is_blind`.

    Equal spans are paired first and then, `by_overlap`, as many of the rest as can be.
    """

    by_overlap: bool = False
    is_blind: bool = False

    def count(self, _: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        wrong, missed = unshared(suggested, reference, PLACE if self.is_blind else IDENTITY)
        if self.by_overlap:
            pairs = overlapping_pairs(wrong, missed)
            alike = [(a, b) for a, b in pairs if self.is_blind or wrong[a].label == missed[b].label]
            partners = best_assignment(dict.fromkeys(alike, 1))
            found = set(partners.values())
            wrong = [span for index, span in enumerate(wrong) if index not in partners]
            missed = [span for index, span in enumerate(missed) if index not in found]
        return self.of_spans(suggested, reference, wrong, missed)


class CharacterMeasure(Hits):
    """Scores the characters that each label covers."""

    def count(self, _: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        ours, theirs, either = map(_characters, (suggested, reference, [*suggested, *reference]))
        return self.counts(ours, theirs, either - theirs, either - ours)

    def figures(self, sums: Sums) -> Iterator[Figure]:
        yield Figure("macro_f1", self.macro_f1(sums), NO_SPANS)
        yield from super().figures(sums)


def _characters(spans: Iterable[Span]) -> Counter[str]:
    counts = Counter[str]()
    for label, group in grouped_by_label(spans).items():
        counts[label] = sum(end - start for start, end in covered(group))
    return counts


STRICT = SpanMeasure("strict")
