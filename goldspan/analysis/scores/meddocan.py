"""The measures that are particular to the MEDDOCAN shared task (Marimon et al., 2019)."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

import regex

from goldspan.analysis.figures import Figure
from goldspan.analysis.scores.hits import Hits, LazyText
from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import lines

_ALPHANUMERIC = regex.compile(r"[\p{L}\p{N}]")
_SENTENCE_BREAK = regex.compile(r"[.!?]\s+(?=[\p{Lu}¿¡])")


class LeakMeasure(Hits):
    """Sub-track 1: strict scores, and the spans missed for each sentence."""

    def count(self, doc: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        ours, theirs = (list({s.key: s for s in side}.values()) for side in (suggested, reference))
        filled = [line for start, end in lines(doc.text) if (line := doc.text[start:end].strip())]
        sentences = sum(len(_SENTENCE_BREAK.findall(line)) + 1 for line in filled)
        counts = self.of_spans(ours, theirs, *unshared(ours, theirs))
        return {**counts, "sentences": {WHOLE: sentences}}

    def figures(self, sums: Sums) -> Iterator[Figure]:
        *_, reference, found = self.sums(sums)
        yield Figure("leak", (reference - found) / sums.whole("sentences"), "there is no text")
        yield from super().figures(sums)


class MergedMeasure(Hits):
    """Sub-track 2, merged: neighbours with no letter or digit between them may count as one."""

    def count(self, doc: LazyText, suggested: Sequence[Span], reference: Sequence[Span]) -> Counts:
        ours = {(span.start, span.end): span.label for span in suggested}
        theirs = {(span.start, span.end): span.label for span in reference}
        joined, wanted = _merged(doc.text, ours), _merged(doc.text, theirs)
        hits = {at: theirs[at] for at in ours.keys() & theirs.keys()}
        hits |= {at: wanted[at] for at in joined.keys() & wanted.keys()}
        ordered = sorted(hits)
        reach = [0, *accumulate((end for _, end in ordered), max)]

        def outside_hits(side: dict[Range, str]) -> Counter[str]:
            return Counter(
                label
                for (start, end), label in side.items()
                if reach[bisect_right(ordered, start, key=lambda hit: hit[0])] < end
            )

        right, wrong, missed = Counter(hits.values()), outside_hits(ours), outside_hits(theirs)
        return self.counts(right + wrong, right + missed, wrong, missed)


def _merged(text: str, labels: dict[Range, str]) -> dict[Range, str]:
    merged: dict[Range, str] = {}
    for (start, end), label in sorted(labels.items()):
        if merged and not _ALPHANUMERIC.search(text[next(reversed(merged))[1] : start]):
            (start, reach), label = merged.popitem()
            end = max(end, reach)
        merged[start, end] = label
    return merged
