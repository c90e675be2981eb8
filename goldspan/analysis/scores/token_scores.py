"""Scores of tokens. A token is marked if a span shares a character with it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from goldspan.analysis.scores.hits import Hits, LazyText
from goldspan.analysis.tallies import Counts
from goldspan.corpus.span import Range, Span, in_reading_order
from goldspan.corpus.tokens import tokens_touched


def token_marks(tokens: Sequence[Range], spans: Iterable[Span]) -> dict[tuple[int, str], bool]:
    """Return each marked token's index and label, with whether a span begins there."""
    marks: dict[tuple[int, str], bool] = {}
    for span in in_reading_order(spans):
        for place, index in enumerate(tokens_touched(tokens, span)):
            marks[index, span.label] = marks.get((index, span.label), False) or not place
    return marks


@dataclass(frozen=True, slots=True)
class TokenMeasure(Hits):
    """Scores each token's labels."""

    # What a token loses if its label is right, but one side has B and the other I.
    boundary_loss: float = 0

    def count(self, doc: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        ours, theirs = token_marks(doc.tokens, suggested), token_marks(doc.tokens, reference)
        sizes = [Counter(label for _, label in side) for side in (ours, theirs)]
        losses: list[dict[str, float]] = [dict.fromkeys(size, 0) for size in sizes]
        for side, other, lost in zip((ours, theirs), (theirs, ours), losses, strict=True):
            for mark, begins in side.items():
                loss = self.boundary_loss * (begins != other[mark]) if mark in other else 1
                lost[mark[1]] += loss
        return self.counts(*sizes, *losses)


class BinaryMeasure(Hits):
    """Scores whether each token is marked, whatever its label."""

    def count(self, doc: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        ours, theirs = (dict(token_marks(doc.tokens, s).keys()) for s in (suggested, reference))
        return self.counts(
            Counter(ours.values()),
            Counter(theirs.values()),
            Counter(label for index, label in ours.items() if index not in theirs),
            Counter(label for index, label in theirs.items() if index not in ours),
        )
