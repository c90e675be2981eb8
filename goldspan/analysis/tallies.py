"""Counts for each document, and their sums over bootstrap resamples of the subjects.

An analysis counts each document once. Every figure, in every breakdown, is then a formula of
sums, and so gets its interval without another look at a span.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.errors import InputError

# The figure of the documents themselves, and then that of each resample.
Values = NDArray[np.float64]
Indexes = NDArray[np.intp]
# A column's counts by label. WHOLE is for those that are not a sum over labels, and the keys of a
# histogram are (label, bin).
Counts = Mapping[str, Mapping[Any, float]]
# A row is in one slice for each value that it has.
Fields = Mapping[str, Sequence[str]]

WHOLE = None
# Past this, subjects are put at random into this many pools, which leaves the variance as it is.
_MOST_POOLS = 2000
# Among so few, it is not worth finding those that a sum needs.
_FEW_POOLS = 100
_MOST_RESAMPLES = 10_000


class _Entries(NamedTuple):
    """Some counts of a column, each with its row's place among those summed, and its key's code."""

    places: Indexes
    codes: Indexes
    values: Values

    def at(self, which: Any) -> "_Entries":
        return _Entries(self.places[which], self.codes[which], self.values[which])


_NONE = _Entries(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))
# By column and label.
_Grouped = dict[str, dict[Any, _Entries]]


class _Column:
    def __init__(self) -> None:
        self.codes: defaultdict[Any, int] = defaultdict(lambda: len(self.codes))
        self._rows, self._sizes = array("q"), array("q")
        self._codes, self._values = array("i"), array("d")

    def add(self, row: int, counts: Mapping[Any, float]) -> None:
        self._rows.append(row)
        self._sizes.append(len(counts))
        self._codes.fromlist([*map(self.codes.__getitem__, counts)])
        self._values.fromlist([*counts.values()])

    @cached_property
    def keys(self) -> list[Any]:
        return list(self.codes)

    @cached_property
    def bins(self) -> NDArray[Any]:
        """The bin of each key, in a histogram of numbers."""
        return np.array([key[1] for key in self.keys])

    @cached_property
    def is_histogram(self) -> bool:
        return any(isinstance(key, tuple) for key in self.keys[:1])

    @cached_property
    def _labels(self) -> tuple[list[Any], NDArray[Any]]:
        """The labels, and the place among them of each key's. Small types sort much sooner."""
        places: dict[Any, int] = {}
        labels = (key[0] for key in self.keys) if self.is_histogram else self.keys
        of_keys = [places.setdefault(label, len(places)) for label in labels]
        return list(places), np.array(of_keys, np.min_scalar_type(len(places)))

    @cached_property
    def _starts(self) -> Indexes:
        return np.concatenate([[0], np.cumsum(self._sizes, dtype=np.intp)])

    def by_label(self, rows: Indexes) -> dict[Any, _Entries]:
        """Return the counts of those rows."""
        own = np.asarray(self._rows)
        first = self._starts[own.searchsorted(rows)]
        sizes = self._starts[own.searchsorted(rows, "right")] - first
        places = np.arange(len(rows)).repeat(sizes)
        at = (first - sizes.cumsum() + sizes)[places] + np.arange(len(places))
        codes, (labels, of_keys) = np.asarray(self._codes)[at], self._labels
        order = (of_entries := of_keys[codes]).argsort(kind="stable")
        entries = _Entries(places, codes, np.asarray(self._values)[at]).at(order)
        edges = pairwise([0, *np.bincount(of_entries).cumsum().tolist()])
        return {labels[n]: entries.at(slice(a, b)) for n, (a, b) in enumerate(edges) if a < b}


