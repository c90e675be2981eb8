"""Rank documents by what a model would learn from having them corrected."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold

# A phrase's uncertainty is multiplied by this for each earlier document that has the phrase.
REPEAT_DISCOUNT = 0.3

Uncertainties = Mapping[tuple[str, str], float]


def uncertainties(document: Document, candidates: Sequence[Span]) -> Uncertainties:
    """Return how unsure the model is of each label and phrase."""
    found: dict[tuple[str, str], float] = {}
    for span in candidates:
        key, chance = (span.label, fold(span.quote(document.text))), span.confidence or 0
        found[key] = max(chance * (1 - chance), found.get(key, 0))
    return found


def most_instructive_first(documents: Mapping[str, Uncertainties]) -> Iterator[str]:
    """Yield the documents' ids by uncertainty, discounting phrases that earlier ones have.

    >>> hard = {("NAME", "ana"): 0.25}
    >>> list(most_instructive_first({"a": hard, "b": hard, "c": {("NAME", "eva"): 0.1}}))
    ['a', 'c', 'b']
    """
    settled = Counter[tuple[str, str]]()

    def rank(name: str) -> tuple[float, str]:
        return -sum(d * REPEAT_DISCOUNT ** settled[key] for key, d in documents[name].items()), name

    heap = list(map(rank, documents))
    heapify(heap)
    while heap:
        # A document's worth only ever falls, so only the best needs a second look.
        now = rank(heappop(heap)[1])
        if heap and now > heap[0]:
            heappush(heap, now)
        else:
            settled.update(documents[now[1]].keys())
            yield now[1]
