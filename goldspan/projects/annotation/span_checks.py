"""Check the spans that the editor saves."""

from collections import Counter
from collections.abc import Iterable

from goldspan.corpus.details import without_dangling
from goldspan.corpus.errors import InputError, OffsetError
from goldspan.corpus.span import Span, in_reading_order
from goldspan.guidelines.guideline import Guideline


def checked(
    spans: Iterable[Span], text: str, guideline: Guideline, earlier: Iterable[Span]
) -> tuple[Span, ...]:
    """Return the spans in reading order, after checking their offsets and labels.

    A label that the guideline lacks passes only if the document had it already.
    """
    spans, known = tuple(spans), {*guideline.by_name, *(span.label for span in earlier)}
    for span in spans:
        if span.end > len(text):
            raise OffsetError.coded("editor_span_outside_text", start=span.start, end=span.end)
        if (guideline.retired.get(span.label) or span.label) not in known:
            raise InputError.coded("editor_label_gone", label=span.label)
    return in_reading_order(without_dangling(guideline.under_present_labels(spans)))


def are_same(left: Iterable[Span], right: Iterable[Span]) -> bool:
    """Whether the spans are the same in every detail, in whatever order."""
    return Counter(left) == Counter(right)
