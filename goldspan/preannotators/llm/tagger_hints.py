"""What fast taggers find in a document: a draft, candidates, and where they are unsure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import Preannotator, suggest_all
from goldspan.preannotators.taggers.tagger import proposals


@dataclass(frozen=True, slots=True)
class TaggerHints:
    # What the first tagger would suggest by itself.
    suggested: Sequence[Span] = ()
    # What any tagger gives a fair chance.
    candidates: Sequence[Span] = ()
    # Those of the candidates that the taggers, on average, are not sure of.
    doubtful: Sequence[Span] = ()


def tagger_hints(
    taggers: Sequence[Preannotator],
    documents: Sequence[Document],
    guideline: Guideline,
    doubt: float,
) -> Iterator[TaggerHints]:
    """Yield the hints for each document. A probability within `doubt` of 0 or 1 counts as sure."""
    if not taggers:
        yield from (TaggerHints() for _ in documents)
        return
    by_tagger = [proposals(tagger, documents) for tagger in taggers]
    for suggested, *proposed in zip(suggest_all(taggers[0], documents), *by_tagger, strict=True):
        chances: defaultdict[Span, list[float]] = defaultdict(list)
        for span in (span for some in proposed for span in guideline.under_present_labels(some)):
            sure = 1 if span.confidence is None else span.confidence
            chances[Span.over(span.extent, span.label)].append(sure)
        candidates = [span for span, some in chances.items() if max(some) >= doubt]
        doubtful = [span for span in candidates if sum(chances[span]) / len(taggers) < 1 - doubt]
        yield TaggerHints(suggested, candidates, doubtful)
