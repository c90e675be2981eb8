"""Leave out the suggestions that a guideline's `allow` lists rule out."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import without_orphans
from goldspan.preannotators.rules.terms import Terms, Words, load_terms


class AllowList:
    """A guideline's allowed phrases. A span that lies within one is left out.

    So "Foley catheter" hides that "Foley" and no other, and "Foley" never hides "Ana Foley".

    >>> guideline = Guideline(name="notes", allow=["Foley catheter"], labels=[{"name": "NAME"}])
    >>> spans = [Span(0, 5, "NAME"), Span(15, 20, "NAME")]
    >>> [span.start for span in AllowList(guideline).filter("Foley placed a Foley catheter", spans)]
    [0]
    """

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        self._general = load_terms(guideline.allow, guideline, any_case=True)
        self._of_label = {
            label.name: load_terms(label.allow, guideline, label.name, any_case=True)
            for label in guideline.labels
            if label.allow
        }

    def __bool__(self) -> bool:
        return bool(self._general or self._of_label)

    def filter(self, text: str, spans: Iterable[Span]) -> list[Span]:
        """Drop the spans within allowed phrases, and their children. The rest keep their order."""
        spans = list(spans)
        kept = self.without_allowed(Words(text), spans) if self and spans else spans
        if len(kept) == len(spans):
            return spans
        before, after = (set(map(id, without_orphans(s, self._guideline))) for s in (spans, kept))
        return [span for span in kept if id(span) in after or id(span) not in before]

    def without_allowed(self, words: Words, spans: Sequence[Span]) -> list[Span]:
        """Drop the spans within allowed phrases, but not their children."""
        general = _Mentions(self._general, words)
        labels = self._of_label.keys() & {span.label for span in spans}
        own = {label: _Mentions(self._of_label[label], words) for label in labels}
        return [
            span
            for span in spans
            if not (general.cover(span) or (span.label in own and own[span.label].cover(span)))
        ]


class _Mentions:
    def __init__(self, lists: Iterable[Terms], words: Words) -> None:
        found = sorted(mention for terms in lists for mention in terms.find(words))
        self._text, self._starts = words.text, [start for start, _ in found]
        self._furthest = list(accumulate((end for _, end in found), max))

    def cover(self, span: Span) -> bool:
        """Whether a mention holds the span, apart from punctuation at the span's edges."""
        start, end = span.start, span.end
        while end - start > 1 and not self._text[start].isalnum():
            start += 1
        while end - start > 1 and not self._text[end - 1].isalnum():
            end -= 1
        before = bisect_right(self._starts, start)
        return bool(before) and self._furthest[before - 1] >= end
