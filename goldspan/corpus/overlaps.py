"""Find spans that share text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush

from goldspan.corpus.span import Range, Span, in_reading_order


def overlapping_pairs(left: Sequence[Span], right: Sequence[Span]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of each left and right span that share a character, in one sweep.

    A pair comes once for every two of its fragments that overlap.

    >>> list(overlapping_pairs([Span(0, 4, "A")], [Span(4, 6, "B"), Span(3, 5, "B")]))
    [(0, 1)]
    """
    ranges = sorted(
        (start, end, side, index)
        for side, spans in enumerate((left, right))
        for index, span in enumerate(spans)
        for start, end in span.extent
    )
    unclosed: tuple[list[tuple[int, int]], ...] = ([], [])
    for start, end, side, index in ranges:
        others = unclosed[1 - side]
        while others and others[0][0] <= start:
            heappop(others)
        for _, other in others:
            yield (other, index) if side else (index, other)
        heappush(unclosed[side], (end, index))


def without_overlaps(by_priority: Iterable[Span]) -> tuple[Span, ...]:
    """Keep each span that overlaps none kept before it, and return them in reading order."""
    spans = list(by_priority)
    taken = bytearray(max((span.end for span in spans), default=0))
    kept = []
    for span in spans:
        if taken.find(1, span.start, span.end) < 0:
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            kept.append(span)
    return in_reading_order(kept)


def longest_first(spans: Iterable[Span]) -> list[Span]:
    """Sort spans by length, so that `without_overlaps` keeps the longest."""
    return sorted(spans, key=lambda span: span.start - span.end)


def split_fragments(spans: Iterable[Span]) -> list[Span]:
    """Make each fragment a plain span, for formats and tools that have no discontinuous ones."""
    return [Span(start, end, span.label) for span in spans for start, end in span.extent]


def covered(spans: Iterable[Span]) -> list[Range]:
    """Return the stretches that the spans cover. Those that only touch stay apart.

    >>> covered([Span(0, 4, "A"), Span(2, 6, "B"), Span(6, 8, "A")])
    [(0, 6), (6, 8)]
    """
    stretches: list[Range] = []
    for start, end in sorted(piece for span in spans for piece in span.extent):
        if stretches and start < stretches[-1][1]:
            start, reach = stretches.pop()
            end = max(end, reach)
        stretches.append((start, end))
    return stretches


def grouped_by_label(spans: Iterable[Span]) -> defaultdict[str, list[Span]]:
    groups = defaultdict(list)
    for span in spans:
        groups[span.label].append(span)
    return groups


def untouched(spans: Sequence[Span], others: Sequence[Span]) -> list[Span]:
    """Return the spans that share no character with any of the others."""
    touched = {index for index, _ in overlapping_pairs(spans, others)}
    return [span for index, span in enumerate(spans) if index not in touched]
