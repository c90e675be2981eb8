"""Recall of entities: one is hidden only if every mention of it is (Pilán et al., 2022)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from goldspan.analysis.figures import NOT_BY_LABEL, Figure, exact, share, undefined
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.overlaps import covered
from goldspan.corpus.span import Span

DIRECT_WEIGHT = 5.0


@dataclass(frozen=True, slots=True)
class EntityMeasure:
    """Recall of whole entities, whose mentions share an entity id or, lacking one, their words."""

    direct_labels: Set[str] = frozenset()
    direct_weight: float = DIRECT_WEIGHT
    name: str = "entities"

    def count(self, doc: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        text, entities = doc.text, defaultdict(list)
        shown = list(text)
        for start, end in covered(suggested):
            shown[start:end] = " " * (end - start)
        for span in reference:
            entities[span.entity or tuple(span.quote(text).casefold().split())].append(span)
        counts: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
        for mentions in entities.values():
            kind = "direct" if any(map(self._is_direct, mentions)) else "quasi"
            left = (c for span in mentions for start, end in span.extent for c in shown[start:end])
            counts[kind][mentions[0].label] += 1
            counts[f"{kind} leaked"][mentions[0].label] += any(map(str.isalnum, left))
        counts["with direct"][WHOLE] = bool(counts["direct"])
        counts["undone"][WHOLE] = bool(counts["direct leaked"].total())
        return counts

    def _is_direct(self, span: Span) -> bool:
        said = {str(value).casefold() for value in span.attributes.values()} & {"direct", "quasi"}
        return "direct" in said if said else span.label in self.direct_labels

    def figures(self, sums: Sums) -> Iterator[Figure]:
        direct, quasi, weight = sums("direct"), sums("quasi"), self.direct_weight
        hidden_direct, hidden_quasi = direct - sums("direct leaked"), quasi - sums("quasi leaked")
        empty, no_direct = "the reference has no span", "no span is known as a direct identifier"
        yield share("recall", hidden_direct + hidden_quasi, direct + quasi, empty)
        weighted = (weight * hidden_direct + hidden_quasi) / (weight * direct + quasi)
        yield Figure("weighted_recall", weighted, empty, cases=direct[0] + quasi[0])
        yield share("direct_recall", hidden_direct, direct, no_direct)
        yield share("quasi_recall", hidden_quasi, quasi, "the reference has no quasi-identifier")
        if sums.label:
            yield undefined("documents_undone", NOT_BY_LABEL)
        else:
            yield share("documents_undone", sums("undone"), sums("with direct"), no_direct)
        yield exact("entities", direct[0] + quasi[0])