class Tally:
    """A row of counts for each document. Add every row first, and then take sums."""

    def __init__(self, resamples: int = 1000, seed: int = 0) -> None:
        if not 0 <= resamples <= _MOST_RESAMPLES or seed < 0:
            raise InputError.coded("bad_resamples", limit=_MOST_RESAMPLES)
        self.resamples, self.seed = resamples, seed
        self.columns: defaultdict[str, _Column] = defaultdict(_Column)
        self.fields: list[Fields] = []
        self._subjects: list[str] = []

    def add(self, subject: str, fields: Fields, counts: Counts) -> None:
        """Add a row. Rows are resampled by `subject`, and sliced by their `fields`."""
        row, columns = len(self.fields), self.columns
        for name, column in counts.items():
            if column:
                columns[name].add(row, column)
        self.fields.append(fields)
        self._subjects.append(subject)

    def sums(self, rows: Sequence[int] | None = None) -> "Sums":
        """Return the sums of the given rows, or of them all."""
        if rows is None or _is_every(rows, len(self.fields)):
            return self._all
        return self._sums(rows)

    @cached_property
    def _all(self) -> "Sums":
        return self._sums(range(len(self.fields)))

    def _sums(self, chosen: Sequence[int]) -> "Sums":
        subjects = [self._subjects[row] for row in chosen]
        # By name, so that the order of import changes no interval.
        names = sorted(set(subjects))
        if len(names) > _MOST_POOLS:
            np.random.default_rng(self.seed).shuffle(names)
        pool = {name: place % _MOST_POOLS for place, name in enumerate(names)}
        weights = _weights(min(len(names), _MOST_POOLS), self.resamples, self.seed)
        pools = np.array([pool[name] for name in subjects], np.intp)
        return Sums(self, np.array(chosen, np.intp), pools, weights)

    def slices(self, names: Sequence[str]) -> Iterator[tuple[dict[str, str], "Sums"]]:
        """Yield the values and sums of each slice. Beside the rows' fields, there is "label"."""
        others = [name for name in names if name != "label"]
        members: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for row, fields in enumerate(self.fields):
            for values in product(*(fields.get(name, ()) for name in others)):
                members[values].append(row)
        for values, rows in members.items():
            known, sums = dict(zip(others, values, strict=True)), self.sums(rows)
            if "label" in names:
                yield from ((known | {"label": one}, sums.of(one)) for one in sums.labels())
            else:
                yield known, sums


@lru_cache(maxsize=4)
def _weights(pools: int, resamples: int, seed: int) -> Values:
    """Return how often each pool is drawn. One subject alone can't be resampled."""
    if pools < 2:
        return np.ones((pools, 1))
    drawn = np.random.default_rng(seed).multinomial(pools, np.full(pools, 1 / pools), resamples)
    return np.ascontiguousarray(np.vstack([np.ones(pools), drawn]).T)


