"""Pair the spans of two sets, one to one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from operator import attrgetter, itemgetter
from typing import Any

import numpy as np

from goldspan.corpus.packed_spans import PackedSpans
from goldspan.corpus.span import Span

# As `Span.key` and its extent, but several times quicker.
IDENTITY = attrgetter("start", "end", "fragments", "label")
PLACE = attrgetter("start", "end", "fragments")
_LABEL, _PACKED_LABEL = attrgetter("label"), itemgetter(2)


def labels_of(spans: Sequence[Span]) -> list[str]:
    if type(spans) is PackedSpans:
        return list(map(_PACKED_LABEL, spans.rows))
    return list(map(_LABEL, spans))


def count_labels(spans: Sequence[Span]) -> dict[str, int]:
    return counted(labels_of(spans)) if spans else {}


def counted(labels: Iterable[str]) -> dict[str, int]:
    """Count labels. A `Counter` takes longer to set up than this takes for a document."""
    counts: dict[str, int] = {}
    for label in labels:
        counts[label] = counts.get(label, 0) + 1
    return counts


def unshared(
    left: Sequence[Span], right: Sequence[Span], key: "attrgetter[Any]" = IDENTITY
) -> tuple[list[Span], list[Span]]:
    """Return the spans of each side that have no equal on the other.

    >>> [len(rest) for rest in unshared([Span(0, 3, "A")] * 2, [Span(0, 3, "A")])]
    [1, 0]
    """
    if type(left) is PackedSpans and type(right) is PackedSpans and key is IDENTITY:
        ours, theirs = left.triples(), right.triples()
    else:
        ours, theirs = list(map(key, left)), list(map(key, right))
    if not (ours and theirs):
        return list(left), list(right)
    if ours == theirs:
        return [], []
    return _lacking(left, ours, theirs), _lacking(right, theirs, ours)


def _lacking(spans: Sequence[Span], keys: list[Any], others: list[Any]) -> list[Span]:
    places = dict(zip(keys, count()))
    if len(places) == len(keys):
        for key in others:
            places.pop(key, None)
        return [spans[place] for place in places.values()]
    spare, lacking = Counter(others), []
    for span, key in zip(spans, keys, strict=True):
        if spare.get(key):
            spare[key] -= 1
        else:
            lacking.append(span)
    return lacking


def best_assignment(gains: Mapping[tuple[int, int], float]) -> dict[int, int]:
    """Return the pairs, no two in one row or column, whose gains add up to the most."""
    if len(simple := dict(gains.keys())) == len(set(simple.values())) == len(gains):
        return simple
    if len(simple) == 1 or len({column for _, column in gains}) == 1:
        return dict([max(gains, key=gains.__getitem__)])
    from scipy.sparse import csr_array  # Slow to import, and seldom needed.
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    rows, columns = np.array(list(gains), dtype=np.int32).T
    height, width = rows.max() + 1, columns.max() + 1
    # A spare column for each row lets it go unpaired. The solver takes 0 for "no edge", hence + 1.
    spare = np.arange(height, dtype=np.int32)
    weights = np.concatenate([np.fromiter(gains.values(), float) + 1, np.ones(height)])
    graph = csr_array((weights, (np.append(rows, spare), np.append(columns, width + spare))))
    chosen = zip(*min_weight_full_bipartite_matching(graph, maximize=True), strict=True)
    return {int(row): int(column) for row, column in chosen if column < width}
