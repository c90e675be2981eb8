"""Krippendorff's alpha for unitising (2004), on characters.

Each label is a continuum of units and gaps. A gap ends with its document, and documents may differ
in their number of annotators.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations

import numpy as np

from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values
from goldspan.corpus.span import Extent, Range


class Continua:
    """One annotator's units and gaps in a document, for each label that they used."""

    def __init__(self, length: int, pieces: Iterable[tuple[int, int, str]]) -> None:
        self.length = length
        units: dict[str, list[Range]] = {}
        for start, end, label in sorted(pieces):
            if label not in units:
                units[label] = [(start, end)]
            elif start < (last := units[label][-1])[1]:
                units[label][-1] = last[0], max(last[1], end)
            else:
                units[label].append((start, end))
        self.units = units
        self.unit_sizes: list[tuple[str, int]] = []
        self.gap_sizes: list[tuple[str | None, int]] = []
        for label, own in units.items():
            reach = 0
            for start, end in own:
                self.unit_sizes.append((label, end - start))
                self.gap_sizes.append((label, start - reach))
                reach = end
            self.gap_sizes.append((label, length - reach))


def count_units(readings: Sequence[Continua]) -> Counts:
    """Count one document's units, gaps and mismatches, for `unitising_alpha`."""
    readers, length, each = len(readings), readings[0].length, [one.units for one in readings]
    gaps = Counter(chain.from_iterable([one.gap_sizes for one in readings]))
    # Each reader has one gap, of the whole text, for every label but those that they used.
    gaps[WHOLE, length] = readers
    mismatch: dict[str, float] = {}
    for label, users in Counter(chain.from_iterable(each)).items():
        gaps[label, length] = -users
        units = [own.get(label, ()) for own in each]
        is_agreed = units.count(units[0]) == readers
        mismatch[label] = 0 if is_agreed else _mismatch(units) * 2 / (readers - 1)
    return {
        "continuum": {WHOLE: length * readers},
        "continua": {WHOLE: readers},
        "units": Counter(chain.from_iterable([one.unit_sizes for one in readings])),
        "gaps": gaps,
        "mismatch": mismatch,
    }


def _mismatch(each: Sequence[Sequence[Range]]) -> int:
    """Sum the distance over every pair of annotators. Among many, most have the same units."""
    if len(each) == 2:
        return _distance(*each)
    versions: Counter[Extent] = Counter(map(tuple, each))
    return sum(versions[a] * versions[b] * _distance(a, b) for a, b in combinations(versions, 2))


def _distance(first: Sequence[Range], second: Sequence[Range]) -> int:
    """Each side's units are in order, and don't overlap each other."""
    alone, apart, one, other = {*first, *second}, 0, 0, 0
    while one < len(first) and other < len(second):
        a, b = first[one], second[other]
        if a[0] < b[1] and b[0] < a[1]:
            apart += (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
            alone -= {a, b}
        one, other = (one + 1, other) if a[1] <= b[1] else (one, other + 1)
    return apart + sum([(end - start) ** 2 for start, end in alone])


def unitising_alpha(sums: Sums) -> Values:
    continuum = sums.whole("continuum")
    expected = sum((_expected(sums.of(label)) for label in sums.labels("mismatch")), continuum * 0)
    return 1 - sums("mismatch") / continuum / expected


def _expected(sums: Sums) -> Values:
    """Krippendorff's sum over the units, gathered by the powers of their sizes."""
    continuum, (sizes, counts) = sums.whole("continuum"), sums.histogram("units")
    size = np.array(sizes, float)
    number, covered, squares, cubes = size ** np.arange(4)[:, None] @ counts
    # The places where a unit fits into a gap. The first line gives a gap that is too short a
    # negative number of them, which the loop takes back.
    room = squares * (continuum - covered) - (cubes - squares) * (number + sums.whole("continua"))
    for part in (sums, sums.of(WHOLE)):
        gaps, times = part.histogram("gaps", below=max(sizes) - 1)
        if gaps:
            lacking = np.maximum(size - 1 - np.array(gaps)[:, None], 0)
            room += ((lacking * size**2) @ counts * times).sum(axis=0)
    overlaps = (number - 1) / 3 * (2 * cubes - 3 * squares + covered)
    expected: Values = 2 * (overlaps + room) / (continuum * (continuum - 1) - squares + covered)
    return expected