@dataclass(frozen=True, slots=True)
class Sums:
    """The sums of some rows of a tally, for one label or for all.

    Call it with a column's name for that column's sum, followed by its sum in each resample.

    >>> tally = Tally()
    >>> tally.add("Ana", {}, {"spans": {"PER": 2, "LOC": 1}})
    >>> tally.add("Eva", {}, {"spans": {"PER": 4}})
    >>> sums = tally.sums()
    >>> int(sums("spans")[0]), int(sums.of("PER")("spans")[0]), int(sums("spans").max())
    (7, 6, 8)
    """

    _tally: Tally
    _rows: Indexes
    _pools: Indexes
    _weights: Values
    label: str | None = WHOLE
    _grouped: _Grouped = field(default_factory=dict)
    _parts: dict[str, dict[str, tuple[Indexes, Indexes, _Grouped]]] = field(default_factory=dict)
    _totals: dict[tuple[str, str | None], Values] = field(default_factory=dict)

    def __call__(self, column: str) -> Values:
        if (key := (column, self.label)) not in self._totals:
            self._totals[key] = self._total(self._counts(column))
        return self._totals[key].copy()

    def __len__(self) -> int:
        return len(self._rows)

    def of(self, label: str | None) -> "Sums":
        """Return the same rows for one label."""
        shared = self._grouped, self._parts, self._totals
        return Sums(self._tally, self._rows, self._pools, self._weights, label, *shared)

    def whole(self, column: str) -> Values:
        """Return a column's sum regardless of label."""
        return self.of(WHOLE)(column)

    def labels(self, *columns: str) -> list[str]:
        """Return the labels that these columns count, or that any does."""
        every = self._tally.columns
        plain = [name for name in columns or list(every) if not every[name].is_histogram]
        keys = {key for name in plain for key in self._by_label(name)}
        return sorted(k for k in keys if isinstance(k, str) and self.label in (WHOLE, k))

    def of_each(self, labels: Sequence[str], column: str) -> Values:
        """Return a column's sums with a row for each label, which is quicker than one by one."""
        parts = [self._by_label(column).get(label, _NONE) for label in labels]
        lines = np.arange(len(parts)).repeat([len(part.places) for part in parts])
        return self._totals_of(_joined(parts), lines, len(parts))

    def histogram(self, column: str, below: float | None = None) -> tuple[list[Any], Values]:
        """Return a histogram's bins, or those `below` a number, and a row of sums for each."""
        own, entries = self._tally.columns[column], self._by_label(column).get(self.label, _NONE)
        if below is not None:
            entries = entries.at(own.bins[entries.codes] < below)
        codes = np.flatnonzero(np.bincount(entries.codes))
        sums = self._totals_of(entries, codes.searchsorted(entries.codes), len(codes))
        return [own.keys[code][1] for code in codes.tolist()], sums

    def bins(self, column: str) -> dict[Any, Values]:
        """Return the sums of a histogram column, by bin."""
        return dict(zip(*self.histogram(column), strict=True))

    def distinct(self, column: str) -> int:
        """Count a histogram's bins."""
        return len(np.unique(self._by_label(column).get(self.label, _NONE).codes))

    def each_row(self, column: str) -> Values:
        """Return a column's count in each row, without resamples."""
        places, _, values = self._counts(column)
        return np.bincount(places, values, minlength=len(self)).astype(float)

    def row_weights(self, resamples: int) -> Values:
        """Return how often each row is drawn, for a figure that is no formula of sums."""
        return self._weights[self._pools, : resamples + 1].T

    def split(self, name: str) -> dict[str, "Sums"]:
        """Split the rows by a field. The parts share their resamples, and so can be combined."""
        if name not in self._parts:
            members: defaultdict[str, list[int]] = defaultdict(list)
            for place, row in enumerate(self._rows.tolist()):
                for value in self._tally.fields[row].get(name, ()):
                    members[value].append(place)
            self._parts[name] = {value: self._part(places) for value, places in members.items()}
        # Every label uses a part's grouped counts. Its totals are too large to keep as long.
        return {
            value: Sums(self._tally, rows, pools, self._weights, self.label, grouped)
            for value, (rows, pools, grouped) in self._parts[name].items()
        }

    def _part(self, places: list[int]) -> tuple[Indexes, Indexes, _Grouped]:
        is_whole = _is_every(places, len(self))
        return self._rows[places], self._pools[places], self._grouped if is_whole else {}

    def nothing(self) -> "Sums":
        """Return an empty part of a split."""
        return Sums(self._tally, _NONE.places, _NONE.places, self._weights, self.label)

    def exchanged(self, other: "Sums") -> tuple["Sums", "Sums"]:
        """Return two parts of a split, with each subject changing sides at random."""
        stays = np.random.default_rng(self._tally.seed).integers(0, 2, self._weights.shape) * 1.0
        stays[:, 0] = 1
        rows = np.concatenate([self._rows, other._rows])
        pools = np.concatenate([self._pools, other._pools + len(stays)])
        first = Sums(self._tally, rows, pools, np.vstack([stays, 1 - stays]), self.label)
        return first, replace(first, _weights=1 - first._weights, _parts={}, _totals={})

    def _counts(self, column: str) -> _Entries:
        by_label = self._by_label(column)
        if self.label is WHOLE and WHOLE not in self._tally.columns[column].codes:
            return _joined(list(by_label.values()))
        return by_label.get(self.label, _NONE)

    def _by_label(self, name: str) -> dict[Any, _Entries]:
        if name not in self._grouped:
            self._grouped[name] = self._tally.columns[name].by_label(self._rows)
        return self._grouped[name]

    def _total(self, entries: _Entries) -> Values:
        each = np.bincount(self._pools[entries.places], entries.values)
        # Picking rows copies them, which pays only when it leaves most out.
        used = each.nonzero()[0] if 4 * len(entries.places) < len(each) else slice(len(each))
        total: Values = each[used] @ self._weights[used]
        return total

    def _totals_of(self, entries: _Entries, lines: Indexes, height: int) -> Values:
        """As `_total`, but each entry is added to its own one of `height` lines."""
        pools, weights = self._pools[entries.places], self._weights
        if 4 * len(pools) + _FEW_POOLS < len(weights):
            used, pools = np.unique(pools, return_inverse=True)
            weights = weights[used]
        each = np.bincount(lines * len(weights) + pools, entries.values, height * len(weights))
        totals: Values = each.reshape(height, len(weights)) @ weights
        return totals


def _is_every(places: Sequence[int], size: int) -> bool:
    return len(places) == size and list(places) == list(range(size))


def _joined(parts: Sequence[_Entries]) -> _Entries:
    return _Entries(*map(np.concatenate, zip(_NONE, *parts, strict=True)))
