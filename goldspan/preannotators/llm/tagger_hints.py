"""What fast taggers find in a document: a draft, candidates, and where they are unsure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from goldspan.corpus.document import Document
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span, SpanKey
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import Preannotator, suggest_all
from goldspan.preannotators.taggers.tagger import proposals


@dataclass(frozen=True)
class TaggerHints:
    # What the first tagger would suggest by itself.
    suggested: Sequence[Span] = ()
    # What any tagger gives a fair chance.
    candidates: Sequence[Span] = ()
    # Those of the candidates that the taggers, on average, are not sure of.
    doubtful: Sequence[Span] = ()
    # The taggers' mean chance for each candidate.
    chances: Mapping[SpanKey, float] = field(default_factory=dict)

    @classmethod
    def of(
        cls, suggested: Sequence[Span], by_taggers: Sequence[Sequence[Span]], doubt: float
    ) -> "TaggerHints":
        """A probability within `doubt` of 0 or 1 counts as sure, as does a rule's span."""
        every: defaultdict[Span, list[float]] = defaultdict(list)
        for span in chain(*by_taggers):
            every[Span.over(span.extent, span.label)].append(_chance(span))
        candidates = [span for span, some in every.items() if max(some) >= doubt]
        chances = {span.key: min(sum(every[span]) / len(by_taggers), 1) for span in candidates}
        doubtful = [span for span in candidates if chances[span.key] < 1 - doubt]
        return cls(suggested, candidates, doubtful, chances)

    @cached_property
    def suggested_chances(self) -> Mapping[SpanKey, float]:
        """A rule's span is sure, whatever the other taggers say."""
        return {
            span.key: 1 if span.confidence is None else self.chances.get(span.key, span.confidence)
            for span in self.suggested
        }

    @property
    def is_nested(self) -> bool:
        """Whether the suggested spans lie inside each other anywhere."""
        return any(a != b for a, b in overlapping_pairs(self.suggested, self.suggested))


def _chance(span: Span) -> float:
    return 1 if span.confidence is None else span.confidence


def tagger_hints(
    taggers: Sequence[Preannotator],
    documents: Sequence[Document],
    guideline: Guideline,
    doubt: float,
) -> Iterator[TaggerHints]:
    """Yield the hints for each document."""
    if not taggers:
        yield from (TaggerHints() for _ in documents)
        return
    by_tagger = [proposals(tagger, documents) for tagger in taggers]
    for suggested, *proposed in zip(suggest_all(taggers[0], documents), *by_tagger, strict=True):
        yield TaggerHints.of(suggested, list(map(guideline.under_present_labels, proposed)), doubt)
