"""Pair the spans of two readings, one to one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from goldspan.corpus.span import Span

# As `Span.key` and its extent, but several times quicker.
IDENTITY = attrgetter("start", "end", "fragments", "label")
PLACE = attrgetter("start", "end", "fragments")
_LABEL = attrgetter("label")


def count_labels(spans: Sequence[Span]) -> Counter[str]:
    return Counter(map(_LABEL, spans))


def unshared(
    left: Sequence[Span], right: Sequence[Span], key: "attrgetter[Any]" = IDENTITY
) -> tuple[list[Span], list[Span]]:
    """Return the spans of each side that have no equal on the other.

    >>> [len(rest) for rest in unshared([Span(0, 3, "A")] * 2, [Span(0, 3, "A")])]
    [1, 0]
    """
    ours, theirs = list(map(key, left)), list(map(key, right))
    return _lacking(left, ours, theirs), _lacking(right, theirs, ours)


def _lacking(spans: Sequence[Span], keys: list[Any], others: list[Any]) -> list[Span]:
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
    rows, columns = np.array(list(gains), dtype=np.int32).T
    height, width = rows.max() + 1, columns.max() + 1
    # A spare column for each row lets it go unpaired. The solver takes 0 for "no edge", hence + 1.
    spare = np.arange(height, dtype=np.int32)
    weights = np.concatenate([np.fromiter(gains.values(), float) + 1, np.ones(height)])
    graph = csr_array((weights, (np.append(rows, spare), np.append(columns, width + spare))))
    chosen = zip(*min_weight_full_bipartite_matching(graph, maximize=True), strict=True)
    return {int(row): int(column) for row, column in chosen if column < width}
