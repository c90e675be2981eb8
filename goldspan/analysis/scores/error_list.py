"""Each error in its context, and which labels are taken for which."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.findings import table
from goldspan.analysis.span_pairs import labels_of
from goldspan.analysis.tallies import Counts, Sums
from goldspan.analysis.workload.edit_distance import differences
from goldspan.corpus.overlaps import longest_first
from goldspan.corpus.span import Span

# No label can be this, as it has a space.
UNMARKED = "(no span)"
KINDS = ("missed", "spurious", "wrong_label", "wrong_boundary", "wrong_both")
_CONTEXT = 40


def kind_of(suggested: Span | None, reference: Span | None) -> str:
    """Return which of `KINDS` an error is. None stands for a side that has no span."""
    if not (suggested and reference):
        return "spurious" if suggested else "missed"
    if suggested.extent == reference.extent:
        return "wrong_label"
    return "wrong_boundary" if suggested.label == reference.label else "wrong_both"


def in_context(text: str, span: Span) -> str:
    """Return the span in double brackets, with the text around it, on one line.

    >>> in_context("Vino\\nAna ayer", Span(5, 8, "PER"))
    'Vino [[Ana]] ayer'
    """
    before = text[max(0, span.start - _CONTEXT) : span.start]
    after = text[span.end : span.end + _CONTEXT]
    return " ".join(f"{before}[[{span.quote(text)}]]{after}".split())


def count_errors(suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
    """Count one document's errors by kind.

    An error counts under the reference's label, if it has a span there.
    """
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    counts["reference"].update(labels_of(reference))
    for ours, theirs in differences(suggested, reference):
        counts[kind_of(ours, theirs)].update([span.label for span in (theirs, ours) if span][:1])
    return counts


def error_figures(sums: Sums) -> Iterator[Figure]:
    """Yield the error and miss rates, and the count of each kind of error.

    The rate is of the spans that either side has, so it can't pass 1.
    """
    errors, spans = np.sum([sums(kind) for kind in KINDS], 0), sums("reference") + sums("spurious")
    why = "neither side has a span"
    yield Figure("error_rate", errors / spans, why, cases=spans[0])
    yield Figure("miss_rate", sums("missed") / spans, why, cases=spans[0])
    yield from (exact(kind, sums(kind)[0]) for kind in KINDS)


class ErrorList:
    """Collects each document's errors, for the error list and the confusion matrices."""

    def __init__(self) -> None:
        self._rows: list[tuple[object, ...]] = []
        self._spans, self._characters = Counter[tuple[str, str]](), Counter[tuple[str, str]]()

    def add(
        self, document_id: str, text: str, suggested: Sequence[Span], reference: Sequence[Span]
    ) -> None:
        right = Counter(labels_of(reference))
        for ours, theirs in differences(suggested, reference):
            span = next(span for span in (theirs, ours) if span)
            labels = theirs.label if theirs else UNMARKED, ours.label if ours else UNMARKED
            right[labels[0]] -= 1
            self._spans[labels] += 1
            place = document_id, span.start, span.end
            words = ours.quote(text) if ours else None, in_context(text, span)
            self._rows.append((*place, kind_of(ours, theirs), *labels, *words))
        self._spans.update({(label, label): count for label, count in (+right).items()})
        wanted, given = _character_labels(text, reference), _character_labels(text, suggested)
        self._characters.update(zip(wanted, given, strict=True))

    def tables(self) -> dict[str, pd.DataFrame]:
        columns = ["document", "start", "end", "error", "reference", "suggested"]
        confused = [(*two, n) for two, n in self._spans.most_common() if two[0] != two[1]]
        return {
            "errors": table(self._rows, [*columns, "words", "context"]),
            "confused": table(confused, ["reference", "suggested", "spans"]),
            "confusion": _matrix(self._spans),
            "character_confusion": _matrix(self._characters),
        }


def _character_labels(text: str, spans: Sequence[Span]) -> list[str]:
    """Give each character the label of the shortest span on it."""
    labels = [UNMARKED] * len(text)
    for span in longest_first(spans):
        for start, end in span.extent:
            labels[start:end] = [span.label] * (end - start)
    return labels


def _matrix(cells: Counter[tuple[str, str]]) -> pd.DataFrame:
    labels = [*sorted({label for pair in cells for label in pair} - {UNMARKED}), UNMARKED]
    rows = [(wanted, *(cells[wanted, given] for given in labels)) for wanted in labels]
    return table(rows, ["reference ↓ suggested →", *labels])
