"""What most measures count, and the precision, recall and F1 of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from goldspan.analysis.figures import Figure, exact, mean_of_defined, share
from goldspan.analysis.span_pairs import count_labels
from goldspan.analysis.tallies import Counts, Sums, Values
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize

NO_SPANS = "neither side has a span"


class LazyText:
    """A document's text, which is fetched and split only if a measure asks for it."""

    def __init__(self, fetch: Callable[[], str]) -> None:
        self._fetch = fetch

    @cached_property
    def text(self) -> str:
        return self._fetch()

    @cached_property
    def tokens(self) -> list[Range]:
        return tokenize(self.text)


@dataclass(frozen=True, slots=True)
class Hits:
    """The counts behind one measure's precision, recall and F1.

    Each side's errors count under that side's own labels.
    """

    name: str

    def counts(
        self,
        suggested: Mapping[str, float],
        reference: Mapping[str, float],
        wrong: Mapping[str, float],
        missed: Mapping[str, float],
    ) -> Counts:
        """Return the four counts by label as columns of a tally."""
        return {
            f"{self.name} suggested": suggested,
            f"{self.name} reference": reference,
            f"{self.name} wrong": wrong,
            f"{self.name} missed": missed,
        }

    def of_spans(self, *four: Sequence[Span]) -> Counts:
        """Like `counts`, given the suggested, reference, wrong and missed spans."""
        return self.counts(*map(count_labels, four))

    def sums(self, sums: Callable[[str], Values]) -> tuple[Values, Values, Values, Values]:
        """Return how many are suggested and right, and how many are wanted and found."""
        suggested, reference = sums(f"{self.name} suggested"), sums(f"{self.name} reference")
        right = suggested - sums(f"{self.name} wrong")
        return suggested, right, reference, reference - sums(f"{self.name} missed")

    def f1(self, sums: Callable[[str], Values]) -> Values:
        suggested, right, reference, found = self.sums(sums)
        harmonic = 2 * right * found / (right * reference + found * suggested)
        return np.where(right * found > 0, harmonic, 0 / (suggested + reference))

    def macro_f1(self, sums: Sums) -> Values:
        labels = sums.labels(f"{self.name} suggested", f"{self.name} reference")
        each = self.f1(partial(sums.of_each, labels)) if labels else [self.f1(sums)]
        return mean_of_defined(each)

    def figures(self, sums: Sums) -> Iterator[Figure]:
        suggested, right, reference, found = self.sums(sums)
        yield share("precision", right, suggested, "nothing was suggested")
        yield share("recall", found, reference, "the reference has no span")
        yield Figure("f1", self.f1(sums), NO_SPANS, cases=max(suggested[0], reference[0]))
        yield exact("correct", right[0])
        yield exact("suggested", suggested[0])
        yield exact("reference", reference[0])
