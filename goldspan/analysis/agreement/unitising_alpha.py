"""Krippendorff's alpha for unitising (2004), on characters.

Each label is a continuum of units and gaps. A gap ends with its document, and documents may differ
in their number of annotators.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values
from goldspan.corpus.overlaps import covered, grouped_by_label, overlapping_pairs, untouched
from goldspan.corpus.span import Span


def count_units(length: int, readings: Sequence[Sequence[Span]]) -> Counts:
    """Count one document's units, gaps and mismatches, for `unitising_alpha`."""
    readers, grouped = len(readings), [grouped_by_label(spans) for spans in readings]
    # A label that nobody used has one gap, of the whole text, for each reader.
    units, gaps = Counter[tuple[str, int]](), Counter[tuple[str | None, int]]()
    gaps[WHOLE, length] = readers
    mismatch: defaultdict[str, float] = defaultdict(float)
    for label in set[str]().union(*grouped):
        each = [[Span(*piece, label) for piece in covered(spans[label])] for spans in grouped]
        for spans in each:
            edges = [0, *(edge for span in spans for edge in (span.start, span.end)), length]
            units.update((label, span.end - span.start) for span in spans)
            gaps.update((label, edges[at + 1] - edges[at]) for at in range(0, len(edges), 2))
        gaps[label, length] -= readers
        mismatch[label] = sum(_distance(*two) for two in combinations(each, 2)) * 2 / (readers - 1)
    return {
        "continuum": {WHOLE: length * readers},
        "continua": {WHOLE: readers},
        "units": units,
        "gaps": gaps,
        "mismatch": mismatch,
    }


def _distance(first: Sequence[Span], second: Sequence[Span]) -> int:
    overlapping = ((first[one], second[other]) for one, other in overlapping_pairs(first, second))
    alone = [*untouched(first, second), *untouched(second, first)]
    apart = sum((a.start - b.start) ** 2 + (a.end - b.end) ** 2 for a, b in overlapping)
    return apart + sum((span.end - span.start) ** 2 for span in alone)


def unitising_alpha(sums: Sums) -> Values:
    continuum = sums.whole("continuum")
    expected = sum((_expected(sums.of(label)) for label in sums.labels("mismatch")), continuum * 0)
    return 1 - sums("mismatch") / continuum / expected


def _expected(sums: Sums) -> Values:
    continuum, units = sums.whole("continuum"), sums.bins("units")
    size, count = np.array(list(units), float)[:, None], np.array(list(units.values()))
    number = count.sum(axis=0)
    # The places where a unit fits into a gap. The first line gives a gap that is too short a
    # negative number of them, which the loop takes back.
    room = continuum - (size * count).sum(axis=0) - (size - 1) * (number + sums.whole("continua"))
    longest = max(units)
    for part in (sums, sums.of(WHOLE)):
        for gap, times in part.bins("gaps", lambda gap: gap < longest).items():
            room += np.maximum(size - 1 - gap, 0) * times
    each = (number - 1) / 3 * (2 * size**3 - 3 * size**2 + size) + size**2 * room
    pairs = continuum * (continuum - 1) - (count * size * (size - 1)).sum(axis=0)
    expected: Values = 2 * (count * each).sum(axis=0) / pairs
    return expected
